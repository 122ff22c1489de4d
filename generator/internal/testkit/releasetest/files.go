package releasetest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"mkcatalog/generator/internal/durable"
)

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TempDir is t.TempDir in memory where the system offers that, for tests that make thousands of files.
func TempDir(t testing.TB) string {
	dir, err := os.MkdirTemp("/dev/shm", "mkcatalog-test-")
	if err != nil {
		return t.TempDir()
	}
	t.Cleanup(func() { Must(t, os.RemoveAll(dir)) })
	return dir
}

// Write writes files into dir in place, as a person or another tool would.
func Write(t testing.TB, dir string, files Files) {
	t.Helper()
	for path, content := range files {
		path = filepath.Join(dir, path)
		Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(t, os.WriteFile(path, []byte(content), 0o644))
	}
}

// Read returns the files below dir, which may be missing. A symlink reads as "-> target".
func Read(t testing.TB, dir string) Files {
	t.Helper()
	files := Files{}
	walk(t, dir, func(path string, info fs.FileInfo) {
		if target, err := os.Readlink(dir + "/" + path); err == nil {
			files[path] = "-> " + target
		} else if !info.IsDir() {
			data, err := os.ReadFile(filepath.Join(dir, path))
			Must(t, err)
			files[path] = string(data)
		}
	})
	return files
}

// Stamps returns the stamps of all files below dir.
func Stamps(t testing.TB, dir string) map[string]durable.Stamp {
	t.Helper()
	stamps := map[string]durable.Stamp{}
	walk(t, dir, func(path string, info fs.FileInfo) {
		if !info.IsDir() {
			stamps[path] = durable.StampOf(info)
		}
	})
	return stamps
}

// Modes returns the modes of dir and of all below it.
func Modes(t testing.TB, dir string) map[string]fs.FileMode {
	t.Helper()
	modes := map[string]fs.FileMode{}
	walk(t, dir, func(path string, info fs.FileInfo) { modes[path] = info.Mode() })
	return modes
}

// Names returns the names in dir, sorted.
func Names(t testing.TB, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	Must(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func walk(t testing.TB, dir string, visit func(path string, info fs.FileInfo)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			visit(path, info)
		}
		return err
	})
	if !errors.Is(err, fs.ErrNotExist) {
		Must(t, err)
	}
}
