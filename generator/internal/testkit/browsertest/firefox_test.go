package browsertest

import (
	"net/url"
	"strings"
	"testing"
)

func TestFirefoxReportsScriptErrors(t *testing.T) {
	r := &recorder{TB: t}
	page := &url.URL{Scheme: "file", Path: writePage(t, `<script>throw new Error("boom")</script>`)}
	NewFirefox(t).Check(r, page.String(), "document.title")
	if len(r.errors) != 1 || !strings.Contains(r.errors[0], "boom") {
		t.Errorf("got %q, want the exception", r.errors)
	}
}
