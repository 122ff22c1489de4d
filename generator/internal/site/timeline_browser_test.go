package site

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"mkcatalog/generator/internal/testkit/browsertest"
)

// timePage is a case's page in a browser.
type timePage struct {
	*browsertest.Page
	t *testing.T
}

// openTrace writes the page of a trace and opens it with a query.
func openTrace(t *testing.T, browser *browsertest.Page, tr trace, query string) timePage {
	t.Helper()
	s, root := newSite(t), t.TempDir()
	noPartners := map[string]string{"runs/r/" + PartnersScript: ""}
	for _, files := range []map[string]string{byPath(t)(s.Case(tr.page(t))), byPath(t)(s.Assets()), noPartners} {
		for name, data := range files {
			path := filepath.Join(root, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	p := timePage{browser.For(t), t}
	p.Open("file://" + filepath.Join(root, traceFolder, "index.html") + query)
	p.Exec(`void Object.defineProperty(window, "timeFrames", {get: () => [...document.querySelectorAll(".time figure:not([hidden]) .chart")]})`)
	p.WaitFor(`timeFrames.length > 0 && timeFrames.every((e) => e.querySelector("canvas"))`)
	return p
}

// wantView waits until every chart shows a range of seconds, and shows it in the same pixel columns.
func (p timePage) wantView(from, to float64) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`timeFrames.every((e) => {
		const at = (frame, t) => echarts.getInstanceByDom(frame).convertToPixel({xAxisIndex: 0}, t);
		const {left, right} = mkCharts[timeFrames[0].dataset.chart].grid[0];
		return Math.abs(at(e, %v) - left) < 3 && Math.abs(e.clientWidth - right - at(e, %v)) < 3;
	})`, from, to))
}

// point scrolls to a chart and returns the window's coordinates of a time and a value or lane.
func (p timePage) point(chart string, seconds, y float64) [2]float64 {
	p.t.Helper()
	return browsertest.Eval[[2]float64](p.Page, fmt.Sprintf(`((e) => {
		e.scrollIntoView({block: "center", behavior: "instant"});
		const [x, y] = echarts.getInstanceByDom(e).convertToPixel("grid", [%v, %v]), box = e.getBoundingClientRect();
		return [box.x + x, box.y + y];
	})(document.querySelector("[data-chart=%s]"))`, seconds, y, chart))
}

func (p timePage) mouse(at [2]float64, event input.DispatchMouseEventParams) {
	p.t.Helper()
	event.X, event.Y = at[0], at[1]
	browsertest.Call(p.Page, input.DispatchMouseEvent, event)
}

// hover returns the text of the tooltip at a point of a chart.
func (p timePage) hover(chart string, seconds, y float64) string {
	p.t.Helper()
	p.mouse(p.point(chart, seconds, y), input.DispatchMouseEventParams{Type: "mouseMoved"})
	return p.tip(chart)
}

func (p timePage) tip(chart string) string {
	p.t.Helper()
	tip := fmt.Sprintf(`document.querySelector("[data-chart=%s] .tip")?.textContent`, chart)
	p.WaitFor(tip)
	return browsertest.Eval[string](p.Page, tip)
}

// hoverRow points at the middle of the first bar of a series, wherever its lane and its share of that lane put it.
func (p timePage) hoverRow(chart, series string) string {
	p.t.Helper()
	p.mouse(browsertest.Eval[[2]float64](p.Page, fmt.Sprintf(`((e) => {
		e.scrollIntoView({block: "center", behavior: "instant"});
		const data = echarts.getInstanceByDom(e).getModel().getSeries().find((s) => s.id === %q).getData();
		const bar = data.getItemGraphicEl(0).getBoundingRect(), box = e.getBoundingClientRect();
		return [box.x + bar.x + bar.width / 2, box.y + bar.y + bar.height / 2];
	})(document.querySelector("[data-chart=%s]"))`, series, chart)), input.DispatchMouseEventParams{Type: "mouseMoved"})
	return p.tip(chart)
}

