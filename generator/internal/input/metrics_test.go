package input_test

import (
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/testkit/labtest"
)

var eightGets = taskHeader + strings.Repeat(get(0, 1, "ok", 125_000_000), 8)

func TestMetricsFromTheTrace(t *testing.T) {
	lookup := func(request string, start float64, matched int) string {
		return fmt.Sprintf("lookup,%s,156,0,benchmark,%d,%d,ok,,%d,\n", request, at(start), at(start+1), matched)
	}
	for name, tt := range map[string]struct {
		tasks string
		want  metrics
	}{
		"parallel GETs add up": {eightGets, metrics{catalog.PayloadBytes: 1e9, catalog.GetCount: 8, catalog.GetWindowS: 1, catalog.EffectiveGbps: 8, catalog.GetActiveGbps: 8}},
		"a pause counts in the window only": {eightGets + get(3, 4, "ok", 125_000_000),
			metrics{catalog.GetWindowS: 4, catalog.GetActiveUnionS: 2, catalog.EffectiveGbps: 2.25, catalog.GetActiveGbps: 4.5}},
		"a failed GET takes time and brings no bytes": {eightGets + get(1, 2, "-704", 125_000_000),
			metrics{catalog.PayloadBytes: 1e9, catalog.GetCount: 8, catalog.GetWindowS: 2, catalog.EffectiveGbps: 4}},
		"warm-up counts in nothing": {eightGets + strings.Replace(get(-9, -8, "ok", 5), "benchmark", "Warm-Up", 1),
			metrics{catalog.PayloadBytes: 1e9, catalog.GetWindowS: 1}},
		"nanoseconds stay exact": {taskHeader + `get,r,156,0,,"1792129400123456789","1792129400123456889",ok,100,,40`,
			metrics{catalog.GetWindowS: 100e-9, catalog.EffectiveGbps: 8}},
		"no GETs": {taskHeader + lookup("a", 0, 0),
			metrics{catalog.PayloadBytes: 0, catalog.GetCount: 0, catalog.GetWindowS: missing, catalog.EffectiveGbps: missing, catalog.GetActiveGbps: missing, catalog.MatchedTokensMax: 0}},
		"no rows say nothing": {taskHeader, metrics{catalog.PayloadBytes: missing, catalog.GetCount: missing}},
		"only each request's first lookup counts": {taskHeader + lookup("a", 5, 16383) + lookup("a", 1, 4096) + lookup("b", 2, 8192),
			metrics{catalog.MatchedTokensMin: 4096, catalog.MatchedTokensMax: 8192}},
		"a start and a duration": {fmt.Sprintf("op,aligned_wall_ns,duration_ms,ok,nbytes\nGET,%d,500,1,1000000000\nGET,%[1]d,250,0,7\n", epoch),
			metrics{catalog.GetWindowS: 0.5, catalog.EffectiveGbps: 16, catalog.GetCount: 1}},
		"a monotonic clock on one host": {taskHeader + "get,r,156,0,,5000000000,7000000000,ok,1000000000,,40\n", metrics{catalog.EffectiveGbps: 4}},
		"a code equal to the bytes":     {taskHeader + get(0, 1, "4096", 4096) + get(0, 1, "0", 4096), metrics{catalog.PayloadBytes: 8192}},
	} {
		t.Run(name, func(t *testing.T) {
			a := read(t, files{"kv_tasks.csv": tt.tasks})
			a.wantMetrics(tt.want)
			a.wantWarnings()
		})
	}
}

func TestSendHandlersAreNeverTransfers(t *testing.T) {
	read(t, files{"kv_tasks.csv": eightGets, "store_handlers.csv": eightGets}).wantMetrics(metrics{catalog.GetCount: 8})
}

func TestMetricsFromTheSummary(t *testing.T) {
	for summary, want := range map[string]metrics{
		`{"ttft_s": [4, 1, 2, 3]}`: {catalog.TTFTMeanS: 2.5, catalog.TTFTMedianS: 2.5, catalog.TTFTP99S: 3.97},
		`{"Mean TTFT-ms": "412"}`:  {catalog.TTFTMeanS: 0.412},
		`{"effective_gbps": NaN, "title": "NaN test", "ttft_mean_s": Infinity}`:        {catalog.EffectiveGbps: missing, catalog.TTFTMeanS: missing},
		`{"successful_payload_bytes": 1e12, "get_window_s": "100.0"}`:                  {catalog.PayloadBytes: 1e12, catalog.EffectiveGbps: 80},
		`{"get_count": 0, "payload_bytes": 0, "get_window_s": 0, "effective_gbps": 0}`: {catalog.PayloadBytes: 0, catalog.GetWindowS: missing, catalog.EffectiveGbps: missing},
		`{"completed": 0, "mean_ttft_ms": 0.0, "p99_ttft_ms": 0}`:                      {catalog.TTFTMeanS: missing, catalog.TTFTP99S: missing},
		`{"input_tokens": "16384", "matched_tokens_min": 12288.0}`:                     {catalog.ActualHitPctMin: 75, catalog.ActualHitPctMax: missing},
		`{"ttft_mean_s": "N/A", "mean_ttft_s": 2}`:                                     {catalog.TTFTMeanS: 2},
	} {
		t.Run(summary, func(t *testing.T) {
			a := read(t, files{"summary.json": summary})
			a.wantMetrics(want)
			a.wantWarnings()
		})
	}
}

