package kvpath

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mkcatalog/generator/internal/testkit/browsertest"
)

// alone writes a page into an empty folder, as if it had come by mail.
func alone(t *testing.T, o Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "kv-path.html")
	if err := os.WriteFile(path, render(t, o), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// shown is JavaScript for the elements that match a selector and are on show.
func shown(selector string) string {
	const visible = `(e) => e.getBoundingClientRect().width > 0 && getComputedStyle(e).visibility === "visible"`
	return fmt.Sprintf("[...document.querySelectorAll(%q)].filter(%s)", selector, visible)
}

func count(p *browsertest.Page, selector string) int {
	return browsertest.Eval[int](p, shown(selector)+".length")
}

func read(p *browsertest.Page, selector string) string {
	return browsertest.Eval[string](p, shown(selector)+".map((e) => e.innerText).join()")
}

func TestInChromium(t *testing.T) {
	browser := browsertest.New(t)
	file := alone(t, Options{Samples: threeSamples(true)})
	for _, test := range []struct {
		name string
		run  func(*testing.T, *browsertest.Page, string)
	}{
		{"fifteen states", walkStates}, {"every item", clickEveryItem}, {"keyboard", useKeyboard}, {"hash", followHash},
		{"lines take clicks", clickAlongLines}, {"no jump", keepScroll}, {"low window", fitLowWindow}, {"long panel", scrollPanel},
		{"download", download}, {"grades look different", compareGrades}, {"theme", switchTheme},
		{"without JavaScript", withoutJavaScript}, {"print", printAll}, {"layout", checkLayouts}, {"accessibility", audit},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := browser.For(t)
			p.SetViewport(1440, 900)
			test.run(t, p, file)
		})
	}
}

func walkStates(t *testing.T, p *browsertest.Page, file string) {
	p.Open(file)
	if count(p, ".ribbon") != 1 {
		t.Error("the page does not open on a GET")
	}
	for _, sample := range sampleIDs {
		p.Click("#sample-" + sample)
		for _, stage := range stageIDs {
			p.Click("#stage-" + stage)
			p.WaitFor(fmt.Sprintf(`((hash) => (hash.get("stage") ?? "get") === %q && (hash.get("sample") ?? "partial") === %q)(new URLSearchParams(location.hash.slice(1)))`, stage, sample))
			if got, want := count(p, ".scene .kv") > 0, stage == "get" && sample != "zero"; got != want {
				t.Errorf("%s, %s: KV drawn is %v", stage, sample, got)
			}
			if n := count(p, ".story > p"); n != 1 || count(p, ".story[data-stage="+stage+"] .readout[data-sample="+sample+"]") != 1 {
				t.Errorf("%s, %s: %d stories, or the wrong figures", stage, sample, n)
			}
		}
	}
	if requests := p.TakeRequests(); len(requests) != 1 {
		t.Errorf("requests: %q, want only the page", requests)
	}
}

func clickEveryItem(t *testing.T, p *browsertest.Page, file string) {
	p.Open(file)
	for width, tip := range map[int]string{1440: "tip.right > end.left - 4 && tip.left > start.right", 390: "tip.bottom > end.top - 4 && tip.top > start.bottom"} {
		p.SetViewport(width, 900)
		items := browsertest.Eval[[]string](p, shown(".scene a")+`.map((a) => a.getAttribute("href"))`)
		if want := 16 + 9 + 4; len(items) != want {
			t.Errorf("%d devices, links and flows, want %d", len(items), want)
		}
		for _, item := range items {
			target := " .hit"
			if item == "#device-switch" {
				target = " use" // Lines cross its middle.
			}
			p.Click(fmt.Sprintf(`.scene a[href="%s"]`, item) + target)
			if got := browsertest.Eval[[]string](p, shown(".detail")+`.map((e) => "#" + e.id)`); !slices.Equal(got, []string{item}) {
				t.Errorf("at %d px, %s opened %q", width, item, got)
			}
		}
		p.Click(".close")
		p.WaitFor(shown(".detail") + ".length === 0")
		box := func(selector string) string { return shown(selector) + ".at(-1).getBoundingClientRect()" }
		if !browsertest.Eval[bool](p, fmt.Sprintf("((start, end, tip) => %s)(%s, %s, %s)", tip,
			box(`[href="#device-npu-40"] .body`), box(`[href="#device-npu-156"] .body`), box(".scene .head.kv"))) {
			t.Errorf("at %d px, the arrow does not end at 156", width)
		}
	}
}

