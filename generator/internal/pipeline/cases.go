package pipeline

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
)

// caseFolder is a case that has been listed, and not yet read.
type caseFolder struct {
	run     *input.Run
	source  *input.Case
	listing *input.Listing
}

// readCases returns every run with its cases. A case comes from the cache if nothing that it depends on has changed, and else from read.
func readCases(ctx context.Context, s *Settings, found *scanned, cached *buildCache, read func(context.Context, caseFolder) (*Case, error)) ([]*Run, error) {
	type job struct {
		caseFolder
		key cache.Key
		// result is the case's place among its run's.
		result **Case
	}
	var runs []*Run
	var jobs []*job
	for _, source := range found.Runs {
		if !found.reads(source.Record.RunID) {
			continue
		}
		run := &Run{Source: source, Findings: slices.Clone(source.Findings), Cases: make([]*Case, len(source.Cases))}
		for i, c := range source.Cases {
			jobs = append(jobs, &job{caseFolder: caseFolder{run: source, source: c}, result: &run.Cases[i]})
		}
		runs = append(runs, run)
	}

	err := inParallel(ctx, s.Jobs, len(jobs), func(_ context.Context, i int) (err error) {
		j := jobs[i]
		j.listing, err = j.source.List()
		if err != nil {
			return err
		}
		j.key = cached.caseKey(j.caseFolder)
		if entry, ok := cached.get(j.key); ok {
			*j.result = &Case{Source: j.source, Summary: entry.Case, run: j.run, files: entry.Files}
		}
		return nil
	})
	if err != nil {
		return nil, s.explainDisk(err)
	}

	unread := slices.DeleteFunc(jobs, func(j *job) bool { return *j.result != nil })
	// The largest go first, so that no processor idles while one of them finishes.
	slices.SortStableFunc(unread, func(a, b *job) int { return cmp.Compare(b.listing.Bytes, a.listing.Bytes) })
	var counting sync.Mutex
	done := 0
	err = inParallel(ctx, s.Jobs, len(unread), func(ctx context.Context, i int) error {
		j := unread[i]
		settled, err := awaitSettled(ctx, j.listing)
		if err != nil {
			return err
		}
		c, err := read(ctx, j.caseFolder)
		if err != nil {
			return err
		}
		*j.result = c
		// A case whose files may still change unnoticed is not cached.
		if settled && !slices.ContainsFunc(c.Findings, func(f finding.Finding) bool { return f.Code == finding.FileChanging }) {
			cached.entries.Put(j.key, cacheEntry{Files: c.files, Case: c.Summary})
		}
		counting.Lock()
		defer counting.Unlock()
		if done++; s.Progress != nil {
			s.Progress(done, len(unread))
		}
		return nil
	})
	return runs, s.explainDisk(err)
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

// inParallel calls work for 0 to n-1, on at most jobs goroutines, until one call fails.
func inParallel(ctx context.Context, jobs, n int, work func(ctx context.Context, i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return work(groupCtx, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
