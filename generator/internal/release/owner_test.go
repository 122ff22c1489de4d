package release_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// What the lab's own publisher might write.
var (
	labSite = rt.Files{
		"catalog.json":          `{"runs": [], "mean": NaN}`,
		"publish_ready.json":    `{"ready": true}`,
		"runs/r/a/kv_tasks.csv": "theirs",
	}
	labIndex = rt.Files{"runs/r/cases/a/case.json": "\ufeff{\"case_id\": \"a\"}\n"}
)

func runLabPublisher(t *testing.T, layout release.Layout) {
	rt.Write(t, layout.Site, labSite)
	rt.Write(t, layout.Index, labIndex)
}

func TestForeignWorkStopsABuild(t *testing.T) {
	v := rt.New("a")
	tests := []struct {
		name  string
		built bool
		// files are written below experiments/, and all are to be reported.
		files rt.Files
	}{
		{"the lab's, first", false, rt.Files{"public/catalog.json": `{"runs": []}`, "public/runs/r/a/kv_tasks.csv": "x", "v1/runs/r/manifest.json": `{"a": 1}`}},
		{"a lone page", false, rt.Files{"public/index.html": "<p>mine"}},
		{"a lone path page", false, rt.Files{"v1/kv-path.html": "<p>mine"}},
		{"a site with its own sums", false, rt.Files{"public/x": "", "public/SHA256SUMS": string(manifest.Sums([]manifest.Entry{{Path: "x", SHA256: strings.Repeat("0", 64)}}))}},
		{"the lab's marker, since", true, rt.Files{"public/publish_ready.json": `{"ready": true}`}},
		{"the lab's case, since", true, rt.Files{"public/runs/r/a/case.json": `{"gbps": NaN}`, "v1/runs/r/cases/a/case.json": `{"created_by": "mkcatalog"}`}},
		{"the lab's revision, since", true, rt.Files{"v1/runs/r/cases/a/revisions/1.json": `{"a": 1}`}},
		{"the lab's path page, since", true, rt.Files{"v1/kv-path.html": "<html>mine</html>\n"}},
		{"strays, since", true, rt.Files{"public/runs/notes.txt": "x", "v1/README": "x"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			layout := rt.LayoutIn(dir)
			if test.built {
				v.MustBuild(t, layout)
			}
			rt.Write(t, dir, test.files)
			before := rt.Stamps(t, dir)
			var want []string
			for _, path := range slices.Sorted(maps.Keys(test.files)) {
				want = append(want, filepath.Join(dir, path))
			}
			_, buildErr := v.Build(durabletest.Fast, layout)
			_, inspectErr := release.Inspect(layout)
			for _, err := range []error{buildErr, inspectErr} {
				if foreign, ok := errors.AsType[*release.ForeignError](err); !ok || !slices.Equal(foreign.Paths, want) {
					t.Errorf("error = %v, want %q", err, want)
				}
			}
			if !maps.Equal(before, rt.Stamps(t, dir)) {
				t.Errorf("files changed: %q", rt.Read(t, dir))
			}
		})
	}
}

func TestTheRecordDoesNotVouchForTreesThatWereReplaced(t *testing.T) {
	for _, path := range []string{"public/index.html", "v1/kv-path.html"} {
		dir := t.TempDir()
		layout := rt.LayoutIn(dir)
		rt.New("a").MustBuild(t, layout)
		rt.Must(t, os.RemoveAll(filepath.Dir(filepath.Join(dir, path))))
		rt.Write(t, dir, rt.Files{path: "<p>mine"})
		if _, err := release.Inspect(layout); err == nil {
			t.Errorf("%s was taken for ours", path)
		}
	}
}

