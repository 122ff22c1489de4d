package release_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"mkcatalog/generator/internal/release"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func TestDamageIsRepaired(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "outside")
	rt.Must(t, os.WriteFile(outside, []byte("keep"), 0o644))
	damages := map[string]func(path string) error{
		"deleted":   os.Remove,
		"truncated": func(path string) error { return os.Truncate(path, 5) },
		"emptied":   func(path string) error { return os.WriteFile(path, []byte("{}"), 0o644) },
		"private":   func(path string) error { return os.Chmod(path, 0o600) },
		"a link":    func(path string) error { return errors.Join(os.Remove(path), os.Symlink(outside, path)) },
		"a folder":  func(path string) error { return errors.Join(os.Remove(path), os.Mkdir(path, 0o755)) },
		"same size and mtime": func(path string) error {
			info, _ := os.Stat(path)
			return errors.Join(os.WriteFile(path, make([]byte, info.Size()), 0o644), os.Chtimes(path, time.Time{}, info.ModTime()))
		},
	}
	v := rt.New("a")
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			layout := rt.NewLayout(t)
			v.MustBuild(t, layout)
			for _, keepState := range []bool{true, false} {
				for _, dir := range []string{layout.Site, layout.Index} {
					for path := range rt.Read(t, dir) {
						if !keepState && path == "SHA256SUMS" {
							continue // Then nothing says which files are ours.
						} else if !keepState {
							rt.Must(t, os.RemoveAll(layout.State))
						}
						rt.Must(t, damage(filepath.Join(dir, path)))
						v.MustBuild(t, layout)
						wantSite(t, layout, v)
						wantFiles(t, layout.Index, v.Index)
						if mode := rt.Modes(t, dir)[path]; mode != 0o644 {
							t.Fatalf("%s has mode %v", path, mode)
						}
					}
				}
			}
			wantFiles(t, filepath.Dir(outside), rt.Files{"outside": "keep"})
		})
	}
}

func TestLitterMakesNoNewVersion(t *testing.T) {
	layout := rt.NewLayout(t)
	v := rt.New("a")
	v.MustBuild(t, layout)
	rt.Write(t, layout.Site, rt.Files{".DS_Store": "x", "runs/r/._a": "x", "old/.DS_Store": "x"})
	rt.Write(t, layout.Index, rt.Files{"runs/.DS_Store": "x"})
	if got := v.MustBuild(t, layout); got.Written != 0 || got.Removed != 3 {
		t.Errorf("outcome = %+v", got)
	}
	wantSite(t, layout, v)
}

func TestPublishedSurvivesDeletions(t *testing.T) {
	for name, deleted := range map[string]string{"nothing": "none", "site": "public", "state": ".state", "catalog": "public/catalog.json"} {
		layout := rt.NewLayout(t)
		rt.New("a", "c").MustBuild(t, layout)
		rt.New("b", "a", "-c").MustBuild(t, layout)
		rt.Must(t, os.RemoveAll(filepath.Join(filepath.Dir(layout.Site), deleted)))
		if got, err := release.Inspect(layout); err != nil || !slices.Equal(got, []string{"r/a", "r/b"}) {
			t.Errorf("without the %s: published = %q, %v", name, got, err)
		}
	}
}
