package export_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/browsertest"
	"mkcatalog/generator/internal/testkit/labtest"
)

const (
	run        = "kv_20261020_093000_40_156"
	tracedCase = "c04_65536_c4_f100_a001"
	site       = "experiments/public"
)

// buildSite builds a workspace and deletes its sources, which an export must not need.
func buildSite(t *testing.T, lab *labtest.Lab) generator.Report {
	t.Helper()
	report, err := generator.Build(t.Context(), generator.Options{Workspace: lab.Dir})
	if err != nil {
		t.Fatal(err)
	}
	lab.Remove("result")
	return report
}

// export writes a file into an empty folder.
func export(t *testing.T, lab *labtest.Lab, opts generator.ExportOptions) generator.ExportReport {
	t.Helper()
	opts.Site, opts.File = lab.Path(site), filepath.Join(t.TempDir(), "export.html")
	report, err := generator.Export(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// ready holds once every visible chart is drawn and every download has its content.
const ready = `(charts => charts.length > 0 && charts.every(chart => chart.querySelector("canvas")) &&
	!document.querySelector("a[data-file]:not([href])"))([...document.querySelectorAll(".chart")].filter(c => c.checkVisibility()))`

// deadLinks lists the links that lead neither to a place on the page, nor to a page or a download in the file.
const deadLinks = `[...document.querySelectorAll("a[href]")].map(a => a.getAttribute("href")).filter(href =>
	href[0] === "#" ? !document.getElementById(decodeURIComponent(href.slice(1))) : !/^(\?|blob:)/.test(href))`

func wantWorkingPage(t *testing.T, page *browsertest.Page, report generator.ExportReport) {
	t.Helper()
	page.WaitFor(ready)
	if dead := browsertest.Eval[[]string](page, deadLinks); len(dead) > 0 {
		t.Errorf("dead links: %q", dead)
	}
	for _, request := range page.TakeRequests() {
		if !strings.HasPrefix(request, "file://"+report.File) {
			t.Errorf("the page requested %s", request)
		}
	}
	if notice := browsertest.Eval[string](page, `document.getElementById("offline").innerText`); !strings.Contains(notice, report.Version) {
		t.Errorf("the page does not name the version: %s", notice)
	}
}

func TestAnExportWorksAloneInBrowser(t *testing.T) {
	browser := browsertest.New(t)
	lab := labtest.Example(t, run)
	lab.Write("result/"+run+"/"+tracedCase+"/charts/图 #1.svg", `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>`)
	lab.Write("mkcatalog.yaml", `title: "</script><img src=x>"`)
	lab.Write("notes/report.en.md", fmt.Sprintf("![Own](%s/%s/charts/图%%20%%231.svg)\n\n![By prefix](sweep.html?x=nominal_hit_pct&y=ttft_mean_s)\n\n"+
		"{{%[1]s/%[2]s ttft_mean_s}}[^1] [all](catalog.csv)\n\n[^1]: a footnote", run, tracedCase))
	buildSite(t, lab)

	t.Run("a note", func(t *testing.T) {
		page, report := browser.For(t), export(t, lab, generator.ExportOptions{Ref: "notes/report"})
		page.Open(report.File)
		wantWorkingPage(t, page, report)
		page.WaitFor(`document.querySelector(".prose img").naturalWidth === 30 && document.querySelector(".live").innerText === "9.847 s"`)
	})
	t.Run("a case", func(t *testing.T) {
		page, report := browser.For(t), export(t, lab, generator.ExportOptions{Ref: run + "/" + tracedCase, Language: "en"})
		page.Open(report.File)
		wantWorkingPage(t, page, report)
		page.WaitFor(`document.documentElement.lang === "en" && document.title.endsWith("</script><img src=x>")`)
		page.Exec(`document.querySelector("#images img").scrollIntoView()`)
		page.WaitFor(`document.querySelector("#images img").naturalWidth === 30`)
		name, data := page.Download(`#downloads a[download="kv_tasks.csv"]`)
		if name != "kv_tasks.csv" || string(data) != lab.Read(site+"/runs/"+run+"/"+tracedCase+"/kv_tasks.csv") {
			t.Errorf("downloaded %d bytes as %s", len(data), name)
		}
	})
	t.Run("a run", func(t *testing.T) {
		page, report := browser.For(t), export(t, lab, generator.ExportOptions{Ref: run})
		page.Open(report.File)
		wantWorkingPage(t, page, report)
		page.Click(fmt.Sprintf(`a[href="?open=%s"]`, tracedCase))
		page.WaitFor(`document.documentElement.lang === "zh-CN" && document.querySelector("#timeline")`)
		wantWorkingPage(t, page, report)
		page.WaitFor(`document.querySelector('a[download="case.json"]') && !document.querySelector('a[download$=".csv"]')`)
		page.Click(`.crumbs a`)
		page.WaitFor(`document.querySelector("table.cases")`)
	})
	t.Run("in Firefox", func(t *testing.T) {
		address := "file://" + export(t, lab, generator.ExportOptions{Ref: run}).File + "?open=" + tracedCase
		browsertest.NewFirefox(t).Check(t, address, `document.querySelector("#timeline") && `+ready)
	})
}

// unpacked returns all that an exported file holds, as text.
func unpacked(t *testing.T, report generator.ExportReport) string {
	t.Helper()
	all, err := os.ReadFile(report.File)
	for _, packed := range regexp.MustCompile(`data-packed="[^"]*">([^<]*)`).FindAllSubmatch(all, -1) {
		var file io.Reader
		if file, err = gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed[1]))); err != nil {
			break
		}
		data, _ := io.ReadAll(file)
		all = append(all, data...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(all)
}

func TestAnExportHoldsOnlyWhatItShows(t *testing.T) {
	const otherRun, fetched, baseline = "kv_20261021_093000_40_156", "c01_16384_c1_f100_a001", "c03_16384_c1_f0_a001"
	lab := labtest.Example(t, run, otherRun)
	lab.Write("notes/a.md", "{{"+run+"/"+fetched+" ttft_speedup}} [all](catalog.csv) [one]("+run+"/"+fetched+"/case.json)")
	buildSite(t, lab)
	for ref, words := range map[string]struct{ shown, absent []string }{
		run + "/" + fetched: {[]string{`"1.78"`, baseline}, []string{otherRun, tracedCase}},
		run:                 {[]string{tracedCase}, []string{"c02_65536_c4_f100_a001"}},
		"notes/a.md":        {[]string{"1.78×"}, []string{otherRun, baseline, "1.04752"}},
	} {
		all := unpacked(t, export(t, lab, generator.ExportOptions{Ref: ref}))
		for _, word := range slices.Concat(words.shown, words.absent) {
			if has := strings.Contains(all, word); has != slices.Contains(words.shown, word) {
				t.Errorf("the export of %s holds %s: %v", ref, word, has)
			}
		}
	}
}

func TestAFailedExportLeavesNoFile(t *testing.T) {
	lab := labtest.Example(t, run)
	buildSite(t, lab)
	wantError := func(opts generator.ExportOptions, words string) {
		t.Helper()
		dir := t.TempDir()
		opts.Site, opts.File = lab.Path(site), filepath.Join(dir, opts.File+"out")
		_, err := generator.Export(t.Context(), opts)
		if left, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), words) || len(left) > 0 {
			t.Errorf("%+v: got %v and the files %v, want %q", opts, err, left, words)
		}
	}
	wantError(generator.ExportOptions{Ref: "../other"}, "Its runs are:\n  "+run)
	wantError(generator.ExportOptions{Ref: run + "/c04"}, "  "+tracedCase)
	wantError(generator.ExportOptions{Ref: run + "/c06_65536_c1_f80_a001"}, "is excluded")
	wantError(generator.ExportOptions{Ref: "notes/a"}, "the site has no notes")
	wantError(generator.ExportOptions{Ref: run, Format: "perfetto"}, "a trace holds one case")
	wantError(generator.ExportOptions{Ref: run, File: "missing/"}, "there is no folder")

	inside := generator.ExportOptions{Ref: run, Site: lab.Path(site), File: lab.Path(site + "/runs/out")}
	if _, err := generator.Export(t.Context(), inside); err == nil || lab.Has(site+"/runs/out") {
		t.Errorf("an export into the site gave %v", err)
	}
	lab.Write(site+"/method.html", "edited")
	wantError(generator.ExportOptions{Ref: run}, "method.html: changed")
}

func TestANoteIsExportedInTheLanguageThatItsNameHas(t *testing.T) {
	lab := labtest.Example(t, run)
	lab.Write("notes/a.en.md", "in English")
	lab.Write("notes/a.zh.md", "中文正文")
	buildSite(t, lab)
	for opts, want := range map[generator.ExportOptions]string{
		{Ref: "notes/a"}:                       "中文正文",
		{Ref: "notes/a.en.md"}:                 "in English",
		{Ref: "notes/a.en"}:                    "in English",
		{Ref: "notes/a.en.md", Language: "zh"}: "中文正文",
	} {
		if !strings.Contains(unpacked(t, export(t, lab, opts)), want) {
			t.Errorf("%+v does not give %q", opts, want)
		}
	}
}
