package host_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func TestAClientReadsThroughManySwitches(t *testing.T) {
	const lines = 5000
	page := func(n int) rt.Version {
		return rt.New("a").With("index.html", strings.Repeat(fmt.Sprintf("%04d\n", n), lines))
	}
	s := newServer(t)
	s.Root, s.Keep = t.TempDir(), 2 // On a real disk, where symlinks are replaced as they are on a host.
	s.publish(page(0))
	w := s.startNginx()

	var done atomic.Bool
	var client sync.WaitGroup
	seen := map[string]bool{}
	client.Go(func() {
		for last := "0000"; !done.Load(); seen[last] = true {
			r, err := w.get("/", "")
			if err != nil || len(r.body) < 5 || r.body != strings.Repeat(r.body[:5], lines) || r.body[:4] < last {
				t.Errorf("after page %s came %d bytes, %.20q…: %v", last, len(r.body), r.body, err)
				return
			}
			last = r.body[:4]
			if r, err := w.get("/runs/r/a/kv_tasks.csv", ""); err != nil || r.body != "task\na\n" {
				t.Errorf("the unchanged file is %q: %v", r.body, err)
				return
			}
		}
	})
	stop := func() { done.Store(true); client.Wait() }
	defer stop()
	for n := 1; n <= 100; n++ {
		s.publish(page(n))
	}
	stop()
	if len(seen) < 2 {
		t.Errorf("the client saw only %v", seen)
	}
}

func TestNginxHeaders(t *testing.T) {
	const text = "long enough for nginx to compress it"
	s := newServer(t)
	s.publish(rt.New("组 #1 100%").With("catalog.csv", text, "assets/site.012345abcd.js", text, "assets/licenses/x.txt", text, "index.html", text))
	w := s.startNginx()
	for path, want := range map[string][2]string{
		"/":                          {"text/html; charset=utf-8", "no-cache"},
		"/catalog.csv":               {"text/csv; charset=utf-8", "no-cache"},
		"/assets/licenses/x.txt":     {"text/plain; charset=utf-8", "no-cache"},
		"/SHA256SUMS":                {"text/plain; charset=utf-8", "no-cache"},
		"/assets/site.012345abcd.js": {"text/javascript; charset=utf-8", "public, max-age=31536000, immutable"},
		"/runs/r/%E7%BB%84%20%231%20100%25/case.json": {"application/json", "no-cache"},
	} {
		r, err := w.get(path, "")
		if got := [2]string{r.header.Get("Content-Type"), r.header.Get("Cache-Control")}; err != nil || got != want || !r.gzipped {
			t.Errorf("%s: %q, gzipped %v, error %v; want %q", path, got, r.gzipped, err, want)
		}
	}
}

// Nothing here waits, so publishes of one size follow each other within a second.
func TestQuickPublishesOfOneSizeAllArrive(t *testing.T) {
	s, lab := newServer(t), rt.NewLayout(t)
	w := s.startNginx()
	etag := ""
	wantPage := func(n int) {
		t.Helper()
		r, err := w.get("/", etag)
		if err != nil || r.body != numbered(n).Site["index.html"] {
			t.Fatalf("page %d came as %d %q: %v", n, r.status, r.body, err)
		}
		etag = r.header.Get("ETag")
		if r, err := w.get("/", etag); err != nil || r.status != http.StatusNotModified {
			t.Errorf("asking again gave %d: %v", r.status, err)
		}
	}
	for n := range 4 {
		numbered(n).MustBuild(t, lab)
		s.rsync(lab.Site)
		s.mustSwitch()
		wantPage(n)
	}
	_, err := s.rollback()
	rt.Must(t, err)
	wantPage(2)
}

func TestAHalfFinishedRsyncIsRefused(t *testing.T) {
	s, lab := newServer(t), rt.NewLayout(t)
	old, next := rt.New("a"), rt.New("a").With("runs/r/a/kv_tasks.csv", "task\nA\n")
	old.MustBuild(t, lab)
	s.rsync(lab.Site)
	s.mustSwitch()

	next.MustBuild(t, lab)
	s.rsync(lab.Site, "--exclude=/runs/") // It stops where the files at the top have arrived.
	s.wantRefusal("runs/r/a/kv_tasks.csv: changed", old)
	s.rsync(lab.Site)
	s.mustSwitch()
	s.wantLive(next)
}

func TestVerifyingWithCoreutils(t *testing.T) {
	program(t, "sha256sum")
	script := fromDocs(t, "output.md", "(?s)```bash\n(.*?)```")
	for damage, wantOK := range map[string]bool{
		"true":                    true,
		"echo >>index.html":       false,
		"rm index.html":           false,
		"touch runs/extra":        false,
		"rm publish_ready.json":   false,
		"sed -i 1d SHA256SUMS":    false,
		"mv X ..; ln -s ../X ./X": false,
	} {
		layout := rt.NewLayout(t)
		rt.New("a", "组 #1 100%").With("X", "x").MustBuild(t, layout)
		cmd := exec.CommandContext(t.Context(), program(t, "bash"), "-c", damage+"\n"+script)
		cmd.Dir, cmd.Env = layout.Site, append(os.Environ(), "LC_ALL=C.UTF-8")
		if out, err := cmd.CombinedOutput(); (err == nil && len(out) == 0) != wantOK || !wantOK && err == nil {
			t.Errorf("after %q: %v: %s", damage, err, out)
		}
	}
}