func TestACopyIsOurs(t *testing.T) {
	layout, copied := rt.NewLayout(t), rt.NewLayout(t)
	v := rt.New("a")
	v.Index = v.Index.With(revision, rt.Signed("old"), "runs/r/cases/a/revisions/1.charts.json", `{"rate": {}}`)
	v.MustBuild(t, layout)
	rt.Write(t, copied.Site, rt.Read(t, layout.Site))
	rt.Write(t, copied.Index, rt.Read(t, layout.Index))
	if got := rt.New("a").MustBuild(t, copied); got.Written+got.Removed != 0 {
		t.Errorf("outcome = %+v", got)
	}
	wantFiles(t, copied.Index, v.Index)
}

func TestAdoptKeepsBothHistories(t *testing.T) {
	layout := rt.NewLayout(t)
	v := rt.New("a", "b")
	v.Index = v.Index.With(revision, rt.Signed("old"))
	v.MustBuild(t, layout)
	rt.New("a", "b").With("index.html", "later").MustBuild(t, layout) // This settles the stamps of the first.

	next := rt.New("a", "b")
	next.Adopt = true
	for _, suffix := range []string{".before-mkcatalog", ".before-mkcatalog-2"} {
		runLabPublisher(t, layout)
		outcome := next.MustBuild(t, layout)
		if want := []string{layout.Site + suffix, layout.Index + suffix}; !slices.Equal(outcome.MovedAside, want) {
			t.Errorf("MovedAside = %q, want %q", outcome.MovedAside, want)
		}
		wantSite(t, layout, next)
		wantFiles(t, layout.Index, v.Index)
		wantFiles(t, layout.Index+suffix, labIndex)
		aside := rt.Read(t, layout.Site+suffix)
		for path, content := range labSite {
			if aside[path] != content {
				t.Errorf("%s was not saved: %q", path, aside)
			}
		}
	}
	if got := next.MustBuild(t, layout); got.MovedAside != nil || got.Written != 0 {
		t.Errorf("with nothing to adopt, outcome = %+v", got)
	}
}

func TestAdoptWaitsForTheCommit(t *testing.T) {
	dir := t.TempDir()
	layout := rt.LayoutIn(dir)
	runLabPublisher(t, layout)
	before := rt.Stamps(t, dir)
	draft, err := release.Begin(t.Context(), durabletest.Fast, layout, true)
	rt.Must(t, err)
	if data, err := draft.Index().Read(caseRecord); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the lab's record reads as ours: %q, %v", data, err)
	}
	_, err = rt.New("a").Stage(draft)
	rt.Must(t, errors.Join(err, draft.Close()))
	if !maps.Equal(before, rt.Stamps(t, dir)) {
		t.Errorf("files changed: %q", rt.Read(t, dir))
	}
}

func TestNothingIsWrittenThroughALinkedFolder(t *testing.T) {
	layout, outside := rt.NewLayout(t), t.TempDir()
	v := rt.New("a")
	v.MustBuild(t, layout)
	rt.Must(t, errors.Join(os.RemoveAll(layout.Site+"/runs"), os.Symlink(outside, layout.Site+"/runs")))
	if _, err := v.Build(durabletest.Fast, layout); err == nil {
		t.Error("the link was taken for ours")
	}
	v.Adopt = true
	_, err := v.Build(durabletest.Mount(durabletest.Fast, layout.Site), layout)
	rt.Must(t, err)
	wantSite(t, layout, v)
	wantFiles(t, outside, rt.Files{})
	if got := rt.Read(t, layout.Site+".before-mkcatalog")["runs"]; got != "-> "+outside {
		t.Errorf("the link was saved as %q", got)
	}
}

func TestAPublisherDuringTheBuildStopsIt(t *testing.T) {
	layout := rt.NewLayout(t)
	draft, err := release.Begin(t.Context(), durabletest.Fast, layout, false)
	rt.Must(t, err)
	defer draft.Close()
	contents, err := rt.New("a").Stage(draft)
	rt.Must(t, err)
	runLabPublisher(t, layout)
	if _, err := draft.Commit(t.Context(), contents); err == nil {
		t.Error("the commit went ahead")
	}
	wantFiles(t, layout.Site, labSite)
	wantFiles(t, layout.Index, labIndex)
}
