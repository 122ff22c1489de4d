// Command bench measures a mkcatalog binary's speed, memory and page sizes. `make bench` runs it.
//
// A ratio of times is the median of paired runs, so a slow moment of the machine affects both sides.
// The sources are in the page cache; "cold" means that there is no site and no build cache yet.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// bench holds the settings and the table so far.
type bench struct {
	binary, baseline, dir string
	pairs                 int
	table
}

func main() {
	var b bench
	flag.StringVar(&b.binary, "binary", "bin/mkcatalog", "the `program` to measure")
	flag.StringVar(&b.baseline, "baseline", "", "also compare a cold build of one round with that of this earlier `program`")
	flag.StringVar(&b.dir, "dir", "build", "the `folder` to work in; it needs about 4 GB, which is freed at the end")
	flag.IntVar(&b.pairs, "pairs", 3, "how often to repeat each measurement; the quick ones are repeated three times as often")
	list := flag.String("parts", "round,history,growth", "the `list` of parts to run; setups is growth with 200 setups in the larger catalog")
	flag.Parse()

	known := map[string]func(context.Context) error{
		"round":   b.measureRound,
		"history": b.measureHistory,
		"growth":  func(ctx context.Context) error { return b.measureGrowth(ctx, 20) },
		"setups":  func(ctx context.Context) error { return b.measureGrowth(ctx, 200) },
	}
	var parts []func(context.Context) error
	for name := range strings.SplitSeq(*list, ",") {
		parts = append(parts, known[name])
	}
	if slices.ContainsFunc(parts, func(part func(context.Context) error) bool { return part == nil }) || flag.NArg() > 0 || b.pairs < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := b.run(parts); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run gives each part an empty folder, and prints what was measured even if a part fails.
func (b *bench) run(parts []func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer func() {
		fmt.Printf("%s/%s, %d cores\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
		b.print(os.Stdout)
	}()

	parent := b.dir
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return err
	}
	for _, part := range parts {
		var err error
		if b.dir, err = os.MkdirTemp(parent, "bench-"); err != nil {
			return err
		}
		if err := errors.Join(part(ctx), os.RemoveAll(b.dir)); err != nil {
			return err
		}
	}
	return nil
}

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
