package site

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/testkit/browsertest"
)

// noisyCatalog has like runs with 2% noise, and a newest one whose changes lie on both sides of the band.
// That run also has other conditions, a control, a replaced attempt, and a doubted and a corrected value.
// The oldest is of another setup.
func noisyCatalog() *catalog.Catalog {
	c, rng := fullCatalog(5), rand.New(rand.NewPCG(1, 9))
	for i := range c.Runs {
		run, spread := &c.Runs[i], 0.02
		run.RunID, run.Network.Label = fmt.Sprint("run", i), null.Of("100G")
		if i == 0 {
			spread = 0.12
		}
		run.Cases = fullCatalog(1).Runs[0].Cases[:64-15*i] // so the degrees of freedom differ by run
		for _, e := range run.Cases {
			for _, m := range catalog.ShownIn(catalog.PairTable) {
				if e.Metrics.Get(m.ID).Valid {
					e.Metrics[m.ID] *= math.Exp(spread * rng.NormFloat64())
				}
			}
		}
	}
	c.Runs[3].Cases = c.Runs[3].Cases[:6]
	c.Runs[4].Conditions.Factors = catalog.Factors{"rtt_ms": "5"}
	c.Runs[1].Cases[9].Metrics[catalog.TTFTMeanS] *= 1.11
	c.Runs[2].Cases[9].Metrics[catalog.TTFTMeanS] *= 0.95
	newest := &c.Runs[0]
	newest.Conditions.Hosts.Client, newest.Conditions.Factors = null.Of("249"), catalog.Factors{"mooncake": "0.3.9"}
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
	root, page, all := writeSite(t, c), browsertest.New(t), analysis.Conclude(c)
	seen := map[string]bool{}
	for _, sides := range [][2]int{{1, 0}, {0, 1}, {1, 2}, {0, 3}, {4, 1}} {
		a, b := all.Runs[sides[0]], all.Runs[sides[1]]
		want := analysis.Compare(a, b)
		page.Open(root + "compare.html?a=" + a.Record.RunID + "&b=" + b.Record.RunID)

		var verdicts []string
		for _, pair := range want.Pairs {
			for _, j := range where(pair.Counted(), func(j analysis.Judgement) bool { return j.Ratio.Valid }) {
				verdict := fmt.Sprint(j.Verdict, " ", j.TooNoisy())
				verdicts, seen[verdict] = append(verdicts, verdict), true
			}
		}
		const shown = `[...document.querySelectorAll("#pairs .change")].map(e => e.classList[1] + " " + (e.title === "too noisy"))`
		if got := browsertest.Eval[[]string](page, shown); !slices.Equal(got, verdicts) {
			t.Errorf("%v: the page's verdicts are\n%v, want\n%v", sides, got, verdicts)
		}
		if got := texts(page, "#result .conditions li"); len(got) != len(want.Differences) {
			t.Errorf("%v: the page lists %q, want %v", sides, got, want.Differences)
		}
	}
	if len(seen) != 5 {
		t.Errorf("only the verdicts %v were compared", seen)
	}
	wantText(t, texts(page, "#result .conditions")[0], "different setups", "RTT 5 ms → not recorded")

	page.Open(root + "compare.html?b=run0")
	wantTexts(t, page, "#result .conditions li", "Client 248 → 249", "mooncake not recorded → 0.3.9", "Requests 8 → 99")
	wantTexts(t, page, "#pairs :is(.doubt, .corrected)", "?", "*")
	wantText(t, browsertest.Eval[string](page, `mkCharts["ratio-ttft_mean_s"].table().join("\n")`), "run1/", ",unknown,,,Doubted: ")
	wantTexts(t, page, "#conditions table") // it is folded away

	page.Open(root + "history.html?cell=16384:1:50&metric=ttft_mean_s")
	wantTexts(t, page, "#history figcaption", "Mean TTFT · RTT not recorded · 16K / 1 / 50%")
	const series = firstChart + `?.getOption().series[0]`
	page.WaitFor(series + `.data.length === 4`)
	if got := browsertest.Eval[string](page, series+`.markLine.data.map(line => line.xAxis + line.label.formatter()).join()`); got != "2.5Client\nmooncake\n1" {
		t.Errorf("the history marks %q", got)
	}
	// The first point has no previous one, and the last is doubted.
	if got := browsertest.Eval[string](page, series+`.data.map(point => point.symbol).join()`); got != "emptyCircle,circle,circle,emptyCircle" {
		t.Errorf("the points are %s", got)
	}
	wantText(t, browsertest.Eval[string](page, `mkCharts.history.table().at(-1).join()`), ",Doubted: ")
	wantTexts(t, page, "#history li", "run0 Client 248 → 249 · mooncake not recorded → 0.3.9")

	page.Open(root + "history.html?cell=1:2:3")
	wantText(t, texts(page, "#over_time .callout")[0], "1:2:3")
}

func TestGoAndTheBrowserShowTheSameNumbers(t *testing.T) {
	source, err := embedded("assets/js/format.js")
	if err != nil {
		t.Fatal(err)
	}
	page, rng := browsertest.New(t), rand.New(rand.NewPCG(6, 25))
	page.Open(writeSite(t, fullCatalog(1)) + "history.html")
	values := []float64{6.25, 0.125, 1.0625, 1.005, 999.996, 1005, 99.95}
	for range 300 { // Sixty-fourths are exact, so many of them lie halfway between two roundings.
		values = append(values, float64(rng.IntN(6400))/64, math.Pow(10, 16*rng.Float64()-4))
	}
	var want []string
	units := []catalog.Unit{catalog.Count, catalog.Tokens, catalog.Bytes, catalog.Percent, catalog.Seconds, catalog.Gbps, catalog.Times}
	for _, v := range values {
		want = append(want, change(null.Of(v)))
		want = append(want, mapped(units, func(unit catalog.Unit) string { return measure(null.Of(v), unit).String() })...)
	}
	got := browsertest.Eval[[]string](page, fmt.Sprintf("(() => {%s; return %s.flatMap(v => [change(v), ...%s.map(unit => measure(v, unit))])})()",
		strings.ReplaceAll(string(source[0].Data), "export ", ""), mustJSON(values), mustJSON(units)))
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("%v is %q in the browser, and %q in Go", values[i/(len(units)+1)], got[i], want[i])
		}
	}
	wantText(t, want[4], "6.3%")
}
