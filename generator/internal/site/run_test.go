package site

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
)

// runFiles renders the first of some runs.
func runFiles(t *testing.T, runs ...catalog.Run) (page, charts string) {
	t.Helper()
	c := &catalog.Catalog{Runs: runs}
	files := byPath(t)(newSite(t).Run(NewRunPage(analysis.Conclude(c), &c.Runs[0])))
	folder := "runs/" + runs[0].RunID + "/"
	options, err := chart.Portable([]byte(strings.TrimPrefix(files[folder+"charts.js"], "window.mkCharts=")))
	if err != nil {
		t.Fatal(err)
	}
	return files[folder+"index.html"], string(options)
}

func variant(c *catalog.Case, id, role, repeatOf string) *catalog.Case {
	c.CaseID, c.Role, c.RepeatOf = id, role, null.NonEmpty(repeatOf)
	return c
}

func TestSpeedupNeedsAMatchingBaseline(t *testing.T) {
	fetched := func() catalog.Run { return sampleRun("new", "100G", sampleCase("", 16384, 8, 100, 50, 2)) }
	lender := func(edit func(*catalog.Run)) catalog.Run {
		run := sampleRun("old", "10G", sampleCase("", 16384, 8, 0, 0, 7))
		edit(&run)
		return run
	}
	page, _ := runFiles(t, fetched(), lender(func(*catalog.Run) {}))
	wantText(t, textOf(t, page, "ttft"), "16K 100% 2.000 7.000 3.50× old/16384_c8_f0")

	for name, edit := range map[string]func(*catalog.Run){
		"size":        func(r *catalog.Run) { r.Cases[0].Plan.InputTokens.V++ },
		"concurrency": func(r *catalog.Run) { r.Cases[0].Plan.Concurrency.V++ },
		"model":       func(r *catalog.Run) { r.Conditions.Model.Name.V = "other" },
		"revision":    func(r *catalog.Run) { r.Conditions.Model.Revision.V = "other" },
		"image":       func(r *catalog.Run) { r.Conditions.Image.V = "other" },
		"host":        func(r *catalog.Run) { r.Conditions.Hosts.Benchmark.V = "other" },
		"control":     func(r *catalog.Run) { r.Cases[0].Role = catalog.Control },
		"no TTFT":     func(r *catalog.Run) { delete(r.Cases[0].Metrics, catalog.TTFTMeanS) },
	} {
		t.Run(name, func(t *testing.T) {
			page, _ := runFiles(t, fetched(), lender(edit))
			wantText(t, textOf(t, page, "ttft"), "16K 100% 2.000 — — no matching 0% case")
		})
	}

	unrecorded := fetched()
	unrecorded.Conditions = catalog.Conditions{}
	page, _ = runFiles(t, unrecorded, lender(func(r *catalog.Run) { r.Conditions = catalog.Conditions{} }))
	wantText(t, textOf(t, page, "ttft"), "no matching 0% case", "does not record its model and image")
}

func TestOwnBaselinesWinAndAllAreShown(t *testing.T) {
	page, _ := runFiles(t,
		sampleRun("new", "100G", sampleCase("", 16384, 1, 100, 50, 2), sampleCase("", 16384, 1, 0, 0, 4),
			variant(sampleCase("", 16384, 1, 0, 0, 1), "again", catalog.Main, "")),
		sampleRun("old", "100G", sampleCase("", 16384, 1, 0, 0, 100)))
	text := textOf(t, page, "ttft")
	wantText(t, text, "2.00× 16384_c1_f0 Several match: the slowest and the fastest are shown. Unrecorded, so may differ: Output tokens", "0.50× loses again")
	if strings.Contains(text, "old/") || strings.Contains(textOf(t, page, "cases"), "×") {
		t.Error("a baseline was borrowed or picked, although the run has two of its own")
	}
}

// seriesOf returns a chart's series as "type name" and the JSON of their values.
func seriesOf(t *testing.T, charts, id string) map[string]string {
	t.Helper()
	var options map[string]struct {
		Series []struct {
			Name, Type string
			Data       []struct{ Value json.RawMessage }
		}
	}
	if err := json.Unmarshal([]byte(charts), &options); err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for _, s := range options[id].Series {
		for _, point := range s.Data {
			values[s.Type+" "+s.Name] += string(point.Value)
		}
	}
	return values
}

