package input_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

func under(heading string) files {
	return files{"summary.json": fmt.Sprintf(`{%q: {"ttft_mean_s": 2, "payload_bytes": 5}}`, heading)}
}

func TestAHeadingThatOnlyWrapsResultsIsReadThrough(t *testing.T) {
	for _, heading := range strings.Fields("bench_output raw_results final_metrics key_metrics aiperf_export sglang_raw loadgen data_plane from_trace evaluation 核心指标 摘要") {
		read(t, under(heading)).wantMetrics(metrics{catalog.TTFTMeanS: 2, catalog.PayloadBytes: 5})
	}
}

func TestAHeadingThatMayChangeTheMeaningIsOnlySuggested(t *testing.T) {
	for _, heading := range strings.Fields("raw output validation acceptance after pool environment") {
		a := read(t, under(heading))
		a.wantMetrics(metrics{catalog.TTFTMeanS: missing, catalog.PayloadBytes: missing})
		if got := a.contents.Candidates["payload_bytes"].Names; !slices.Equal(got, []string{heading + ".payload_bytes"}) {
			t.Errorf("under %s, the suggestions are %v", heading, got)
		}
	}
}

func TestAHeadingForSomethingElseIsNotEvenSuggested(t *testing.T) {
	for _, heading := range strings.Fields("conditions bench_args overrides suite_summary run_totals warmup_results") {
		a := read(t, under(heading))
		if a.wantMetrics(metrics{catalog.TTFTMeanS: missing, catalog.PayloadBytes: missing}); len(a.contents.Candidates) > 0 {
			t.Errorf("under %s, the suggestions are %v", heading, a.contents.Candidates)
		}
	}
}

func TestPUTsAreNotTakenForGETs(t *testing.T) {
	for _, timing := range []string{`{"store": {"count": 4}}`, `{"write": {"bytes": 5}, "total": {"count": 4, "bytes": 8}}`} {
		read(t, files{"kv_transfer_timing.json": timing}).wantMetrics(metrics{catalog.GetCount: missing, catalog.PayloadBytes: missing})
	}
}

func TestAUnitForSeveralValuesCounts(t *testing.T) {
	for summary, want := range map[string]float64{
		`{"ttfts": [400, 500], "unit": "ms"}`:           0.45,
		`{"ttft_mean": 450, "time_unit": "ms"}`:         0.45,
		`{"ttft_mean": 450, "units": {"ttft": "ms"}}`:   0.45,
		`{"ttft_mean_s": 450, "units": {"ttft": "ms"}}`: missing,
		`{"ttft_mean_s": 2, "units": {"tpot": "ms"}}`:   2,
		`{"ttft_mean_s": 2, "unit": "min"}`:             missing,
	} {
		read(t, files{"summary.json": summary}).wantMetrics(metrics{catalog.TTFTMeanS: want})
	}
}

func TestWhatIsMarkedAsOutsideTheMeasurementDoesNotCount(t *testing.T) {
	for summary, want := range map[string]float64{
		`{"per_request": [{"ttft_s": 9, "measured": false}, {"ttft_s": 2, "measured": true}]}`: 2,
		`{"metrics": {"ttft_mean_s": 9, "scope": "warmup"}}`:                                   missing,
		`{"metrics": {"ttft_mean_s": 2, "scope": "case"}}`:                                     2,
	} {
		read(t, files{"summary.json": summary}).wantMetrics(metrics{catalog.TTFTMeanS: want})
	}
}

func TestOnlyWhatWasSetIsAFactor(t *testing.T) {
	for _, tt := range []struct {
		file, text string
		want       catalog.Factors
	}{
		{"run_metadata.json", `{"qps": 2, "max_concurrency": 64}`, catalog.Factors{"request_rate": "2"}},
		{"summary.json", `{"result": {"request_rate": 2, "max_concurrency": 64}}`, catalog.Factors{"request_rate": "2"}},
		{"summary.json", `{"qps": 1.93, "metrics": {"request_rate": 1.93}, "requests": {"rate": 1.93}}`, nil},
		{"../manifest.json", `{"impairment": {"rtt_ms": "5ms", "loss_pct": "0.1%"}}`, catalog.Factors{"rtt_ms": "5", "loss_pct": "0.1"}},
		{"../manifest.json", `{"network": {"stats": {"rtt_ms": 0.2}}}`, nil},
		{"../manifest.json", `{"impairment": {"rtt_ms": 5, "applied": false}}`, nil},
		{"../manifest.json", `{"impairment": {"rtt_ms": 5, "bypass": true}}`, nil},
	} {
		if a := read(t, files{tt.file: tt.text}); !maps.Equal(a.Conditions.Factors, tt.want) || a.Plan.Concurrency.Valid {
			t.Errorf("%s gives %v, at concurrency %v", tt.text, a.Conditions.Factors, a.Plan.Concurrency)
		}
	}
}

