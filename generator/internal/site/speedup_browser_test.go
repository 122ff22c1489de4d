package site_test

import (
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
	speedup := browsertest.Eval[string](page, `((c) => (c.find((row) => row[1] === "c10_65536_c8_f0_a001" && row[0].startsWith("kv_20261022"))
		[mkCatalog.caseColumns.indexOf("ttft_mean_s")] / 11.34).toFixed(2))(mkCatalog.cases)`)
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
}
