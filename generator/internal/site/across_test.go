package site

import (
	"encoding/json"
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// Catalog draws the overview of a catalog that has no intro.
func (s *Site) Catalog(c *catalog.Catalog) ([]Output, error) {
	return s.Overview(analysis.Conclude(c), nil)
}

func catalogFiles(t *testing.T, newestFirst ...catalog.Run) map[string]string {
	t.Helper()
	return byPath(t)(newSite(t).Catalog(&catalog.Catalog{Runs: newestFirst}))
}

func refuseText(t *testing.T, got string, unwanted ...string) {
	t.Helper()
	for _, text := range unwanted {
		if strings.Contains(got, text) {
			t.Errorf("found %q in:\n%s", text, got)
		}
	}
}

// payoffRuns has a case that wins on 100G, one that loses on 10G, and one without GETs.
func payoffRuns() []catalog.Run {
	wins := sampleCase("", 16384, 1, 100, 8, 1.5)
	wins.Metrics[catalog.TransferMeanS], wins.Metrics[catalog.SuccessfulRequests] = 1, 1
	noGets := sampleCase("", 16384, 1, 20, 1, 2.6)
	noGets.Metrics = catalog.Metrics{catalog.NominalHitPct: 20, catalog.TTFTMeanS: 2.6, catalog.GetCount: 0}
	return []catalog.Run{
		sampleRun("fast", "100G", wins, noGets, sampleCase("", 16384, 1, 0, 0, 2.5)),
		sampleRun("slow", "10G", sampleCase("", 16384, 1, 100, 2.5, 5)),
		sampleRun("older", "100G", sampleCase("", 16384, 1, 100, 7, 2)),
	}
}

// regressionRuns has two like runs of four cells, and a newer one with a new image in which one cell takes twice as long.
func regressionRuns() []catalog.Run {
	run := func(id string, ttfts ...float64) catalog.Run {
		var cases []*catalog.Case
		for i, size := range []int64{16384, 65536, 262144, 1024000} {
			cases = append(cases, sampleCase("", size, 1, 100, 40, ttfts[i]))
		}
		return sampleRun(id, "100G", cases...)
	}
	runs := []catalog.Run{run("new", 1, 4, 3, 4), run("again", 1, 2, 3, 4), run("first", 1.01, 1.98, 3.03, 3.96)}
	runs[0].Conditions.Image, runs[0].Conditions.Factors = null.Of("image-b"), catalog.Factors{"mooncake": "0.3.9"}
	return runs
}

func TestHistoryListsChangesBeyondNoise(t *testing.T) {
	files := catalogFiles(t, regressionRuns()...)
	changes := textOf(t, files["history.html"], "changes")
	wantText(t, changes, "Image image-a → image-b · mooncake not recorded → 0.3.9", "64K / 1 / 100% Mean TTFT 2.000 s 4.000 s 2.00× worse")
	refuseText(t, changes, "16K", "bandwidth")
	wantText(t, files["history.js"], `{"ref":"new/65536_c1_f100","differences":[{"condition":"image","a":"image-a","b":"image-b"},`+
		`{"condition":"factors.mooncake","a":null,"b":"0.3.9"}],"verdicts":{"effective_gbps":"same","get_active_gbps":"same","ttft_mean_s":"worse"}}`)
}

func TestOverlayIsAlignedOnTheGetWindow(t *testing.T) {
	const second = 1_000_000_000
	get := func(start, end float64) timeline.Bar {
		return timeline.Bar{Task: sample.Task{Op: sample.Get, Interval: sample.Interval{Start: int64(start * second), End: int64(end * second)}}}
	}
	tl := &timeline.Timeline{
		Grid:      timeline.Grid{Step: second, Buckets: 12},
		GetWindow: null.Of(sample.Interval{Start: 4.5 * second, End: 7.25 * second}),
		Tasks:     timeline.Tasks{Count: 3, Bars: []timeline.Bar{get(4.5, 6), get(5, 5.5), get(7, 7.25)}},
		Series: []timeline.Series{
			{ID: "npu/40/rx_gbps", Mean: make([]float64, 12)},
			{ID: "npu/156/rx_gbps", Mean: []float64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
		},
	}
	out := overlayOutput(sampleCase("r", 16384, 1, 100, 9, 1), tl, &analysis.Explanation{TTFTs: []float64{1, 2}})
	want := `{"start":-2.5,"step":1,"received":[2,3,4,5,6,7,8,9],"getting":[0,0,50,100,0,25,0,0],"ttft":[1,2]}`
	if got := strings.TrimPrefix(string(out.Data), "window.mkOverlay="); got != want || !json.Valid([]byte(got)) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCatalogCSVListsTheDoubtsThatASpeedupInherits(t *testing.T) {
	runs := payoffRuns()
	runs[0].Cases[0].Doubts = catalog.Doubts{catalog.TTFTMeanS: {finding.MetricMismatch}}
	wantText(t, catalogFiles(t, runs...)["catalog.csv"], ",ttft_mean_s ttft_speedup break_even_gbps")
}