func TestAWordForNothingIsNoSourceOfAVerifiedNetwork(t *testing.T) {
	if n := read(t, files{"../manifest.json": `{"network": {"label": "10G", "verified": true, "source": "N/A"}}`}).Network; n.Verified || n.Source.Valid {
		t.Errorf("the network is %+v", n)
	}
}

func TestKeysThatWereThereBeforeTheWarmUp(t *testing.T) {
	validation := func(member string) assessed {
		return read(t, files{"warmup_validation.json": `{"passed": true, ` + member + "}"})
	}
	for _, member := range []string{
		`"keys_present_before_warmup": 3`, `"preexisting_keys": 3`, `"already_cached": true`, `"cold_miss": false`,
		`"precheck": {"keys_found": 3, "hit_tokens": 12288}`,
	} {
		validation(member).wantWarnings(finding.CachedBeforeWarmup)
	}
	for _, member := range []string{`"visible_before_benchmark": true`, `"pre_warmup_missed_keys": 0`, `"preexisting_keys": 0`} {
		validation(member).wantWarnings()
	}
}

func TestANeutralStatusHidesNoFlag(t *testing.T) {
	read(t, files{"warmup_validation.json": `{"status": "done", "keys_ok": false}`}).wantCheck(catalog.CheckWarmup, "not_understood")
	read(t, files{"warmup_validation.json": `{"status": "failed", "passed": true}`}).wantCheck(catalog.CheckWarmup, "fail")
	for _, flag := range strings.Fields("interrupted crashed invalid skipped superseded") {
		record := fmt.Sprintf(`[{"case_id": "c", "status": "finished", %q: true}]`, flag)
		if len(scan(t, files{"../suite_results.json": record}).Runs[0].Cases) > 0 {
			t.Errorf("%s is published", record)
		}
	}
	for _, sign := range []string{`"interrupted": true`, `"metadata": {"was_cancelled": true}`, `"metadata": {"benchmark_phase": "warmup"}`, `"role": "warmup"`,
		`"metadata": {"phase": "warmup"}`, `"metadata": {"is_warmup": true}`} {
		read(t, files{"summary.json": `{"requests": [{"ttft_s": 1}, {"ttft_s": 9, ` + sign + `}]}`}).wantMetrics(metrics{catalog.TTFTMeanS: 1})
	}
}

func TestAWrappedClientsFailuresAreCounted(t *testing.T) {
	for _, summary := range []string{
		`{"vllm_bench_serve": {"completed": 6, "failed": 2}}`,
		`{"aiperf": {"request_count": {"avg": 6}, "completed_request_count": {"avg": 8}, "error_request_count": {"avg": 2}}}`,
	} {
		read(t, files{"summary.json": summary}).wantMetrics(metrics{catalog.SuccessfulRequests: 6, catalog.FailedRequests: 2})
	}
}

func TestMainMayBeTypedInFullWidthOrWithAStop(t *testing.T) {
	for _, word := range []string{"ｍａｉｎ", "main.", "主实验。"} {
		if role := read(t, files{"run_metadata.json": `{"role": "` + word + `"}`}).Role; role != catalog.Main {
			t.Errorf("%s gives %s", word, role)
		}
	}
}

func TestAWordThatOnlyWrapsAboveANameCountsWithinOne(t *testing.T) {
	read(t, files{"summary.json": `{"io_latency_mean_ms": 3}`, "kv_transfer_timing.json": `{"export_bytes": 4, "record_count": 9, "core_count": 8}`}).
		wantMetrics(metrics{catalog.E2EMeanS: missing, catalog.PayloadBytes: missing, catalog.GetCount: missing})
}

func TestABlockMaySayThatItIsOfSomethingElse(t *testing.T) {
	for member, want := range map[string]float64{
		`"op": "put"`: missing, `"direction": "write"`: missing, `"type": "baseline"`: missing, `"is_warmup": true`: missing,
		`"op": "get"`: 4, `"type": "remote"`: 4, `"is_warmup": false`: 4,
	} {
		read(t, files{"kv_transfer_timing.json": `{"stats": {"payload_bytes": 4, ` + member + `}}`}).wantMetrics(metrics{catalog.PayloadBytes: want})
	}
}
