package site_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/browsertest"
)

const (
	demoRun     = "full_40_156_20260917_091500"
	revisedRun  = "kv_20261020_093000_40_156"
	revisedCase = "c02_16384_c1_f80_a002"
)

// revisedSite is the example after a correction, with a note that holds a table.
var revisedSite = builtFrom(func(dir string) error {
	if err := copyExample(dir); err != nil {
		return err
	}
	if _, err := generator.Build(context.Background(), generator.Options{Workspace: dir}); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "notes"), 0o755); err != nil {
		return err
	}
	const note = "| 项目 | 现象 | 端口 | 结论 |\n|---|---|---|---|\n| 热连接 | 第二次请求的首字时延明显低于第一次 | NPU0~NPU7 | 连接建立的开销只在第一次出现 |\n"
	if err := os.WriteFile(filepath.Join(dir, "notes", "table.md"), []byte(note), 0o644); err != nil {
		return err
	}
	config := fmt.Sprintf("runs: {%s: {cases: {%s: {correct: {nominal_hit_pct: 50, reason: mistyped}}}}}", revisedRun, revisedCase)
	return os.WriteFile(filepath.Join(dir, "mkcatalog.yaml"), []byte(config), 0o644)
})

// everyKindOfPage returns a URL for each kind of page in a site, by name.
func everyKindOfPage(t *testing.T) map[string]string {
	t.Helper()
	demo, revised := demoSite(t), revisedSite(t)
	const twoCases = "?case=" + demoRun + "/c06_65536_c8_f100&case=full_40_156_20260914_091500/c06_65536_c8_f100"
	export := func(ref string) string {
		dir := t.TempDir()
		if _, err := generator.Export(t.Context(), generator.ExportOptions{Site: revised, Ref: ref, File: filepath.Join(dir, "export.html")}); err != nil {
			t.Fatal(err)
		}
		return fileURL(dir, "export.html")
	}
	exportedRun := export(revisedRun)
	return map[string]string{
		"exported case":           export(revisedRun + "/" + tracedCase),
		"exported run":            exportedRun,
		"case in an exported run": exportedRun + "?open=" + tracedCase,
		"home":                    fileURL(demo, "index.en.html"),
		"run":                     fileURL(demo, "runs/"+demoRun+"/index.html"),
		"warned run":              fileURL(revised, "runs/"+revisedRun+"/index.en.html"),
		"case":                    fileURL(demo, "runs/"+demoRun+"/c06_65536_c8_f100/index.html"),
		"revised case":            fileURL(revised, "runs/"+revisedRun+"/"+revisedCase+"/index.en.html"),
		"compare runs":            fileURL(demo, "compare.html"),
		"compare cases":           fileURL(demo, "compare.en.html") + twoCases,
		"method":                  fileURL(demo, "method.en.html"),
		"payoff":                  fileURL(demo, "payoff.en.html"),
		"sweep":                   fileURL(demo, "sweep.en.html"),
		"history":                 fileURL(demo, "history.en.html"),
		"cited":                   fileURL(revised, "runs/"+revisedRun+"/"+revisedCase+"/index.html") + "#revision-1",
		"notes":                   fileURL(demo, "notes.html"),
		"note":                    fileURL(revised, "notes/table/index.html"),
	}
}

// isComplete holds once the scripts have run, and every chart that they show is drawn.
const isComplete = `document.querySelector(".js main h1") && !document.querySelector("[aria-busy]") && ` + allDrawn

// TestEveryKindOfPageInBrowser holds each page to the rules in testdata/page-rules.js.
func TestEveryKindOfPageInBrowser(t *testing.T) {
	browser := browsertest.New(t)
	rules, err := os.ReadFile("testdata/page-rules.js")
	if err != nil {
		t.Fatal(err)
	}
	for name, address := range everyKindOfPage(t) {
		t.Run(name, func(t *testing.T) {
			page := browser.For(t)
			check := func(rule string) {
				page.Exec("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))")
				for _, fault := range browsertest.Eval[[]string](page, string(rules)+"."+rule+"()") {
					t.Errorf("%s: %s", rule, fault)
				}
			}
			page.SetViewport(390, 844)
			page.Open(address)
			page.WaitFor(isComplete)
			check("onPhone")

			page.SetViewport(1280, 720)
			check("byKeyboard")

			// A real print keeps the charts as they are after this event. Emulation would let them catch up.
			page.Exec(`dispatchEvent(new Event("beforeprint"));
				for (const canvas of document.querySelectorAll(".chart canvas")) canvas.printedWidth = canvas.offsetWidth`)
			const a4Width = 703
			page.SetViewport(a4Width, 1040)
			page.SetPrint(true)
			defer page.SetPrint(false)
			page.WaitFor(isComplete)
			check("onPaper")
		})
	}
}

func TestACountOfWarningsLeadsToThemInBrowser(t *testing.T) {
	page := browsertest.New(t)
	page.Open(fileURL(revisedSite(t), "index.en.html"))
	page.Click(`.runs a.warn[href*="` + revisedRun + `"][href$="#warnings"]`)
	page.Click(`:target a[href^="` + revisedCase + `"]`)
	page.WaitFor(`document.querySelector(":target").textContent.includes("gives 8192 matched tokens, but the plan expects 12288")`)
}

func TestTheMatrixPlacesTheExamplesMissingCases(t *testing.T) {
	for run, badge := range map[string]string{revisedRun: "excluded", "kv_20261021_093000_40_156": "pending"} {
		page, err := os.ReadFile(filepath.Join(exampleSite(t), "runs", run, "index.en.html"))
		if err != nil {
			t.Fatal(err)
		}
		if n := bytes.Count(page, []byte(`href="#missing">`+badge+"<")); n != 1 {
			t.Errorf("%d cells of %s are %s, want 1", n, run, badge)
		}
	}
}
