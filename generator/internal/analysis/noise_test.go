package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// degrees returns how many gaps some runs give to a later run of another setup.
func degrees(runs ...catalog.Run) int {
	judged := ttftRun("judged", 1)
	judged.Conditions.Protocol.V = "apart"
	return conclude(append([]catalog.Run{judged}, runs...)...).Runs[0].Noise[catalog.TTFTMeanS].Degrees
}

func TestOnlyLikeCasesAreRepeats(t *testing.T) {
	if got := degrees(ttftRun("b", 1.1), ttftRun("a", 1)); got != 1 {
		t.Errorf("two like cases give %d degrees of freedom", got)
	}
	for name, edit := range edits {
		b := ttftRun("b", 1.1)
		if edit(&b); degrees(b, ttftRun("a", 1)) != 0 {
			t.Errorf("%s: the case counts as a repeat", name)
		}
	}
	for name, forget := range map[string]func(*catalog.Run){
		"network": edits["no network"], "image": edits["no image"], "model": func(r *catalog.Run) { r.Conditions.Model.Name = null.String{} },
	} {
		a, b := ttftRun("a", 1), ttftRun("b", 1.1)
		forget(&a)
		if forget(&b); degrees(b, a) != 0 {
			t.Errorf("runs without a %s count", name)
		}
	}
}

func TestACopyIsNoRepeat(t *testing.T) {
	shared := []finding.Finding{finding.TraceReused.In("").With("case", "1_f100")}
	for name, test := range map[string]struct {
		ttfts    []float64
		warnings []finding.Finding
		degrees  int
	}{
		"all values the same":        {[]float64{1, 2}, nil, 0},
		"a part of the run":          {[]float64{1}, nil, 0},
		"one value that ties":        {[]float64{1, 2.02}, nil, 2},
		"one case with its trace":    {[]float64{1, 2.02}, shared, 1},
		"same trace, but a new TTFT": {[]float64{1.01, 2.02}, shared, 2},
	} {
		newer := ttftRun("new", test.ttfts...)
		newer.Warnings = test.warnings
		if got := degrees(newer, ttftRun("old", 1, 2)); got != test.degrees {
			t.Errorf("%s: %d degrees of freedom, want %d", name, got, test.degrees)
		}
	}
}

func TestABandWorkedOutByHand(t *testing.T) {
	run := func(id string, quiet, noisy float64) catalog.Run {
		return ttftRun(id, math.Exp(quiet*math.Sqrt2), math.Exp(noisy*math.Sqrt2))
	}
	cases := conclude(run("judged", 1, 5), run("c", 0.02, 0.06), run("b", 0.01, 0.03), run("a", 0, 0)).Runs[0].Cases
	// The gaps are 0.01, 0.01, 0.03 and 0.03, so v is 0.0005, and each cell has n = 2 and m = 2. The quiet cell's variance is
	// (0.001 + 0.0002) ÷ 4. The noisy one keeps its own, 0.0009. With 4 degrees of freedom, t leaves 1.5% outside ±4.088.
	for i, variance := range []float64{0.0003, 0.0009} {
		if got, want := cases[i].Bands[catalog.TTFTMeanS], 4.088*math.Sqrt(2*variance); math.Abs(got/want-1) > 1e-3 {
			t.Errorf("cell %d has the band %v, want %v", i, got, want)
		}
	}
	if got := conclude(ttftRun("judged", 1), ttftRun("b", 1, 1, 1.0001), ttftRun("a", 1, 1, 1)).Runs[0].Cases[0].Bands; got[catalog.TTFTMeanS] != 0.01 {
		t.Errorf("the narrowest band is %v", got)
	}
}

// Leaving a run out by editing the sorted gaps must give what a catalog without that run gives.
func TestARunHasNoPartInItsOwnNoise(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 1))
	for range 50 {
		var runs []catalog.Run
		for i := range 2 + rng.IntN(6) {
			run := runOf(fmt.Sprint(i))
			run.Conditions.Image.V = fmt.Sprint(rng.IntN(2))
			for j := range 1 + rng.IntN(6) { // some share a cell
				run.Cases = append(run.Cases, entry(1+rng.Int64N(3), 100, math.Exp(0.02*math.Pow(rng.NormFloat64(), 3))))
				run.Cases[j].CaseID = fmt.Sprint(j)
			}
			runs = append(runs, run)
		}
		for i, got := range conclude(runs...).Runs {
			apart := slices.Clone(runs)
			apart[i].Conditions.Image = null.String{} // which keeps it from being a repeat
			for j, want := range conclude(apart...).Runs[i].Cases {
				if a, b := got.Cases[j].Bands[catalog.TTFTMeanS], want.Bands[catalog.TTFTMeanS]; math.Abs(a-b) > 2e-3*b {
					t.Fatalf("the band is %v, want %v", a, b)
				}
			}
		}
	}
}

// simulate returns like runs whose cells have the given relative noise in each judged metric, the newest first.
func simulate(rng *rand.Rand, count int, noise []float64) []catalog.Run {
	runs := make([]catalog.Run, count)
	for i := range runs {
		runs[i] = ttftRun(fmt.Sprint(i), noise...)
		for cell, e := range runs[i].Cases {
			for at, m := range JudgedMetrics() {
				e.Metrics[m.ID] = float64(at+1) * (1 + noise[cell]*rng.NormFloat64())
			}
		}
	}
	return runs
}

const trials = 1000

func TestFalseVerdictsAreRare(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates 6,000 catalogs")
	}
	var unequal []float64
	for cell := range 16 {
		unequal = append(unequal, 0.01+0.05/math.Sqrt([]float64{1, 8, 32, 128}[cell%4]))
	}
	for name, noise := range map[string][]float64{"equal": slices.Repeat([]float64{0.02}, 16), "unequal": unequal} {
		for _, count := range []int{4, 6, 12} {
			rng, alarms := rand.New(rand.NewPCG(19, 1)), 0
			for range trials {
				if len(conclude(simulate(rng, count, noise)...).Runs[0].Changes) > 0 { // steps and drifts
					alarms++
				}
			}
			t.Logf("%s noise, %d runs: %d of %d hold a false verdict", name, count, alarms, trials)
			if alarms > 0.05*trials {
				t.Fail()
			}
		}
	}
}

func TestALossIsFound(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates 3,000 catalogs")
	}
	scale := func(runs []catalog.Run, factor float64) {
		for _, run := range runs {
			for _, e := range run.Cases {
				e.Metrics[catalog.EffectiveGbps] *= factor
			}
		}
	}
	for name, test := range map[string]struct {
		earlier int
		spoil   func([]catalog.Run)
	}{
		"three like runs":          {3, func([]catalog.Run) {}},
		"five runs and a step":     {5, func(runs []catalog.Run) { scale(runs[3:], 1.6) }},
		"five runs and an outlier": {5, func(runs []catalog.Run) { runs[3].Cases[0].Metrics[catalog.EffectiveGbps] *= 0.5 }},
	} {
		rng, found := rand.New(rand.NewPCG(19, 2)), 0
		for range trials {
			runs := simulate(rng, test.earlier+1, slices.Repeat([]float64{0.02}, 8))
			test.spoil(runs)
			runs[0].Cases[0].Metrics[catalog.EffectiveGbps] *= 0.8
			if compare(runs...).Pairs[0].Judgements[0].Verdict == Worse {
				found++
			}
		}
		t.Logf("%s: %d of %d find a 20%% loss", name, found, trials)
		if found < 0.9*trials {
			t.Fail()
		}
	}
}
