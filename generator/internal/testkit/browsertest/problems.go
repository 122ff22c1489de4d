package browsertest

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// problems collects what a healthy page never does, and every request it makes.
type problems struct {
	mu       sync.Mutex
	found    []string
	requests []string
}

// observe runs on chromedp's reading goroutine, so it sees an event before any later command returns.
func (ps *problems) observe(event any) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		ps.add("console.%s: %s", e.Type, describe(e.Args...))
	case *runtime.EventExceptionThrown:
		ps.add("exception: %s", describe(cmp.Or(e.ExceptionDetails.Exception, &runtime.RemoteObject{Description: e.ExceptionDetails.Text})))
	case *log.EventEntryAdded: // CSP violations and failed loads arrive here. Verbose entries are timing hints.
		if e.Entry.Level != log.EntryLevelVerbose {
			ps.add("%s %s: %s %s", e.Entry.Source, e.Entry.Level, e.Entry.Text, e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		if strings.HasPrefix(e.Request.URL, "data:") || strings.HasPrefix(e.Request.URL, "blob:") {
			return
		}
		ps.requests = append(ps.requests, e.Request.URL)
		if !isLocal(e.Request.URL) {
			ps.add("outside request: %s", e.Request.URL)
		}
	}
}

func (ps *problems) add(format string, args ...any) {
	ps.found = append(ps.found, fmt.Sprintf(format, args...))
}

func (ps *problems) take(list *[]string) []string {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	taken := *list
	*list = nil
	return taken
}

func isLocal(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	return u.Scheme == "file" && u.Host == "" || u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
}

func describe(args ...*runtime.RemoteObject) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = string(arg.Value) + arg.Description
	}
	return strings.Join(words, " ")
}

// TakeProblems returns and forgets what has gone wrong so far, for a test that provokes a problem.
func (p *Page) TakeProblems() []string {
	// One round trip delivers the events that are still on their way. A dead tab has none.
	_, _ = try(p, chromedp.Evaluate[chromedp.Void]("0"))
	return p.problems.take(&p.problems.found)
}

// TakeRequests returns and forgets the URLs requested so far, apart from data: and blob: ones.
func (p *Page) TakeRequests() []string { return p.problems.take(&p.problems.requests) }

func (p *Page) reportAtEnd() {
	p.tb.TempDir() // Then the test's folders outlast the report. Chromium fetches a page's icon well after the page.
	p.tb.Cleanup(func() {
		for _, problem := range p.TakeProblems() {
			p.tb.Errorf("in the browser: %s", problem)
		}
	})
}
