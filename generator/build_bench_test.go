package generator_test

import (
	"fmt"
	"os"
	"testing"

	"mkcatalog/generator"
)

// These benchmarks are for profiling: `make bench` gives the figures.
// They write one round, or take the workspace in $MKCATALOG_BENCH_WORKSPACE.
func benchOptions(b *testing.B) generator.Options {
	dir := os.Getenv("MKCATALOG_BENCH_WORKSPACE")
	if dir == "" {
		dir = b.TempDir()
		if err := generator.WriteDemo(b.Context(), dir, 1); err != nil {
			b.Fatal(err)
		}
	}
	out := b.TempDir()
	return generator.Options{Workspace: dir, Out: out + "/public", Index: out + "/v1"}
}

func benchBuild(b *testing.B, opts generator.Options) {
	if _, err := generator.Build(b.Context(), opts); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkColdBuild(b *testing.B) {
	opts := benchOptions(b)
	out := b.TempDir()
	for i := 0; b.Loop(); i++ {
		opts.Out, opts.Index = fmt.Sprintf("%s/%d/public", out, i), fmt.Sprintf("%s/%d/v1", out, i)
		benchBuild(b, opts)
	}
}

func BenchmarkBuildWithNothingToDo(b *testing.B) {
	opts := benchOptions(b)
	benchBuild(b, opts)
	for b.Loop() {
		benchBuild(b, opts)
	}
}
