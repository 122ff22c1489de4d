package demo_test

import (
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/demo"
)

// A strict build compares each summary with its trace, so this checks the demo and the readers against each other.
func TestHistoryBuildsCleanlyAndOnlyOnce(t *testing.T) {
	dir := t.TempDir()
	writeAndBuild := func() generator.Report {
		t.Helper()
		if err := demo.Write(t.Context(), dir, demo.Options{}); err != nil {
			t.Fatal(err)
		}
		report, err := generator.Build(t.Context(), generator.Options{Workspace: dir, Strict: true})
		if err != nil || len(report.Findings) > 0 {
			t.Fatalf("got error %v and findings %+v", err, report.Findings)
		}
		return report
	}

	const mainCases, controls, observations, sweeps, sustained, nightly = 64, 1, 2, 18 + 14, 13, 4 * 8
	if got, want := writeAndBuild().Published, mainCases+controls+observations+sweeps+sustained+nightly; got != want {
		t.Errorf("published %d cases, want %d", got, want)
	}
	if again := writeAndBuild(); again.FilesWritten > 0 {
		t.Errorf("the second build wrote %d files", again.FilesWritten)
	}
}