func useKeyboard(t *testing.T, p *browsertest.Page, file string) {
	p.Open(file + "#lang=en")
	p.Focus("#stage-get")
	p.Press(kb.ArrowLeft + kb.ArrowLeft + kb.Tab + kb.ArrowDown)
	p.WaitFor(`location.hash === "#stage=warmup&sample=zero&lang=en"`)
	p.Focus(`.wide [href="#device-pe1"]`)
	p.Press(kb.Enter)
	wantAll(t, read(p, ".detail:focus"), "PE1", "200.10.4.101/24", "G3/0/5", "Reconstructed")
	p.Press(kb.Escape + kb.Tab + " ")
	wantAll(t, read(p, ".detail:focus"), "PE1 – Impairment emulator", "Inferred")
	p.Press(kb.Escape + kb.ArrowRight)
	p.WaitFor(`location.hash === "#stage=lookup&sample=zero&lang=en"`)
	p.Click("#sample-full")
	p.Press(kb.ArrowRight + kb.ArrowRight)
	p.WaitFor(`location.hash === "#stage=writeback&sample=full&lang=en"`)
}

// A line may lose its ends to the devices there, and a crossing to the other line.
func clickAlongLines(t *testing.T, p *browsertest.Page, file string) {
	p.Open(file)
	for _, width := range []int{1440, 390} {
		p.SetViewport(width, 2400)
		deaf := browsertest.Eval[[]string](p, shown(".scene a:has(.lane, .wire)")+`.filter((link) => {
			const line = link.querySelector(".lane, .wire"), length = line.getTotalLength();
			const takers = Array.from({length: (length - 10) / 2}, (_, i) => {
				const {x, y} = line.getPointAtLength(5 + 2 * i).matrixTransform(line.getScreenCTM());
				return document.elementFromPoint(x, y).closest(".flow, .link");
			});
			return takers.includes(null) || takers.filter((taker) => taker === link).length < 0.85 * takers.length;
		}).map((link) => link.getAttribute("href"))`)
		if len(deaf) > 0 {
			t.Errorf("at %d px, parts of %q ignore clicks", width, deaf)
		}
	}
}

func keepScroll(t *testing.T, p *browsertest.Page, file string) {
	p.SetViewport(1280, 500)
	p.Open(file + "#stage=lookup&lang=en")
	for _, control := range []string{"#stage-get", `.wide [href="#device-pe1"]`, ".detail.open .close"} {
		p.Exec(fmt.Sprintf(`scrollTo(0, 300); document.querySelector(%q).dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}))`, control))
		if y := browsertest.Eval[float64](p, "new Promise((done) => requestAnimationFrame(() => done(scrollY)))"); y < 300 {
			t.Errorf("after a click on %s, the page is back at %v px", control, y)
		}
	}
	p.WaitFor(`location.hash === "#lang=en"`)
}

func fitLowWindow(t *testing.T, p *browsertest.Page, file string) {
	p.SetViewport(1280, 720)
	for _, language := range []string{"zh", "en"} {
		p.Open(file + "#lang=" + language)
		if bottom := browsertest.Eval[float64](p, `document.querySelector("figcaption").getBoundingClientRect().bottom`); bottom > 720 {
			t.Errorf("in %s, the legend ends at %v px", language, bottom)
		}
	}
	smallest := "Math.min(..." + shown(".scene text") + ".map((e) => parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a))"
	if px := browsertest.Eval[float64](p, smallest); px < 10 {
		t.Errorf("the smallest label has %v px", px)
	}

	for _, id := range []string{"device-pe1", "device-npu-40"} {
		p.Exec(fmt.Sprintf(`document.querySelector('.wide [href="#%s"]').focus({preventScroll: true})`, id))
		p.Press(kb.Enter)
		p.WaitFor(`scrollY > 0 && document.querySelector(".stages").getBoundingClientRect().top >= 0`)
	}
	p.Press(kb.Escape)
	p.WaitFor("scrollY === 0")
}

