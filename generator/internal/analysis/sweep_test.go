package analysis

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// rttRuns has a run for each TTFT, at RTTs of 10, 20, 30 ms and so on. Recomputing takes 2 s.
func rttRuns(ttfts ...float64) []catalog.Run {
	var runs []catalog.Run
	for i, ttft := range ttfts {
		rtt := fmt.Sprint(10 * (i + 1))
		run := runOf(rtt, entry(16384, 100, ttft), entry(16384, 0, 2))
		run.Conditions.Factors = catalog.Factors{"rtt_ms": rtt}
		runs = append(runs, run)
	}
	return runs
}

func crossoverTexts(found []Crossover) string {
	var texts []string
	for _, c := range found {
		texts = append(texts, fmt.Sprintf("%s %.6g loses %s wins %s", c.Axis, c.At, c.Losing.RunID, c.Winning.RunID))
	}
	return strings.Join(texts, "; ")
}

func TestWhereTheTimeSavedChangesSign(t *testing.T) {
	for want, ttfts := range map[string][]float64{
		"factors.rtt_ms 22.5 loses 30 wins 20":                                   {1, 1.5, 3.5},
		"factors.rtt_ms 20 loses 30 wins 10":                                     {1, 2, 9},
		"factors.rtt_ms 15 loses 20 wins 10; factors.rtt_ms 25 loses 20 wins 30": {1, 3, 1},
		"": {1, 1.9, 2, 1.99},
	} {
		if got := crossoverTexts(conclude(rttRuns(ttfts...)...).Crossovers()); got != want {
			t.Errorf("%v: got %q, want %q", ttfts, got, want)
		}
	}
}