func TestTimeChartsInABrowser(t *testing.T) {
	browser := browsertest.New(t)
	small := trace{hosts: []string{"40", "156"}, ports: 8, samples: 300, workers: 2, tasks: 40}

	t.Run("one zoom", func(t *testing.T) {
		p := openTrace(t, browser, withEngines(small), "")
		opening := browsertest.Eval[[2]float64](p.Page, `((d) => [+d.from, +d.to])(document.querySelector("[data-view=benchmark]").dataset)`)
		if opening[0] < 8 || opening[1] > 22 {
			t.Fatalf("the charts open on %v, but the benchmark is from 10 to 20 s", opening)
		}
		p.wantView(opening[0], opening[1])
		p.Click("[data-view=whole]")
		p.wantView(0, 30.1)

		from, to := p.point("npu_gbps", 10, 40), p.point("npu_gbps", 20, 40)
		p.mouse(from, input.DispatchMouseEventParams{Type: "mousePressed", Button: "left", Buttons: 1, ClickCount: 1})
		p.mouse(to, input.DispatchMouseEventParams{Type: "mouseMoved", Button: "left", Buttons: 1})
		p.mouse(to, input.DispatchMouseEventParams{Type: "mouseReleased", Button: "left", ClickCount: 1})
		p.wantView(10, 20)
		p.Focus("[data-move=later]")
		p.Press(kb.Enter)
		p.wantView(15, 25)
		p.Click("#theme")
		p.wantView(15, 25)
		p.WaitFor(`Math.round(new URLSearchParams(location.search).get("t").split(",")[1]) === 25`)

		p.Click("[data-show=decode]")
		p.wantView(15, 25)
		p.WaitFor(`new URLSearchParams(location.search).get("engine") === "decode"`)

		const control = 2
		p.mouse(p.point("decode", 20, 100), input.DispatchMouseEventParams{Type: "mouseWheel", DeltaX: 1, DeltaY: -30, Modifiers: control})
		p.wantView(20-5*math.Exp(-0.3), 20+5*math.Exp(-0.3))
		at := p.point("decode", 20, 100)
		p.Exec("window.before = scrollY")
		p.mouse(at, input.DispatchMouseEventParams{Type: "mouseWheel", DeltaX: 1, DeltaY: 100})
		p.WaitFor("scrollY > before")
		p.Audit()
	})

	t.Run("one cursor, and tooltips", func(t *testing.T) {
		p := openTrace(t, browser, small, "?t=0,20")
		p.wantView(0, 20)
		wantText(t, p.hover("npu_gbps", 15.05, 40), "15.00 – 15.10 s · 09:46:55.000", "40 · TX80", "156 · TX0.8")
		p.WaitFor(fmt.Sprintf(`timeFrames.every((e) => Math.abs(e.querySelector(".cursor").getBoundingClientRect().x - %v) < 2)`,
			p.point("npu_gbps", 15.05, 40)[0]))
		p.Click("[data-show=npu_pps]")
		p.wantView(0, 20)
		wantText(t, p.hover("npu_pps", 0.05, 1e6), "40 · TX (partly observed)")
		wantText(t, p.hoverRow("tasks", "failed_get"), "GET · failed", "156 · ", " ms", "Uncertainty—")
	})

	t.Run("requests, ports and lanes", func(t *testing.T) {
		tr := small
		tr.tasks, tr.ids = 400, []string{"<i>{a.b}", "second", "third"}
		p := openTrace(t, browser, tr, "?t=9.9,21")
		p.wantView(9.9, 21)
		wantText(t, p.hoverRow("requests", "lookup"), "request 1", "KV transfer")
		wantText(t, p.hoverRow("tasks", "failed_get"), "Task id1/<i>{a.b}", "Request id<i>{a.b}")
		wantText(t, p.hover("ports", 15.05, 9), "156 · 1 RX10 Gbit/s")

		// No two bars of the tasks cover each other, beyond the pixels that make a short one visible.
		overlaps := browsertest.Eval[int](p.Page, `((chart) => {
			const bars = [];
			for (const series of chart.getModel().getSeries()) series.getData().eachItemGraphicEl((e) => bars.push(e.getBoundingRect()));
			const share = (a, b, at, size) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]);
			const covered = bars.filter((a) => bars.some((b) => a !== b && share(a, b, "x", "width") > 3 && share(a, b, "y", "height") > 1));
			return bars.length < 200 ? -1 : covered.length;
		})(echarts.getInstanceByDom(document.querySelector("[data-chart=tasks]")))`)
		if overlaps != 0 {
			t.Errorf("%d bars overlap", overlaps)
		}

		// Host 156 has no task in the warm-up.
		const lanes = `echarts.getInstanceByDom(document.querySelector("[data-chart=tasks]")).getOption().yAxis[0].data.join()`
		p = openTrace(t, browser, tr, "?t=0,9")
		p.WaitFor(lanes + ` === "40 · 0,40 · 1" && document.querySelector("#folded-lanes").textContent.includes("2")`)
		p.Download(`[data-chart="tasks"] + .save [data-format="svg"]`) // which draws the chart a second time
		p.Click("[data-view=whole]")
		p.WaitFor(lanes + ` === "40 · 0,40 · 1,156 · 0,156 · 1"`)
		wantText(t, p.hoverRow("tasks", "failed_get"), "156 · ")
	})

	t.Run("a long trace with markup in its names", func(t *testing.T) {
		const host = `<img src=x onerror=alert(1)>{a|b}`
		p := openTrace(t, browser, trace{hosts: []string{host}, ports: 2, samples: 3000, workers: 2, tasks: 6000}, "?t=nonsense")
		p.Click("[data-view=whole]")
		p.wantView(0, 300.4)
		wantText(t, p.hover("npu_gbps", 150.2, 10), host+" · TX20 (20 – 20)")
		wantText(t, p.hoverRow("tasks", "failed_get"), host)
		if browsertest.Eval[bool](p.Page, `!!document.querySelector("#timeline img")`) {
			t.Error("a host's name became an element")
		}
	})
}
