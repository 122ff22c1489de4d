package pipeline

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
)

// inParallel calls work for 0 to n-1, on at most jobs goroutines, until one call fails.
func inParallel(ctx context.Context, jobs, n int, work func(ctx context.Context, i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return work(groupCtx, i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
