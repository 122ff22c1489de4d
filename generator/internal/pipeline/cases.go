package pipeline

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
)

// caseJob is one case on its way through readCases.
type caseJob struct {
	run     *Run
	source  *input.Case
	listing *input.Listing
	key     cache.Key
	// result is nil until the case is found in the cache, or read.
	result *Case
}

// readCases returns every run with its cases. A case comes from the cache if nothing that it depends on has changed.
func readCases(ctx context.Context, s *Settings, found *scanned, cached *buildCache, out sink) ([]*Run, error) {
	var runs []*Run
	var jobs []*caseJob
	for _, source := range found.Runs {
		if !found.reads(source.Record.RunID) {
			continue
		}
		run := &Run{Source: source, Findings: slices.Clone(source.Findings)}
		for _, c := range source.Cases {
			jobs = append(jobs, &caseJob{run: run, source: c})
		}
		runs = append(runs, run)
	}
	err := inParallel(ctx, s.Jobs, len(jobs), func(_ context.Context, i int) error { return jobs[i].lookUp(cached, out) })
	if err != nil {
		return nil, s.explainDisk(err)
	}

	unread := slices.DeleteFunc(slices.Clone(jobs), func(j *caseJob) bool { return j.result != nil })
	// The largest go first, so that no processor idles while one of them finishes.
	slices.SortStableFunc(unread, func(a, b *caseJob) int { return cmp.Compare(b.listing.Bytes, a.listing.Bytes) })
	step := progress(s.Progress, len(unread))
	err = inParallel(ctx, s.Jobs, len(unread), func(ctx context.Context, i int) error {
		defer step()
		return unread[i].read(ctx, cached, out)
	})
	if err != nil {
		return nil, s.explainDisk(err)
	}
	for _, j := range jobs {
		j.run.Cases = append(j.run.Cases, j.result)
	}
	return runs, nil
}

// lookUp lists the case's folder, and takes the case from the cache if it is there.
func (j *caseJob) lookUp(cached *buildCache, out sink) error {
	listing, err := j.source.List()
	if err != nil {
		return err
	}
	j.key = cached.caseKey(j.run.Source, j.source, listing)
	if entry, ok := cached.get(j.key, out); ok {
		j.result = &Case{Source: j.source, Summary: entry.Case, run: j.run.Source, files: entry.Files}
	} else {
		j.listing = listing
	}
	return nil
}

// read reads the case, and caches it unless its files may still change unnoticed.
func (j *caseJob) read(ctx context.Context, cached *buildCache, out sink) error {
	settled, err := awaitSettled(ctx, j.listing)
	if err != nil {
		return err
	}
	done := limitMemory(j.listing)
	defer done()
	read, err := readCase(ctx, j.run.Source, j.source, j.listing, out)
	if err != nil {
		return err
	}
	c, err := out.takeCase(read)
	if err != nil {
		return err
	}
	j.result = c
	if settled && !slices.ContainsFunc(c.Findings, func(f finding.Finding) bool { return f.Code == finding.FileChanging }) {
		cached.entries.Put(j.key, cacheEntry{Files: c.files, Case: c.Summary})
	}
	return nil
}

// progress returns a function that counts one more case as done. It is safe for concurrent use.
func progress(report func(done, total int), total int) func() {
	var mu sync.Mutex
	done := 0
	return func() {
		mu.Lock()
		defer mu.Unlock()
		done++
		if report != nil {
			report(done, total)
		}
	}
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
