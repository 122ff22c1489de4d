package site_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestACasesFirstScreenInBrowser(t *testing.T) {
	const run = "runs/kv_20261022_093000_40_156/"
	page := browsertest.New(t)
	page.SetViewport(1400, 900)
	page.Open(fileURL(demoSite(t), run+"c11_65536_c8_f80_a002/index.en.html"))
	text := func(selector string) string {
		return browsertest.Eval[string](page, `document.querySelector("`+selector+`").innerText`)
	}

	// c10 recomputes the same prompts, and c11's mean TTFT is 11.34 s.
	page.WaitFor(`document.querySelector("[data-speedup] a")?.href.endsWith("/c10_65536_c8_f0_a001/index.en.html")`)
	var baseline struct{ Metrics map[string]float64 }
	record, err := os.ReadFile(filepath.Join(demoSite(t), run, "c10_65536_c8_f0_a001/case.json"))
	if err != nil || json.Unmarshal(record, &baseline) != nil {
		t.Fatalf("the baseline cannot be read: %v", err)
	}
	speedup := fmt.Sprintf("%.2f", baseline.Metrics["ttft_mean_s"]/11.34)
	wantParts(t, "the speed-up", text("[data-speedup]"), speedup)
	wantParts(t, "the explanation", text("#explain"), "11.340 s", "1.230 s", "GETs ran for only")
	if bottom := browsertest.Eval[float64](page, `document.querySelector("#explain").getBoundingClientRect().bottom`); bottom > 900 {
		t.Errorf("the explanation ends %v px down the page", bottom)
	}
	if height := browsertest.Eval[int](page, "document.documentElement.scrollHeight"); height >= 6000 {
		t.Errorf("the page is %d px tall", height)
	}

	page.Open(fileURL(demoSite(t), run+"c02_16384_c8_f100_a001/index.en.html"))
	wantParts(t, "the slow worker", text(".observations")+text("#workers .slow"), "worker 5 on host 156 took 33% longer", "156 · 5")
	page.Open(fileURL(demoSite(t), run+"c06_65536_c32_f100_a001/index.en.html"))
	wantParts(t, "the weak port", text(".observations"), "Port 3 of host 156 carried 10%")

	page.SetViewport(1280, 720)
	if bottom := browsertest.Eval[float64](page, `document.querySelector("#language").getBoundingClientRect().bottom`); bottom > 720 {
		t.Errorf("the language switch ends %v px down a low window", bottom)
	}
}

// retriedSite is the example with a second good attempt at one case.
var retriedSite = builtFrom(func(dir string) error {
	if err := copyExample(dir); err != nil {
		return err
	}
	run := filepath.Join(dir, "result", exampleRun)
	if err := os.CopyFS(filepath.Join(run, "c01_16384_c1_f100_a002"), os.DirFS(filepath.Join(run, "c01_16384_c1_f100_a001"))); err != nil {
		return err
	}
	const listed = `["c01_16384_c1_f100_a001", "c01_16384_c1_f100_a002", "c03_16384_c1_f0_a001", "c04_65536_c4_f100_a001"]`
	return os.WriteFile(filepath.Join(run, "suite_results.json"), []byte(listed), 0o644)
})

func TestAReplacedAttemptInBrowser(t *testing.T) {
	const first, retry = exampleRun + "/c01_16384_c1_f100_a001", exampleRun + "/c01_16384_c1_f100_a002"
	page, site := browsertest.New(t), retriedSite(t)
	page.Open(fileURL(site, "runs/"+first+"/index.en.html"))
	page.WaitFor(`!document.querySelector("[data-speedup]")`)
	page.Click("#replaced a")
	page.WaitFor(`location.href.includes("_a002") && document.querySelector("[data-speedup] a") && !document.querySelector("#replaced")`)

	// A legend says no more than it takes to tell the chosen cases apart.
	page.Open(fileURL(site, "compare.en.html") + "?case=" + first + "&case=" + retry + "&case=" + exampleRun + "/" + tracedCase)
	page.WaitFor(`window.mkCharts?.["overlay-ttft"]`)
	const want = "1 · 16K / 1 / 100% · c01_16384_c1_f100_a001,2 · 16K / 1 / 100% · c01_16384_c1_f100_a002,3 · 64K / 4 / 100%"
	if got := browsertest.Eval[string](page, `mkCharts["overlay-ttft"].series.map((s) => s.name).join()`); got != want {
		t.Errorf("the legend is %q, want %q", got, want)
	}
	if start := browsertest.Eval[string](page, `String(mkCharts["overlay-ttft"].xAxis.min)`); start != "0" {
		t.Errorf("the axis of TTFTs starts at %s, which magnifies a small difference", start)
	}
	wantParts(t, "the chosen cases", browsertest.Eval[string](page, `document.querySelector("#columns thead").innerText`), "replaced")
}
