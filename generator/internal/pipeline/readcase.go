package pipeline

import (
	"context"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/timeline"
)

// fullCase is a case that has just been read, with all that a sink may need of it. Only its Case outlives the sink's call.
type fullCase struct {
	*Case
	listing  *input.Listing
	contents *input.Contents
	record   *catalog.Case

	// The rest is not set for a case that is excluded.
	timeline     *timeline.Timeline
	timelineJSON []byte
	facts        analysis.Facts
	history      *history
}

// readCase reads one case's files, and weighs them into its record. The files that may be published go to out on the way.
func readCase(ctx context.Context, run *input.Run, source *input.Case, listing *input.Listing, out sink) (*fullCase, error) {
	copies := &caseCopies{sink: out, folder: catalog.CasePath(run.Record.RunID, source.ID)}
	contents, err := source.Read(ctx, listing, copies)
	if err != nil {
		return nil, err
	}
	record := contents.Record
	series, timelineFindings := timeline.Build(contents.Timeline)
	contents.Evidence.Ports = portEvidence(record, contents.Receiver, series)
	breakdown := contents.Timeline.Breakdown()
	analysis.MeasureRequests(&contents.Evidence, breakdown)
	findings := slices.Concat(contents.Findings, catalog.Assess(record, contents.Evidence), timelineFindings)
	record.SetFindings(findings)

	c := &fullCase{Case: &Case{Source: source, run: run, Read: true}, listing: listing, contents: contents, record: record}
	c.Summary = Summary{
		Entry: record.Entry(), Excluded: record.Exclusion(), Checks: record.Checks, Unchecked: record.Unchecked,
		Network: record.Network, Conditions: record.Conditions, MACBytes: record.MACBytes, Findings: findings,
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

	c.files.Site, c.timeline, c.timelineJSON = copies.finished, series, series.JSON()
	record.SeriesVersion, record.TimelineSHA256 = timeline.SeriesVersion, digest.Of(c.timelineJSON)
	c.facts = analysis.Facts{
		Record: record, Tasks: contents.Timeline.Tasks, Breakdown: breakdown, Timeline: series,
		TTFTs: contents.Evidence.PerRequest[catalog.RequestTTFT], TTFTByID: contents.TTFTByRequest,
	}
	c.history = readHistory(out, c.runID(), source.ID)
	c.OneTimeFindings = changedSources(c.history.latest.Case, record, run, listing)
	c.lost = findLoss(c.history.latest.Case, record, run, listing)
	return c, c.history.err
}
