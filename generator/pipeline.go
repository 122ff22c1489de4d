package generator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/site"
	"mkcatalog/generator/internal/site/kvpath"
)

// pipeline holds the state of one pass over the workspace. Each stage fills in the next group of fields.
type pipeline struct {
	*settings
	// draft is nil for a pass that writes nothing.
	draft *release.Draft
	// only limits the cases that are read to one run's.
	only       string
	program    executable
	codeSHA256 func() (string, error)
	cache      *cache.Cache[product]

	workspace *input.Workspace
	site      *site.Site
	// settingsKey covers what every unit of work depends on.
	settingsKey cache.Key

	cases []*caseWork

	catalog *catalog.Catalog
	// samples are the KV path page's. samplesErr says why they are not those that were asked for.
	samples    []kvpath.Sample
	samplesErr error
	// findings concern the workspace as a whole.
	findings []finding.Finding

	// shared holds the files that belong to no case.
	shared  product
	outcome *release.Outcome
}

func newPipeline(opts Options) (*pipeline, error) {
	s, err := loadSettings(opts)
	if err != nil {
		return nil, err
	}
	p := &pipeline{settings: s, cache: &cache.Cache[product]{}}
	p.program, err = findExecutable()
	p.codeSHA256 = sync.OnceValues(p.hashProgram)
	return p, err
}

// reads reports whether this pass reads a run's cases.
func (p *pipeline) reads(runID string) bool { return p.only == "" || p.only == runID }

func (p *pipeline) cachePath() string { return filepath.Join(p.layout.State, "cache") }

// scanWithCache is scan, and loads the cache meanwhile.
func (p *pipeline) scanWithCache(ctx context.Context) error {
	var loading sync.WaitGroup
	defer loading.Wait()
	if !p.Force {
		loading.Go(func() { p.cache = cache.Load[product](p.cachePath()) })
	}
	return p.scan(ctx)
}

// requireRuns fails before anything is written, even a lock, if there is plainly nothing to read.
func (p *pipeline) requireRuns() error {
	const advice = "Name the workspace with --workspace or $MKCATALOG_WORKSPACE, or try `mkcatalog demo DIR`"
	results := p.inWorkspace(input.ResultDir)
	entries, err := fs.ReadDir(p.source.FS, input.ResultDir)
	switch {
	case !isFolder(p.Workspace):
		return fmt.Errorf("looked for runs in %s, but there is no folder %s.\n%s", results, p.Workspace, advice)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("looked for runs in %s, but there is no such folder.\n%s", results, advice)
	case err != nil:
		return fmt.Errorf("cannot list %s: %w", results, err)
	case !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.Type().IsRegular() }):
		return fmt.Errorf("looked for <run_id>/suite_results.json in %s, but it holds no run.\n%s", results, advice)
	}
	return nil
}

func (p *pipeline) scan(ctx context.Context) (err error) {
	if p.workspace, err = input.Scan(ctx, p.source, p.Jobs); err != nil {
		return p.explainDisk(err)
	}
	p.findings = p.workspace.Findings
	if p.only != "" && p.workspace.Run(p.only) == nil {
		return p.noSuchRun(p.only)
	}
	options := site.Options{
		Title: p.config.Title, Language: p.config.Language, Synthetic: p.config.Synthetic,
		KVPath: p.config.KVPath.Publish, Notes: len(p.workspace.Notes) > 0,
	}
	if hit, found := secret.ScanString(options.Title); found {
		options.Title = ""
		p.findings = append(p.findings, finding.FieldWithheld.In(config.FileName).With("field", "title").With("rule", hit.Rule))
	}
	general := *p.config
	general.Runs, general.KVPath = nil, config.KVPath{} // those reach only the units that they concern
	p.settingsKey = cache.KeyOf(inputsOf(p.program.stamp, general, options, p.source.Allowlist.Fingerprint()))
	p.site, err = site.New(options)
	return err
}

func (p *pipeline) noSuchRun(id string) error {
	for _, skip := range p.workspace.Skipped {
		if skip.Name == id {
			return fmt.Errorf("%s is not read as a run: %s", finding.Quote(id), skip.Why)
		}
	}
	var ids []string
	for _, run := range slices.Backward(p.workspace.Runs) {
		ids = append(ids, run.Record.RunID)
	}
	return fmt.Errorf("there is no run %s in %s; the runs are: %s", finding.Quote(id), p.inWorkspace(input.ResultDir), finding.Quote(ids...))
}

// explainDisk names the folder whose disk failed: one that a build writes, or else the workspace.
func (p *pipeline) explainDisk(err error) error {
	failed, isPath := errors.AsType[*fs.PathError](err)
	if !isPath {
		return err
	}
	folder := p.Workspace
	for _, written := range []string{p.layout.Site, p.layout.Index, p.layout.State} {
		if holds(written, failed.Path) {
			folder = written
		}
	}
	return fmt.Errorf("%w.\nNothing was published. Check the disk or the mount of %s and its permissions, and try again", err, folder)
}

// inParallel calls work for 0 to n-1, on as many goroutines as there are jobs, until one call fails.
func (p *pipeline) inParallel(ctx context.Context, n int, work func(ctx context.Context, i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(p.Jobs)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return work(groupCtx, i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