// The arrow at a panel's foot is a pseudo-element, which only a test of hits can see.
func scrollPanel(_ *testing.T, p *browsertest.Page, file string) {
	const atFoot = `((box) => document.elementFromPoint(box.x + box.width / 2, box.bottom - 12).className)(document.querySelector(".detail.open").getBoundingClientRect())`
	p.SetViewport(390, 700)
	p.Open(file + "#item=device-npu-40")
	p.WaitFor(atFoot + ` === "detail open" && getComputedStyle(document.querySelector(".detail.open"), "::after").content.includes("▼")`)
	p.Exec(`document.querySelector(".detail.open").scrollTop = 9999`)
	p.WaitFor(atFoot + ` === "proof"`)
}

func followHash(t *testing.T, p *browsertest.Page, file string) {
	p.Open(file + "#stage=lookup&sample=full&lang=en&item=device-master")
	wantAll(t, read(p, ".story, .detail")+browsertest.Eval[string](p, "document.title"), "benchmark request", "16,383", ":50088", "KV path")
	p.WaitFor(`document.activeElement.id === "device-master"`)
	p.Exec(`location.hash = "stage=%zz&sample=__proto__&lang=fr&item=samples"`)
	p.WaitFor(shown(".ribbon") + ".length === 1")
	wantAll(t, read(p, ".story, h1"), "12,288,000", "路径")

	p.Open(alone(t, Options{Language: "en"}))
	wantAll(t, read(p, "h1"), "The KV cache path")
	p.Click("#lang-zh")
	p.WaitFor(`location.hash === "#lang=zh" && document.documentElement.lang === "zh"`)
	wantNone(t, read(p, "body"), "The ", "evidence")
}

func download(t *testing.T, p *browsertest.Page, file string) {
	for path, want := range map[string]string{
		file:                                "kv-path-partial-f80-synthetic.json synthetic true f80 12288000 <nil> <nil>",
		alone(t, Options{Documented: true}): "kv-path-partial-c01_16384_c1_f80.json documented false c01_16384_c1_f80 754040832 <nil> 788776814",
	} {
		p.Open(path)
		name, data := p.Download(".sample.partial [download]")
		var s struct {
			Origin    string
			Synthetic bool
			CaseID    string `json:"case_id"`
			Metrics   map[string]any
			MAC       map[string]map[string]any `json:"mac_bytes"`
		}
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if err := decoder.Decode(&s); err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintln(name, s.Origin, s.Synthetic, s.CaseID, s.Metrics["payload_bytes"], s.Metrics["effective_gbps"], s.MAC["40"]["tx_bytes"])
		if got != want+"\n" {
			t.Errorf("got  %swant %s", got, want)
		}
	}
}

// Colour is not compared: each difference must survive a grey print.
func compareGrades(t *testing.T, p *browsertest.Page, file string) {
	p.Open(file)
	const look = `.map((e) => getComputedStyle(e)).map((s) => [s.strokeDasharray, s.fill.startsWith("url"), s.stroke === "none"]).join()`
	for _, selectors := range [][]string{
		{".swatch.kv .lane", ".swatch.api .lane", ".swatch.metadata .lane"},
		{`[href="#link-1"] path:not(.hit-line)`, `[href="#link-2"] path:not(.hit-line)`, `[href="#link-4"] path:not(.hit-line)`},
		{`[href="#device-ce1"] .body`, `[href="#device-fw1"] .body`, `[href="#device-emulator"] .body`},
	} {
		looks := collect(selectors, func(s string) string { return browsertest.Eval[string](p, shown(s)+".slice(0, 3)"+look) })
		if slices.Sort(looks); len(slices.Compact(looks)) != len(selectors) {
			t.Errorf("some of %q look alike", selectors)
		}
	}
	marks := browsertest.Eval[string](p, shown(`:is([href="#device-npu-40"], [href="#device-ce1"], [href="#device-fw1"], [href="#device-emulator"]) use:last-of-type`)+
		`.map((e) => e.getAttribute("href")).join()`)
	if want := "#icon-observed,#icon-reconstructed,#icon-unread,#icon-inferred"; marks != want {
		t.Errorf("marks are %s, want %s", marks, want)
	}
}

