// Package labtest gives tests a workspace of their own to edit, and finds the repository's files for them.
package labtest

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Lab is a workspace in a temporary folder. Its methods take slash paths from Dir, and fail the test on any error.
type Lab struct {
	t   testing.TB
	Dir string
}

// New returns a workspace that holds these files.
func New(t testing.TB, files map[string]string) *Lab {
	l := &Lab{t, t.TempDir()}
	for name, text := range files {
		l.Write(name, text)
	}
	return l
}

// Example returns a copy of the synthetic example workspace, or of only the named runs, without its configuration.
func Example(t testing.TB, runs ...string) *Lab {
	l := New(t, nil)
	if len(runs) == 0 {
		l.check(os.CopyFS(l.Dir, os.DirFS(ExampleDir)))
	}
	for _, run := range runs {
		l.check(os.CopyFS(l.Path("result/"+run), os.DirFS(filepath.Join(ExampleDir, "result", run))))
	}
	return l
}

func (l *Lab) check(err error) {
	if l.t.Helper(); err != nil {
		l.t.Fatal(err)
	}
}

// Path returns a file's absolute path.
func (l *Lab) Path(name string) string { return filepath.Join(l.Dir, name) }

// Has reports whether a file or folder exists.
func (l *Lab) Has(name string) bool {
	_, err := os.Lstat(l.Path(name))
	return err == nil
}

// Write creates or replaces a file.
func (l *Lab) Write(name, text string) {
	l.t.Helper()
	l.check(errors.Join(os.MkdirAll(filepath.Dir(l.Path(name)), 0o755), os.WriteFile(l.Path(name), []byte(text), 0o644)))
}

// Read returns a file's content.
func (l *Lab) Read(name string) string {
	l.t.Helper()
	return readFile(l.t, l.Path(name))
}

// ReadJSON decodes a file into target.
func (l *Lab) ReadJSON(name string, target any) {
	l.t.Helper()
	l.check(json.Unmarshal([]byte(l.Read(name)), target))
}

// Replace replaces each old with its new throughout a file. Every old must occur.
func (l *Lab) Replace(name string, oldNew ...string) {
	l.t.Helper()
	text := l.Read(name)
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			l.t.Fatalf("%s does not hold %q", name, oldNew[i])
		}
		text = strings.ReplaceAll(text, oldNew[i], oldNew[i+1])
	}
	l.Write(name, text)
}

// Remove deletes a file or a folder.
func (l *Lab) Remove(name string) {
	l.t.Helper()
	l.check(os.RemoveAll(l.Path(name)))
}

// Files returns the content of every file under a folder, by its path from there. A missing folder is empty.
func (l *Lab) Files(folder string) map[string]string {
	l.t.Helper()
	files := map[string]string{}
	if !l.Has(folder) {
		return files
	}
	l.check(fs.WalkDir(os.DirFS(l.Path(folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name] = l.Read(folder + "/" + name)
		}
		return err
	}))
	return files
}

// Differences lists the paths at which two results of [Lab.Files] differ.
func Differences(a, b map[string]string) []string {
	var paths []string
	for name, text := range a {
		if other, ok := b[name]; !ok || other != text {
			paths = append(paths, name)
		}
	}
	for name := range b {
		if _, ok := a[name]; !ok {
			paths = append(paths, name)
		}
	}
	return paths
}
