package site

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func TestWhenFetchingPays(t *testing.T) {
	files := catalogFiles(t, payoffRuns()...)
	speedups := textOf(t, files["payoff.html"], "speedups")
	wantText(t, speedups, "100G declared model-a", "concurrency 1 Size Prefix 100% 16K 1.67× 2 in all: 1.25–1.67×", "16K 0.50× loses")
	refuseText(t, speedups, "20%", "0.96×", "Gbit/s")
	header, row, _ := strings.Cut(files["catalog.csv"], "\n")
	if at := slices.Index(strings.Split(header, ","), "break_even_gbps"); at < 0 || strings.Split(row, ",")[at] != "4" {
		t.Errorf("catalog.csv has no break-even rate of 4:\n%s", files["catalog.csv"])
	}
}

func TestASpeedupSaysWhatItRestsOn(t *testing.T) {
	at := func(size int64, share, ttft float64) *catalog.Case { return sampleCase("", size, 1, share, 8, ttft) }
	second, hot := at(4096, 0, 3), at(16384, 100, 0.5)
	second.CaseID, hot.CaseID, hot.Role = "second", "hot", catalog.Control
	runs := []catalog.Run{
		sampleRun("new", "100G", at(16384, 100, 4), at(16384, 0, 2), hot, at(4096, 100, 2), at(4096, 0, 1), second),
		sampleRun("old", "100G", at(16384, 100, 1), at(16384, 0, 7), at(65536, 100, 2), at(65536, 0, 6)),
	}
	runs[0].Conditions.Image, runs[0].Cases[0].FailedChecks = null.Of("image-b"), []catalog.CheckID{catalog.CheckWarmup}
	speedups := textOf(t, catalogFiles(t, runs...)["payoff.html"], "speedups")
	wantText(t, speedups, "image-b", "last measured with: image-a · Model revision r1",
		"4K 0.50–1.50× against 2 baselines 16K 0.50× loses check failed 64K 3.00× older version", "16K / 1 / 100% 4.00× new/hot")
	refuseText(t, speedups, "7.00")
}

// rttCatalog has a run for each RTT of 10, 20 and 40 ms. A transfer takes 0.5 s and 80 ms ÷ RTT Gbit/s, and the rest of
// a TTFT 0.1 s. 16K moves 8 Gbit, and takes 3.2 s to recompute. Both double with the size.
func rttCatalog() *catalog.Catalog {
	c := &catalog.Catalog{}
	for _, rtt := range []float64{40, 20, 10} {
		var cases []*catalog.Case
		for _, times := range []float64{1, 2, 4} {
			size, transfer := int64(16384*times), 0.5+times*rtt/10
			one := sampleCase("", size, 1, 100, 8, transfer+0.1)
			one.Metrics[catalog.PayloadBytes], one.Metrics[catalog.TransferMeanS], one.Metrics[catalog.SuccessfulRequests] = times*1e9, transfer, 1
			cases = append(cases, one, sampleCase("", size, 1, 0, 0, 3.2*times))
		}
		run := sampleRun(fmt.Sprint("rtt", rtt), "100G", cases...)
		run.Conditions.Factors = catalog.Factors{"rtt_ms": fmt.Sprint(rtt)}
		c.Runs = append(c.Runs, run)
	}
	return c
}

func TestCrossoversAndConstantsAreStated(t *testing.T) {
	files := catalogFiles(t, rttCatalog().Runs...)
	wantText(t, textOf(t, files["payoff.html"], "crossovers"),
		"At 16K, fetching stops paying at an RTT of about 26 ms (measured at 20 and 40), roughly 2,600 km of fibre. concurrency 1 · prefix 100%")
	wantText(t, textOf(t, files["payoff.zh.html"], "crossovers"), "规模为 16K 时，RTT 达到约 26 ms 后，读取不再划算（实测点为 20 和 40）")
	wantText(t, textOf(t, files["payoff.html"], "constants"), "RTT 10 ms 0.500 s 8.00 Gbit/s 0% 61,035 3")
	wantText(t, textOf(t, catalogFiles(t, payoffRuns()...)["payoff.html"], "crossovers"), // 1 ÷ (0.1 − 0.09 × 2.5 ÷ 3.5)
		"At 16K, fetching starts to pay on a link of about 28 Gbit/s (measured at 10G and 100G).")
}
