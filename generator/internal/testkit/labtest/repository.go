package labtest

import (
	"os"
	"path/filepath"
	"testing"
)

// ExampleDir is the synthetic example workspace. A test that edits or builds it takes a copy from [Example].
var ExampleDir = filepath.Join(Root(), "testdata", "example")

// Root returns the repository's top folder.
func Root() string { return root }

// root is found before any test can leave its package's folder. It is empty in a child process that starts elsewhere.
var root = func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	return ""
}()

// Source returns a file of the repository, by its slash path from the top.
func Source(t testing.TB, name string) string {
	t.Helper()
	return readFile(t, filepath.Join(Root(), name))
}

// Public returns a real file from another project. Without it the test is skipped.
func Public(t testing.TB, name string) string {
	t.Helper()
	return readFile(t, beside(t, "public", name))
}

// DocumentsDir returns the folder of the lab's own documents. Without it the test is skipped.
func DocumentsDir(t testing.TB) string {
	t.Helper()
	return beside(t, "reference")
}

// beside finds what is not ours to distribute, and so is kept beside the repository.
func beside(t testing.TB, names ...string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", filepath.Join(names...))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs a sample from outside the repository: %v", err)
	}
	return path
}

// Lacks skips a test that needs something which is not installed. Under CI it fails the test instead.
func Lacks(t testing.TB, message string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(message)
	}
	t.Skip(message)
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
