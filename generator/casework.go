package generator

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"mkcatalog/generator/internal/cache"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/timeline"
	"mkcatalog/generator/internal/vocab"
	"mkcatalog/generator/internal/workspace"
)

// caseWork is one case on its way through the pipeline.
type caseWork struct {
	run    *workspace.Run
	source *workspace.Case
	product

	// The rest is known only where the case was read in this pass.
	read, revised bool
	// once holds findings that the next build will not repeat.
	once             []finding.Finding
	readings         []*vocab.Reading
	copied, leftHere []string
}

// caseResult is all that stays in memory of a case.
type caseResult struct {
	Entry catalog.Entry
	// Excluded is empty for a case that is published.
	Excluded  catalog.Reason
	Checks    map[catalog.CheckID]catalog.Verdict
	Unchecked map[catalog.CheckID]catalog.Gap
	Hosts     catalog.Hosts
	MACBytes  map[string]catalog.MACBytes
	// Namespace is a hash, and zero for a case without one.
	Namespace cache.Key
	Findings  []finding.Finding
}

func (c *caseWork) ref() string { return catalog.Ref(c.run.Record.RunID, c.source.ID) }

// workCase fills in c, from the cache if nothing that it depends on has changed.
func (p *pipeline) workCase(ctx context.Context, c *caseWork) error {
	listing, err := c.source.List()
	if err != nil {
		return err
	}
	key := cache.KeyOf(p.settingsKey[:], c.source.Inputs(), []byte(c.run.Record.Title.V), stampsOf(listing))
	var cached bool
	if c.product, cached = p.cache.Get(key, p.isLive); cached {
		return nil
	}
	settled, err := awaitSettled(ctx, listing)
	if err != nil {
		return err
	}
	if err := p.readCase(ctx, c, listing); err != nil {
		return err
	}
	if settled && !slices.ContainsFunc(c.Case.Findings, func(f finding.Finding) bool { return f.Code == finding.FileChanging }) {
		p.cache.Put(key, c.product)
	}
	return nil
}

func stampsOf(listing *workspace.Listing) []byte {
	stamps := make([]byte, 0, 64*len(listing.Files))
	for _, f := range listing.Files {
		stamps = append(append(stamps, f.Name...), 0)
		for _, n := range []int64{int64(f.Mode), f.Stamp.Size, f.Stamp.ModNS, f.Stamp.ChangeNS, int64(f.Stamp.Inode)} {
			stamps = binary.BigEndian.AppendUint64(stamps, uint64(n))
		}
	}
	return stamps
}

// awaitSettled reports whether any write after the coming read would change the listing's stamps.
// A file's times move only once a clock tick, so for a file just written it waits out that tick.
func awaitSettled(ctx context.Context, listing *workspace.Listing) (bool, error) {
	const tick = 20 * time.Millisecond
	settled := func() bool {
		horizon := time.Now().Add(-tick).UnixNano()
		return !slices.ContainsFunc(listing.Files, func(f workspace.Entry) bool { return !f.Stamp.SettledBy(horizon) })
	}
	if settled() {
		return true, nil
	}
	err := sleep(ctx, tick)
	return settled(), err
}

func (p *pipeline) readCase(ctx context.Context, c *caseWork, listing *workspace.Listing) error {
	copies := p.newOutlet(c)
	contents, err := c.source.Read(ctx, listing, copies)
	if err != nil {
		return err
	}
	c.read, c.readings, c.copied, c.leftHere = true, contents.Readings, copies.names, listing.Others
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
	sum := sha256.Sum256(seriesJSON)
	record.SeriesVersion, record.TimelineSHA256 = timeline.SeriesVersion, hex.EncodeToString(sum[:])
	past := p.history(c)
	past.findLatest()
	c.once = changedSources(past.latest.Case, record, c.run, listing)
	if p.draft != nil {
		c.Site = copies.files
		err = p.publishCase(c, past, record, series, seriesJSON)
	}
	return errors.Join(past.err, err)
}
