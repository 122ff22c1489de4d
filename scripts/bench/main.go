// Command bench measures a mkcatalog binary against its peers and its targets. `make bench` runs it.
//
// Every ratio is the median of paired runs, so a slow moment of the machine affects both sides.
// The sources are in the page cache; "cold" means that there is no site and no build cache yet.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

var allParts = []string{"round", "verify", "history", "switch", "page"}

// bench holds the settings and the table so far.
type bench struct {
	binary, duckdb, dir   string
	baseline              string
	parts                 []string
	pairs, rounds, linked int
	table
}

func main() {
	var b bench
	flag.StringVar(&b.binary, "binary", "bin/mkcatalog", "the `program` to measure")
	flag.StringVar(&b.baseline, "baseline", "", "also compare a cold build with that of this earlier `program`")
	flag.StringVar(&b.duckdb, "duckdb", os.Getenv("DUCKDB"), "the DuckDB `program`; by default $DUCKDB, else on PATH, else installed into .tools")
	flag.StringVar(&b.dir, "dir", "build", "the `folder` to work in; ten rounds need about 4 GB, which is freed at the end")
	flag.IntVar(&b.pairs, "pairs", 11, "how often to run each pair")
	flag.IntVar(&b.rounds, "rounds", targetRounds, "the rounds in the history and switch parts")
	flag.IntVar(&b.linked, "linked", 0, "also measure, once, a history of `N` rounds made of hard links; its site takes about 80 MB a round")
	parts := flag.String("parts", strings.Join(allParts, ","), "the `list` of parts to run")
	flag.Parse()

	b.parts = strings.FieldsFunc(*parts, func(r rune) bool { return r == ',' })
	unknown := slices.ContainsFunc(b.parts, func(p string) bool { return !slices.Contains(allParts, p) })
	if unknown || flag.NArg() > 0 || b.pairs < 1 || b.rounds < 1 || b.linked < 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := b.main(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) main() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	if b.wants("round") {
		if b.duckdb, err = findDuckDB(ctx, b.duckdb); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(b.dir, 0o755); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp(b.dir, "bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()

	err = b.measure(ctx)
	if len(b.rows) > 0 {
		fmt.Printf("%s/%s, %d cores, medians of %d paired runs\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.pairs)
		b.print(os.Stdout)
	}
	return err
}

func (b *bench) wants(part string) bool { return slices.Contains(b.parts, part) }

func (b *bench) measure(ctx context.Context) error {
	if b.wants("page") {
		if err := b.measurePage(ctx); err != nil {
			return err
		}
	}
	one, err := b.newWorkspace(ctx, "one", 1)
	if err != nil {
		return err
	}
	if b.baseline != "" {
		if err := b.measureBaseline(ctx, one); err != nil {
			return err
		}
	}
	if b.wants("round") {
		if err := b.measureRound(ctx, one); err != nil {
			return err
		}
	}
	if b.wants("verify") {
		if err := b.measureVerify(ctx, one); err != nil {
			return err
		}
	}
	if b.wants("history") || b.wants("switch") {
		many, err := b.newWorkspace(ctx, "many", b.rounds)
		if err != nil {
			return err
		}
		if err := b.measureHistory(ctx, one, many, b.pairs); err != nil {
			return err
		}
	}
	if b.linked == 0 {
		return nil
	}
	huge, err := one.linkRounds(filepath.Join(b.dir, "linked"), b.linked)
	if err != nil {
		return err
	}
	return b.measureHistory(ctx, one, huge, 1)
}

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
