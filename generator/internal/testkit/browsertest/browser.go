// Package browsertest drives a real Chromium from tests and benchmarks.
//
//	page := browsertest.New(t)
//	page.Open(filepath.Join(site, "index.html") + "#lang=en")
//	page.Click("#compare")
//	page.WaitFor(`document.querySelectorAll("tbody tr").length === 3`)
//	title := browsertest.Eval[string](page, "document.title")
//	page.Audit()
//
// Any console message, exception, CSP violation, failed load or request beyond loopback fails the test.
// The test is skipped with -short, and where Chromium or axe-core is missing, unless CI=true.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"mkcatalog/generator/internal/testkit/labtest"
)

// timeout bounds each step. It only ends a test that would otherwise hang, so it is generous.
const timeout = 90 * time.Second

// Page is the only tab of a browser of its own. Its methods end the test when they fail.
type Page struct {
	tb       testing.TB
	ctx      context.Context // chromedp's handle of the tab
	problems *problems
	dark     bool
	print    bool
}

// New starts Chromium with a blank, light, 1440 × 900 page, and stops it when the test ends.
// A start takes about a second, so share one Page between related checks; see [Page.For].
func New(tb testing.TB) *Page {
	tb.Helper()
	if testing.Short() {
		tb.Skip("browser tests run in `make test-full`")
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), launchOptions(findChromium(tb))...)
	tb.Cleanup(stopAllocator)
	ctx, stop := chromedp.NewContext(allocator)
	tb.Cleanup(stop)

	p := &Page{tb: tb, ctx: ctx, problems: &problems{}}
	if err := chromedp.Listen(ctx, p.problems.observe); err != nil {
		tb.Fatalf("start Chromium: %v", err)
	}
	p.reportAtEnd()
	p.SetViewport(1440, 900)
	p.SetDark(false)
	return p
}

// For returns the same tab for use in a subtest, which its failures and problems then belong to.
func (p *Page) For(tb testing.TB) *Page {
	sub := *p
	sub.tb = tb
	sub.reportAtEnd()
	return &sub
}

func findChromium(tb testing.TB) string {
	tb.Helper()
	if path := os.Getenv("MKCATALOG_CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	labtest.Lacks(tb, "Chromium is not on PATH: install it, or set MKCATALOG_CHROMIUM to its path")
	return ""
}

func launchOptions(path string) []chromedp.ExecAllocatorOption {
	return slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.WSURLReadTimeout(timeout),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// A click would miss its mark while a scroll is still moving the page.
		chromedp.Flag("disable-smooth-scrolling", true),
		// A stray request is reported, and never leaves the machine.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1"),
		// Chromium refuses to start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	})
}

// Run performs any chromedp action, for what Page has no method for.
func Run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.tb.Helper()
	result, err := try(p, action)
	if err != nil {
		p.tb.Fatalf("%s: %v", what, err)
	}
	return result
}

func try[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, timeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Call sends any command of the DevTools protocol.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.tb.Helper()
	return Run(p, command.Method, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}
