package pipeline

import (
	"cmp"
	"context"
	"errors"
	"io"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/report"
)

// Check reads the workspace as [Build] does, and writes nothing. It fails where Build would.
// With a run's id it reads only that run's cases.
func Check(ctx context.Context, s *Settings, runID string) (*Result, error) {
	if err := s.requireRuns(); err != nil {
		return nil, err
	}
	// An unreadable site and a refusal are reported last, so that the user still sees how the results are read.
	published, siteErr := release.Inspect(s.Layout)
	found, err := scan(ctx, s, published, runID)
	if err != nil {
		return nil, err
	}
	var refusal error
	found.last, refusal = recall(s, found)
	runs, err := readCases(ctx, s, found, emptyCache(), s.checkCase)
	if err != nil {
		return nil, cmp.Or(refusal, err)
	}
	result, err := conclude(ctx, s, found, runs)
	if err != nil {
		return nil, cmp.Or(refusal, err)
	}
	if _, foreign := errors.AsType[*release.ForeignError](siteErr); siteErr != nil && (!foreign || !s.Adopt) {
		return result, explainForeign(siteErr)
	}
	return result, cmp.Or(refusal, gate(s, found, result, nil))
}

// checkCase reads a case, and notes how it was read and what a build would publish of it.
func (s *Settings) checkCase(ctx context.Context, folder caseFolder) (*Case, error) {
	past := readHistory(storeOnDisk(s.Layout), folder.run.Record.RunID, folder.source.ID)
	c, err := readCase(ctx, s, folder, past, func(string) (io.Writer, error) { return io.Discard, nil })
	if err != nil {
		return nil, err
	}
	c.Readings = c.contents.Readings
	if c.Excluded != "" {
		return c.Case, nil
	}
	c.survey = report.SurveyCase(c.record, c.contents, c.timeline)
	c.Copied = c.contents.Copied
	for _, name := range c.contents.Copied {
		c.files.Site = append(c.files.Site, manifest.Entry{Path: past.siteFolder + name})
	}
	for _, name := range folder.listing.Others {
		c.NotCopied = append(c.NotCopied, finding.Excerpt(name))
	}
	return c.Case, nil
}

// inspectCases returns the runs with their cases, from the last build's cache where it can. It writes nothing.
func inspectCases(ctx context.Context, s *Settings, found *scanned) ([]*Run, error) {
	return readCases(ctx, s, found, loadCache(s, found), s.checkCase)
}
