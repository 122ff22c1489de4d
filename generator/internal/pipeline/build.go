package pipeline

import (
	"cmp"
	"context"
	"errors"
	"time"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/release"
)

// Build publishes the workspace. The settings and the result hold as much as was found, also when there is an error.
// With a run's id it is finalize: nothing is published unless that run passes.
func Build(ctx context.Context, opts Options, finalizeID string) (*Settings, *Result, error) {
	located, err := locate(opts)
	if err != nil {
		return nil, nil, err
	}
	if err := located.requireRuns(); err != nil {
		return located, nil, err
	}
	draft, err := lock(ctx, located)
	if err != nil {
		return located, nil, err
	}
	// Only now, since the settings may have changed while this build waited.
	s, err := Load(opts)
	if err == nil && s.Layout != located.Layout {
		err = errors.New("out or index in the configuration changed while this build waited; build again")
	}
	if err != nil {
		return located, nil, errors.Join(err, draft.Close())
	}
	result, err := buildDraft(ctx, s, draft, finalizeID)
	return s, result, errors.Join(err, draft.Close())
}

func buildDraft(ctx context.Context, s *Settings, draft *release.Draft, finalizeID string) (*Result, error) {
	found, err := scan(ctx, s, draft.Published(), "")
	if err != nil {
		return nil, err
	}
	if finalizeID != "" && found.Run(finalizeID) == nil {
		return nil, s.noSuchRun(found.Workspace, finalizeID)
	}
	last, err := recall(s, found)
	if err != nil {
		return nil, err
	}
	out, err := newPublisher(s, found, draft)
	if err != nil {
		return nil, err
	}
	runs, err := readCases(ctx, s, found, out.cached, out.publishCase)
	if err != nil {
		return nil, err
	}
	result, err := conclude(ctx, s, found, runs)
	if err != nil {
		return nil, err
	}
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

// conclude assembles the catalog, and works out what its cases show together and what the notes say of them.
func conclude(ctx context.Context, s *Settings, found *scanned, runs []*Run) (result *Result, err error) {
	result = assemble(s, found, runs)
	result.conclusions = analysis.Conclude(result.Catalog)
	result.notes, err = resolveNotes(ctx, s, found, result, result.conclusions)
	return result, err
}

// recall returns what is remembered of the last build, and fails if this one would undo any of it.
func recall(s *Settings, found *scanned) (lastBuild, error) {
	last, err := readLastBuild(s)
	if err != nil {
		return last, err
	}
	return last, cmp.Or(refuseUndoing(s, found, last, widening(s, last)...), refuseRedactedNames(s, found))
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
