package browsertest

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Open loads a page afresh and waits for its load event.
// The target is a URL or a file's path, and may end in a #fragment.
func (p *Page) Open(target string) {
	p.tb.Helper()
	if !strings.Contains(target, "://") {
		path, fragment, _ := strings.Cut(target, "#")
		absolute, err := filepath.Abs(path)
		if err != nil {
			p.tb.Fatal(err)
		}
		target = strings.TrimSuffix((&url.URL{Scheme: "file", Path: absolute}).String()+"#"+fragment, "#")
	}
	// Without the blank page between, a change of fragment alone would load nothing.
	Run(p, "open "+target, chromedp.Steps(chromedp.Navigate("about:blank"), chromedp.Navigate(target)))
}

// Eval returns the value of a JavaScript expression, waiting for it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.tb.Helper()
	return Run(p, fmt.Sprintf("evaluate %.200s", expression), chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Exec runs JavaScript for its effect.
func (p *Page) Exec(script string) {
	p.tb.Helper()
	Eval[chromedp.Void](p, script)
}

// WaitFor waits until a JavaScript expression is truthy. It may span a navigation, and may throw meanwhile.
func (p *Page) WaitFor(condition string) {
	p.tb.Helper()
	// Polling from here, not in the page, also works with JavaScript off.
	deadline := time.Now().Add(timeout)
	for range time.Tick(10 * time.Millisecond) {
		holds, err := try(p, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			p.tb.Fatalf("still false after %v: %s (last error: %v)", timeout, condition, err)
		}
	}
}

// Click scrolls to the first visible element that matches a CSS selector, and clicks its middle with the mouse.
// It waits for such an element, and fails if another one covers it.
func (p *Page) Click(selector string) {
	p.tb.Helper()
	find := fmt.Sprintf("[...document.querySelectorAll(%q)].find((e) => e.checkVisibility({visibilityProperty: true}))", selector)
	p.WaitFor(find)
	spot := Eval[struct {
		X, Y  float64
		Cover string
	}](p, `((element) => {
		element.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
		const box = element.getClientRects()[0];
		const X = box.x + box.width / 2, Y = box.y + box.height / 2;
		const top = document.elementFromPoint(X, Y);
		const reached = (element.closest("a") ?? element).contains(top) || top?.closest("label")?.control === element;
		return {X, Y, Cover: reached ? "" : top?.cloneNode().outerHTML ?? "the edge of the window"};
	})(`+find+")")
	if spot.Cover != "" {
		p.tb.Fatalf("click %s: it is covered by %s", selector, spot.Cover)
	}
	Run(p, "click "+selector, chromedp.MouseClickXY(spot.X, spot.Y))
}

// Focus gives the keyboard to the first element that matches a CSS selector.
func (p *Page) Focus(selector string) {
	p.tb.Helper()
	p.Exec(fmt.Sprintf("document.querySelector(%q).focus()", selector))
}

// Type focuses an element and types text into it.
func (p *Page) Type(selector, text string) {
	p.tb.Helper()
	p.Focus(selector)
	p.Press(text)
}

// Press sends keys to the focused element. Package github.com/chromedp/chromedp/kb names Enter, Tab and the like.
func (p *Page) Press(keys string) {
	p.tb.Helper()
	Run(p, fmt.Sprintf("press %q", keys), chromedp.Func(func(ctx context.Context, tab *chromedp.Target) error {
		for _, key := range keys {
			// A real keyboard puts a key's text into its keydown. [chromedp.KeyEvent] sends the text
			// separately, so a space would scroll the page even after the page has cancelled the key.
			events := kb.Encode(key)
			down, up := events[0], events[len(events)-1]
			down.Text = events[1].Text // empty for a key that types nothing
			for _, event := range []*input.DispatchKeyEventParams{down, up} {
				if _, err := cdp.Call(ctx, tab, input.DispatchKeyEvent, *event); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}

// SetViewport sets the window's size in CSS pixels.
func (p *Page) SetViewport(width, height int) {
	p.tb.Helper()
	Run(p, "set the viewport", chromedp.EmulateViewport(int64(width), int64(height)))
}

// SetDark sets the colour scheme that the user prefers.
func (p *Page) SetDark(on bool) {
	p.tb.Helper()
	p.dark = on
	p.applyMedia()
}

// SetPrint switches between the print and the screen style sheets.
func (p *Page) SetPrint(on bool) {
	p.tb.Helper()
	p.print = on
	p.applyMedia()
}

func (p *Page) applyMedia() {
	p.tb.Helper()
	media, scheme := "screen", "light"
	if p.print {
		media = "print"
	}
	if p.dark {
		scheme = "dark"
	}
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		// A check must not catch a page halfway through a transition.
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// SetJavaScript allows or stops the scripts of pages opened from now on. [Eval] works either way, without promises.
func (p *Page) SetJavaScript(on bool) {
	p.tb.Helper()
	Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !on})
}

// Download clicks an element, and returns the name and contents of the file that the browser then saves.
func (p *Page) Download(selector string) (name string, data []byte) {
	p.tb.Helper()
	dir := p.tb.TempDir()
	Call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, EventsEnabled: new(true),
	})
	ended := func(e browser.EventDownloadProgress) bool { return e.State != browser.DownloadProgressStateInProgress }
	click := chromedp.Func(func(context.Context, *chromedp.Target) error {
		p.Click(selector)
		return nil
	})
	end := Run(p, "download from "+selector, chromedp.WaitEvent(browser.DownloadProgress, ended, click))
	data, err := os.ReadFile(end.FilePath)
	if err != nil {
		p.tb.Fatalf("download from %s was %s: %v", selector, end.State, err)
	}
	return filepath.Base(end.FilePath), data
}
