package browsertest

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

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