func TestCompanionsAndCrowdedCellsStayOffTheLine(t *testing.T) {
	warm := sampleRun("warm", "100G", variant(sampleCase("", 16384, 1, 100, 60, 1), "warmed", catalog.Control, ""))
	warm.NetworkFrom = null.Of("full")
	slow := sampleRun("slow", "10G", variant(sampleCase("", 16384, 1, 100, 8, 1), "redo", catalog.Main, "full/16384_c1_f100"))
	page, charts := runFiles(t, sampleRun("full", "100G",
		sampleCase("", 16384, 1, 100, 40, 1), sampleCase("", 16384, 8, 100, 80, 1),
		variant(sampleCase("", 16384, 8, 100, 20, 1), "twin", catalog.Main, ""),
		variant(sampleCase("", 16384, 1, 100, 44, 1), "again", catalog.Main, "full/16384_c1_f100"),
	), warm, slow)

	for id, want := range map[string]map[string]string{
		"effective_gbps-f100":    {"line 16K": "[0,40][1,null]", "scatter 16K": "[1,80][1,20]"},
		"repeats-effective_gbps": {"scatter original": "[0,40]", "scatter repeat": "[0,44]", "scatter control": "[0,60]"},
	} {
		if got := seriesOf(t, charts, id); !reflect.DeepEqual(got, want) {
			t.Errorf("the series of %s are %v, want %v", id, got, want)
		}
	}
	wantText(t, charts, `{"name":"100G · declared","yAxis":100}`)
	wantText(t, textOf(t, page, "matrix"), "80.00 Gbit/s", "16384_c8_f100 20.00 Gbit/s", "twin")
	wantText(t, textOf(t, page, "repeats"),
		"again repeat 16K / 1 / 100% +10.0% 44.00", "warm/warmed Unrecorded, so may differ: Output tokens, Script SHA256 control 16K / 1 / 100% +50.0% 60.00",
		"slow/redo Another setup, so only the ratio is given. Network 100G → 10G", "repeat 16K / 1 / 100% 0.20× 8.00")
	refuseText(t, charts, "slow/redo")
	// 3 GB in 0.2 + 0.1 + 0.4 s. The mean of 40, 80 and 20 would be 46.67.
	wantText(t, textOf(t, page, "bandwidth"), "Effective bandwidth, pooled: 34.29 Gbit/s (Σ bits ÷ Σ GET window; main cases: 3)")
}

func TestRunWithoutCasesSaysWhy(t *testing.T) {
	run := sampleRun("r", "10G")
	run.Planned, run.Pending = null.Of[int64](2), []string{"c02"}
	run.Excluded = []catalog.Exclusion{{CaseID: "c01", Reason: catalog.Reason(catalog.CheckCleanup)}}
	page, _ := runFiles(t, run)
	wantText(t, textOf(t, page, "main"), "0 / 2", "c01 excluded Keys were left after cleanup.", "c02 pending")
}

