package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/testkit/browsertest"
)

// writeSite writes a catalog's own pages and its first run's, and returns the URL of their folder.
func writeSite(tb testing.TB, c *catalog.Catalog) string {
	tb.Helper()
	s, dir, unpack := newSite(tb), tb.TempDir(), byPath(tb)
	overlays := unpack(mapped(c.Runs[0].Cases, func(e catalog.Entry) Output {
		return overlayOutput(&catalog.Case{RunID: c.Runs[0].RunID, CaseID: e.CaseID}, nil, &analysis.Explanation{})
	}), nil)
	for _, files := range []map[string]string{overlays, unpack(s.Assets()), unpack(s.Catalog(c)), unpack(s.Run(NewRunPage(analysis.Conclude(c), &c.Runs[0])))} {
		for name, data := range files {
			path := filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				tb.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return "file://" + escapePath(dir) + "/"
}

// choose sets a control as a user would.
func choose(page *browsertest.Page, selector, value string) {
	page.Exec(fmt.Sprintf(`{
		const control = document.querySelector(%q);
		control.value = %q;
		for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, {bubbles: true}));
	}`, selector, value))
}

// texts returns the text of each visible element that matches, with its white space collapsed.
func texts(page *browsertest.Page, selector string) []string {
	return browsertest.Eval[[]string](page, fmt.Sprintf(
		`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText.replace(/\s+/g, " ").trim())`, selector))
}

func wantTexts(t *testing.T, page *browsertest.Page, selector string, want ...string) {
	t.Helper()
	if got := texts(page, selector); !slices.Equal(got, want) {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

const (
	fastRun   = "kv_20261028_000000_40_156"
	slowRun   = "kv_20261027_000001_40_156"
	caseNames = ".cases tbody td:first-child a"
)

func TestInBrowser(t *testing.T) {
	c := fullCatalog(2)
	c.Runs[0].Title = null.Of(`=1+1; "上海"`)
	c.Runs[1].Conditions.Image = null.Of("image-b")
	c.Runs[1].Cases = c.Runs[1].Cases[:63]
	root, browser := writeSite(t, c), browsertest.New(t)
	for _, test := range []struct {
		name string
		run  func(t *testing.T, page *browsertest.Page, root string)
	}{
		{"filter and sort", testFilterAndSort}, {"pages", testPages}, {"export", testExport},
		{"compare runs", testCompareRuns}, {"compare cases", testCompareCases}, {"choices", testChoices},
		{"language", testLanguageSwitch}, {"charts", testCharts}, {"numbers", testScriptNumbers},
		{"without JavaScript", testWithoutJavaScript},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, browser.For(t), root) })
	}
}

func testFilterAndSort(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "index.html")
	choose(page, `[name="network"]`, "10G")
	choose(page, `[name="concurrency"]`, "8")
	page.Type(`[name="q"]`, "256k")
	wantTexts(t, page, caseNames, "262144_c8_f0", "262144_c8_f50", "262144_c8_f80", "262144_c8_f100")
	page.Click(`[data-sort="ttft_speedup"] button`)
	wantTexts(t, page, caseNames, "262144_c8_f50", "262144_c8_f80", "262144_c8_f100", "262144_c8_f0")
	page.Click(`[data-sort="ttft_speedup"] button`)
	falling := []string{"262144_c8_f100", "262144_c8_f80", "262144_c8_f50", "262144_c8_f0"}
	wantTexts(t, page, caseNames, falling...)

	page.Open(browsertest.Eval[string](page, "location.href"))
	wantTexts(t, page, caseNames, falling...)
	page.Type(`[name="q"]`, " absent")
	wantTexts(t, page, "#shown", "No case matches these filters.")
	page.Click("#clear")
	page.WaitFor(`location.search === "?sort=-ttft_speedup"`)
}

func testPages(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "index.html?page=3")
	page.Click("#next")
	if got := texts(page, caseNames); len(got) != 7 || got[6] != "1024000_c128_f80" {
		t.Errorf("the last page of 127 cases is %q", got)
	}
	page.Open(root + "index.html?page=x")
	wantText(t, texts(page, "#shown")[0], "1–40 of 127")
}

func testExport(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "index.html?run=" + fastRun)
	_, exported := page.Download("#export")
	whole, err := os.ReadFile(browsertest.Eval[string](page, `decodeURIComponent(new URL("catalog.csv", location).pathname)`))
	if err != nil {
		t.Fatal(err)
	}
	if want := bytes.Join(bytes.SplitAfter(whole, []byte("\n"))[:1+64], nil); !bytes.Equal(exported, want) {
		t.Errorf("the export is not that run's part of catalog.csv:\n%.900s\nwant\n%.900s", exported, want)
	}
}

func testCompareRuns(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "compare.html?a=" + slowRun + "&b=" + fastRun)
	wantTexts(t, page, "#result .callout li", "Network 10G → 100G", "Image image-b → image-a")
	const second = "#pairs tbody tr:nth-child(2)"
	wantTexts(t, page, second, "16K / 1 / 50% 4.74 47.37 10.00× 1.008 1.008 +0.0%")
	wantTexts(t, page, "#pairs :is(.better, .worse, .same)") // the setups differ
	wantTexts(t, page, "#unmatched", "Unmatched in B (1) 1024000_c128_f100 1M / 128 / 100%")
	page.Click("#swap")
	wantTexts(t, page, second+" .unknown", "−90.0%", "+0.0%")
	page.WaitFor(fmt.Sprintf(`location.search === "?a=%s&b=%s"`, fastRun, slowRun))

	page.Open(root + "compare.html?a=gone&b=" + fastRun)
	wantTexts(t, page, "#result .callout", "Not in this catalog: gone", "Choose two different runs.")
}

