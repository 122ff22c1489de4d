package generator

import (
	"cmp"
	"context"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
)

// caseWork is one case on its way through the pipeline.
type caseWork struct {
	run    *input.Run
	source *input.Case
	key    cache.Key
	product

	// The rest is set only where the case is read in this pass.
	listing *input.Listing
	revised bool
	// once holds findings that the next build will not repeat.
	once []finding.Finding
	// readings and copied are for a pass that writes nothing.
	readings []*vocab.Reading
	copied   []string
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

// workCases fills in every case: from the cache if nothing that it depends on has changed, else by reading it.
func (p *pipeline) workCases(ctx context.Context) error {
	for _, run := range p.workspace.Runs {
		for _, c := range run.Cases {
			if p.reads(run.Record.RunID) {
				p.cases = append(p.cases, &caseWork{run: run, source: c})
			}
		}
	}
	if err := p.inParallel(ctx, len(p.cases), func(_ context.Context, i int) error { return p.lookUp(p.cases[i]) }); err != nil {
		return p.explainDisk(err)
	}
	stale := slices.DeleteFunc(slices.Clone(p.cases), func(c *caseWork) bool { return c.listing == nil })
	if p.draft != nil && len(stale) > 0 {
		go p.codeSHA256() //nolint:errcheck // the first case to need it gets the error, and till then it is hashed beside them
	}
	// The largest go first, so that no processor idles while one of them finishes.
	slices.SortStableFunc(stale, func(a, b *caseWork) int { return cmp.Compare(b.listing.Bytes, a.listing.Bytes) })
	// Many small cases may be in memory at once, but of the large only one for each processor.
	const large = 24 << 20
	memory := semaphore.NewWeighted(large * int64(runtime.GOMAXPROCS(0)))
	var mu sync.Mutex
	done := 0
	return p.explainDisk(p.inParallel(ctx, len(stale), func(ctx context.Context, i int) error {
		weight := min(stale[i].listing.RowBytes, large)
		if err := memory.Acquire(ctx, weight); err != nil {
			return err
		}
		defer memory.Release(weight)
		err := p.refresh(ctx, stale[i])
		mu.Lock()
		defer mu.Unlock()
		if done++; p.Progress != nil {
			p.Progress(done, len(stale))
		}
		return err
	}))
}

// lookUp takes a case from the cache, or else leaves its listing in it.
func (p *pipeline) lookUp(c *caseWork) error {
	listing, err := c.source.List()
	if err != nil {
		return err
	}
	c.key = cache.KeyOf(p.settingsKey[:], c.source.Inputs(), []byte(c.run.Record.Title.V), stampsOf(listing))
	var cached bool
	if c.product, cached = p.cache.Get(c.key, p.isLive); !cached {
		c.listing = listing
	}
	return nil
}

// refresh reads a case, and caches it unless its files may still change unnoticed.
func (p *pipeline) refresh(ctx context.Context, c *caseWork) error {
	settled, err := awaitSettled(ctx, c.listing)
	if err != nil {
		return err
	}
	if err := p.readCase(ctx, c); err != nil {
		return err
	}
	if settled && !slices.ContainsFunc(c.Case.Findings, func(f finding.Finding) bool { return f.Code == finding.FileChanging }) {
		p.cache.Put(c.key, c.product)
	}
	return nil
}

func stampsOf(listing *input.Listing) []byte {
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
func awaitSettled(ctx context.Context, listing *input.Listing) (bool, error) {
	const tick = 20 * time.Millisecond
	settled := func() bool {
		horizon := time.Now().Add(-tick).UnixNano()
		return !slices.ContainsFunc(listing.Files, func(f input.Entry) bool { return !f.Stamp.SettledBy(horizon) })
	}
	if settled() {
		return true, nil
	}
	err := sleep(ctx, tick)
	return settled(), err
}
