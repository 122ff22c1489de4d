package release_test

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func wantSite(t *testing.T, layout release.Layout, v rt.Version) {
	t.Helper()
	if !v.Is(t, layout.Site) {
		t.Fatalf("the site is\n%q\nwant it to verify as\n%q", rt.Read(t, layout.Site), v.Site)
	}
}

func wantFiles(t *testing.T, dir string, want rt.Files) {
	t.Helper()
	if got := rt.Read(t, dir); !maps.Equal(got, want) {
		t.Fatalf("%s holds\n%q\nwant\n%q", dir, got, want)
	}
}

func TestFirstBuild(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	layout := rt.NewLayout(t)
	v := rt.New("a", "组 #1 100%", "-c")
	outcome, err := v.Build(durable.OS, layout)
	rt.Must(t, err)
	wantSite(t, layout, v)
	wantFiles(t, layout.Index, v.Index)

	var bytes int64
	for _, content := range v.Site {
		bytes += int64(len(content))
	}
	if m := outcome.Marker; m.Files != 6 || m.Bytes != bytes || m.Runs != 1 || m.Cases != 2 || m.GeneratedAt != "2026-10-20T09:30:00+08:00" {
		t.Errorf("marker = %+v", m)
	}
	if outcome.Written != 6+2+4 {
		t.Errorf("Written = %d, want the site, its two manifests and the index", outcome.Written)
	}
	for _, dir := range []string{layout.Site, layout.Index} {
		for path, mode := range rt.Modes(t, dir) {
			if mode != 0o644 && mode != fs.ModeDir|0o755 {
				t.Errorf("%s has mode %v", path, mode)
			}
		}
	}
	if _, err := exec.LookPath("sha256sum"); err == nil {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", "sha256sum --strict --quiet -c SHA256SUMS && sha256sum SHA256SUMS")
		cmd.Dir = layout.Site
		if out, err := cmd.CombinedOutput(); err != nil || !strings.HasPrefix(string(out), outcome.Marker.Version) {
			t.Errorf("sha256sum: %v: %s", err, out)
		}
	}
}

func TestNothingToDoChangesNoFile(t *testing.T) {
	layout := rt.NewLayout(t)
	v := rt.New("a", "b")
	first := v.MustBuild(t, layout)
	v.Now = v.Now.Add(time.Hour)
	unchanged := func(dirs ...string) {
		t.Helper()
		for _, dir := range dirs {
			before := rt.Stamps(t, dir)
			if got := v.MustBuild(t, layout); got.Marker != first.Marker || got.Written+got.Removed != 0 {
				t.Errorf("outcome = %+v", got)
			}
			if !maps.Equal(before, rt.Stamps(t, dir)) {
				t.Errorf("%s changed", dir)
			}
		}
	}
	unchanged(filepath.Dir(layout.Site))
	rt.Must(t, os.RemoveAll(layout.State))
	unchanged(layout.Site, layout.Index, layout.State)
}

func TestAnotherGeneratorRenewsOnlyTheMarker(t *testing.T) {
	layout := rt.NewLayout(t)
	v := rt.New("a")
	first := v.MustBuild(t, layout)
	v.Generator.Version = "2"
	if got := v.MustBuild(t, layout); got.Written != 1 || got.Marker.Version != first.Marker.Version || got.Marker.Generator.Version != "2" {
		t.Errorf("outcome = %+v", got)
	}
}

func TestEachContentOfAPathHasALaterSecond(t *testing.T) {
	layout := rt.NewLayout(t)
	base := rt.New("a")
	base.With("x", "0").MustBuild(t, layout)
	last := rt.Stamps(t, layout.Site)
	steps := []struct {
		name   string
		before func()
	}{
		{"changed", func() {}},
		{"deleted and back", func() { base.MustBuild(t, layout) }},
		{"deleted and back without the state", func() { base.MustBuild(t, layout); rt.Must(t, os.RemoveAll(layout.State)) }},
		{"site deleted", func() { rt.Must(t, os.RemoveAll(layout.Site)) }},
	}
	for i, step := range steps {
		step.before()
		base.With("x", string(rune('1'+i))).MustBuild(t, layout)
		now := rt.Stamps(t, layout.Site)
		for _, path := range []string{"x", "SHA256SUMS", "publish_ready.json"} {
			if now[path].ModNS/1e9 <= last[path].ModNS/1e9 {
				t.Errorf("%s: the mtime of %s went from %d to %d", step.name, path, last[path].ModNS, now[path].ModNS)
			}
		}
		if step.name != "site deleted" && now["index.html"] != last["index.html"] {
			t.Errorf("%s: an unchanged file was touched", step.name)
		}
		last = now
	}
}

