package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// entry is a main case of concurrency 1 that fetched 1 GB, unless its prefix is 0.
func entry(size int64, prefix, ttft float64) catalog.Entry {
	e := catalog.Entry{
		CaseID: fmt.Sprintf("%d_f%g", size, prefix), Status: catalog.Accepted, Role: catalog.Main,
		Plan: catalog.Plan{
			InputTokens: null.Of(size), Concurrency: null.Of[int64](1), Requests: null.Of[int64](1), OutputTokens: null.Of[int64](1),
		},
		Metrics: catalog.Metrics{catalog.NominalHitPct: prefix, catalog.TTFTMeanS: ttft, catalog.PayloadBytes: 0, catalog.SuccessfulRequests: 1},
	}
	if prefix > 0 {
		e.Metrics[catalog.PayloadBytes] = 1e9
	}
	return e
}

func runOf(id string, cases ...catalog.Entry) catalog.Run {
	return catalog.Run{
		RunID: id, Network: catalog.Network{Label: null.Of("100G")}, Cases: cases,
		Conditions: catalog.Conditions{
			Hosts: catalog.Hosts{Client: null.Of("248"), Warmup: null.Of("40"), Benchmark: null.Of("156"), Master: null.Of("40")},
			Model: catalog.Model{Name: null.Of("m"), Revision: null.Of("r")},
			Image: null.Of("i"), ScriptSHA256: null.Of("s"), Protocol: null.Of("p"),
		},
	}
}

func catalogOf(newestFirst ...catalog.Run) *catalog.Catalog {
	return &catalog.Catalog{Runs: newestFirst}
}

func doubt(e *catalog.Entry, id catalog.MetricID) {
	e.Doubts = catalog.Doubts{id: {finding.MetricMismatch}}
}

// edits each make a run, or its first case, unlike the others in one way.
var edits = map[string]func(*catalog.Run){
	"network":          func(r *catalog.Run) { r.Network.Label.V = "10G" },
	"factor":           func(r *catalog.Run) { r.Conditions.Factors = catalog.Factors{"rtt_ms": "5"} },
	"client":           func(r *catalog.Run) { r.Conditions.Hosts.Client.V = "other" },
	"master":           func(r *catalog.Run) { r.Conditions.Hosts.Master.V = "other" },
	"script":           func(r *catalog.Run) { r.Conditions.ScriptSHA256.V = "other" },
	"receiver":         func(r *catalog.Run) { r.Conditions.Hosts.Benchmark.V = "other" },
	"image":            func(r *catalog.Run) { r.Conditions.Image.V = "other" },
	"no image":         func(r *catalog.Run) { r.Conditions.Image = null.String{} },
	"requests":         func(r *catalog.Run) { r.Cases[0].Plan.Requests.V = 24 },
	"output tokens":    func(r *catalog.Run) { r.Cases[0].Plan.OutputTokens.V = 8 },
	"no output tokens": func(r *catalog.Run) { r.Cases[0].Plan.OutputTokens = null.Int{} },
	"control":          func(r *catalog.Run) { r.Cases[0].Role = catalog.Control },
	"replaced":         func(r *catalog.Run) { r.Cases[0].ReplacedBy = null.Of("retry") },
	"doubted":          func(r *catalog.Run) { doubt(&r.Cases[0], catalog.TTFTMeanS) },
}

func TestWhatABaselineMayDifferIn(t *testing.T) {
	harmless := []string{"network", "factor", "client", "master", "script", "no output tokens"}
	for name, edit := range edits {
		c := catalogOf(runOf("new", entry(16384, 100, 1)), runOf("old", entry(16384, 0, 3)))
		edit(&c.Runs[1])
		fetcher := Cases(&c.Runs[0])[0]
		found := NewBaselines(c).Of(fetcher)
		if want := slices.Contains(harmless, name); (len(found) == 1) != want {
			t.Errorf("%s: found %d baselines", name, len(found))
		} else if name == "no output tokens" && !slices.Equal(Unrecorded(fetcher, found[0]), []string{"output_tokens"}) {
			t.Errorf("unrecorded are %q", Unrecorded(fetcher, found[0]))
		}
	}
}

