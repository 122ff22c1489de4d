package site

import (
	"encoding/csv"
	"fmt"
	"maps"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func TestSpreadsheet(t *testing.T) {
	run := sampleRun("r", "10G", sampleCase("", 16384, 1, 0, 0, 3), sampleCase("", 16384, 1, 100, 8.902314436090224, 2))
	run.Title = null.Of(`=HYPERLINK("x"),上海`)
	files := byPath(t)(newSite(t).Catalog(&catalog.Catalog{Runs: []catalog.Run{run}}))
	text, marked := strings.CutPrefix(files["catalog.csv"], "\uFEFF")
	lines, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(lines) != 3 {
		t.Fatalf("got %d lines, byte order mark %v, error %v", len(lines), marked, err)
	}
	cells := map[string][2]string{}
	for i, name := range lines[0] {
		cells[name] = [2]string{lines[1][i], lines[2][i]}
	}
	for name, want := range map[string][2]string{
		"effective_gbps": {"", "8.902314436090224"},
		"payload_bytes":  {"0", "1000000000"},
		"ttft_speedup":   {"", "1.5"},
		"ttft_baseline":  {"", "r/16384_c1_f0"},
		"run_title":      {`'=HYPERLINK("x"),上海`, `'=HYPERLINK("x"),上海`},
	} {
		if cells[name] != want {
			t.Errorf("%s is %q, want %q", name, cells[name], want)
		}
	}
}

func TestHomeTellsHowEachRunWent(t *testing.T) {
	run := sampleRun("r", "10G", sampleCase("", 16384, 1, 100, 9, 2))
	run.Status, run.Planned, run.Pending = catalog.InProgress, null.Of[int64](3), []string{"c03"}
	run.Excluded = []catalog.Exclusion{{CaseID: "c02", Reason: catalog.NotAccepted}}
	run.Fulfilled = null.Of[int64](1)
	checked := sampleRun("v", "100G")
	checked.Network.Verified = true
	files := byPath(t)(newSite(t).Catalog(&catalog.Catalog{Runs: []catalog.Run{run, checked}}))
	wantText(t, textOf(t, files["index.html"], "runs"), "10G declared in progress 1 / 3 1 excluded 1 pending", "100G verified")
	wantText(t, textOf(t, files["index.zh.html"], "runs"), "10G 声明 进行中 1 / 3")
}

func TestDefaultLanguageTakesThePlainNames(t *testing.T) {
	s, err := New(Options{Language: "zh"})
	if err != nil {
		t.Fatal(err)
	}
	files := byPath(t)(s.Catalog(fullCatalog(1)))
	wantText(t, files["index.html"], `<html lang="zh-CN"`, `href="index.en.html">English`)
	wantText(t, files["compare.en.html"], `<html lang="en"`, `href="compare.html">中文`)
	if strings.Contains(files["index.html"], "合成数据") {
		t.Error("real data is called synthetic")
	}
	if _, err := New(Options{Language: "fr"}); err == nil {
		t.Error("French was accepted")
	}
}

func TestCatalogIsDeterministic(t *testing.T) {
	render := func() map[string]string { return byPath(t)(newSite(t).Catalog(fullCatalog(3))) }
	if first, second := render(), render(); !maps.Equal(first, second) {
		t.Error("two renderings differ")
	}
}

func BenchmarkCatalog(b *testing.B) {
	for _, rounds := range []int{10, 100} {
		b.Run(fmt.Sprint(64*rounds, "_cases"), func(b *testing.B) {
			s, c := newSite(b), fullCatalog(rounds)
			for b.Loop() {
				if _, err := s.Catalog(c); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
