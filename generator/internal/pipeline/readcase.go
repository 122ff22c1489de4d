package pipeline

import (
	"context"
	"io"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/redact"
	"mkcatalog/generator/internal/timeline"
)

// fullCase is a case that has just been read, with all that it takes to render it. Only its Case stays in memory.
type fullCase struct {
	*Case
	contents *input.Contents
	record   *catalog.Case

	// The rest is not set for a case that is excluded.
	timeline     *timeline.Timeline
	timelineJSON []byte
	facts        analysis.Facts
	history      *history
}

// readCase reads one case's files, weighs them into its record, and compares that with what was published.
// Each file that may be published is copied, while it is read, to the writer that copyTo returns for its name.
func readCase(ctx context.Context, s *Settings, folder caseFolder, past *history, copyTo func(name string) (io.Writer, error)) (*fullCase, error) {
	run, source, listing := folder.run, folder.source, folder.listing
	copies := map[string]io.WriteCloser{}
	contents, err := source.Read(ctx, listing, func(name string) (io.Writer, error) {
		w, err := copyTo(name)
		copies[name] = s.redactor.Writer(past.siteFolder+name, w)
		return copies[name], err
	})
	if err != nil {
		return nil, err
	}
	record := contents.Record
	series, timelineFindings := timeline.Build(contents.Recording)
	contents.Evidence.Ports = portEvidence(record, contents.Receiver, series)
	facts := analysis.Facts{
		Record: record, Tasks: contents.Recording.Tasks, Breakdown: contents.Recording.Breakdown(), Timeline: series,
		TTFTs: contents.Evidence.PerRequest[catalog.RequestTTFT], TTFTByID: contents.TTFTByRequest,
	}
	analysis.Measure(&contents.Evidence, facts)
	findings := slices.Concat(contents.Findings, catalog.Assess(record, contents.Evidence), timelineFindings)
	record.SetFindings(findings)

	// All is computed from the texts as they are. From here on, marks stand in for the redacted ones.
	public := redact.Copy(s.redactor, record)
	c := &fullCase{Case: &Case{Source: source, run: run, Read: true}, contents: contents, record: public}
	c.Summary = Summary{
		Entry: public.Entry(), Excluded: record.Exclusion(), Checks: record.Checks, Unchecked: record.Unchecked,
		Network: public.Network, Conditions: public.Conditions, MACBytes: public.MACBytes, Findings: findings,
	}
	if contents.Namespace != "" {
		c.Namespace = cache.KeyOf([]byte(contents.Namespace))
	}
	for _, source := range record.Sources {
		if source.Name == vocab.Tasks.Name && contents.TaskRows > 0 {
			c.TaskTrace = source.SHA256
		}
	}
	if contents.SummaryUnreadable {
		c.Excluded = catalog.SummaryUnreadable
	}
	if c.Excluded != "" {
		return c, nil
	}

	for _, file := range record.Sources {
		if err := s.redactor.CheckNames(past.siteFolder + file.Name); err != nil {
			return nil, err
		}
	}
	for _, name := range contents.Copied {
		if err := copies[name].Close(); err != nil {
			return nil, err
		}
	}
	c.timeline, c.facts, c.history = redact.Copy(s.redactor, series), facts, past
	c.timelineJSON = c.timeline.JSON()
	public.SeriesVersion, public.TimelineSHA256 = timeline.SeriesVersion, digest.Of(c.timelineJSON)
	c.lost, c.OneTimeFindings = findLosses(past.latest.Case, record, run, listing)
	return c, c.history.err
}
