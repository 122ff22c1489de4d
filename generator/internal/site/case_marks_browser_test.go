package site

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestACasePageInBrowser(t *testing.T) {
	browser := browsertest.New(t)
	tr := trace{hosts: []string{"156"}, ports: 2, samples: 100, workers: 2, tasks: 40, ids: []string{"a", "b"}}
	tr.ttfts, tr.doubts = map[string]float64{"a": 1.25, "b": 1.5}, catalog.Doubts{catalog.TTFTMeanS: {finding.TTFTUnit}}

	t.Run("a doubted TTFT is marked in tooltips and saved data", func(t *testing.T) {
		p := openTrace(t, browser, tr, "")
		wantText(t, p.hoverRow("requests", "first_token"), "First token ?", " s ?", "its unit seems wrong")
		for _, chart := range []string{"requests", "ttft"} {
			_, data := p.Download("figure:has([data-chart=" + chart + "]) [data-format=csv]")
			wantText(t, string(data), ",doubt\n", "ttft_unit")
		}
	})

	shown := func(p timePage) string {
		return browsertest.Eval[string](p.Page, `document.querySelector("main").innerText`)
	}
	t.Run("a phone is not told of keys", func(t *testing.T) {
		p := openTrace(t, browser, tr, "")
		wantText(t, shown(p), "Ctrl+scroll")
		p.SetViewport(390, 800)
		defer p.SetViewport(1280, 800)
		if strings.Contains(shown(p), "Ctrl") {
			t.Error("the hint names Ctrl")
		}
	})

	t.Run("paper has no controls, and small notes", func(t *testing.T) {
		p := openTrace(t, browser, tr, "")
		p.SetPrint(true)
		defer p.SetPrint(false)
		p.WaitFor(`![...document.querySelectorAll("button, select, .badges a:not(.badge)")].some((e) => e.checkVisibility())`)
		p.WaitFor(`((size) => size(".tiles dd + dd") < 0.7 * size(".tiles dd"))((s) => parseFloat(getComputedStyle(document.querySelector(s)).fontSize))`)
	})
}