func TestPathsChangeShape(t *testing.T) {
	layout := rt.NewLayout(t)
	for _, path := range []string{"x", "x/y/z", "X/y/z", "X/y", "x"} {
		v := rt.New("a").With(path, "text")
		v.MustBuild(t, layout)
		wantSite(t, layout, v)
	}
	if got, want := rt.Names(t, layout.Site), []string{"SHA256SUMS", "catalog.json", "index.html", "publish_ready.json", "runs", "x"}; !slices.Equal(got, want) {
		t.Errorf("the site holds %q, want %q", got, want)
	}
}

func TestTheIndexOnlyGrows(t *testing.T) {
	layout := rt.NewLayout(t)
	both := rt.New("a", "b")
	both.MustBuild(t, layout)
	if got := rt.New("a").MustBuild(t, layout); got.Removed != 2 {
		t.Errorf("Removed = %d, want the two files of b", got.Removed)
	}
	wantFiles(t, layout.Index, both.Index)
}

func TestRefusedCommitsLeaveNothing(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	tests := map[string]struct {
		v    rt.Version
		ctx  context.Context
		more []manifest.Entry
	}{
		"no case":                {v: rt.New("-a"), ctx: t.Context()},
		"not a catalog":          {v: rt.New("a").With("catalog.json", "{"), ctx: t.Context()},
		"as a file and":          {v: rt.New("a").With("runs", "x"), ctx: t.Context()},
		"neither staged nor":     {v: rt.New("a"), ctx: t.Context(), more: []manifest.Entry{{Path: "x"}}},
		"listed twice":           {v: rt.New("a"), ctx: t.Context(), more: []manifest.Entry{{Path: "index.html"}}},
		context.Canceled.Error(): {v: rt.New("a"), ctx: cancelled},
	}
	for want, test := range tests {
		root := t.TempDir()
		draft, err := release.Begin(t.Context(), durabletest.Fast, rt.LayoutIn(root+"/experiments"), false)
		rt.Must(t, err)
		contents, err := test.v.Stage(draft)
		rt.Must(t, err)
		contents.Site = append(contents.Site, test.more...)
		if _, err := draft.Commit(test.ctx, contents); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
		rt.Must(t, draft.Close())
		if left := rt.Names(t, root); left != nil {
			t.Errorf("%s: left %q", want, left)
		}
	}
}

func TestPathsStayInTheTree(t *testing.T) {
	for _, path := range []string{"../x.csv", "/x", "a//b", `a\b`, "a\nb", "."} {
		if _, err := rt.New("a").With(path, "x").Build(durabletest.Fast, rt.NewLayout(t)); err == nil {
			t.Errorf("%q was accepted", path)
		}
	}
}

func TestOneBuildAtATime(t *testing.T) {
	layout := rt.NewLayout(t)
	v := rt.New("a")
	v.MustBuild(t, layout)
	draft, err := release.Begin(t.Context(), durabletest.Fast, layout, false)
	rt.Must(t, err)
	sameIndex := rt.NewLayout(t)
	sameIndex.Index = layout.Index
	for _, other := range []release.Layout{layout, sameIndex} {
		if _, err := v.Build(durabletest.Fast, other); !errors.Is(err, release.ErrBusy) {
			t.Errorf("error = %v, want ErrBusy", err)
		}
	}
	rt.Must(t, draft.Close())
	v.MustBuild(t, sameIndex)
}

func TestALinkToAMissingMountIsAnErrorAndNotBusy(t *testing.T) {
	layout := rt.NewLayout(t)
	rt.Must(t, os.Symlink("unmounted/experiments", filepath.Dir(layout.Site)))
	if _, err := rt.New("a").Build(durabletest.Fast, layout); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
}

func TestTreesMayBeSymlinks(t *testing.T) {
	dir := t.TempDir()
	layout := rt.LayoutIn(dir)
	rt.Must(t, errors.Join(os.Symlink("not/yet", layout.Site), os.Symlink(t.TempDir(), layout.Index)))
	for _, v := range []rt.Version{rt.New("a"), rt.New("a", "b")} {
		v.MustBuild(t, layout)
		if !v.Is(t, dir+"/not/yet") {
			t.Errorf("the link's target holds %q", rt.Read(t, dir+"/not/yet"))
		}
		wantFiles(t, layout.Index, v.Index)
	}
}
