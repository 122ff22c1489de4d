package generator_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/testkit/labtest"
)

// faults spoil a trial at random. Each is named after the warning that it must raise.
var faults = []struct {
	code  string
	spoil func(*trial, *rand.Rand)
}{
	{"", func(*trial, *rand.Rand) {}},
	{"rows_repeated", func(tr *trial, random *rand.Rand) {
		tr.edit = func(text string) string {
			lines := strings.SplitAfter(text, "\n")
			return text + strings.Join(lines[:2+random.IntN(len(lines)-2)], "")
		}
	}},
	{"clock_step", func(tr *trial, random *rand.Rand) {
		step := time.Duration(30+random.IntN(2000)) * time.Millisecond * time.Duration(1-2*random.IntN(2))
		tr.stepClock(tr.gets[random.IntN(len(tr.gets))].start+200*time.Millisecond, step)
	}},
	{"trace_cut", func(tr *trial, random *rand.Rand) {
		tr.edit = func(text string) string { return text[:len(text)-2-random.IntN(9)] }
	}},
	{"trace_short", func(tr *trial, random *rand.Rand) {
		tr.summary["get_count"], tr.gets = len(tr.gets), tr.gets[:1+random.IntN(len(tr.gets)-1)]
	}},
	{"nul_bytes", func(tr *trial, random *rand.Rand) {
		tr.edit = func(text string) string {
			from := 120 + random.IntN(len(text)-220)
			return text[:from] + strings.Repeat("\x00", 100) + text[from+100:]
		}
	}},
	{"metric_mismatch", func(tr *trial, _ *rand.Rand) { // the rows are repeated under new task ids
		tr.summary["get_count"], tr.gets = len(tr.gets), slices.Concat(tr.gets, tr.gets[:trialWorkers])
	}},
	{"ttft_zero", func(tr *trial, _ *rand.Rand) { tr.summary["ttft_mean_s"] = 0 }},
	{"ttft_unit", func(tr *trial, _ *rand.Rand) { tr.summary["ttft_mean_s"] = 1500 }},
	{"above_link", func(tr *trial, _ *rand.Rand) { // the runner wrote bits, and the ports were not sampled in time
		for i := range tr.gets {
			tr.gets[i].bytes *= 8
		}
		tr.portsFrom = 4 * time.Second
		delete(tr.truth, catalog.PayloadBytes) // nothing tells whether that or the time is wrong
	}},
	{"not_over_link", func(tr *trial, random *rand.Rand) {
		tr.receivedShare = random.Float64() / 2
		tr.truth[catalog.EffectiveGbps] *= tr.receivedShare
	}},
	{"trace_stale", func(tr *trial, random *rand.Rand) {
		tr.began, tr.gets = tr.began.AddDate(0, 0, -2-random.IntN(60)), newTrial(random).gets
	}},
}

func TestAFaultLeavesEachValueRightNullOrDoubted(t *testing.T) {
	t.Parallel()
	const rounds = 5
	random, trials := rand.New(rand.NewPCG(15, 1)), map[string]*trial{}
	for _, fault := range faults {
		for round := range rounds {
			tr := newTrial(random)
			fault.spoil(tr, random)
			text := tr.tasks() // now, so that the seed and not a map's order decides it
			tr.edit = func(string) string { return text }
			trials[fmt.Sprint("c", fault.code, round)] = tr
		}
	}
	lab := labtest.New(t, nil)
	writeTrials(lab, "run", trials)
	mustBuild(t, lab, generator.Options{})
	for _, fault := range faults {
		for round := range rounds {
			id := fmt.Sprint("c", fault.code, round)
			c := publishedTrial(lab, "run", id)
			if codes := warningCodes(c); !strings.Contains(codes, fault.code) || fault.code == "" && codes != "" {
				t.Errorf("%s warns of %q", id, codes)
			}
			for metric, want := range trials[id].truth {
				got := c.Metrics.Get(metric)
				right := got.Valid && math.Abs(got.V-want) <= 1e-9*want
				mended := fault.code == "" || fault.code == "rows_repeated"
				if mended && (!right || c.Doubts.Has(metric)) || !right && got.Valid && !c.Doubts.Has(metric) {
					t.Errorf("%s: %s is %+v with the doubts %v, and the truth is %v", id, metric, got, c.Doubts[metric], want)
				}
			}
		}
	}
}

