package pipeline

import (
	"context"
	"errors"
	"io"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/report"
)

// Check reads the workspace as [Build] does, and writes nothing. It fails where Build would.
// With a run's id it reads only that run's cases.
func Check(ctx context.Context, s *Settings, runID string) (*Result, error) {
	if err := s.requireRuns(); err != nil {
		return nil, err
	}
	// An unreadable site is reported last, so that the user still sees how the results are read.
	published, siteErr := release.Inspect(s.Layout)
	found, err := scan(ctx, s, published, runID)
	if err != nil {
		return nil, err
	}
	runs, err := gatherCases(ctx, s, found, emptyCache(), s.checkCase)
	if err != nil {
		return nil, err
	}
	result := assemble(s, found, runs)
	if _, foreign := errors.AsType[*release.ForeignError](siteErr); siteErr != nil && (!foreign || !s.Adopt) {
		return result, explainForeign(siteErr)
	}
	result.last, err = recall(s)
	if err != nil {
		return result, err
	}
	return result, gate(s, found, result, nil)
}

// checkCase reads a case, and notes how it was read and what a build would publish of it.
func (s *Settings) checkCase(ctx context.Context, folder caseFolder) (*Case, error) {
	past := readHistory(storeOnDisk(s.Layout), folder)
	c, err := readCase(ctx, folder, past, func(string) (io.Writer, error) { return io.Discard, nil })
	if err != nil {
		return nil, err
	}
	c.Readings = c.contents.Readings
	if c.Excluded != "" {
		return c.Case, nil
	}
	c.survey = report.SurveyCase(c.record, c.contents, c.timeline)
	c.Copied = slices.Clone(c.copied)
	for _, name := range folder.listing.Others {
		c.NotCopied = append(c.NotCopied, finding.Excerpt(name))
	}
	return c.Case, nil
}

// inspectCases returns the runs with their cases, from the last build's cache where it can. It writes nothing.
func inspectCases(ctx context.Context, s *Settings, found *scanned) ([]*Run, error) {
	return gatherCases(ctx, s, found, loadCache(s, found), s.checkCase)
}

type discard struct{ release.Layout }

func readCases(ctx context.Context, s *Settings, found *scanned, cached *buildCache, _ discard) ([]*Run, error) {
	return gatherCases(ctx, s, found, cached, s.checkCase)
}