func TestTheNearestLikeBaselineIsTaken(t *testing.T) {
	unlike, repeat := entry(16384, 0, 2), entry(16384, 0, 2)
	unlike.Plan.Requests.V, repeat.RepeatOf = 8, null.Of("earliest/16384_f0")
	c := catalogOf(
		runOf("latest", entry(16384, 0, 2)), runOf("later", entry(16384, 0, 2)), runOf("own", entry(16384, 100, 1), unlike),
		runOf("repeat", repeat), runOf("earlier", entry(16384, 0, 2)), runOf("earliest", entry(16384, 0, 2)),
	)
	fetcher := Cases(&c.Runs[2])[0]
	for _, want := range []string{"earlier", "earliest", "later", "latest", "repeat"} {
		if found := NewBaselines(c).Of(fetcher); len(found) != 1 || found[0].RunID != want {
			t.Fatalf("want the baseline of %s, got %v", want, found)
		}
		c.Runs = slices.DeleteFunc(c.Runs, func(r catalog.Run) bool { return r.RunID == want })
	}
}

func TestBreakEven(t *testing.T) {
	for name, test := range map[string]struct {
		edit func(*catalog.Entry)
		want null.Float
	}{
		"1 GB in 1 s, 1.5 s against 2.5 s": {func(*catalog.Entry) {}, null.Of(4.0)},
		"two requests":                     {func(e *catalog.Entry) { e.Metrics[catalog.SuccessfulRequests] = 2 }, null.Of(2.0)},
		"no time to spare":                 {func(e *catalog.Entry) { e.Metrics[catalog.TTFTMeanS] = 3.5 }, null.Float{}},
		"slower even without a transfer":   {func(e *catalog.Entry) { e.Metrics[catalog.TTFTMeanS] = 4 }, null.Float{}},
		"concurrency 2":                    {func(e *catalog.Entry) { e.Plan.Concurrency.V = 2 }, null.Float{}},
		"no transfer time":                 {func(e *catalog.Entry) { delete(e.Metrics, catalog.TransferMeanS) }, null.Float{}},
	} {
		e := entry(16384, 100, 1.5)
		e.Metrics[catalog.TransferMeanS] = 1
		test.edit(&e)
		if got := Against(Case{Entry: e}, Case{Entry: entry(16384, 0, 2.5)}).Metrics.Get(catalog.BreakEvenGbps); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestPayoffsLeaveOutCasesWithoutGetsAndInheritDoubts(t *testing.T) {
	noHit, doubted := entry(16384, 20, 2), entry(16384, 80, 4)
	noHit.Metrics[catalog.PayloadBytes] = 0
	doubt(&doubted, catalog.TTFTMeanS)
	c := catalogOf(runOf("r", entry(16384, 0, 2), noHit, doubted))
	payoffs := Payoffs(c, NewBaselines(c))
	if len(payoffs) != 1 || payoffs[0].Loses() || !payoffs[0].Doubts.Has(catalog.TTFTSpeedup) {
		t.Errorf("got %+v", payoffs)
	}
	if len(doubted.Doubts) != 1 || doubted.Metrics.Get(catalog.TTFTSpeedup).Valid {
		t.Error("the catalog's own entry was changed")
	}
}

func TestOnlyLikeCasesAreRepeats(t *testing.T) {
	degrees := func(edit func(*catalog.Run)) int {
		c := catalogOf(runOf("a", entry(16384, 100, 1)), runOf("b", entry(16384, 100, 1.1)))
		edit(&c.Runs[0])
		return NewRepeats(c).Noise(catalog.TTFTMeanS, "other").Degrees
	}
	if got := degrees(func(*catalog.Run) {}); got != 1 {
		t.Errorf("two like cases give %d degrees of freedom", got)
	}
	for name, edit := range edits {
		if degrees(edit) != 0 {
			t.Errorf("%s: the case counts as a repeat", name)
		}
	}
	for name, forget := range map[string]func(*catalog.Run){
		"network": func(r *catalog.Run) { r.Network.Label = null.String{} },
		"model":   func(r *catalog.Run) { r.Conditions.Model.Name = null.String{} },
		"image":   func(r *catalog.Run) { r.Conditions.Image = null.String{} },
	} {
		twice := runOf("a", entry(16384, 100, 1), entry(16384, 100, 1.1))
		forget(&twice)
		if NewRepeats(catalogOf(twice)).Noise(catalog.TTFTMeanS, "other").Degrees != 0 {
			t.Errorf("a run without its %s counts", name)
		}
	}
}

func TestNoiseIsPooledWithoutTheJudgedRun(t *testing.T) {
	run := func(id string, small, large float64) catalog.Run {
		return runOf(id, entry(16384, 100, math.Exp(small)), entry(65536, 100, math.Exp(large)))
	}
	repeats := NewRepeats(catalogOf(run("judged", 1, 5), run("c", 0.02, 2.04), run("b", 0, 2), run("a", -0.02, 1.96)))
	// The squares sum to 2 × 0.02² + 2 × 0.04² = 0.004, over 4 degrees of freedom.
	noise := repeats.Noise(catalog.TTFTMeanS, "judged")
	if want := (Noise{SD: 0.0316228, Degrees: 4}); noise != want {
		t.Errorf("got %+v, want %+v", noise, want)
	}
	// The tables give t = 3.747 for a one-sided 1% with 4 degrees of freedom, and 7.173 for 0.1%.
	for judged, tabulated := range map[int]float64{1: 3.747, 10: 7.173} {
		if got, want := noise.Band(judged).V, tabulated*0.0316228*math.Sqrt2; math.Abs(got/want-1) > 1e-4 {
			t.Errorf("the band for %d differences is %v, want %v", judged, got, want)
		}
	}
	if (Noise{SD: 0.01, Degrees: 2}).Band(1).Valid || !(Noise{Degrees: 3}).Band(1).Is(0.001) {
		t.Error("three degrees of freedom are needed, and no band is under 0.1%")
	}
}

func ttftVerdicts(c Comparison) []Verdict {
	var verdicts []Verdict
	for _, p := range c.Pairs {
		verdicts = append(verdicts, p.Changes[catalog.TTFTMeanS].Verdict)
	}
	return verdicts
}

func fourSizes(id string, ttfts ...float64) catalog.Run {
	run := runOf(id)
	for i, ttft := range ttfts {
		run.Cases = append(run.Cases, entry(int64(i+1), 100, ttft))
	}
	return run
}

func TestVerdicts(t *testing.T) {
	c := catalogOf(fourSizes("b", 1.5, 0.5, 1.01, 9), fourSizes("a", 1, 1, 1, 1), fourSizes("again", 1.01, 0.99, 1.01, 0.99))
	doubt(&c.Runs[0].Cases[3], catalog.TTFTMeanS)
	got := NewRepeats(c).CompareRuns(&c.Runs[1], &c.Runs[0])
	if want := []Verdict{Worse, Better, Same, Unknown}; !slices.Equal(ttftVerdicts(got), want) {
		t.Errorf("got %v, want %v", ttftVerdicts(got), want)
	}
	c.Runs[2].Cases = c.Runs[2].Cases[:2]
	if got := NewRepeats(c).CompareRuns(&c.Runs[1], &c.Runs[0]); got.Count(Unknown) != 4 {
		t.Errorf("with two degrees of freedom, got %v", ttftVerdicts(got))
	}
}

func TestAControlIsPairedWithAMainCaseOnlyForWantOfAnother(t *testing.T) {
	control := entry(1, 100, 1)
	control.CaseID, control.Role = "control", catalog.Control
	both, alone := runOf("both", entry(1, 100, 2), control), runOf("alone", control)
	main, repeats := runOf("main", entry(1, 100, 2)), NewRepeats(catalogOf())
	if c := repeats.CompareRuns(&both, &main); !slices.Equal(c.Unmatched(&both, &main), []string{"both/control"}) {
		t.Errorf("unmatched are %q", c.Unmatched(&both, &main))
	}
	if c := repeats.CompareRuns(&main, &alone); len(c.Pairs) != 1 {
		t.Errorf("got %d pairs", len(c.Pairs))
	}
}

func TestConditionsOfTwoRuns(t *testing.T) {
	a, b := fourSizes("a", 1, 1), fourSizes("b", 1, 1)
	for _, name := range []string{"client", "master", "factor", "output tokens", "no image"} {
		edits[name](&b)
	}
	differences, unrecorded := ConditionsOf(&a, &b, pairUp(Cases(&a), Cases(&b)))
	want := []catalog.Difference{
		{Condition: "client", A: null.Of("248"), B: null.Of("other")},
		{Condition: "master", A: null.Of("40"), B: null.Of("other")},
		{Condition: "factors.rtt_ms", B: null.Of("5")},
		{Condition: "output_tokens", A: null.Of("1"), B: null.Of("8")},
	}
	if !reflect.DeepEqual(differences, want) || !slices.Equal(unrecorded, []string{"image"}) {
		t.Errorf("got %v, and unrecorded %v", differences, unrecorded)
	}
}

// Three like runs of eight cells with 2% noise, and a fourth that is judged against the third.
func TestALossIsFoundAndNoiseIsNot(t *testing.T) {
	const trials = 1000
	rng := rand.New(rand.NewPCG(19, 1))
	noisyRun := func(id string) catalog.Run {
		run := runOf(id)
		for size := range int64(8) {
			e := entry(size+1, 100, 0)
			for _, m := range catalog.ShownIn(catalog.PairTable) {
				e.Metrics[m.ID] = float64(size+1) * (1 + 0.02*rng.NormFloat64())
			}
			run.Cases = append(run.Cases, e)
		}
		return run
	}
	found, falseAlarms := 0, 0
	for range trials {
		c := catalogOf(noisyRun("d"), noisyRun("c"), noisyRun("b"), noisyRun("a"))
		if unchanged := NewRepeats(c).CompareRuns(&c.Runs[1], &c.Runs[0]); unchanged.Count(Same) != 8*len(unchanged.Metrics) {
			falseAlarms++
		}
		c.Runs[0].Cases[0].Metrics[catalog.EffectiveGbps] *= 0.8
		if NewRepeats(c).CompareRuns(&c.Runs[1], &c.Runs[0]).Pairs[0].Changes[catalog.EffectiveGbps].Verdict == Worse {
			found++
		}
	}
	t.Logf("of %d comparisons, %d found the loss and %d held a false verdict", trials, found, falseAlarms)
	if found < 0.95*trials || falseAlarms > 0.05*trials {
		t.Fail()
	}
}

func TestHistoryJudgesAgainstTheLatestLikeCase(t *testing.T) {
	c := catalogOf(
		fourSizes("new", 2, 1, 1, 1), fourSizes("heavier", 9), fourSizes("slow link", 9),
		fourSizes("b", 1, 1, 1, 1), fourSizes("a", 1.01, 0.99, 1.01, 0.99),
	)
	edits["image"](&c.Runs[0])
	edits["requests"](&c.Runs[1])
	edits["network"](&c.Runs[2])
	h := NewHistory(c, NewRepeats(c))
	step := h.Steps["new"]
	if want := []Verdict{Worse, Same, Same, Same}; !slices.Equal(ttftVerdicts(step), want) || step.Pairs[0].A.RunID != "b" {
		t.Errorf("got %v against %s", ttftVerdicts(step), step.Pairs[0].A.RunID)
	}
	var runs []string
	for _, measured := range h.Tracks[0].Cases {
		runs = append(runs, measured.RunID)
	}
	if len(h.Tracks) != 5 || !slices.Equal(runs, []string{"a", "b", "heavier", "new"}) {
		t.Errorf("got %d tracks, and the first has %q", len(h.Tracks), runs)
	}
}

func TestACopiedCaseIsNoRepeat(t *testing.T) {
	shared := []finding.Finding{finding.TraceReused.In("").With("case", "16384_f100")}
	for name, want := range map[string]struct {
		ttft     float64
		warnings []finding.Finding
		degrees  int
	}{
		"same trace and values":      {1, shared, 0},
		"values that happen to tie":  {1, nil, 1},
		"same trace, but a new TTFT": {1.02, shared, 1},
	} {
		c := catalogOf(runOf("new", entry(16384, 100, want.ttft)), runOf("old", entry(16384, 100, 1)))
		c.Runs[0].Warnings, c.Runs[1].Warnings = want.warnings, want.warnings
		if got := NewRepeats(c).Noise(catalog.TTFTMeanS, "").Degrees; got != want.degrees {
			t.Errorf("%s: %d degrees of freedom, want %d", name, got, want.degrees)
		}
	}
}