func TestWhatIsDoubtedAndWhatIsNot(t *testing.T) {
	t.Parallel()
	lookupAt := func(tr *trial, start, end time.Duration) {
		row := fmt.Sprintf("lookup,l0,r0,156,0,ok,%d,%d,2,\n", tr.began.Add(start).UnixNano(), tr.began.Add(end).UnixNano())
		tr.edit = func(text string) string { return text + row }
	}
	const bandwidths = "effective_gbps get_active_gbps"
	cases := map[string]struct {
		spoil                             func(*trial)
		correct, warnings, doubted, nulls string
	}{
		"no-final-newline": {spoil: func(tr *trial) { tr.edit = strings.TrimSpace }},
		"ports-start-late": {spoil: func(tr *trial) { tr.receivedShare, tr.portsFrom = 0.1, 2*time.Second }},
		"a-failed-get-is-counted": {
			spoil: func(tr *trial) {
				tr.summary["get_count"] = len(tr.gets)
				tr.edit = func(text string) string { return strings.Replace(text, ",ok,", ",failed,", 1) }
			},
			warnings: "metric_mismatch check_failed",
			doubted:  "payload_bytes get_count get_window_s effective_gbps get_active_union_s get_active_gbps transfer_mean_s other_gets_mean_s",
		},
		"step-before-the-gets": {spoil: func(tr *trial) { lookupAt(tr, 0, time.Second/2) }, warnings: "clock_step"},
		"step-among-the-gets": {
			spoil:    func(tr *trial) { lookupAt(tr, 1900*time.Millisecond, 2*time.Second); tr.summary["get_window_s"] = 4 },
			warnings: "clock_step", doubted: "get_window_s effective_gbps", nulls: "get_active_union_s get_active_gbps",
		},
		"local-hit": {spoil: func(tr *trial) { tr.receivedShare = 0.001 }, warnings: "not_over_link", doubted: "payload_bytes " + bandwidths},
		"local-hit-confirmed": {
			spoil:   func(tr *trial) { tr.receivedShare, tr.gets = 0.001, tr.gets[:8] },
			correct: "payload_bytes: 1200000000",
		},
		"slow":        {spoil: func(tr *trial) { tr.summary["ttft_mean_s"] = 599 }},
		"long-answer": {spoil: func(tr *trial) { tr.summary["e2e_mean_s"] = 700 }},
		"both-too-slow": {
			spoil:    func(tr *trial) { tr.summary["ttft_mean_s"], tr.summary["e2e_mean_s"] = 601, 700 },
			warnings: "ttft_unit ttft_unit", doubted: "ttft_mean_s e2e_mean_s transfer_share_pct",
		},
		"too-slow":       {spoil: func(tr *trial) { tr.summary["ttft_mean_s"] = 601 }, warnings: "ttft_unit", doubted: "ttft_mean_s transfer_share_pct"},
		"slow-confirmed": {spoil: func(tr *trial) { tr.summary["ttft_mean_s"] = 601 }, correct: "ttft_mean_s: 601"},
		"zero-for-each": {
			spoil:    func(tr *trial) { tr.summary = map[string]any{"completed": 2, "ttfts": []int{0, 0}} },
			warnings: "ttft_zero", nulls: "ttft_mean_s",
		},
		"zero": {spoil: func(tr *trial) { tr.summary["ttft_mean_s"] = 0 }, warnings: "ttft_zero", nulls: "ttft_mean_s"},
	}
	random, trials, config := rand.New(rand.NewPCG(15, 2)), map[string]*trial{}, "runs:\n  run:\n    cases:\n"
	for id, c := range cases {
		trials[id] = newTrial(random)
		c.spoil(trials[id])
		if c.correct != "" {
			config += "      " + id + ": {correct: {reason: it is so, " + c.correct + "}}\n"
		}
	}
	lab := labtest.New(t, map[string]string{"mkcatalog.yaml": config})
	writeTrials(lab, "run", trials)
	mustBuild(t, lab, generator.Options{})
	for id, want := range cases {
		c := publishedTrial(lab, "run", id)
		if warnings, doubted := warningCodes(c), strings.Trim(fmt.Sprint(c.Doubts.IDs()), "[]"); warnings != want.warnings || doubted != want.doubted {
			t.Errorf("%s warns of %q and doubts %q", id, warnings, doubted)
		}
		for _, metric := range strings.Fields(bandwidths + " payload_bytes get_window_s get_active_union_s ttft_mean_s") {
			if c.Metrics.Get(catalog.MetricID(metric)).Valid == slices.Contains(strings.Fields(want.nulls), metric) {
				t.Errorf("%s: %s is %+v", id, metric, c.Metrics.Get(catalog.MetricID(metric)))
			}
		}
	}
}

func TestADoubtedCaseIsListedButNotPooled(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(15, 3))
	sound, local := newTrial(random), newTrial(random)
	local.receivedShare = 0
	lab := labtest.New(t, nil)
	writeTrials(lab, "run", map[string]*trial{"local": local, "sound": sound})
	mustBuild(t, lab, generator.Options{})
	var published catalog.Catalog
	lab.ReadJSON(siteFolder+"/catalog.json", &published)
	if pooled := catalog.Pool(published.Runs[0].Cases, catalog.GetWindowS); pooled.Cases != 1 || math.Abs(pooled.Gbps.V-sound.truth[catalog.EffectiveGbps]) > 1e-9 {
		t.Errorf("pooled: %+v", pooled)
	}
	if !strings.Contains(lab.Read(siteFolder+"/runs/run/sound/case.json"), `"doubts": {}`) {
		t.Error("a case without doubts lacks the field")
	}
}

func TestTheSameTraceInTwoCasesWarnsBothRuns(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(15, 4))
	tr, empty := newTrial(random), newTrial(random)
	empty.gets = nil
	lab := labtest.New(t, nil)
	writeTrials(lab, "one", map[string]*trial{"c": tr, "empty": empty})
	writeTrials(lab, "two", map[string]*trial{"c": tr, "empty": empty})
	mustBuild(t, lab, generator.Options{})
	mustBuild(t, lab, generator.Options{}) // from the cache
	var published catalog.Catalog
	lab.ReadJSON(siteFolder+"/catalog.json", &published)
	for _, run := range published.Runs {
		if len(run.Warnings) != 1 || run.Warnings[0].Code != "trace_reused" || warningCodes(publishedTrial(lab, run.RunID, "c")) != "" {
			t.Errorf("%s warns of %+v", run.RunID, run.Warnings)
		}
	}
}
