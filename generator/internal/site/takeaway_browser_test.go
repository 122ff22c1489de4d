package site_test

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"image/png"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

const (
	exampleRun = "kv_20261020_093000_40_156"
	tracedCase = "c04_65536_c4_f100_a001"
)

func wantParts(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%.1500s", what, part, text)
		}
	}
}

// copied clicks a button, and returns what it puts on the clipboard.
func copied(page *browsertest.Page, selector string) string {
	page.Exec(`window.copied = ""; navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	page.Click(selector)
	page.WaitFor("window.copied")
	return browsertest.Eval[string](page, "window.copied")
}

func TestTakingResultsAwayInBrowser(t *testing.T) {
	browser := browsertest.New(t)
	t.Run("a figure", func(t *testing.T) { testFigure(t, browser.For(t)) })
	t.Run("a chart's data", func(t *testing.T) { testChartData(t, browser.For(t)) })
	t.Run("a table", func(t *testing.T) { testCopiedTable(t, browser.For(t)) })
}

func testFigure(t *testing.T, page *browsertest.Page) {
	const save = `[data-chart="npu_gbps"] + .save `
	page.SetViewport(390, 844)
	page.SetDark(true)
	page.Open(fileURL(exampleSite(t), "runs/"+exampleRun+"/"+tracedCase+"/index.en.html"))
	page.Exec(`document.querySelector('[data-chart="npu_gbps"]').scrollIntoView()`)
	name, svg := page.Download(save + `[data-format="svg"]`)
	if name != exampleRun+"-"+tracedCase+"-npu_gbps.svg" || bytes.Contains(svg, []byte("demo-image")) {
		t.Errorf("saved %s, perhaps with a caption", name)
	}
	if err := xml.Unmarshal(svg, new(struct{})); err != nil {
		t.Errorf("the SVG is no XML: %v", err)
	}
	// The colours are those of the light palette for the background and for what is sent.
	wantParts(t, "the SVG", string(svg), `viewBox="0 0 680 `, "#ffffff", "#b8527f", "NPU port", ">Time (s)<", ">40 · TX<", ">156 · RX<")

	const ports = `[data-kind="ports"]`
	page.Exec(`document.querySelector('` + ports + `').closest("figure").hidden = false`)
	page.WaitFor(`document.querySelector('` + ports + ` + .save')`)
	page.Exec(`document.querySelector('` + ports + `').closest("figure").firstElementChild.insertAdjacentHTML("beforeend", '<mark class="doubt" title="why">?</mark>')`)
	_, svg = page.Download(ports + ` + .save [data-format="svg"]`)
	wantParts(t, "the heat map", string(svg), " Gbit/s<", ">0<", ">? why<")

	_, data := page.Download(save + `[data-format="png"]`)
	image, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if red, _, _, _ := image.At(0, 0).RGBA(); image.Bounds().Dx() != 2125 || red != 0xffff { // 180 mm at 300 dpi
		t.Errorf("the PNG is %v, and its corner %v", image.Bounds(), image.At(0, 0))
	}
	// 11,811 pixels in a metre. The decoder has checked the chunk's sum.
	if !bytes.Contains(data[:100], []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
		t.Errorf("the PNG does not state 300 dpi: %q", data[:100])
	}
	page.WaitFor(`document.documentElement.dataset.theme === "dark"`)
	page.SetViewport(1440, 900)
	page.SetDark(false)
}

func testChartData(t *testing.T, page *browsertest.Page) {
	page.Open(fileURL(exampleSite(t), "runs/"+exampleRun+"/index.en.html"))
	name, data := page.Download(`#bandwidth [data-format="csv"]`)
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	if err != nil || !strings.HasPrefix(name, exampleRun) || !slices.Equal(rows[0][:4], []string{"series", "case", "Concurrency", "Gbit/s"}) {
		t.Fatalf("%s: %v: %s", name, err, data)
	}
	wantParts(t, "the CSV", string(data), exampleRun+"/"+tracedCase+",4,")
}

func testCopiedTable(t *testing.T, page *browsertest.Page) {
	page.Exec(`document.querySelector("main").insertAdjacentHTML("afterbegin", ` + "`" + `<div class="card table" id="made"><table>
		<thead><tr><th rowspan="2">Case</th><th colspan="2" class="num">TTFT</th></tr><tr><th class="num">A<small>s</small></th><th class="num">B</th></tr></thead>
		<tbody><tr hidden><td>filtered out</td></tr><tr><td>[a_b] | &lt;i&gt; \\input{x} 5% &amp; $</td><td class="num">2×<b hidden>9</b></td><td class="num">—</td></tr></tbody>
	</table></div>` + "`)")
	for format, want := range map[string]string{
		"markdown": "| Case | TTFT A s | TTFT B |\n| --- | ---: | ---: |\n" + `| \[a\_b\] \| \<i\> \\input{x} 5% \& \$ | 2× | — |` + "\n",
		"latex": `{\footnotesize
\noindent\begin{tabular}{@{}l@{\hspace{0.0174\linewidth}}r@{\hspace{0.0174\linewidth}}r@{}}
\hline
Case & TTFT A s & TTFT B \\
\hline
{[}a\_b] \textbar{} \textless{}i\textgreater{} \textbackslash{}input\textbraceleft{}x\textbraceright{} 5\% \& \$ & 2$\times$ & — \\
\hline
\end{tabular}
\par}
`,
	} {
		if got := copied(page, `#made [data-format="`+format+`"]`); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
