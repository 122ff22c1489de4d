package site

import (
	"slices"
	"strings"
	"testing"
)

func TestWhenFetchingPays(t *testing.T) {
	files := catalogFiles(t, payoffRuns()...)
	speedups := textOf(t, files["payoff.html"], "speedups")
	wantText(t, speedups, "100G declared concurrency 1 Size Prefix 100% 16K 1.67× ties at about 4.00 Gbit/s 2 in all: 1.25–1.67×", "16K 0.50× loses")
	refuseText(t, speedups, "20%", "0.96×")
	wantText(t, textOf(t, files["payoff.html"], "break_even"), "An estimate", "no overlap of transfer and compute")
	wantText(t, files["payoff.js"], `"name":"fast/16384_c1_f100","value":[0,4]`)
	header, row, _ := strings.Cut(files["catalog.csv"], "\n")
	if at := slices.Index(strings.Split(header, ","), "break_even_gbps"); at < 0 || strings.Split(row, ",")[at] != "4" {
		t.Errorf("catalog.csv has no break-even rate of 4:\n%s", files["catalog.csv"])
	}
}