func TestFailedRequestsAreLeftOutOfTTFT(t *testing.T) {
	a := read(t, files{"summary.json": `{"ttfts": [2, 0, 4], "errors": ["", "timeout", ""]}`})
	a.wantMetrics(metrics{catalog.TTFTMeanS: 3, catalog.FailedRequests: 1, catalog.SuccessfulRequests: 2})
	a.wantCheck(catalog.CheckRequests, "fail")
}

func TestVLLMResultIsASummary(t *testing.T) {
	a := read(t, files{"summary.json": labtest.Public(t, "vllm_bench_serve_ok.json")})
	a.wantMetrics(metrics{catalog.TTFTMeanS: 0.16601765725703444, catalog.TTFTP99S: 0.45332684007706115, catalog.SuccessfulRequests: 200, catalog.PayloadBytes: missing})
	a.wantCheck(catalog.CheckRequests, "pass")
	a.wantWarnings()
}

func TestRecordedValuesAreCrossChecked(t *testing.T) {
	tasks := taskHeader + get(0, 1.234, "ok", 1_000_000_000)
	for summary, warns := range map[string]bool{
		`{"payload_bytes": 1000000000}`: false,
		`{"payload_bytes": 1000000001}`: true,
		`{"get_window_s": 1.2345}`:      false, // within 0.1%
		`{"get_window_s": 1.2}`:         false, // within its rounding
		`{"get_window_s": 1.20}`:        true,
		`{"get_window_s": 0}`:           true,
		`{"effective_gbps": 0.81}`:      true, // gigabytes
	} {
		t.Run(summary, func(t *testing.T) {
			a := read(t, files{"summary.json": summary, "kv_tasks.csv": tasks})
			if !warns {
				a.wantWarnings()
			} else if id := catalog.MetricID(a.wantWarnings(finding.MetricMismatch).Subject); a.Provenance[id] != catalog.Recorded || !strings.Contains(summary, string(id)) {
				t.Errorf("%s is %s, want the recorded value", id, a.Provenance[id])
			}
		})
	}
}

func TestOrderOfSources(t *testing.T) {
	a := read(t, files{
		"../suite_results.json":   `{"results": [{"case": "c", "get_count": 9, "get_window_s": 2, "concurrency": 3, "requests": 5}]}`,
		"../manifest.json":        `{"cases": [{"case_id": "c", "input_tokens": 100}]}`,
		"run_metadata.json":       `{"input_tokens": 200, "concurrency": 4}`,
		"kv_transfer_timing.json": `{"get_count": 8}`,
		"summary.json":            `{"ttft_mean_s": 1, "mean_ttft_ms": 2500}`,
	})
	a.wantMetrics(metrics{catalog.GetCount: 8, catalog.GetWindowS: 2, catalog.TTFTMeanS: 1})
	a.wantWarnings(finding.RecordsDisagree, finding.RecordsDisagree)
	if p := a.Plan; p.InputTokens.V != 100 || p.Concurrency.V != 4 || p.Requests.V != 5 || p.OutputTokens.Valid {
		t.Errorf("plan is %+v", p)
	}
}

func TestCorrectionsReachWhatIsDerivedFromThem(t *testing.T) {
	a := read(t, files{
		"kv_tasks.csv":   eightGets,
		"summary.json":   `{"ttft_mean_s": 412, "matched_tokens_min": 50, "input_tokens": 1, "ttft_p99_s": 9}`,
		"mkcatalog.yaml": `runs: {run: {cases: {c: {correct: {reason: why, ttft_mean_s: 0.412, get_window_s: 2, input_tokens: 200, ttft_p99_s: null}}}}}`,
	})
	a.wantMetrics(metrics{catalog.TTFTMeanS: 0.412, catalog.GetWindowS: 2, catalog.EffectiveGbps: 4, catalog.GetActiveGbps: 8, catalog.ActualHitPctMin: 25, catalog.TTFTP99S: missing})
	if a.Provenance[catalog.TTFTMeanS] != catalog.Corrected || a.Provenance[catalog.EffectiveGbps] != catalog.Derived || !a.Correction.Replaced[catalog.TTFTMeanS].Is(412) {
		t.Errorf("provenance %v, correction %+v", a.Provenance, a.Correction)
	}
}

func TestATraceThatLostItsGETsGivesNoZero(t *testing.T) {
	a := read(t, files{
		"summary.json": `{"payload_bytes": 1000000000, "effective_gbps": 8}`,
		"kv_tasks.csv": taskHeader + strings.Replace(get(0, 1, "ok", 1), "get", "put", 1),
	})
	a.wantMetrics(metrics{catalog.GetCount: missing, catalog.PayloadBytes: 1e9, catalog.EffectiveGbps: 8})
	a.wantWarnings(finding.MetricMismatch)
}
