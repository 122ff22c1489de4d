package site

import (
	"fmt"
	"slices"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

func homeText(t *testing.T, id string, newestFirst ...catalog.Run) string {
	t.Helper()
	return textOf(t, catalogFiles(t, newestFirst...)["index.html"], id)
}

// night has four cells with these TTFTs, on a link with an RTT.
func night(id string, rtt int, image string, ttfts ...float64) catalog.Run {
	var cases []*catalog.Case
	for i, ttft := range ttfts {
		cases = append(cases, sampleCase("", []int64{2048, 16384, 65536, 262144}[i], 1, 100, 40, ttft))
	}
	run := sampleRun(id, "100G", cases...)
	run.Conditions.Image, run.Conditions.Factors = null.Of(image), catalog.Factors{"rtt_ms": fmt.Sprint(rtt)}
	return run
}

// quietNights are two runs that differ by 1%.
func quietNights(rtt int) []catalog.Run {
	return []catalog.Run{night(fmt.Sprint("again", rtt), rtt, "a", 1, 2, 3, 4), night(fmt.Sprint("first", rtt), rtt, "a", 1.01, 1.98, 3.03, 3.96)}
}

func TestHomeOpensWithWhatItIs(t *testing.T) {
	wantText(t, homeText(t, "intro", quietNights(5)...), "can fetch the KV cache", "These experiments measure")
}

func TestHomeStatesEachSetupApart(t *testing.T) {
	runs := payoffRuns()
	wantText(t, homeText(t, "shows", runs...),
		"8.00 Gbit/s The best effective bandwidth is 8% of the link's declared rate, at 16K · concurrency 1 · prefix 100%. 100G",
		"0.50× Fetching KV loses to recomputing it in 1 of 1 measured cells, most of all at 16K · concurrency 1 · prefix 100%. 10G",
		"≥ 1.67×", "changed anything is not known")

	runs[0].Cases[0].Doubts = catalog.Doubts{catalog.EffectiveGbps: {finding.MetricMismatch}}
	wantText(t, homeText(t, "shows", runs...), "7.00 Gbit/s")

	runs[2].Conditions.Model.Name.V = "model-b"
	runs[0].Cases[0].Doubts = nil
	wantText(t, homeText(t, "shows", runs...),
		"1.67× Fetching KV gains most over recomputing it at 16K · concurrency 1 · prefix 100%. model-a · 100G",
		"0.50× Fetching KV loses most to recomputing it at 16K · concurrency 1 · prefix 100%. model-a · 10G")
	wantText(t, homeText(t, "setups", runs...), "model-a · 10G 2.50 Gbit/s 25% 0.50× 1 / 1 1", "model-b · 100G 7.00 Gbit/s 7% — — 1")
}

func TestALossAndAGainStayWhenAnotherSetupIsMeasured(t *testing.T) {
	runs := slices.Concat([]catalog.Run{night("far", 40, "b", 9, 9, 9, 9), night("upgrade", 5, "b", 0.8, 2, 4.5, 4.8)}, quietNights(5))
	wantText(t, homeText(t, "shows", runs...), "— The newest run has no previous case in its own setup to be set against. RTT 40 ms · far",
		"+50.0% Mean TTFT got worse at 64K · concurrency 1 · prefix 100%, in “upgrade”. So did 1 more of that run's values. RTT 5 ms · Image a → b",
		"−20.0% Mean TTFT got better at 2K")

	home := catalogFiles(t, runs[1:]...)["index.html"]
	wantText(t, textOf(t, home, "shows"), "2 worse Against their previous cases, 2 of the newest run's 8 judged values are worse beyond noise, and 1 better.")
	refuseText(t, textOf(t, home, "shows"), "RTT")
	wantText(t, home, `href="compare.html?a=again5&amp;b=upgrade"`)

	runs[0] = night("later", 5, "b", 0.8, 2, 4.5, 4.8)
	wantText(t, homeText(t, "shows", runs...), "No change", "+50.0%")
	runs[0] = night("mended", 5, "c", 0.8, 2, 3, 4)
	refuseText(t, homeText(t, "shows", runs...), "got worse")
}

func TestTheWorstLossIsNeverFoldedAway(t *testing.T) {
	var runs []catalog.Run
	for rtt := 1; rtt <= 6; rtt++ {
		runs = slices.Concat(runs, []catalog.Run{night(fmt.Sprint("upgrade", rtt), rtt, "b", 1+0.1*float64(rtt), 2, 3, 4)}, quietNights(rtt))
	}
	wantText(t, homeText(t, "shows", runs...), "“upgrade6”. RTT 6 ms · Image a → b Earlier changes that still hold (2) +40.0%")
}

func TestHomeSaysFirstThatTheNewestRunLacksCases(t *testing.T) {
	short := night("short", 5, "a", 1)
	short.Planned, short.Fulfilled, short.Accepted, short.Pending = null.Of[int64](4), null.Of[int64](1), null.Of(false), []string{"b", "c", "d"}
	for want, edit := range map[string]func(*catalog.Run){
		"Not accepted The newest run is not accepted. It lacks 3 of its cases.": func(*catalog.Run) {},
		"In progress The newest run is not finished. It lacks 3":                func(r *catalog.Run) { r.Status, r.Accepted = catalog.InProgress, null.Bool{} },
		"Not accepted The newest run is not accepted. It lacks 4":               func(r *catalog.Run) { r.Cases, r.Fulfilled.V = nil, 0 },
	} {
		run := short
		edit(&run)
		text := homeText(t, "shows", append([]catalog.Run{run}, quietNights(5)...)...)
		wantText(t, text, "What the catalog shows "+want)
		refuseText(t, text, "No change")
	}
}

// The time saved is 1 s at 20 ms and −3 s at 40 ms, so it is nothing at 25 ms.
func TestHomeStatesACrossoverAndDrawsIt(t *testing.T) {
	near := night("near", 20, "a", 2)
	near.Cases = append(near.Cases, sampleCase("near", 2048, 1, 0, 0, 3).Entry())
	home := catalogFiles(t, night("far", 40, "a", 6), near)["index.html"]
	wantText(t, textOf(t, home, "shows"), "25 ms At 2K, fetching stops paying at an RTT of about 25 ms")
	wantText(t, home, `data-sweep=`, `href="sweep.html?x=factors.rtt_ms&amp;y=ttft_speedup"`)
}

func TestTheTableOfCasesNamesOnlyWhatVaries(t *testing.T) {
	runs := []catalog.Run{night("far", 10, "a", 1), night("near", 5, "a", 1)}
	home := catalogFiles(t, runs...)["index.html"]
	wantText(t, textOf(t, home, "cases"), "RTT All 5 ms 10 ms", "2048_c1_f100 far RTT 10 ms 100G declared 2K")
	refuseText(t, textOf(t, home, "runs"), "model-a")
}
