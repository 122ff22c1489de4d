package generator

import (
	"context"
	"errors"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/timeline"
)

// readCase takes one case through the stages: read, weigh and, in a build, publish.
func (p *pipeline) readCase(ctx context.Context, c *caseWork) error {
	copies := p.newOutlet(c)
	contents, err := c.source.Read(ctx, c.listing, copies)
	if err != nil {
		return err
	}
	if p.draft == nil {
		c.readings, c.copied = contents.Readings, copies.names
	}
	record := contents.Record
	series, odd := timeline.Build(contents.Timeline)
	findings := slices.Concat(contents.Findings, catalog.Assess(record, contents.Evidence), odd)
	record.SetFindings(findings)
	c.Case = caseResult{
		Entry: record.Entry(), Excluded: record.Exclusion(), Checks: record.Checks, Unchecked: record.Unchecked,
		Hosts: record.Conditions.Hosts, MACBytes: record.MACBytes, Findings: findings,
	}
	if contents.Namespace != "" {
		c.Case.Namespace = cache.KeyOf([]byte(contents.Namespace))
	}
	if contents.SummaryUnreadable {
		c.Case.Excluded = catalog.SummaryUnreadable
	}
	if c.Case.Excluded != "" {
		return nil
	}
	seriesJSON := series.JSON()
	record.SeriesVersion, record.TimelineSHA256 = timeline.SeriesVersion, digest.Of(seriesJSON)
	past := p.history(c)
	past.findLatest()
	c.once = changedSources(past.latest.Case, record, c.run, c.listing)
	if p.draft != nil {
		c.Site = copies.files
		err = p.publishCase(c, past, record, series, seriesJSON)
	}
	return errors.Join(past.err, err)
}
