// Package releasetest makes small synthetic sites, and looks at trees of files, for tests.
package releasetest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/testkit/durabletest"
)

// Files maps paths to content.
type Files map[string]string

// With returns a copy of f with more paths and contents, given in pairs.
func (f Files) With(pairs ...string) Files {
	f = maps.Clone(f)
	for pair := range slices.Chunk(pairs, 2) {
		f[pair[0]] = pair[1]
	}
	return f
}

// Signed returns a JSON record that bears mkcatalog's signature.
func Signed(note string) string { return `{"generated_by": "mkcatalog", "note": "` + note + `"}` }

// Version is the input of a build.
type Version struct {
	Site, Index Files
	Now         time.Time
	Generator   manifest.Generator
	Adopt       bool
	// Cases holds the published cases, as "r/<case_id>".
	Cases []string
}

// New returns a version with one run, "r", and these cases. One whose name starts with "-" is withdrawn.
func New(cases ...string) Version {
	v := Version{
		Site:  Files{"index.html": "<p>" + strings.Join(cases, " ")},
		Index: Files{"kv-path.html": "<meta name=generator content=mkcatalog></html>", "runs/r/manifest.json": Signed("run")},
		Now:   time.Date(2026, 10, 20, 9, 30, 0, 0, time.FixedZone("", 8*60*60)),
	}
	var published, excluded []any
	for _, id := range cases {
		if id, ok := strings.CutPrefix(id, "-"); ok {
			excluded = append(excluded, map[string]string{"case_id": id, "reason": "withdrawn"})
			continue
		}
		published = append(published, map[string]string{"case_id": id})
		v.Cases = append(v.Cases, "r/"+id)
		v.Site["runs/r/"+id+"/case.json"] = Signed(id)
		v.Site["runs/r/"+id+"/kv_tasks.csv"] = "task\n" + id + "\n"
		v.Index["runs/r/cases/"+id+"/case.json"] = Signed(id)
	}
	catalog, _ := json.Marshal(map[string]any{ // It holds only strings.
		"generated_by": "mkcatalog",
		"runs":         []any{map[string]any{"run_id": "r", "cases": published, "excluded": excluded}},
	})
	v.Site["catalog.json"] = string(catalog)
	return v
}

// Large returns a version for benchmarks, in which each case has twelve files, ten of them of this size.
func Large(cases, size int) Version {
	ids := make([]string, cases)
	for i := range ids {
		ids[i] = fmt.Sprintf("c%03d_16384_c128_f100_a001", i)
	}
	v, content := New(ids...), strings.Repeat("x", size)
	for _, id := range ids {
		for i := range 10 {
			v.Site[fmt.Sprintf("runs/r/%s/table_%d.txt", id, i)] = content
		}
	}
	return v
}

// With returns a copy of v with more files in its site.
func (v Version) With(pairs ...string) Version {
	v.Site = v.Site.With(pairs...)
	return v
}

// NewLayout returns folders that do not exist yet, nor does their parent.
func NewLayout(t testing.TB) release.Layout {
	return LayoutIn(filepath.Join(TempDir(t), "experiments"))
}

// LayoutIn returns the folders public, v1 and .state of dir.
func LayoutIn(dir string) release.Layout {
	return release.Layout{Site: dir + "/public", Index: dir + "/v1", State: dir + "/.state"}
}

// Build publishes v.
func (v Version) Build(fsys durable.FS, layout release.Layout) (_ release.Outcome, err error) {
	draft, err := release.Begin(context.Background(), fsys, layout, v.Adopt)
	if err != nil {
		return release.Outcome{}, err
	}
	defer func() { err = errors.Join(err, draft.Close()) }()
	contents, err := v.Stage(draft)
	if err != nil {
		return release.Outcome{}, err
	}
	return draft.Commit(context.Background(), contents)
}

// MustBuild publishes v, or fails the test.
func (v Version) MustBuild(t testing.TB, layout release.Layout) release.Outcome {
	t.Helper()
	outcome, err := v.Build(durabletest.Fast, layout)
	Must(t, err)
	return outcome
}

// Stage puts v into a draft. It streams the CSV files.
func (v Version) Stage(draft *release.Draft) (contents release.Contents, err error) {
	contents = release.Contents{Now: v.Now, Generator: v.Generator}
	contents.Site, err = stage(draft.Site(), v.Site)
	if err == nil {
		contents.Index, err = stage(draft.Index(), v.Index)
	}
	return contents, err
}

func stage(tree *release.Tree, files Files) (staged []manifest.Entry, err error) {
	for _, path := range slices.Sorted(maps.Keys(files)) {
		var f manifest.Entry
		var w *release.Writer
		if !strings.HasSuffix(path, ".csv") {
			f, err = tree.Put(path, []byte(files[path]))
		} else if w, err = tree.Create(path); err == nil {
			_, _ = w.Write([]byte(files[path])) // After a failure, Finish fails too.
			f, err = w.Finish()
		}
		if err != nil {
			return nil, err
		}
		staged = append(staged, f)
	}
	return staged, nil
}

// Is reports whether dir verifies and holds exactly the site of v.
func (v Version) Is(t testing.TB, dir string) bool {
	t.Helper()
	if _, problems, err := manifest.Verify(context.Background(), dir); err != nil || len(problems) > 0 {
		return false
	}
	files := Read(t, dir)
	delete(files, manifest.MarkerName)
	delete(files, manifest.SumsName)
	return maps.Equal(files, v.Site)
}
