package demo_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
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
	checkConclusions(t, dir)
	if again := writeAndBuild(); again.FilesWritten > 0 {
		t.Errorf("the second build wrote %d files", again.FilesWritten)
	}
}

// checkConclusions holds the demo to what it is there to show.
func checkConclusions(t *testing.T, dir string) {
	t.Helper()
	var conclusions struct {
		Crossovers []struct{ Axis string }
		Changes    []struct{ B, Verdict string }
		Setups     []struct {
			Transfer *struct {
				ErrorPct float64 `json:"error_pct"`
			}
		}
	}
	data, err := os.ReadFile(filepath.Join(dir, "experiments/public/conclusions.json"))
	if err != nil || json.Unmarshal(data, &conclusions) != nil {
		t.Fatalf("cannot read conclusions.json: %v", err)
	}

	axes := map[string]bool{}
	for _, c := range conclusions.Crossovers {
		axes[c.Axis] = true
	}
	if !axes["input_tokens"] || !axes["link_gbps"] || !axes["factors.rtt_ms"] {
		t.Errorf("the crossovers lie along %v, want the size, the link and the RTT", axes)
	}

	if len(conclusions.Changes) == 0 {
		t.Error("the fourth night's regression was not found")
	}
	for _, c := range conclusions.Changes {
		if c.Verdict != "worse" || !strings.HasPrefix(c.B, "kv_20261026_020000_40_156/c08_") {
			t.Errorf("%s is %s, but nothing changed there", c.B, c.Verdict)
		}
	}

	fitted := 0
	for _, s := range conclusions.Setups {
		if s.Transfer != nil && s.Transfer.ErrorPct < 7 {
			fitted++
		}
	}
	const rtts, secondModel, legacy = 5, 3, 2
	if fitted != rtts+secondModel+legacy {
		t.Errorf("%d setups have a transfer that fits well", fitted)
	}
}
