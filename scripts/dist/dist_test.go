package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestArchiveDependsOnlyOnItsMembers(t *testing.T) {
	program, page := member{"mkcatalog", 0o755, []byte("binary")}, member{"notes/a.md", 0o644, []byte("text")}
	when := time.Unix(1_800_000_000, 0)
	first, err := archive("top", []member{program, page}, when.UTC())
	check(t, err)
	second, err := archive("top", []member{page, program}, when.In(time.FixedZone("", 8*3600)))
	check(t, err)
	if !bytes.Equal(first, second) {
		t.Error("the order of the members or the time zone changed the bytes")
	}

	unzipped, err := gzip.NewReader(bytes.NewReader(first))
	check(t, err)
	header, err := tar.NewReader(unzipped).Next()
	check(t, err)
	if header.Name != "top/mkcatalog" || header.Mode != 0o755 || !header.ModTime.Equal(when) {
		t.Errorf("the first member is %+v", header)
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	root := t.TempDir()
	check(t, os.CopyFS(root, fstest.MapFS{
		"LICENSE.txt":     {Data: []byte("module terms")},
		"license.go":      {Data: []byte("source code")},
		"used/COPYING":    {Data: []byte("nested terms")},
		"used/inner/a.go": {},
		"unused/LICENSE":  {Data: []byte("unlinked terms")},
	}))
	text, err := render(linkedModules("example.org/m v1.0.0\t" + root + "\t" + root + "/used/inner"))
	check(t, err)
	for part, want := range map[string]bool{
		"example.org/m v1.0.0": true, "module terms": true, "nested terms": true,
		"source code": false, "unlinked terms": false, root: false,
	} {
		if strings.Contains(string(text), part) != want {
			t.Errorf("holding %q should be %t in:\n%s", part, want, text)
		}
	}

	if _, err := render(map[string]component{"bare": whole(t.TempDir())}); err == nil {
		t.Error("a component without a licence passed")
	}
}
