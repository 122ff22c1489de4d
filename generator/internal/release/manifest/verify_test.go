package manifest_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"mkcatalog/generator/internal/release/manifest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

const csv = "runs/r/a/kv_tasks.csv"

func write(path, content string) func() error {
	return func() error { return os.WriteFile(path, []byte(content), 0o644) }
}

// edit replaces text in a file. A changed SHA256SUMS is signed anew, so that only its content is at fault.
func edit(path, old, text string) func() error {
	return func() error {
		before, err := os.ReadFile(path)
		after := strings.Replace(string(before), old, text, 1)
		if path == manifest.SumsName {
			hash := func(s string) string { return manifest.Describe("", []byte(s)).SHA256 }
			err = errors.Join(err, edit(manifest.MarkerName, hash(string(before)), hash(after))())
		}
		return errors.Join(err, write(path, after)())
	}
}

func TestVerify(t *testing.T) {
	zeros := strings.Repeat("0", 64)
	list := func(path string) func() error { return edit(manifest.SumsName, "", zeros+"  "+path+"\n") }
	link := func(path string) func() error {
		return func() error {
			return errors.Join(os.Rename(path, "../moved"), os.Symlink(os.Getenv("PWD")+"/../moved", path))
		}
	}
	tests := []struct {
		name   string
		damage func() error
		want   []string
	}{
		{"intact", func() error { return os.Mkdir("empty", 0o755) }, nil},
		{"changed", write(csv, "task\nb\n"), []string{csv + " changed"}},
		{"missing", func() error { return os.Remove(csv) }, []string{csv + " missing"}},
		{"extra", write("runs/.DS_Store", ""), []string{"runs/.DS_Store extra"}},
		{"nested manifest", write("runs/SHA256SUMS", ""), []string{"runs/SHA256SUMS extra"}},
		{"linked file", link(csv), []string{csv + " linked"}},
		{"linked folder", link("runs"), []string{"runs extra", "runs/r/a/case.json missing", csv + " missing"}},
		{"linked marker", link("publish_ready.json"), []string{"publish_ready.json unreadable"}},
		{"pipe", func() error { return errors.Join(os.Remove(csv), syscall.Mkfifo(csv, 0o644)) }, []string{csv + " special"}},
		{"no marker", func() error { return os.Remove("publish_ready.json") }, []string{"publish_ready.json missing"}},
		{"another tool's marker", write("publish_ready.json", `{"ready": true}`), []string{"publish_ready.json malformed"}},
		{"later format", edit("publish_ready.json", `"schema_version": 1`, `"schema_version": 2`), []string{"publish_ready.json malformed"}},
		{"version is a path", edit("publish_ready.json", `"version": "`, `"version": "../`), []string{"publish_ready.json malformed"}},
		{"no time", edit("publish_ready.json", "2026-10-20T", ""), []string{"publish_ready.json malformed"}},
		{"no sums", func() error { return os.Remove("SHA256SUMS") }, []string{"SHA256SUMS missing"}},
		{"escapes", list("../public/index.html"), []string{"../public/index.html escapes"}},
		{"absolute", list("/index.html"), []string{"/index.html escapes"}},
		{"listed twice", list("index.html"), []string{"SHA256SUMS malformed", "index.html changed"}},
		{"lists itself", list("SHA256SUMS"), []string{"SHA256SUMS malformed"}},
		{"bad line", edit("SHA256SUMS", "", "hello\n"), []string{"SHA256SUMS malformed"}},
		{"files", edit("publish_ready.json", `"files": `, `"files": 1`), []string{"publish_ready.json miscounted"}},
		{"bytes", edit("publish_ready.json", `"bytes": `, `"bytes": 1`), []string{"publish_ready.json miscounted"}},
		{"runs", edit("publish_ready.json", `"runs": 1`, `"runs": 2`), []string{"publish_ready.json miscounted"}},
		{"cases", edit("publish_ready.json", `"cases": 1`, `"cases": 2`), []string{"publish_ready.json miscounted"}},
		{"sums made anew", func() error {
			sums, err := os.ReadFile("SHA256SUMS")
			more := manifest.Sums([]manifest.Entry{manifest.Describe("x", nil)})
			return errors.Join(err, write("x", "")(), write("SHA256SUMS", string(sums)+string(more))())
		}, []string{"SHA256SUMS changed", "publish_ready.json miscounted"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			layout := rt.NewLayout(t)
			rt.New("a", "-b").MustBuild(t, layout)
			t.Chdir(layout.Site)
			rt.Must(t, test.damage())
			_, problems, err := manifest.Verify(t.Context(), ".")
			rt.Must(t, err)
			var got []string
			for _, p := range problems {
				got = append(got, fmt.Sprint(p.Path, " ", p.Kind))
			}
			if !slices.Equal(slices.Compact(got), test.want) {
				t.Errorf("problems:\n%v\nwant %q", problems, test.want)
			}
		})
	}
}

func TestSums(t *testing.T) {
	got := manifest.Sums([]manifest.Entry{manifest.Describe("a/b", []byte("abc")), manifest.Describe("a 组", nil)})
	// The hashes are test vectors of SHA-256.
	const want = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  a 组\n" +
		"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a/b\n"
	if string(got) != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func FuzzParseSums(f *testing.F) {
	f.Add(manifest.Sums([]manifest.Entry{manifest.Describe("a/b", nil), manifest.Describe("../c", nil)}))
	f.Fuzz(func(t *testing.T, data []byte) {
		sums, _ := manifest.ParseSums(data)
		var files []manifest.Entry
		for path, hash := range sums {
			if strings.HasPrefix(path, "/") || slices.Contains(strings.Split(path, "/"), "..") {
				t.Errorf("%q escapes", path)
			}
			files = append(files, manifest.Entry{Path: path, SHA256: hash})
		}
		if again, problems := manifest.ParseSums(manifest.Sums(files)); len(problems) > 0 || !maps.Equal(sums, again) {
			t.Errorf("%q came back as %q: %v", sums, again, problems)
		}
	})
}

func FuzzParseMarker(f *testing.F) {
	f.Add(manifest.Marker{SchemaVersion: 1, Version: strings.Repeat("0", 64), GeneratedAt: "2026-10-20T09:30:00Z"}.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := manifest.ParseMarker(data); err == nil {
			if again, err := manifest.ParseMarker(m.Encode()); err != nil || again != m || strings.ContainsAny(m.Version, "./") {
				t.Errorf("%+v came back as %+v: %v", m, again, err)
			}
		}
	})
}

func FuzzParseCatalog(f *testing.F) {
	f.Add([]byte(rt.New("b", "a", "-c").Site["catalog.json"]))
	f.Fuzz(func(t *testing.T, data []byte) {
		if c, err := manifest.ParseCatalog(data); err == nil {
			if lacking := c.Lacks(slices.Concat(c.Cases, c.Excluded, []string{"no slash"})); !slices.Equal(lacking, []string{"no slash"}) {
				t.Errorf("%+v lacks %q", c, lacking)
			}
		}
	})
}
