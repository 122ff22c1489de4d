// Package demo writes a synthetic workspace: a lab's history to show the site with, or rounds of
// one large matrix to measure the generator with.
//
// Each case is simulated once, and its traces, counters and summaries are all taken from that
// simulation, so they agree with each other. The package shares no code with the readers, which
// makes its summaries an independent check of their arithmetic.
package demo

import (
	"context"
	"embed"
	"fmt"
	"path"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"
)

// Options selects what Write writes.
type Options struct {
	// Rounds is the number of benchmark rounds, of 64 cases and about 200 MB each.
	// Zero gives the lab's history instead.
	Rounds int
}

// Write makes dir a synthetic workspace. It writes only sources; building them is up to the caller.
//
// The same options give the same bytes, and a file that already has them is left alone. When any
// source does change, the site built from the old ones is removed too. A folder that holds anything
// that neither Write nor a build put there is refused before anything is changed.
func Write(ctx context.Context, dir string, opts Options) error {
	if opts.Rounds < 0 || opts.Rounds > maxRounds {
		return fmt.Errorf("the number of rounds must be between 0 and %d, not %d", maxRounds, opts.Rounds)
	}
	runs, shared := benchmarkRounds(opts.Rounds), files{"mkcatalog.yaml": settings("基准语料 Benchmark corpus")}
	if opts.Rounds == 0 {
		runs = history()
		shared = historyFiles(runs)
	}

	out, err := openFolder(ctx, dir)
	if err != nil {
		return err
	}
	if err := out.write(".", shared); err != nil {
		return err
	}
	for _, r := range runs {
		if err := writeRun(ctx, out, r); err != nil {
			return err
		}
	}
	return out.finish()
}

// maxRounds keeps a typing mistake from filling the disk. It is about 200 GB.
const maxRounds = 1000

// files holds contents by slash-separated name.
type files map[string][]byte

func writeRun(ctx context.Context, out *folder, r *run) error {
	const pause = 90 * time.Second // between cases, for clean-up and the next warm-up
	dir := path.Join("result", r.id)

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), 8))
	start := r.created
	for _, c := range r.cases {
		t := simulate(r, c, start.Add(pause))
		start = t.origin.Add(duration(t.end))
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if r.format == observation {
				return out.write(dir, t.files())
			}
			return out.write(path.Join(dir, c.acceptedID()), t.files())
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return out.write(dir, r.files())
}

//go:embed text
var texts embed.FS

func text(name string) []byte {
	data, err := texts.ReadFile(path.Join("text", name))
	must(err)
	return data
}

// must is for work in memory on this package's own values, where an error is a bug.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
