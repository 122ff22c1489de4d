package site_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/browsertest"
	"mkcatalog/generator/internal/testkit/labtest"
)

const (
	publicDir = "experiments/public"
	// In the example, the first has a TTFT of 1.04752 s and the second of 1.86524 s.
	citedCase    = "c01_16384_c1_f100_a001"
	baselineCase = "c03_16384_c1_f0_a001"
)

func buildWith(t *testing.T, lab *labtest.Lab, config string) {
	t.Helper()
	lab.Write("mkcatalog.yaml", config)
	if _, err := generator.Build(t.Context(), generator.Options{Workspace: lab.Dir}); err != nil {
		t.Fatal(err)
	}
}

func TestACitationKeepsItsNumberInBrowser(t *testing.T) {
	page, lab := browsertest.New(t), labtest.Example(t, exampleRun)
	rule := func(cases string) { buildWith(t, lab, fmt.Sprintf("runs: {%s: {cases: {%s}}}", exampleRun, cases)) }
	rule("")
	files := http.StripPrefix("/lab", http.FileServer(http.Dir(lab.Path(publicDir))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	address := server.URL + "/lab/runs/" + exampleRun + "/" + citedCase + "/index.en.html"
	link := address + "?speedup=1.78&baseline=" + exampleRun + "/" + baselineCase + "&baseline_revision=1#revision-1"
	page.Open(address)
	wantParts(t, "the citation", copied(page, "#cite p + .save button"), "(2026)", "1.78× against "+exampleRun+"/"+baselineCase+", revision 1", link)
	wantParts(t, "the BibTeX", copied(page, "#cite pre + .save button"), "year = {2026}", `1.78$\times$`, `\url{`+link+"}")

	notice := func(link string, parts ...string) string {
		t.Helper()
		page.Open(server.URL + "/lab/method.html") // or a change of the fragment alone would load nothing
		page.Open(link)
		page.WaitFor(`document.querySelector("[data-cited-speedup]")?.checkVisibility()`)
		text := browsertest.Eval[string](page, `document.querySelector(".cited:target").innerText`)
		wantParts(t, "the notice", text, parts...)
		return text
	}
	notice(link, "1.78× still holds")
	notice(address+"#revision-1", "cannot tell whether", "now 1.78×")

	corrected := baselineCase + ": {correct: {ttft_mean_s: 1.5, reason: mistyped}}"
	rule(corrected)
	notice(link, "cited speed-up was 1.78×", "1.865 s in revision 1, and is 1.500 s in revision 2", "now 1.43×")
	if text := notice(strings.Replace(link, "1.78", "9.99", 1), "not what the records give", "1.78×"); strings.Contains(text, "9.99") {
		t.Errorf("a forged number is shown: %s", text)
	}
	notice(strings.Replace(link, baselineCase, tracedCase, 1), "cannot confirm", tracedCase)
	notice(strings.Replace(link, "revision=1", "revision=7", 1), "cannot confirm")

	rule(corrected + ", " + citedCase + ": {correct: {ttft_mean_s: 1.2, reason: mistyped}}")
	if text := notice(link, "was 1.78×", "now 1.25×", "the page now shows revision 2", "1.048 s\t1.200 s"); strings.Contains(text, "provenance") {
		t.Errorf("a technical field is not folded away: %s", text)
	}
	rule(baselineCase + ": {withdrawn: broken}")
	notice(link, "claims a speed-up of 1.78×", "now has no baseline")
}

func TestIDsThatDifferInChineseAloneHaveTwoBibTeXKeys(t *testing.T) {
	lab := labtest.Example(t, exampleRun)
	ids := map[string]string{citedCase: "c01_热启动", baselineCase: "c01_冷启动"}
	for id, renamed := range ids {
		folder := "result/" + exampleRun + "/"
		if err := os.Rename(lab.Path(folder+id), lab.Path(folder+renamed)); err != nil {
			t.Fatal(err)
		}
		lab.Replace(folder+"suite_results.json", id, renamed)
	}
	buildWith(t, lab, "url: https://example.org/kv\nauthor: KV & Co")
	keys := map[string]bool{}
	for _, id := range ids {
		page := lab.Read(publicDir + "/runs/" + exampleRun + "/" + id + "/index.en.html")
		keys[regexp.MustCompile(`@misc\{[\w:-]+,`).FindString(page)] = true
		wantParts(t, "the page", page, `author = {{KV \&amp; Co}}`, ">https://example.org/kv/runs/"+exampleRun+"/c01_%E", "/index.en.html</span>#revision-1")
	}
	if len(keys) != 2 || keys[""] {
		t.Errorf("the keys are %v", keys)
	}
}

// copyAll returns all that the page's LaTeX buttons copy.
const copyAll = `(() => {
	const texts = [];
	navigator.clipboard.writeText = async (text) => texts.push(text);
	for (const button of document.querySelectorAll('[data-format="latex"]')) button.click();
	return texts;
})()`

func TestTablesAndCitationsCompileAndFitInBrowser(t *testing.T) {
	page := browsertest.New(t)
	if _, err := exec.LookPath("pdflatex"); err != nil {
		labtest.Lacks(t, "pdflatex is missing; Debian has it in texlive-latex-base")
	}
	demo, hostile := demoSite(t), hostileSite(t)
	const sustained = "runs/kv_20261022_093000_40_156/"
	var tables, entries []string
	for _, address := range []string{
		fileURL(demo, "index.en.html"), fileURL(demo, "payoff.en.html"), fileURL(demo, "history.en.html"), fileURL(demo, "compare.en.html"),
		fileURL(demo, "sweep.en.html"), fileURL(demo, sustained+"index.en.html"), fileURL(demo, sustained+"c02_16384_c8_f100_a001/index.en.html"),
		fileURL(hostile, "index.en.html"), fileURL(hostile, "runs/"+awkwardRun+"/"+awkwardCase+"/index.en.html"),
	} {
		page.Open(address)
		page.WaitFor(`document.querySelector('[data-format="latex"]')`)
		tables = append(tables, browsertest.Eval[[]string](page, copyAll)...)
		entries = append(entries, browsertest.Eval[[]string](page, `[...document.querySelectorAll("#cite pre")].map(e => e.textContent)`)...)
	}
	// The tables get no package.
	paper := labtest.New(t, map[string]string{
		"tables.tex": "\\documentclass{article}\\begin{document}\n" + strings.Join(tables, "\\clearpage\n") + "\\end{document}",
		"cite.tex":   `\documentclass{article}\usepackage{url}\begin{document}\nocite{*}\bibliographystyle{plain}\bibliography{cases}\end{document}`,
		"cases.bib":  strings.Join(entries, "\n"),
	})
	run := func(program string, args ...string) string {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir, cmd.Env = paper.Dir, append(os.Environ(), "TEXMFVAR="+paper.Dir)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, out[max(0, len(out)-1500):])
		}
		return string(out)
	}
	if over := regexp.MustCompile(`Overfull.*\n.*`).FindAllString(run("pdflatex", "-halt-on-error", "tables"), 10); over != nil {
		t.Errorf("the tables do not fit:\n%s", strings.Join(over, "\n"))
	}
	run("pdflatex", "-halt-on-error", "cite")
	if said := run("bibtex", "cite"); strings.Contains(said, "Warning") || strings.Count(paper.Read("cite.bbl"), `\bibitem`) != 2 {
		t.Errorf("of two citations, BibTeX made:\n%s\n%s", paper.Read("cite.bbl"), said)
	}
	run("pdflatex", "-halt-on-error", "cite")
}
