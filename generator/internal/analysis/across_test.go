package analysis

import (
	"fmt"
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

func conclude(newestFirst ...catalog.Run) *Conclusions { return Conclude(catalogOf(newestFirst...)) }

// ttftRun has a cell for each TTFT.
func ttftRun(id string, ttfts ...float64) catalog.Run {
	run := runOf(id)
	for i, ttft := range ttfts {
		run.Cases = append(run.Cases, entry(int64(i+1), 100, ttft))
	}
	return run
}

// edits each make a run, or its first case, unlike the others in one way.
var edits = map[string]func(*catalog.Run){
	"model":            func(r *catalog.Run) { r.Conditions.Model.Name.V = "other" },
	"network":          func(r *catalog.Run) { r.Network.Label.V = "10G" },
	"no network":       func(r *catalog.Run) { r.Network.Label = null.String{} },
	"sender":           func(r *catalog.Run) { r.Conditions.Hosts.Warmup.V = "other" },
	"receiver":         func(r *catalog.Run) { r.Conditions.Hosts.Benchmark.V = "other" },
	"protocol":         func(r *catalog.Run) { r.Conditions.Protocol.V = "other" },
	"rtt":              func(r *catalog.Run) { r.Conditions.Factors = catalog.Factors{"rtt_ms": "5"} },
	"tp":               func(r *catalog.Run) { r.Conditions.Factors = catalog.Factors{"tp": "8"} },
	"mooncake":         func(r *catalog.Run) { r.Conditions.Factors = catalog.Factors{"mooncake": "0.3.9"} },
	"client":           func(r *catalog.Run) { r.Conditions.Hosts.Client.V = "other" },
	"master":           func(r *catalog.Run) { r.Conditions.Hosts.Master.V = "other" },
	"script":           func(r *catalog.Run) { r.Conditions.ScriptSHA256.V = "other" },
	"revision":         func(r *catalog.Run) { r.Conditions.Model.Revision.V = "other" },
	"image":            func(r *catalog.Run) { r.Conditions.Image.V = "other" },
	"no image":         func(r *catalog.Run) { r.Conditions.Image = null.String{} },
	"requests":         func(r *catalog.Run) { r.Cases[0].Plan.Requests.V = 24 },
	"output tokens":    func(r *catalog.Run) { r.Cases[0].Plan.OutputTokens.V = 8 },
	"no output tokens": func(r *catalog.Run) { r.Cases[0].Plan.OutputTokens = null.Int{} },
	"control":          func(r *catalog.Run) { r.Cases[0].Role = catalog.Control },
	"historical":       func(r *catalog.Run) { r.Cases[0].Status = catalog.Historical },
	"replaced":         func(r *catalog.Run) { r.Cases[0].ReplacedBy = null.Of("retry") },
	"failed check":     func(r *catalog.Run) { r.Cases[0].FailedChecks = []catalog.CheckID{catalog.CheckSource} },
	"doubted":          func(r *catalog.Run) { doubt(&r.Cases[0], catalog.TTFTMeanS) },
}

func TestWhatMakesAnotherSetup(t *testing.T) {
	ofSetup := []string{"model", "network", "no network", "sender", "receiver", "protocol", "rtt", "tp"}
	alone := conclude(ttftRun("old", 1)).Setups[0]
	if len(alone.Telling) > 0 {
		t.Errorf("the only setup is named by %v", alone.Telling)
	}
	for name, edit := range edits {
		newer := ttftRun("new", 1)
		edit(&newer)
		all := conclude(newer, ttftRun("old", 1))
		if two := len(all.Setups) == 2; two != slices.Contains(ofSetup, name) || two && len(all.Setups[0].Telling) != 1 {
			t.Errorf("%s: there are %d setups, told apart by %v", name, len(all.Setups), all.Setups[0].Telling)
		}
		if got := all.Run("old").Setup.ID; got != alone.ID {
			t.Errorf("%s: the id went from %s to %s", name, alone.ID, got)
		}
	}
}

func TestARunThatRecordsLittleLengthensOnlyItsOwnName(t *testing.T) {
	slow, old := ttftRun("slow", 1), ttftRun("old", 1)
	edits["network"](&slow)
	old.Conditions.Protocol = null.String{}
	var names []string
	for _, s := range conclude(ttftRun("fast", 1), slow, old).Setups {
		names = append(names, fmt.Sprint(s.Runs[0].Record.RunID, catalog.IDsIn(s.Telling)))
	}
	if want := []string{"fast[network]", "old[network protocol]", "slow[network]"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
}

func TestAFactorIsOfTheSetupIfItIsANumberUnlessDescribed(t *testing.T) {
	kinds := catalog.FactorKinds{"cann": {Version: new(true)}, "switch": {Version: new(false)}}
	for _, test := range []struct {
		name, a, b string
		setups     int
	}{
		{"tp", "2", "8", 2}, {"tp", "8", "8.0", 1}, {"rtt_ms", "5", "5 ms", 1}, {"rtt_ms", "low", "high", 2},
		{"cann", "8.1", "8.2", 1}, {"switch", "old", "new", 2}, {"commit", "1234e56", "abc1234", 1},
	} {
		c := catalogOf(ttftRun("b", 1), ttftRun("a", 1))
		c.Factors, c.Runs[0].Conditions.Factors, c.Runs[1].Conditions.Factors = kinds, catalog.Factors{test.name: test.b}, catalog.Factors{test.name: test.a}
		if got := len(Conclude(c).Setups); got != test.setups {
			t.Errorf("%+v: got %d setups", test, got)
		}
	}
}

func TestKVBytesPerTokenCountsTheLastBlockOfAFullPrefix(t *testing.T) {
	for matched, tokens := range map[float64]float64{16383: 16384, 12288: 12288} {
		e := entry(16384, 100, 1)
		e.Metrics[catalog.MatchedTokensMin], e.Metrics[catalog.MatchedTokensMax] = matched, matched
		e.Metrics[catalog.SuccessfulRequests], e.Metrics[catalog.PayloadBytes] = 2, 2*tokens*61364
		if got := conclude(runOf("r", e, entry(16384, 0, 2))).Setups[0].KVBytesPerToken; !got.Is(61364) {
			t.Errorf("with %v tokens matched, got %v", matched, got)
		}
	}
	if got := conclude(ttftRun("r", 1)).Setups[0].KVBytesPerToken; got.Valid {
		t.Errorf("without a match, got %v", got)
	}
}

func TestWhatABaselineMayDifferIn(t *testing.T) {
	harmless := []string{"network", "no network", "sender", "protocol", "rtt", "client", "master", "script", "no output tokens"}
	for name, edit := range edits {
		old := runOf("old", entry(16384, 0, 3))
		edit(&old)
		fetcher := conclude(runOf("new", entry(16384, 100, 1)), old).Runs[0].Cases[0]
		if want := slices.Contains(harmless, name); fetcher.Metrics.Get(catalog.TTFTSpeedup).Is(3) != want {
			t.Errorf("%s: the baseline is %v", name, fetcher.Baseline)
		} else if name == "no output tokens" && !slices.Equal(Unrecorded(fetcher, *fetcher.Baseline), []string{"output_tokens"}) {
			t.Errorf("unrecorded are %q", Unrecorded(fetcher, *fetcher.Baseline))
		}
	}
	c := catalogOf(runOf("new", entry(16384, 100, 1)), runOf("old", entry(16384, 0, 3)))
	edits["mooncake"](&c.Runs[0])
	c.Factors = catalog.FactorKinds{"mooncake": {FetchOnly: new(true)}}
	if Conclude(c).Runs[0].Cases[0].Baseline == nil {
		t.Error("a fetch_only factor keeps a case from its baseline")
	}
}

func TestTheNearestLikeBaselineIsTaken(t *testing.T) {
	unlike, repeat := entry(16384, 0, 2), entry(16384, 0, 2)
	unlike.Plan.Requests.V, repeat.RepeatOf = 8, null.Of("earliest/16384_f0")
	c := catalogOf(
		runOf("latest", entry(16384, 0, 2)), runOf("later", entry(16384, 0, 2)), runOf("own", entry(16384, 100, 1), unlike),
		runOf("repeat", repeat), runOf("earlier", entry(16384, 0, 2)), runOf("earliest", entry(16384, 0, 2)),
	)
	for _, want := range []string{"earlier", "earliest", "later", "latest", "repeat"} {
		if found := Conclude(c).Run("own").Cases[0].Baseline; found == nil || found.RunID != want {
			t.Fatalf("want the baseline of %s, got %v", want, found)
		}
		c.Runs = slices.DeleteFunc(c.Runs, func(r catalog.Run) bool { return r.RunID == want })
	}
}

func TestOneOfSeveralBaselinesIsNotChosen(t *testing.T) {
	second := entry(16384, 0, 3)
	second.CaseID = "second"
	all := conclude(runOf("r", entry(16384, 100, 1), entry(16384, 0, 2), second))
	if c := all.Runs[0].Cases[0]; c.Baseline != nil || len(all.BaselinesOf(c)) != 2 {
		t.Errorf("got %v among %d", c.Baseline, len(all.BaselinesOf(c)))
	}
}

func TestASpeedupInheritsMarksAndAControlGetsOne(t *testing.T) {
	baseline, control := entry(16384, 0, 2), entry(16384, 80, 4)
	baseline.Corrected, control.Role = []catalog.MetricID{catalog.TTFTMeanS}, catalog.Control
	doubt(&control, catalog.TTFTMeanS)
	got := conclude(runOf("r", baseline, control)).Runs[0].Cases[1]
	if got.Metrics[catalog.TTFTSpeedup] != 0.5 || !got.Doubts.Has(catalog.TTFTSpeedup) || !slices.Contains(got.Corrected, catalog.TTFTSpeedup) {
		t.Errorf("got %+v", got)
	}
	if len(control.Doubts) != 1 || control.Metrics.Get(catalog.TTFTSpeedup).Valid {
		t.Error("the catalog's own entry was changed")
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
