package pipeline

import (
	"context"
	"errors"
	"time"

	"mkcatalog/generator/internal/release"
)

// Build publishes the workspace. The result holds as much as was found, also when there is an error.
// With a run's id it is finalize: nothing is published unless that run passes.
func Build(ctx context.Context, s *Settings, finalizeID string) (*Result, error) {
	if err := s.requireRuns(); err != nil {
		return nil, err
	}
	draft, err := lock(ctx, s)
	if err != nil {
		return nil, err
	}
	result, err := buildDraft(ctx, s, draft, finalizeID)
	return result, errors.Join(err, draft.Close())
}

func buildDraft(ctx context.Context, s *Settings, draft *release.Draft, finalizeID string) (*Result, error) {
	last, err := recall(s)
	if err != nil {
		return nil, err
	}
	found, err := scan(ctx, s, draft.Published(), "")
	if err != nil {
		return nil, err
	}
	if finalizeID != "" && found.Run(finalizeID) == nil {
		return nil, s.noSuchRun(found.Workspace, finalizeID)
	}
	out, err := newPublisher(s, found, draft)
	if err != nil {
		return nil, err
	}
	runs, err := readCases(ctx, s, found, out.cached, out.publishCase)
	if err != nil {
		return nil, err
	}
	result := assemble(s, found, runs)
	result.last = last
	if err := gate(s, found, result, result.Run(finalizeID)); err != nil {
		return result, err
	}
	shared, err := out.render(ctx, result)
	if err != nil {
		return result, err
	}
	result.Outcome, err = out.commit(ctx, result, shared)
	return result, err
}

// recall returns what the index remembers of the last build, unless the settings which that build relied on are gone.
func recall(s *Settings) (lastBuild, error) {
	last, err := readLastBuild(s.Layout)
	if err != nil {
		return last, err
	}
	return last, refuseLostSettings(s, last)
}

// lock waits for any other build of the same site, since its user wants this one's results published too.
func lock(ctx context.Context, s *Settings) (*release.Draft, error) {
	for attempt := 0; ; attempt++ {
		draft, err := release.Begin(ctx, s.Disk, s.Layout, s.Adopt)
		if !errors.Is(err, release.ErrBusy) {
			return draft, explainForeign(err)
		}
		if attempt == 0 && s.Waiting != nil {
			s.Waiting()
		}
		if err := sleep(ctx, 100*time.Millisecond); err != nil {
			return nil, err
		}
	}
}