func switchTheme(_ *testing.T, p *browsertest.Page, file string) {
	const scheme = "getComputedStyle(document.documentElement).colorScheme"
	p.Open(file)
	p.Click("#theme")
	p.Open(file)
	p.WaitFor(scheme + ` === "dark"`)
	p.Click("#theme")
	p.WaitFor(scheme + ` === "light" && localStorage.length === 0`)
}

func withoutJavaScript(t *testing.T, p *browsertest.Page, file string) {
	p.SetJavaScript(false)
	defer p.SetJavaScript(true)
	p.Open(file + "#lang=en")
	wantAll(t, read(p, "h1, .story"), "The KV cache path", "156 starts the read")
	p.Click("#sample-zero")
	wantAll(t, read(p, ".story"), "0 GETs")
	if n := count(p, ".scene .kv, #theme"); n != 0 {
		t.Errorf("%d things show that should not", n)
	}
	p.Click("#lang-zh")
	wantAll(t, read(p, "h1"), "路径")
	p.Click("#lang-en")
	p.Click(`.wide [href="#device-fw1"] .hit`)
	p.WaitFor(shown("#device-fw1") + ".length === 1")
	wantAll(t, read(p, ".detail"), "Not read")
	p.Click(".close")
	p.WaitFor(shown(".detail") + ".length === 0")
}

func printAll(t *testing.T, p *browsertest.Page, file string) {
	p.SetPrint(true)
	defer p.SetPrint(false)
	p.Open(file)
	if stories, details := count(p, ".story > p"), count(p, ".detail"); stories != 5 || details != 16 || count(p, ".wide .ribbon") != 1 {
		t.Errorf("paper has %d stages and %d devices, want 5 and 16, and the arrow", stories, details)
	}
	wantAll(t, read(p, ".on-paper p"), "部分命中", "r/f80")
}

func checkLayouts(t *testing.T, p *browsertest.Page, file string) {
	flaws := readFile(t, "testdata/flaws.js")
	other := func(name string) string {
		return alone(t, Options{Topology: parse(t, readFile(t, name))})
	}
	// Between them, these states show every label of the diagram.
	everyLabel := []string{"stage=get&item=device-npu-40", "stage=get&sample=zero"}
	for _, stage := range []string{"warmup", "lookup", "writeback"} {
		everyLabel = append(everyLabel, "stage="+stage, "sample=zero&stage="+stage)
	}
	for name, c := range map[string]struct {
		file   string
		states []string
	}{"default": {file, everyLabel}, "small": {other(smallTopology), everyLabel[1:2]}, "crowded": {other("testdata/crowded.yaml"), []string{"stage=get"}}} {
		p.Open(c.file)
		for _, width := range []int{1440, 1024, 768, 390} {
			p.SetViewport(width, 900)
			for _, state := range c.states {
				for _, lang := range []string{"zh", "en"} {
					p.Exec(fmt.Sprintf(`location.hash = "%s&lang=%s"; dispatchEvent(new Event("hashchange")); scrollTo(0, 0)`, state, lang))
					for _, flaw := range browsertest.Eval[[]string](p, flaws) {
						t.Errorf("%s, %d px, %s, %s: %s", name, width, state, lang, flaw)
					}
				}
				if width != 1440 && width != 390 {
					break // The two drawings only scale to the other widths.
				}
			}
		}
	}
}

func audit(_ *testing.T, p *browsertest.Page, file string) {
	p.Open(file + "#item=device-pe1")
	p.Audit()
	p.SetDark(true)
	p.SetViewport(390, 900)
	p.Open(file + "#lang=en")
	p.Audit()
}
