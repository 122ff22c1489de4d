package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
)

func TestRatioIsTheMedianOfThePairs(t *testing.T) {
	// The ratio of the medians would be 4 ÷ 2.
	top := []sample{{seconds: 1}, {seconds: 4}, {seconds: 9}}
	bottom := []sample{{seconds: 1}, {seconds: 2}, {seconds: 9}}
	var got table
	got.ratio("a ÷ b", top, bottom, times)

	want := []string{"a ÷ b", "1", "4 s ÷ 2 s; 3 pairs, from 1 to 2"}
	if !slices.Equal(got.rows[0], want) {
		t.Errorf("got %q, want %q", got.rows[0], want)
	}
}

func TestAPagesDataLeavesOutTheSitesAssets(t *testing.T) {
	const page = `<script src="../assets/a.js"></script><script defer src=d.js?v=1></script>`
	site := t.TempDir()
	for name, content := range map[string]string{"r/index.html": page, "r/d.js": "12345", "assets/a.js": strings.Repeat("a", 999)} {
		name = filepath.Join(site, name)
		if os.MkdirAll(filepath.Dir(name), 0o755) != nil || os.WriteFile(name, []byte(content), 0o644) != nil {
			t.Fatal("cannot write", name)
		}
	}
	pages, err := weighPages(site, "*/*.html")
	if got, want := pages["r/index.html"].data, float64(len(page)+5); got != want || err != nil {
		t.Errorf("got %v bytes and %v, want %v", got, err, want)
	}
}

// Cases that were excluded or doubted would make the benchmark too easy.
func TestTheCampaignBuildsCleanly(t *testing.T) {
	dir := t.TempDir()
	if err := writeCampaign(workspace(dir), 4, 4); err != nil {
		t.Fatal(err)
	}
	report, err := generator.Build(t.Context(), generator.Options{Workspace: dir, Strict: true})
	if err != nil || report.Published != 4*9 {
		t.Errorf("published %d cases, with error %v", report.Published, err)
	}
}