func TestACrossoverRestsOnLikeAndSureCases(t *testing.T) {
	for name, edit := range map[string]func(*catalog.Run){
		"doubted":        func(r *catalog.Run) { doubt(&r.Cases[0], catalog.TTFTMeanS) },
		"failed check":   func(r *catalog.Run) { r.Cases[0].FailedChecks = []catalog.CheckID{catalog.CheckWarmup} },
		"control":        func(r *catalog.Run) { r.Cases[0].Role = catalog.Control },
		"no GETs":        func(r *catalog.Run) { r.Cases[0].Metrics[catalog.PayloadBytes] = 0 },
		"other image":    func(r *catalog.Run) { r.Conditions.Image.V = "other" },
		"other model":    func(r *catalog.Run) { r.Conditions.Model.Name.V = "other" },
		"other link":     func(r *catalog.Run) { r.Network.Label.V = "10G" },
		"another factor": func(r *catalog.Run) { r.Conditions.Factors["loss_pct"] = "1" },
		"no RTT":         func(r *catalog.Run) { r.Conditions.Factors = nil },
	} {
		runs := rttRuns(1, 1.5, 5)
		edit(&runs[1])
		if got, want := crossoverTexts(conclude(runs...).Crossovers()), "factors.rtt_ms 15 loses 30 wins 10"; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestTheLinkIsInterpolatedInItsInverse(t *testing.T) {
	on := func(label string, ttft float64) catalog.Run {
		run := runOf(label, entry(16384, 100, ttft), entry(16384, 0, 2))
		run.Network.Label.V = label
		return run
	}
	// The TTFT is 0.5 s + 30 Gbit ÷ rate, so 2 s at 20 Gbit/s. 100GbE is another setup, and no repeat of 100G.
	all := conclude(on("100GbE", 7), on("100G", 0.8), on("10G", 3.5), on("lab", 9))
	if got, want := crossoverTexts(all.Crossovers()), "link_gbps 20 loses 10G wins 100G"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoCrossoverLiesBetweenVersions(t *testing.T) {
	c := catalogOf(rttRuns(1, 3)...)
	c.Factors = catalog.FactorKinds{"rtt_ms": {Version: new(true)}}
	if all := Conclude(c); all.Sweeps[0].Axis != "factors.rtt_ms" || len(all.Crossovers()) > 0 {
		t.Errorf("got %q along %s", crossoverTexts(all.Crossovers()), all.Sweeps[0].Axis)
	}
}

func TestAChiefCrossoverIsNotOneThatAnUpgradeRemoved(t *testing.T) {
	upgraded := rttRuns(1, 1.5)
	for i := range upgraded {
		upgraded[i].RunID, upgraded[i].Conditions.Image = fmt.Sprint("new", i), null.Of("new")
	}
	all := conclude(slices.Concat(upgraded, rttRuns(1, 3))...)
	if len(all.Crossovers()) != 1 || len(all.ChiefCrossovers()) != 0 {
		t.Errorf("all are %q, and chief %q", crossoverTexts(all.Crossovers()), crossoverTexts(all.ChiefCrossovers()))
	}
}

func TestAPointIsItsNewestCaseWithTheRangeOfItsRepeats(t *testing.T) {
	runs := []catalog.Run{ttftRun("new", 3, 9), ttftRun("doubted", 30), ttftRun("loaded", 40), ttftRun("upgraded", 50), ttftRun("old", 2)}
	doubt(&runs[1].Cases[0], catalog.TTFTMeanS)
	runs[2].Cases[0].Plan.Requests.V, runs[3].Conditions.Image.V = 8, "other"
	newest, repeats := conclude(runs...).Sweeps[0].Lines[0].Stops[0].Newest(catalog.TTFTMeanS)
	if newest.RunID != "new" || !slices.Equal(repeats, []float64{3, 2}) {
		t.Errorf("got %s with %v", newest.RunID, repeats)
	}
}

// These are llm-d's published medians for GLM-5.2 on H200s. Its authors put the tie at about 8,650 tokens.
func TestARealLadderHasOneCrossover(t *testing.T) {
	run := runOf("ladder")
	for _, row := range [][3]float64{{4096, 672.2, 1262.2}, {8192, 1067.8, 1170.6}, {12288, 1708.5, 1241.0}, {16384, 2148.3, 1268.9}, {24576, 3338.0, 1315.3}} {
		run.Cases = append(run.Cases, entry(int64(row[0]), 0, row[1]/1000), entry(int64(row[0]), 100, row[2]/1000))
	}
	found := conclude(run).Crossovers()
	if len(found) != 1 || found[0].Axis != SizeAxis || math.Abs(found[0].At/8650-1) > 0.05 || found[0].Losing.X != 8192 {
		t.Errorf("got %q", crossoverTexts(found))
	}
}

// transferRun has a case for each time, which moved 8, 16, 32 Gbit and so on.
func transferRun(id string, seconds ...float64) catalog.Run {
	run := ttftRun(id, seconds...)
	for i, s := range seconds {
		run.Cases[i].Metrics[catalog.PayloadBytes], run.Cases[i].Metrics[catalog.TransferMeanS] = math.Ldexp(1e9, i), s
	}
	return run
}

func TestASetupsTwoConstants(t *testing.T) {
	fit := func(runs ...catalog.Run) string {
		if f := conclude(runs...).Setups[0].Transfer; f != nil {
			return fmt.Sprintf("%.3f s, %.2f Gbit/s, %.1f%%", f.FixedS, f.Gbps, f.ErrorPct)
		}
		return "none"
	}
	const exact = "0.500 s, 8.00 Gbit/s, 0.0%"
	short, upgraded := transferRun("new", 9, 11), transferRun("new", 1, 2, 3)
	short.Conditions.Image.V, upgraded.Conditions.Image.V = "new", "new"
	for name, test := range map[string]struct{ got, want string }{
		"on a line":                    {fit(transferRun("r", 1.5, 2.5, 4.5)), exact},
		"two sizes":                    {fit(transferRun("a", 1.5, 2.5), transferRun("b", 1.5, 2.5)), "none"},
		"faster with more bytes":       {fit(transferRun("r", 3, 2, 1)), "none"},
		"the newest has too few sizes": {fit(short, transferRun("old", 1.5, 2.5, 4.5)), exact},
		// In fractions, the normal equations give 16/49 s and 5/7 s for 8 Gbit. The others predict 1.5 s for the first case.
		"the newest has three": {fit(upgraded, transferRun("old", 1.5, 2.5, 4.5)), "0.327 s, 11.20 Gbit/s, 50.0%"},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %s, want %s", name, test.got, test.want)
		}
	}

	for name, edit := range map[string]func(*catalog.Entry){
		"doubted":       func(e *catalog.Entry) { doubt(e, catalog.TransferMeanS) },
		"failed check":  func(e *catalog.Entry) { e.FailedChecks = []catalog.CheckID{catalog.CheckWarmup} },
		"control":       func(e *catalog.Entry) { e.Role = catalog.Control },
		"concurrency 2": func(e *catalog.Entry) { e.Plan.Concurrency.V = 2 },
		"more requests": func(e *catalog.Entry) { e.Metrics[catalog.SuccessfulRequests] = 3 },
	} {
		run := transferRun("r", 1.5, 2.5, 4.5, 99)
		edit(&run.Cases[3])
		if got := fit(run); got != exact {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
