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
func Build(ctx context.Context, opts Options, finalizeID string) (s *Settings, result *Result, err error) {
	located, err := locate(opts)
	if err != nil {
		return nil, nil, err
	}
	draft, err := lock(ctx, located)
	if err != nil {
		return located, nil, err
	}
	defer func() { err = errors.Join(err, draft.Close()) }()
	// Only now, since the settings may have changed while this build waited.
	if s, err = Load(opts); err != nil {
		return located, nil, err
	} else if s.Layout != located.Layout {
		return located, nil, errors.New("out or index in the configuration changed while this build waited; build again")
	}
	found, err := scan(ctx, s, draft.Published(), "")
	if err != nil {
		return s, nil, err
	}
	if finalizeID != "" && found.Run(finalizeID) == nil {
		return s, nil, s.noSuchRun(found.Workspace, finalizeID)
	}
	if found.last, err = recall(s, found); err != nil {
		return s, nil, err
	}
	out, err := newPublisher(s, found, draft)
	if err != nil {
		return s, nil, err
	}
	runs, err := readCases(ctx, s, found, out.cached, out.publishCase)
	if err != nil {
		return s, nil, err
	}
	if result, err = conclude(ctx, s, found, runs); err != nil {
		return s, nil, err
	}
	if err := gate(s, found, result, result.Run(finalizeID)); err != nil {
		return s, result, err
	}
	shared, err := out.render(ctx, result)
	if err == nil {
		result.Outcome, err = out.commit(ctx, result, shared)
	}
	return s, result, err
}

// conclude assembles the catalog, and works out what its cases show together and what the notes say of them.
func conclude(ctx context.Context, s *Settings, found *scanned, runs []*Run) (result *Result, err error) {
	result = assemble(s, found, runs)
	result.last, result.conclusions = found.last, analysis.Conclude(result.Catalog)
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
	if err := s.requireRuns(); err != nil {
		return nil, err
	}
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
