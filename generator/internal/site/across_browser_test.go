package site

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/testkit/browsertest"
)

// noisyCatalog has like runs with 2% noise, and a newest one whose changes lie on both sides of the band.
// That run also has other conditions, a control, a replaced attempt, and a doubted and a corrected value.
func noisyCatalog() *catalog.Catalog {
	c, rng := fullCatalog(4), rand.New(rand.NewPCG(1, 9))
	for i := range c.Runs {
		run, spread := &c.Runs[i], 0.02
		run.RunID, run.Network.Label = fmt.Sprint("run", i), null.Of("100G")
		if i == 0 {
			spread = 0.12
		}
		run.Cases = fullCatalog(1).Runs[0].Cases[:64-20*i] // so the degrees of freedom differ by run
		for _, e := range run.Cases {
			for _, m := range catalog.ShownIn(catalog.PairTable) {
				if e.Metrics.Get(m.ID).Valid {
					e.Metrics[m.ID] *= math.Exp(spread * rng.NormFloat64())
				}
			}
		}
	}
	c.Runs[3].Cases = c.Runs[3].Cases[:2]
	newest := &c.Runs[0]
	newest.Conditions.Hosts.Client, newest.Conditions.Factors = null.Of("249"), catalog.Factors{"rtt_ms": "5"}
	newest.Cases[1].Doubts = catalog.Doubts{catalog.TTFTMeanS: {finding.MetricMismatch}}
	newest.Cases[2].Corrected = []catalog.MetricID{catalog.EffectiveGbps}
	newest.Cases[3].ReplacedBy = null.Of("retry")
	newest.Cases[5].Role, newest.Cases[6].Plan.Requests = catalog.Control, null.Of[int64](99)
	control := newest.Cases[7]
	control.CaseID, control.Role = "control", catalog.Control
	newest.Cases = append(newest.Cases, control)
	return c
}

func TestTheComparePageAgreesWithTheCommand(t *testing.T) {
	c := noisyCatalog()
	root, page, repeats := writeSite(t, c), browsertest.New(t), analysis.NewRepeats(c)
	seen := map[string]bool{}
	for _, sides := range [][2]int{{1, 0}, {0, 1}, {1, 2}, {0, 3}} {
		a, b := &c.Runs[sides[0]], &c.Runs[sides[1]]
		want := repeats.CompareRuns(a, b)
		page.Open(root + "compare.html?a=" + a.RunID + "&b=" + b.RunID)

		var verdicts []string
		for _, pair := range want.Pairs {
			for _, m := range want.Metrics {
				if change := pair.Changes[m.ID]; change.Ratio.Valid {
					verdicts, seen[string(change.Verdict)] = append(verdicts, string(change.Verdict)), true
				}
			}
		}
		if got := browsertest.Eval[[]string](page, `[...document.querySelectorAll("#pairs .change")].map(e => e.classList[1])`); !slices.Equal(got, verdicts) {
			t.Errorf("%v: the page's verdicts are\n%v, want\n%v", sides, got, verdicts)
		}
		for _, m := range want.Metrics {
			band := browsertest.Eval[float64](page, fmt.Sprintf(`mkCharts["ratio-%s"].series[0].markArea.data[0]?.[1].xAxis ?? 0`, m.ID))
			if math.Abs(band-want.Bands[m.ID].V) > 2e-5*band {
				t.Errorf("%v: the page's band for %s is %v, want %v", sides, m.ID, band, want.Bands[m.ID])
			}
		}
		differences, _ := analysis.ConditionsOf(a, b, want.Pairs)
		if got := texts(page, "#result .conditions li"); len(got) != len(differences) {
			t.Errorf("%v: the page lists %q, want %v", sides, got, differences)
		}
	}
	if len(seen) != 4 {
		t.Errorf("only the verdicts %v were compared", seen)
	}

	page.Open(root + "compare.html?a=run1&b=run0")
	wantTexts(t, page, "#result .conditions li", "Client 248 → 249", "rtt_ms — → 5", "Requests 8 → 99")
	wantTexts(t, page, "#pairs :is(.doubt, .corrected)", "?", "*")
	wantText(t, browsertest.Eval[string](page, `mkCharts["ratio-ttft_mean_s"].table().join("\n")`), ",unknown,,Doubted: ")
	wantTexts(t, page, "#conditions table") // it is folded away

	page.Open(root + "index.html")
	choose(page, `[name="factors.rtt_ms"]`, "5")
	wantText(t, texts(page, "#shown")[0], "of 65")

	page.Open(root + "history.html?cell=100G:16384:1:50&metric=ttft_mean_s")
	wantTexts(t, page, "#history figcaption", "Mean TTFT · 100G · 16K / 1 / 50%")
	const series = firstChart + `?.getOption().series[0]`
	page.WaitFor(series + `.data.length === 4`)
	if got := browsertest.Eval[string](page, series+`.markLine.data.map(line => line.xAxis + line.label.formatter()).join()`); got != "2.5Client\nrtt_ms\n1" {
		t.Errorf("the history marks %q", got)
	}
	wantText(t, browsertest.Eval[string](page, `mkCharts.history.table().at(-1).join()`), ",Doubted: ")
	wantTexts(t, page, "#history li", "run0 Client 248 → 249 · rtt_ms — → 5")
}
