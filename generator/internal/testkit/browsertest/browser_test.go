package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func writePage(t *testing.T, body string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a page.html")
	if err := os.WriteFile(path, []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><title>t</title>`+body), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// recorder keeps the errors that would have failed a test.
type recorder struct {
	testing.TB
	errors []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.errors = append(r.errors, fmt.Sprintf(format, args...))
}

func TestPage(t *testing.T) {
	browser := New(t)
	for name, test := range map[string]func(*testing.T, *Page){
		"input": testInput, "cancelled key": testCancelledKey, "emulation": testEmulation,
		"capture": testCapture, "problems": testProblems, "audit": testAudit,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser.For(t)) })
	}
}

func testInput(t *testing.T, p *Page) {
	p.Open(writePage(t, `<form onsubmit="document.title = q.value; return false"><input id="q"></form>
		<button style="margin-top: 3000px" onclick="setTimeout(() => this.remove(), 20)">go</button>`) + "#a=1&b=2")
	p.Type("#q", "缓存 kv")
	p.Press(kb.Enter)
	p.Click("button")
	p.WaitFor(`!document.querySelector("button")`)
	if got, want := Eval[string](p, "Promise.resolve(document.title + location.hash)"), "缓存 kv#a=1&b=2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func testCancelledKey(t *testing.T, p *Page) {
	p.Open(writePage(t, `<input onkeydown="if (event.key === ' ') event.preventDefault()">`))
	p.Type("input", "a B")
	if got := Eval[string](p, `document.querySelector("input").value`); got != "aB" {
		t.Errorf("typed %q, although the page cancels the space", got)
	}
}

func testEmulation(t *testing.T, p *Page) {
	p.SetViewport(390, 700)
	p.SetDark(true)
	p.SetPrint(true)
	p.SetJavaScript(false)
	defer p.SetJavaScript(true)
	defer p.SetPrint(false)
	defer p.SetDark(false)
	p.Open(writePage(t, `<script>document.title = "ran"</script>`))
	got := Eval[string](p, `[document.title, innerWidth, matchMedia("print and (prefers-color-scheme: dark)").matches].join()`)
	if want := "t,390,true"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func testCapture(t *testing.T, p *Page) {
	p.Open(writePage(t, `<body style="margin: 0; height: 2000px"><a download="x.json" href="data:,42">save</a>`))
	if name, data := p.Download("a"); name != "x.json" || string(data) != "42" {
		t.Errorf("downloaded %q holding %q", name, data)
	}
}

func testProblems(t *testing.T, p *Page) {
	for want, body := range map[string]string{
		"hello":                   `<script>console.info("hello")</script>`,
		"boom":                    `<script>throw new Error("boom")</script>`,
		"absent.js":               `<script src="absent.js"></script>`,
		"Content Security Policy": `<meta http-equiv="Content-Security-Policy" content="default-src 'none'"><script>1</script>`,
	} {
		p.Open(writePage(t, body))
		if got := p.TakeProblems(); !slices.ContainsFunc(got, func(s string) bool { return strings.Contains(s, want) }) {
			t.Errorf("%s gave %q, want a mention of %q", body, got, want)
		}
	}
}

func testAudit(t *testing.T, p *Page) {
	r := &recorder{TB: t}
	p.Open(writePage(t, `<button></button>`))
	p.For(r).Audit()
	if len(r.errors) != 1 || !strings.Contains(r.errors[0], "button-name") {
		t.Errorf("got %q, want the nameless button", r.errors)
	}
}

func TestOnlyFilesAndLoopbackAreLocal(t *testing.T) {
	for address, want := range map[string]bool{
		"file:///a/b.html": true, "http://127.0.0.1:80/": true, "http://[::1]/": true, "http://localhost/": true,
		"https://example.invalid/": false, "file://example.invalid/a.js": false, "http://localhost.invalid/": false,
	} {
		if got := isLocal(address); got != want {
			t.Errorf("isLocal(%q) = %v", address, got)
		}
	}
}
