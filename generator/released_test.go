package generator_test

import (
	"archive/tar"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func unpack(t *testing.T, archive string) *labtest.Lab {
	file, err := os.Open(archive)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := zstd.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	defer unzipped.Close()
	lab, entries := labtest.New(t, nil), tar.NewReader(unzipped)
	for {
		entry, err := entries.Next()
		switch {
		case errors.Is(err, io.EOF):
			return lab
		case err != nil:
		case entry.Typeflag == tar.TypeDir:
			err = os.MkdirAll(lab.Path(entry.Name), 0o755)
		case entry.Typeflag == tar.TypeSymlink:
			err = os.Symlink(entry.Linkname, lab.Path(entry.Name))
		case entry.Typeflag == tar.TypeLink:
			err = os.Link(lab.Path(entry.Linkname), lab.Path(entry.Name))
		default:
			var data []byte
			data, err = io.ReadAll(entries)
			lab.Write(entry.Name, string(data))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// Each archive is what one release stored: a synthetic workspace whose one case has two revisions,
// with its index and site, and in www/ a host's root with both versions. From series 3 on,
// it also has a redacted text and a withdrawn run. None is ever made again.
func TestWhatEarlierReleasesStoredStillOpens(t *testing.T) {
	t.Parallel()
	archives, _ := filepath.Glob(filepath.Join(labtest.Root(), "testdata", "released", "*.tar.zst"))
	if len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, archive := range archives {
		lab := unpack(t, archive)
		for _, site := range []string{siteFolder, "www/current"} {
			if _, err := generator.Verify(t.Context(), lab.Path(site)); err != nil {
				t.Error(err)
			}
		}
		first, second := lab.Read(newIndex+"revisions/1.json"), lab.Read(newIndex+"case.json")

		settings := strings.Replace(lab.Read("mkcatalog.yaml"), "a second value, ttft_mean_s: 2", "a third value, ttft_mean_s: 3", 1)
		if rest, redacts := strings.CutPrefix(settings, "redact: [ACME]\n"); redacts {
			lab.Write("mkcatalog.yaml", rest)
			mustRefuse(t, lab, generator.Options{}, "--allow-republish")
		}
		lab.Write("mkcatalog.yaml", settings)
		report := mustBuild(t, lab, generator.Options{})
		if lab.Read(newIndex+"revisions/1.json") != first || lab.Read(newIndex+"revisions/2.json") != second || findingCodes(report) != "" {
			t.Errorf("%s: the history did not carry over; findings: %s", archive, findingCodes(report))
		}
		if page := lab.Read(newFolder + "index.html"); !strings.Contains(page, "a second value") {
			t.Errorf("%s: the page lacks the old revision", archive)
		}

		root := lab.Path("www")
		if _, err := generator.Switch(t.Context(), generator.SwitchOptions{From: report.Site, Root: root}); err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{second, first} {
			if _, err := generator.Rollback(t.Context(), root); err != nil || lab.Read("www/current/runs/"+newRun+"/"+newCase+"/case.json") != want {
				t.Errorf("%s: a rollback did not bring the old release back: %v", archive, err)
			}
		}
	}
}