func TestRunPageIgnoresUnrelatedRuns(t *testing.T) {
	key := func(c *catalog.Catalog) string {
		data, err := json.Marshal(NewRunPage(analysis.Conclude(c), &c.Runs[0]))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	alone, c := key(fullCatalog(3)), fullCatalog(5)
	if key(c) != alone {
		t.Error("runs that the page does not show changed its cache key")
	}
	c.Runs[4].Cases[1].RepeatOf = null.Of(c.Runs[0].RunID + "/" + c.Runs[0].Cases[1].CaseID)
	if key(c) == alone {
		t.Error("a repeat in another run left the cache key as it was")
	}
	c = fullCatalog(5)
	c.Runs[4].Conditions.Model.Name.V = "model-b"
	if key(c) == alone {
		t.Error("the setup has a new name, and the cache key is as it was")
	}
}

func TestTheLinkToCompareNamesThePreviousRunOfTheSetup(t *testing.T) {
	run := func(id, network string) catalog.Run {
		return sampleRun(id, network, sampleCase("", 16384, 1, 100, 8, 2))
	}
	page, _ := runFiles(t, run("new", "100G"), run("between", "10G"), run("old", "100G"))
	wantText(t, page, `compare.html?a=old&amp;b=new"`)
	page, _ = runFiles(t, run("new", "100G"), run("between", "10G"))
	wantText(t, page, `compare.html?b=new"`)
}

func TestControlsAndFailedCasesAreShownButAreNoHighlight(t *testing.T) {
	run := sampleRun("r", "100G", sampleCase("", 16384, 1, 0, 0, 8), sampleCase("", 16384, 1, 100, 40, 4), sampleCase("", 16384, 1, 50, 90, 2),
		variant(sampleCase("", 16384, 1, 100, 80, 1), "hot", catalog.Control, ""))
	run.Cases[2].FailedChecks = []catalog.CheckID{catalog.CheckSource}
	page, _ := runFiles(t, run)
	wantText(t, textOf(t, page, "main"), "Best effective bandwidth 40.00 Gbit/s", "Greatest speed-up 2.00×")
	for _, section := range []string{"matrix", "ttft", "cases"} {
		wantText(t, textOf(t, page, section), "check failed")
	}
	wantText(t, textOf(t, page, "repeats"), "−75.0% 1.000 8.00×")
	refuseText(t, textOf(t, page, "ttft"), "8.00×")
}

func TestActiveBandwidthIsShownOnlyWhereItDiffers(t *testing.T) {
	run := sampleRun("r", "100G", sampleCase("", 16384, 1, 100, 40, 4), sampleCase("", 16384, 8, 100, 50, 2))
	page, charts := runFiles(t, run)
	refuseText(t, page+charts, "get_active_gbps")
	run.Cases[1].Metrics[catalog.GetActiveGbps] = 60
	page, charts = runFiles(t, run)
	wantText(t, textOf(t, page, "cases"), "40.00 = 4.000", "50.00 60.00 2.000")
	wantText(t, charts, "get_active_gbps-f100")
}

func TestTheMatrixSaysWhyAPlannedCellIsEmpty(t *testing.T) {
	run := sampleRun("r", "100G", sampleCase("", 16384, 1, 100, 40, 4))
	run.Vacancies = []catalog.Vacancy{
		{CaseID: "c02", InputTokens: 16384, Concurrency: 8, NominalHitPct: 100, State: "excluded"},
		{CaseID: "c03", InputTokens: 65536, Concurrency: 1, NominalHitPct: 100, State: "pending"},
	}
	page, _ := runFiles(t, run)
	wantText(t, textOf(t, page, "matrix"), "excluded 64K pending no case")
}

func TestARunsPageGrowsNoFasterThanItsCases(t *testing.T) {
	for name, add := range map[string]func(i int64) []*catalog.Case{
		"in one cell": func(i int64) []*catalog.Case {
			return []*catalog.Case{
				variant(sampleCase("", 16384, 1, 0, 0, 4), fmt.Sprint("cold", i), catalog.Main, ""),
				variant(sampleCase("", 16384, 1, 100, 40, 1), fmt.Sprint("warm", i), catalog.Main, ""),
				variant(sampleCase("", 16384, 1, 100, 40, 1), fmt.Sprint("hot", i), catalog.Control, ""),
			}
		},
		"scattered": func(i int64) []*catalog.Case { return []*catalog.Case{sampleCase("", 4096*i, i, 100, 40, 1)} },
	} {
		size := func(n int64) int {
			var cases []*catalog.Case
			for i := range n {
				cases = append(cases, add(i+1)...)
			}
			c := &catalog.Catalog{Runs: []catalog.Run{sampleRun("r", "100G", cases...)}}
			page, charts := runFiles(t, c.Runs[0])
			return len(page) + len(charts) + len(mustJSON(NewRunPage(analysis.Conclude(c), &c.Runs[0])))
		}
		if small, large := size(10), size(100); large > 12*small {
			t.Errorf("%s: ten times the cases make %d bytes of %d", name, large, small)
		}
	}
}

func TestARunThatIsOftenRepeatedShowsTheNewestRepeats(t *testing.T) {
	runs := []catalog.Run{sampleRun("first", "100G", sampleCase("", 16384, 1, 100, 40, 1))}
	for i := range 15 {
		runs = append(runs, sampleRun(fmt.Sprint("night", i), "100G", variant(sampleCase("", 16384, 1, 100, 41, 1), "again", catalog.Main, "first/16384_c1_f100")))
	}
	page, _ := runFiles(t, runs...)
	wantText(t, textOf(t, page, "repeats"), "Earlier ones (3)", "night11/again")
	refuseText(t, page, "night12/again")
}

func BenchmarkRun(b *testing.B) {
	s, c := newSite(b), fullCatalog(10)
	for b.Loop() {
		if _, err := s.Run(NewRunPage(analysis.Conclude(c), &c.Runs[0])); err != nil {
			b.Fatal(err)
		}
	}
}
