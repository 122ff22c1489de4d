package site_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

// allDrawn holds once every visible chart has ink on its canvas, and there is one wherever ECharts is loaded.
const allDrawn = `(charts => charts.length >= ("echarts" in window) && charts.every(chart => {
	const canvas = chart.querySelector("canvas");
	return canvas.toDataURL() !== canvas.cloneNode().toDataURL();
}))([...document.querySelectorAll(".chart")].filter(chart => chart.checkVisibility()))`

func fileURL(dir, page string) string {
	return (&url.URL{Scheme: "file", Path: filepath.Join(dir, page)}).String()
}

// The browser fails these tests on any console message, CSP violation or outside request.
func TestBuiltPagesInBrowser(t *testing.T) {
	browser := browsertest.New(t)
	const run = "runs/kv_20261020_093000_40_156/"
	for i, name := range []string{
		"index.html", "compare.en.html", run + "index.en.html", run + "c04_65536_c4_f100_a001/index.html", "method.html",
	} {
		t.Run(name, func(t *testing.T) {
			page := browser.For(t)
			page.SetDark(i%2 == 1)
			page.SetViewport(390, 844)
			page.Open(fileURL(exampleSite(t), name))
			page.WaitFor(allDrawn)
			if width := browsertest.Eval[int](page, "document.documentElement.scrollWidth"); width > 390 {
				t.Errorf("the page is %d px wide on a screen of 390", width)
			}
			page.Audit()
		})
	}
	browser.SetViewport(1440, 900)

	t.Run("the demo under a prefix", func(t *testing.T) {
		server := httptest.NewServer(http.StripPrefix(prefix, http.FileServer(http.Dir(demoSite(t)))))
		defer server.Close()
		page := browser.For(t)
		page.Open(server.URL + prefix)
		for _, link := range []string{".runs a", ".matrix a", `.pages a[href*="notes"]`, ".notes a"} {
			page.WaitFor(`document.readyState === "complete" && document.querySelector('` + link + `') && ` + allDrawn)
			page.WaitFor(`document.querySelector(".synthetic")`)
			page.Exec("window.left = true")
			page.Click(link)
			page.WaitFor("!window.left")
		}
		page.WaitFor(`document.readyState === "complete" && document.querySelector(".prose")`)
	})
	t.Run("hostile text", func(t *testing.T) { testHostileText(t, browser.For(t)) })
}

func testHostileText(t *testing.T, page *browsertest.Page) {
	run := "runs/" + awkwardRun + "/"
	for _, name := range []string{"index.html", "compare.html", "payoff.html", "history.html", "sweep.html", run + "index.html", run + awkwardCase + "/index.html"} {
		page.Open(fileURL(hostileSite(t), name))
		page.WaitFor(allDrawn)
		page.Exec(`for (const element of document.querySelectorAll(".chart")) {
			const chart = echarts.getInstanceByDom(element);
			chart?.getOption().series.forEach((series, seriesIndex) => {
				for (const dataIndex of [0, 3]) chart.dispatchAction({type: "showTip", seriesIndex, dataIndex});
				if (document.querySelector('img[src="x"]')) console.error("a tooltip ran markup");
			});
		}`)
		if browsertest.Eval[bool](page, `!!document.querySelector('img[src="x"]')`) {
			t.Errorf("%s runs the markup", name)
		}
		if !strings.Contains(browsertest.Eval[string](page, `document.querySelector("main").innerText`), markup) {
			t.Errorf("%s does not show the markup as text", name)
		}
	}

	// The links that the script makes must lead to the awkward ids too.
	page.Click(`.lead a[href*="compare"]`)
	page.Click("#columns thead a")
	page.WaitFor(`document.querySelector(".crumbs code").textContent === "` + awkwardCase + `"`)
}