func testCompareCases(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "index.html")
	page.Click(".cases tbody tr:nth-child(1) input")
	page.Click(".cases tbody tr:nth-child(4) input")
	page.Click("#compare-picked")
	page.WaitFor(`document.querySelector("#columns")?.checkVisibility()`)
	wantTexts(t, page, "#result .callout li", "Nominal prefix 0 → 100")
	wantTexts(t, page, "#columns .unknown", "−76.9%") // The fixture's TTFT falls by 100 ÷ 130.
	choose(page, "#add-case", fastRun+"/65536_c1_f0")
	page.Click("#add")
	page.Click("#columns th:nth-child(3) button")
	wantTexts(t, page, "#columns thead a", "16384_c1_f0", "65536_c1_f0")
	wantTexts(t, page, "#columns .unknown", "4.00×")
}

func testChoices(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "runs/" + fastRun + "/index.html")
	const corner = ".matrix tbody tr:first-child td:nth-child(2)"
	wantTexts(t, page, corner, "47.37 Gbit/s")
	choose(page, `[data-choice="metric"]`, "ttft_mean_s")
	choose(page, `[data-choice="matrix"]`, "0")
	page.Open(browsertest.Eval[string](page, "location.href"))
	wantTexts(t, page, corner, "1.638 s")
}

func testLanguageSwitch(t *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "index.html?size=16384#cases")
	page.Click("#language")
	page.WaitFor(`location.href.endsWith("/index.zh.html?size=16384#cases") && document.querySelector("#shown").textContent`)
	wantText(t, texts(page, "#shown")[0], "共 32 组")
	page.WaitFor(firstChart + `.getOption().yAxis[0].name.includes("加速比")`)
}

const firstChart = `echarts.getInstanceByDom(document.querySelector(".chart"))`

func testCharts(_ *testing.T, page *browsertest.Page, root string) {
	page.Open(root + "runs/" + fastRun + "/index.html")
	const color = firstChart + ".getOption().series[0].itemStyle.color"
	page.WaitFor(color + ` === "#1b93b8"`)
	page.Click("#theme")
	page.WaitFor(color + ` === "#4cc0e4"`)
	page.Click("#theme")
}

func testScriptNumbers(t *testing.T, page *browsertest.Page, _ string) {
	source, err := embedded("assets/js/format.js")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range measured {
		got := browsertest.Eval[string](page, fmt.Sprintf("(() => {%s; return measure(%v, %q)})()", strings.ReplaceAll(string(source[0].Data), "export ", ""), m.value, m.unit))
		if got != m.want {
			t.Errorf("the script shows %v %s as %q, want %q", m.value, m.unit, got, m.want)
		}
	}
}

func testWithoutJavaScript(t *testing.T, page *browsertest.Page, root string) {
	page.SetJavaScript(false)
	defer page.SetJavaScript(true)
	page.Open(root + "index.html")
	if rows := len(texts(page, caseNames)); rows != 127 {
		t.Errorf("%d of 127 cases are shown", rows)
	}
	wantTexts(t, page, "button, select, input")
	page.Open(root + "runs/" + fastRun + "/index.html")
	if matrices, tables := len(texts(page, ".matrix")), len(texts(page, ".ttft")); matrices != 4 || tables != 4 {
		t.Errorf("%d matrices and %d TTFT tables are shown, want 4 of each", matrices, tables)
	}
}

// BenchmarkHomeInBrowser reports, for 6,400 cases, the time from navigation until the table and a chart are painted,
// and from a filter's or a sort's change until its result is.
func BenchmarkHomeInBrowser(b *testing.B) {
	root, page := writeSite(b, fullCatalog(100)), browsertest.New(b)
	const painted = `await new Promise(done => requestAnimationFrame(() => setTimeout(done)));`
	timed := func(action string) float64 {
		return browsertest.Eval[float64](page, `(async () => {const start = performance.now();`+action+painted+`return performance.now() - start})()`)
	}
	var usable, filter, sort float64
	for b.Loop() {
		page.Open(root + "index.html")
		page.WaitFor(`document.querySelector("#shown").textContent.includes("6400") && ` + firstChart)
		usable += browsertest.Eval[float64](page, `(async () => {`+painted+`return performance.now()})()`)
		page.Exec(`document.querySelector("#cases").scrollIntoView()`)
		timed("")
		filter += timed(`const q = document.querySelector('[name="q"]'); q.value = "10g 256k"; q.dispatchEvent(new Event("input"));`)
		sort += timed(`document.querySelector('[data-sort="ttft_mean_s"] button').click();`)
	}
	for unit, total := range map[string]float64{"ms/usable": usable, "ms/filter": filter, "ms/sort": sort} {
		b.ReportMetric(total/float64(b.N), unit)
	}
}
