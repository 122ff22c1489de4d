package generator

import (
	"context"
	"errors"
	"time"

	"mkcatalog/generator/internal/release"
)

// Build publishes the workspace's accepted cases: it updates the index and the site, and writes
// publish_ready.json last. If it fails before that commit, both are as they were.
// The report says what was found even then.
func Build(ctx context.Context, opts Options) (Report, error) {
	p, err := newPipeline(opts)
	if err != nil {
		return Report{}, err
	}
	if err := p.requireRuns(); err != nil {
		return Report{}, err
	}
	if p.draft, err = p.lock(ctx); err != nil {
		return Report{}, err
	}
	p.source.Published = p.draft.Published()

	err = inOrder(ctx, p.scanWithCache, p.workCases, p.assemble, p.gate, p.renderCatalog, p.commit)
	return p.report(), errors.Join(err, p.draft.Close())
}

func inOrder(ctx context.Context, stages ...func(context.Context) error) error {
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

// lock waits for any other build of the same site, since its user wants this one's results published too.
func (p *pipeline) lock(ctx context.Context) (*release.Draft, error) {
	for attempt := 0; ; attempt++ {
		draft, err := release.Begin(ctx, p.fs, p.layout, p.Adopt)
		if !errors.Is(err, release.ErrBusy) {
			return draft, explainForeign(err)
		}
		if attempt == 0 && p.Waiting != nil {
			p.Waiting()
		}
		if err := sleep(ctx, 100*time.Millisecond); err != nil {
			return nil, err
		}
	}
}

func (p *pipeline) commit(ctx context.Context) error {
	code, err := p.codeSHA256()
	if err != nil {
		return err
	}
	contents := release.Contents{
		Site: p.shared.Site, Index: p.shared.Index,
		Generator: release.Generator{Version: Version(), CodeSHA256: code}, Now: p.now(),
	}
	for _, c := range p.cases {
		contents.Site, contents.Index = append(contents.Site, c.Site...), append(contents.Index, c.Index...)
	}
	outcome, err := p.draft.Commit(ctx, contents)
	if err != nil {
		return err
	}
	p.outcome = &outcome
	_ = p.cache.Save(p.fs, p.cachePath()) // the site is published; without a cache the next build is only slower
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
