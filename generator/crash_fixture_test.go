package generator

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/durabletest"
	"mkcatalog/generator/internal/testkit/labtest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// crashLab is the folder of a workspace with one case, whose TTFT can be corrected to make a revision.
type crashLab string

const (
	crashRun     = "observed_40_156_20260919_100000"
	crashCase    = "observed"
	crashHistory = "runs/" + crashRun + "/cases/" + crashCase + "/"
)

func newCrashLab(t *testing.T) crashLab {
	dir := rt.TempDir(t)
	rt.Must(t, os.CopyFS(dir+"/result/"+crashRun, os.DirFS(labtest.ExampleDir+"/result/"+crashRun)))
	return crashLab(dir)
}

func (l crashLab) output() string { return string(l) + "/experiments" }
func (l crashLab) site() string   { return l.output() + "/public" }
func (l crashLab) index() string  { return l.output() + "/v1" }

func (l crashLab) build(fsys durable.FS) (Report, error) {
	return Build(context.Background(), Options{Workspace: string(l), fs: fsys})
}

func (l crashLab) mustBuild(t *testing.T) Report {
	t.Helper()
	report, err := l.build(durabletest.Fast)
	rt.Must(t, err)
	return report
}

func (l crashLab) correct(ttft int) error {
	config := fmt.Sprintf("runs: {%s: {cases: {%s: {correct: {reason: synthetic, ttft_mean_s: %d}}}}}", crashRun, crashCase, ttft)
	return durable.WriteFile(durabletest.Fast, string(l)+"/mkcatalog.yaml", []byte(config))
}

// version returns the version of the site, or "" if it has no marker. With a marker, it must verify.
func (l crashLab) version(t *testing.T) string {
	t.Helper()
	if _, err := os.Lstat(l.site() + "/publish_ready.json"); err != nil {
		return ""
	}
	v, err := Verify(t.Context(), l.site())
	if err != nil {
		t.Fatalf("the site has a marker, but does not verify: %v %v", err, v.Mismatches)
	}
	return v.Site.Version
}

func (l crashLab) wantNoLitter(t *testing.T) {
	t.Helper()
	for path := range rt.Modes(t, l.output()) {
		if strings.HasPrefix(filepath.Base(path), ".mkcatalog-") {
			t.Errorf("%s was left", path)
		}
	}
}

// checkHistory requires an unbroken chain of revisions, each unlike its parent, and none changed since it was seen.
func (l crashLab) checkHistory(t *testing.T, seen map[int]string) {
	t.Helper()
	files := rt.Read(t, l.index()+"/"+crashHistory)
	parse := func(text string) (c catalog.Case) {
		rt.Must(t, json.Unmarshal([]byte(text), &c))
		return c
	}
	text := files["case.json"]
	if latest := parse(text).Revision.Number; latest < len(seen) {
		t.Fatalf("the index went back from revision %d to %d", len(seen), latest)
	}
	for {
		c := parse(text)
		number := c.Revision.Number
		if earlier, ok := seen[number]; ok && earlier != text {
			t.Fatalf("revision %d has changed", number)
		}
		if seen[number] = text; number == 1 {
			return
		}
		text = files[fmt.Sprintf("revisions/%d.json", number-1)]
		if !c.Revision.ParentSHA256.Is(fmt.Sprintf("%x", sha256.Sum256([]byte(text)))) {
			t.Fatalf("the parent of revision %d is lost", number)
		}
		if maps.Equal(parse(text).Metrics, c.Metrics) {
			t.Fatalf("revision %d only repeats its parent", number)
		}
	}
}
