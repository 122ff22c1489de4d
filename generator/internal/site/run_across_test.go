package site

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func TestABaselineWithOtherRequestsIsNotBorrowed(t *testing.T) {
	fetched := sampleCase("", 16384, 8, 100, 50, 2)
	fetched.Plan.Requests.V = 24
	like := sampleCase("", 16384, 8, 0, 0, 27.08)
	like.Plan.Requests.V = 24
	page, _ := runFiles(t, sampleRun("new", "100G", fetched), sampleRun("near", "100G", sampleCase("", 16384, 8, 0, 0, 17.88)), sampleRun("far", "10G", like))
	wantText(t, textOf(t, page, "ttft"), "13.54× far/16384_c8_f0")
}

func TestARepeatNamesAnotherScriptAndOutputLength(t *testing.T) {
	original, again := sampleCase("", 16384, 1, 100, 40, 1), variant(sampleCase("", 16384, 1, 100, 44, 1), "again", catalog.Main, "first/16384_c1_f100")
	original.Plan.OutputTokens, again.Plan.OutputTokens = null.Of[int64](1), null.Of[int64](8)
	first, second := sampleRun("first", "100G", original), sampleRun("second", "100G", again)
	first.Conditions.ScriptSHA256, second.Conditions.ScriptSHA256 = null.Of(strings.Repeat("a", 64)), null.Of(strings.Repeat("b", 64))
	page, _ := runFiles(t, second, first)
	wantText(t, textOf(t, page, "repeats"), "Differs from the original in: Output tokens 1 → 8 · Script SHA256 aaaaaaaaaaaa… → bbbbbbbbbbbb…")
}

func TestARunIsLaidOutByTheAxesThatItVaries(t *testing.T) {
	at := func(size, concurrency int64, share, gbps float64) *catalog.Case {
		return sampleCase("", size, concurrency, share, gbps, 1)
	}
	for name, test := range map[string]struct {
		cases                 []*catalog.Case
		chart, series, points string
		matrix                string
	}{
		"concurrency": {
			[]*catalog.Case{at(16384, 1, 100, 10), at(16384, 8, 100, 20)},
			"effective_gbps-f100", "line 16K", "[0,10][1,20]", "Prefix 100% Concurrency 1 Concurrency 8 16K",
		},
		"size and prefix": {
			[]*catalog.Case{at(16384, 1, 50, 10), at(16384, 1, 80, 15), at(65536, 1, 50, 20)},
			"effective_gbps-c1", "line 50%", "[0,10][1,20]", "Concurrency 1 Prefix 50% Prefix 80% 16K",
		},
		"size alone": {
			[]*catalog.Case{at(16384, 1, 80, 10), at(65536, 1, 80, 20)},
			"effective_gbps-c1", "line 80%", "[0,10][1,20]", "Concurrency 1 Size 16K Size 64K 80%",
		},
		"prefix alone": {
			[]*catalog.Case{at(16384, 1, 50, 10), at(16384, 1, 80, 20)},
			"effective_gbps-c1", "line 16K", "[0,10][1,20]", "Concurrency 1 Prefix 50% Prefix 80% 16K",
		},
	} {
		page, charts := runFiles(t, sampleRun("r", "100G", test.cases...))
		if got := seriesOf(t, charts, test.chart); got[test.series] != test.points {
			t.Errorf("%s: the series are %v", name, got)
		}
		wantText(t, textOf(t, page, "matrix"), test.matrix)
	}
}

func TestARunOfRepeatsKeepsItsMatrixAndSpeedups(t *testing.T) {
	cases := func() []*catalog.Case {
		return []*catalog.Case{sampleCase("", 16384, 1, 0, 0, 3), sampleCase("", 16384, 1, 50, 30, 2), sampleCase("", 16384, 1, 100, 40, 1)}
	}
	repeats := mapped(cases(), func(c *catalog.Case) *catalog.Case { return variant(c, c.CaseID, catalog.Main, "first/"+c.CaseID) })
	page, _ := runFiles(t, sampleRun("second", "100G", repeats...), sampleRun("first", "100G", cases()...))
	wantText(t, textOf(t, page, "ttft"), "16K 100% 1.000 3.000 3.00× 16384_c1_f0")
	wantText(t, textOf(t, page, "main"), "Best effective bandwidth 40.00 Gbit/s 16K / 1 / 100% Greatest speed-up 3.00×")
	var best []string
	for _, match := range regexp.MustCompile(`class="best"[^>]*>([^<]*)`).FindAllStringSubmatch(page, -1) {
		best = append(best, match[1])
	}
	if want := []string{"40.00 Gbit/s", "1.000 s", "0.200 s"}; !slices.Equal(best, want) {
		t.Errorf("the best of the row are %q, want %q", best, want)
	}
}

func TestACorrectedValueIsMarkedInHeadlinesAndTables(t *testing.T) {
	corrected := sampleCase("", 16384, 1, 100, 8, 1.234)
	corrected.Provenance = map[catalog.MetricID]catalog.Provenance{catalog.TTFTMeanS: catalog.Corrected}
	run := sampleRun("r", "100G", corrected)
	wantText(t, textOf(t, catalogFiles(t, run)["index.html"], "cases"), "8.00 1.234 *")
	page := byPath(t)(newSite(t).Case(CasePage{Case: corrected}))["runs/r/16384_c1_f100/index.html"]
	wantText(t, textOf(t, page, ""), "Mean TTFT 1.234 s * KV payload")
}

func TestAReplacedAttemptIsNamedAndNotDrawn(t *testing.T) {
	first, retry := sampleCase("", 16384, 1, 100, 7, 2), sampleCase("", 16384, 1, 100, 8, 1)
	first.CaseID = "first"
	c := &catalog.Catalog{Runs: []catalog.Run{sampleRun("r", "100G", first, retry)}}
	c.Runs[0].Cases[0].ReplacedBy = null.Of(retry.CaseID)
	files := byPath(t)(newSite(t).Run(NewRunPage(analysis.Conclude(c), &c.Runs[0])))
	wantText(t, textOf(t, files["runs/r/index.html"], "cases"), "first replaced")
	refuseText(t, files["runs/r/index.html"], `id="repeats"`)
	refuseText(t, files["runs/r/charts.js"], "r/first")
}
