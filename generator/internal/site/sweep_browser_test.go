package site

import (
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestSweepsInBrowser(t *testing.T) {
	c := rttCatalog()
	c.Runs[2].Cases[0].Corrected = []catalog.MetricID{catalog.TTFTMeanS}
	c.Runs[0].Cases[4].Doubts = catalog.Doubts{catalog.TTFTMeanS: {finding.MetricMismatch}}
	root, browser := writeSite(t, c), browsertest.New(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Page, string){
		"view": testSweepView, "marks": testSweepMarks, "setups": testPayoffSetups, "estimate": testEstimate,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser.For(t), root) })
	}
}

const sweptValues = "#sweep-view tbody td:nth-child(3)"

func testSweepView(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "sweep.html?x=factors.rtt_ms&y=ttft_speedup&size=32768")
	wantTexts(t, page, sweptValues, "2.46×", "1.39×", "0.74×")
	wantText(t, texts(page, ".crossings")[0], "about 29 ms")
	page.Exec(`navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	page.Click("#sweep-copy")
	page.WaitFor(`window.copied?.endsWith("against RTT](sweep.html?x=factors.rtt_ms&y=ttft_speedup&size=32768)")`)

	choose(page, `[name="x"]`, "input_tokens")
	choose(page, `[name="factors.rtt_ms"]`, "20")
	choose(page, `[name="y"]`, "ttft_mean_s")
	page.Open(browsertest.Eval[string](page, "location.href"))
	wantTexts(t, page, "#sweep-view tbody th", "prefix 0%", "prefix 0%", "prefix 0%", "prefix 100%", "prefix 100%", "prefix 100%")
	wantTexts(t, page, sweptValues, "3.200 s", "6.400 s", "12.800 s", "2.600 s", "4.600 s", "8.600 s")

	page.Open(root + "sweep.html?x=height&y=ttft_speedup&size=7&colour=red")
	if notices, values := texts(page, "#sweep-notices p"), texts(page, sweptValues); len(notices) != 3 || len(values) != 9 {
		t.Errorf("an unknown axis and filters give the notices %q and the values %q", notices, values)
	}
	page.Open(root + "sweep.html?x=input_tokens&y=ttft_speedup&prefix=0")
	wantTexts(t, page, "#sweep-notices p", "No line has this metric and passes these filters.")
	page.Click("#sweep-clear")
	wantTexts(t, page, "#sweep-notices p")
}

func testSweepMarks(t *testing.T, page *browsertest.Page, root string) {
	const labels = firstChart + `.getOption().series.flatMap(s => s.data).filter(p => p.label && p.crossover === undefined).map(p => p.label.formatter).join("")`
	for _, test := range []struct{ page, figure, labels, csv string }{
		{"sweep.html", "#sweep-view", "*?", ",rtt10/16384_c1_f100,10,2,,,,,true,,\n"},
		{"payoff.html", "#estimate", "**", ",1,,true,,\n"},
	} {
		page.Open(root + test.page)
		page.WaitFor(firstChart)
		if got := browsertest.Eval[string](page, labels); got != test.labels {
			t.Errorf("%s marks its points with %q, want %q", test.page, got, test.labels)
		}
		_, csv := page.Download(test.figure + ` [data-format="csv"]`)
		wantText(t, string(csv), test.csv)
	}
	page.Open(root + "sweep.html")
	wantTexts(t, page, "#sweep-view table :is(.doubt, .corrected)", "*", "?")
}

func testPayoffSetups(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "payoff.html")
	wantTexts(t, page, "#speedups caption", "RTT 10 ms · concurrency 1")
	choose(page, `[name="beside"]`, browsertest.Eval[string](page, `document.querySelector("[name=setup]").options[2].value`))
	page.Open(browsertest.Eval[string](page, "location.href"))
	wantTexts(t, page, "#speedups caption", "RTT 10 ms · concurrency 1", "RTT 40 ms · concurrency 1")
	wantTexts(t, page, "#speedups .loses b", "0.70×", "0.74×")
}

func testEstimate(t *testing.T, page *browsertest.Page, root string) {
	const row, warnings = "#estimate-result tbody tr:nth-child(2) td", "#estimate-inputs .warn"
	page.Open(root + "payoff.html")
	wantTexts(t, page, row, "2.46×", "2.76 Gbit/s", "2.46×") // 16 Gbit in 6.4 − 0.5 − 0.1 s
	wantTexts(t, page, warnings)

	for name, value := range map[string]string{"rate": "4", "fixed": "0.15", "kv": "122070", "speed": "2"} {
		choose(page, `#estimate [name="`+name+`"]`, value)
	}
	page.Open(browsertest.Eval[string](page, "location.href"))
	wantTexts(t, page, row, "0.39× loses", "10.67 Gbit/s", "2.46×") // 3.2 s against 0.15 + 32 ÷ 4 + 0.05 s
	wantTexts(t, page, warnings, "Outside what the lab measured: 0.5", "Outside what the lab measured: 61,035", "Outside what the lab measured: 1")

	page.Open(root + "payoff.html?fixed=7&rate=fast")
	wantTexts(t, page, row, "0.70× loses", "no rate would", "2.46×")
	wantText(t, texts(page, "#estimate .callout")[0], "rate=fast")
	choose(page, `#estimate [name="rate"]`, "-1")
	wantTexts(t, page, row)
	wantText(t, texts(page, warnings)[0], "Enter a number above 0.")
}
