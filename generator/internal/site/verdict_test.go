package site

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// homeAndRunPage renders a catalog of one run, and returns the text of Home's runs and the run's page.
func homeAndRunPage(t *testing.T, run catalog.Run) (home, page string) {
	c := &catalog.Catalog{Runs: []catalog.Run{run}}
	home = textOf(t, byPath(t)(newSite(t).Catalog(c))["index.html"], "runs")
	return home, byPath(t)(newSite(t).Run(NewRunPage(analysis.Conclude(c), &c.Runs[0])))["runs/r/index.html"]
}

func TestARefusedRunIsNotShownAsGreen(t *testing.T) {
	run := sampleRun("r", "10G", sampleCase("", 16384, 1, 100, 9, 2))
	run.Planned, run.Fulfilled, run.Accepted = null.Of[int64](1), null.Of[int64](1), null.Of(false)
	run.Shortfalls = []catalog.Shortfall{
		{Code: catalog.ShortNoEvidence, CaseID: null.Of("c01"), Check: null.Of("warmup")},
		{Code: catalog.ShortCheckFailed, CaseID: null.Of("c01"), Check: null.Of("match")},
	}
	home, page := homeAndRunPage(t, run)
	wantText(t, home, "not accepted 1 / 1 c01 has no readable evidence for the warmup check. and 1 more")
	wantText(t, textOf(t, page, "verdict"), "This run is not accepted.", "c01 failed the match check.")
	if strings.Contains(page, "badge complete") {
		t.Error("the run has a green badge")
	}
}

func TestARetriedAttemptIsNoExclusion(t *testing.T) {
	run := sampleRun("r", "10G", sampleCase("", 16384, 1, 100, 9, 2))
	run.Accepted = null.Of(true)
	run.Excluded = []catalog.Exclusion{{CaseID: "c01_a001", Reason: "cleanup", ReplacedBy: null.Of("c01_a002")}}
	home, page := homeAndRunPage(t, run)
	wantText(t, home, "accepted 1 / no plan 1 retried")
	wantText(t, textOf(t, page, "missing"), "c01_a001 retried Keys were left after cleanup. cleanup Retried as c01_a002")
	if strings.Contains(home, "excluded") || strings.Contains(page, "badge fail") {
		t.Error("the attempt is shown as an exclusion")
	}
}
