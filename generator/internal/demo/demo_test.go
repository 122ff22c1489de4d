package demo

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mkcatalog/generator/internal/digest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir, name, content string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
}

// snapshot returns each file's hash and mtime, and an empty string for each folder.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	state := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		check(t, err)
		state[name] = ""
		if entry.Type().IsRegular() {
			data, err := os.ReadFile(filepath.Join(dir, name))
			check(t, err)
			info, err := entry.Info()
			check(t, err)
			state[name] = digest.Of(data) + info.ModTime().String()
		}
		return nil
	}))
	return state
}

// writeSources does what Write does, with a few small files.
func writeSources(dir string, sources files) error {
	out, err := openFolder(context.Background(), dir)
	if err != nil {
		return err
	}
	if err := out.write(".", sources); err != nil {
		return err
	}
	return out.finish()
}

// builtDemo returns a small demo with the outline of a site.
func builtDemo(t *testing.T) string {
	dir := t.TempDir()
	check(t, writeSources(dir, files{"mkcatalog.yaml": []byte("a"), "result/old/c1/summary.json": []byte("b")}))
	put(t, dir, "experiments/public/index.html", "")
	put(t, dir, "experiments/public/SHA256SUMS", ledgerLine("index.html", digest.Of(nil)))
	put(t, dir, "experiments/public/publish_ready.json", "")
	put(t, dir, "experiments/v1/runs/old/cases/c1/case.json", "")
	put(t, dir, "experiments/.mkcatalog/cache/entry", "")
	put(t, dir, "experiments/v1/.mkcatalog-journal", "")
	put(t, dir, "result/old/.DS_Store", "")
	return dir
}

func TestSecondWriteChangesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "demo")
	check(t, Write(t.Context(), dir, Options{}))
	put(t, dir, "experiments/v1/kv-path.html", "built")
	long := time.Now().Add(-time.Hour)
	for name := range snapshot(t, dir) {
		check(t, os.Chtimes(filepath.Join(dir, name), long, long))
	}

	before := snapshot(t, dir)
	check(t, Write(t.Context(), dir, Options{}))
	if !maps.Equal(before, snapshot(t, dir)) {
		t.Error("the second Write changed the folder")
	}
}

func TestOtherSourcesReplaceTheOldOnesAndTheirSite(t *testing.T) {
	dir := builtDemo(t)
	check(t, writeSources(dir, files{"mkcatalog.yaml": []byte("a"), "result/new/manifest.json": []byte("c")}))

	got := slices.Sorted(maps.Keys(snapshot(t, dir)))
	want := []string{".", ledgerName, "mkcatalog.yaml", "result", "result/new", "result/new/manifest.json"}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestRefusesWhatIsNotOurs(t *testing.T) {
	refused := func(t *testing.T, dir, culprit string) {
		t.Helper()
		before := snapshot(t, dir)
		if err := Write(t.Context(), dir, Options{}); err == nil || !strings.Contains(err.Error(), culprit) {
			t.Errorf("got error %v, want one that names %s", err, culprit)
		}
		if !maps.Equal(before, snapshot(t, dir)) {
			t.Error("the folder was changed")
		}
	}
	for _, name := range []string{
		"thesis.txt", "mkcatalog.yaml", "result/old/c1/summary.json", "result/old/NOTES.md",
		"experiments/mine.txt", "experiments/public/mine.html", "experiments/v1/runs/old/mine.json",
	} {
		t.Run("added or edited "+name, func(t *testing.T) {
			dir := builtDemo(t)
			put(t, dir, name, "mine")
			refused(t, dir, name)
		})
	}
	t.Run("a site without a demo", func(t *testing.T) {
		dir := t.TempDir()
		put(t, dir, "experiments/v1/kv-path.html", "")
		refused(t, dir, "experiments")
	})
	t.Run("a link in place of a folder", func(t *testing.T) {
		dir := builtDemo(t)
		check(t, os.RemoveAll(filepath.Join(dir, "result")))
		check(t, os.Symlink(t.TempDir(), filepath.Join(dir, "result")))
		refused(t, dir, "result")
	})
}

func TestAnInterruptedDemoIsStillOurs(t *testing.T) {
	dir := builtDemo(t)
	out, err := openFolder(t.Context(), dir)
	check(t, err)
	check(t, out.write(".", files{"mkcatalog.yaml": []byte("half way"), "notes/a.md": nil}))

	check(t, writeSources(dir, files{"mkcatalog.yaml": []byte("done")}))
	if got := snapshot(t, dir); len(got) != 3 {
		t.Errorf("the folder holds %q, want only the ledger and mkcatalog.yaml", slices.Sorted(maps.Keys(got)))
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Write(ctx, t.TempDir(), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestRefusesImpossibleRounds(t *testing.T) {
	for _, rounds := range []int{-1, maxRounds + 1} {
		if Write(t.Context(), t.TempDir(), Options{Rounds: rounds}) == nil {
			t.Errorf("%d rounds were accepted", rounds)
		}
	}
}
