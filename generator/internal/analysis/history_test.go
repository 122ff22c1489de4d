package analysis

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func TestWhatAPreviousCaseMayDifferIn(t *testing.T) {
	harmless := []string{"mooncake", "client", "master", "script", "revision", "image", "no image", "no output tokens", "doubted"}
	for name, edit := range edits {
		between, want := ttftRun("between", 1), "first"
		edit(&between)
		if slices.Contains(harmless, name) {
			want = "between"
		}
		if got := conclude(ttftRun("new", 1), between, ttftRun("first", 1)).Runs[0]; got.Cases[0].Previous != want+"/1_f100" || got.Previous != want {
			t.Errorf("%s: the previous case is %q, and the previous run %q", name, got.Cases[0].Previous, got.Previous)
		}
	}
}

func TestRepeatOfNamesThePreviousCaseWithinASetup(t *testing.T) {
	for named, want := range map[string]string{
		"first/1_f100": "first/1_f100", "slow/1_f100": "second/1_f100", "first/2_f100": "second/1_f100", "gone/1_f100": "second/1_f100",
	} {
		repeat, slow := ttftRun("repeat", 1), ttftRun("slow", 9)
		repeat.Cases[0].RepeatOf = null.Of(named)
		edits["rtt"](&slow)
		if got := conclude(repeat, slow, ttftRun("second", 1), ttftRun("first", 1, 1)).Runs[0].Cases[0].Previous; got != want {
			t.Errorf("a repeat of %s has the previous case %q", named, got)
		}
	}
}

// nights returns runs of three cells with half a percent of scatter, the newest first. Each level scales one run's first cell.
func nights(levels ...float64) []catalog.Run {
	scatter := []float64{1, 1.005, 0.995, 1.002}
	var runs []catalog.Run
	for i, level := range levels {
		runs = append(runs, ttftRun(fmt.Sprint(i+1), level*scatter[i%4], scatter[(i+1)%4], scatter[(i+2)%4]))
	}
	slices.Reverse(runs)
	return runs
}

func changesOf(all *Conclusions) []string {
	var changes []string
	for _, run := range slices.Backward(all.Runs) {
		for _, c := range run.Changes {
			changes = append(changes, fmt.Sprintf("%s %s→%s %s", c.Kind, c.A.RunID, c.B.RunID, c.Verdict))
		}
	}
	return changes
}

func TestALastingLossIsOneStep(t *testing.T) {
	if got := changesOf(conclude(nights(1, 1, 1, 2, 2, 2)...)); !slices.Equal(got, []string{"step 3→4 worse"}) {
		t.Errorf("got %q", got)
	}
}

func TestAStepDoesNotBlindTheNextOne(t *testing.T) {
	if got := changesOf(conclude(nights(1, 1, 1, 0.6, 0.6, 0.6, 0.8)...)); !slices.Equal(got, []string{"step 3→4 better", "step 6→7 worse"}) {
		t.Errorf("got %q", got)
	}
}

func TestSmallStepsAddUpToADriftAcrossVersions(t *testing.T) {
	levels := []float64{1, 1, 1, 1}
	for range 12 {
		levels = append(levels, levels[len(levels)-1]*1.01)
	}
	runs := nights(levels...)
	for i := range runs[:12] {
		runs[i].Conditions.Image.V = fmt.Sprint("image", i/2)
	}
	all := conclude(runs...)
	origin := "1"
	for _, run := range slices.Backward(all.Runs) {
		for _, c := range run.Changes {
			if c.Kind != Drift || c.Verdict != Worse || c.A.RunID != origin || c.B.CaseID != "1_f100" {
				t.Errorf("got %q", changesOf(all))
			}
			origin = c.B.RunID
		}
	}
	if origin == "1" {
		t.Error("no drift was found")
	}
}

func TestEqualBandwidthsChangeOnce(t *testing.T) {
	runs := nights(1, 1, 1, 2)
	for _, run := range runs {
		for _, e := range run.Cases {
			e.Metrics[catalog.EffectiveGbps], e.Metrics[catalog.GetActiveGbps] = 8/e.Metrics[catalog.TTFTMeanS], 8/e.Metrics[catalog.TTFTMeanS]
		}
	}
	var file struct {
		Changes []struct{ A, B, Metric, Verdict, Kind string }
	}
	if err := json.Unmarshal(conclude(runs...).JSON(), &file); err != nil {
		t.Fatal(err)
	}
	const want = "[{3/1_f100 4/1_f100 effective_gbps worse step} {3/1_f100 4/1_f100 ttft_mean_s worse step}]"
	if got := fmt.Sprint(file.Changes); got != want {
		t.Errorf("got %s", got)
	}
}
