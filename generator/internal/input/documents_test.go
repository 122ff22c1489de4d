package input_test

import (
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

func TestALookalikeGivesNoMetric(t *testing.T) {
	for id, texts := range map[catalog.MetricID][]string{
		catalog.TTFTMeanS: {
			`{"hit": {"ttft_mean_ms": 2000}, "miss": {"ttft_mean_ms": 9000}}`,
			`{"fetch": {"ttft_mean_ms": 2000}, "recompute": {"ttft_mean_ms": 9000}}`,
			`{"mooncake": {"ttft_mean_ms": 2000}, "vllm": {"ttft_mean_ms": 9000}}`,
			`{"stdev": {"ttft_mean_s": 0.03}}`, `{"yesterday": {"ttft_mean_s": 3}}`, `{"options": {"ttft_mean_s": 3}}`,
			`{"metadata": {"ttft_mean_s": 3}}`, `{"参数": {"平均首token延迟_ms": 3}}`, `{"mean": {"ttft_mean_s": 3}}`,
			`{"results": {"phase": "cooldown", "ttft_mean_s": 3}}`,
			`{"ttft_mean_s": 412, "unit": "ms"}`, `{"mean_ttft_s": 412, "ttft_unit": "ms"}`, `{"ttft_mean": 412, "window_unit": "ms"}`,
		},
		catalog.TTFTP99S: {`{"sla": {"ttft_p99_ms": 500}}`, `{"p99.99_ttft_ms": 900}`, `{"ttft_p99_99_ms": 900}`, `{"ttft_ms": {"p99.9": 900}}`},
		catalog.E2EMeanS: {
			`{"load_latency_mean_ms": 3.2}`, `{"mooncake": {"latency_ms": {"mean": 3.2}}}`, `{"pool_latency_avg_ms": 3.2}`, `{"metadata_latency_mean_ms": 3}`,
		},
		catalog.EffectiveGbps: {`{"goals": {"effective_gbps": 90}}`, `{"spec": {"effective_gbps": 90}}`, `{"effective_gbps": {"value": 1.1, "unit": "GB/s"}}`},
		catalog.PayloadBytes: {
			`{"config": {"transfer_size_bytes": 65536}}`, `{"transfer_size_bytes": 65536}`, `{"cum_payload_bytes": 5}`, `{"pool_usage_bytes": 5}`,
			`{"get_metadata_bytes": 512}`, `{"payload_bytes": {"value": 754, "unit": "MB"}}`,
		},
		catalog.SuccessfulRequests: {`{"vllm:request_success_total": 9120}`, `{"vllm_request_success_total": 9120}`, `{"settings": {"requests_ok": 8}}`},
		catalog.MatchedTokensMax:   {`{"requests": 1, "matched_tokens": {"count": 24}}`, `{"config": {"max_cached_tokens": 99}}`},
	} {
		for _, text := range texts {
			t.Run(text, func(t *testing.T) { read(t, summary(text)).wantMetrics(metrics{id: missing}) })
		}
	}
	read(t, files{"kv_transfer_timing.json": `{"store_bytes": 5, "cache_size_bytes": 6}`}).wantMetrics(metrics{catalog.PayloadBytes: missing})
	a := read(t, files{"../manifest.json": twoHosts, "traffic_summary.json": `{"hosts": {"156": {"rx_bytes_per_npu": 5000, "rx_bytes_total": 40000, "tx_bytes_cum": 7}}}`})
	if got := a.MACBytes["156"]; !got.Rx.Is(40000) || got.Tx.Valid {
		t.Errorf("the counters are %+v", got)
	}
}

func TestAUnitBesideAMemberCounts(t *testing.T) {
	for _, text := range []string{
		`{"ttft_mean_s": {"value": 412, "unit": "ms"}}`, `{"ttft_mean": 412, "unit": "ms"}`, `{"ttft_avg": 412, "ttft_unit": "毫秒"}`,
		`{"ttft_mean_s": 0.412, "timestamp_unit": "ns", "unit": "Gbit/s"}`, `{"unit": "s", "ttft": {"unit": "ms", "mean": 412}}`,
		`{"vllm": {"mean_ttft_ms": 412}}`,
	} {
		t.Run(text, func(t *testing.T) { read(t, summary(text)).wantMetrics(metrics{catalog.TTFTMeanS: 0.412}) })
	}
}

func TestANearMissIsSuggestedAndCanBeMapped(t *testing.T) {
	given := summary(`{"ttft_mean_s": 1, "steady": {"ttft_p95_ms": 300}, "sla": {"ttft_p99_ms": 500}, "env": {"payload_bytes": 5}}`)
	candidates := read(t, given).contents.Candidates
	if line := candidates["ttft_p95_s"].Line; len(candidates) != 1 || line.Key != "ttft_p95_ms" || line.Value != "steady.ttft_p95_ms" {
		t.Errorf("the candidates are %+v", candidates)
	}
	given["mkcatalog.yaml"] = `names: {summary.json: {p95_ttft_ms: steady.ttft_p95_ms}}`
	read(t, given).wantMetrics(metrics{catalog.TTFTP95S: 0.3})

	a := read(t, files{"../manifest.json": `{"draft": {"model": "m"}}`})
	if line := a.finding(finding.FieldSuggested).Paste[0]; a.Conditions.Model.Name.Valid || line.Key != "model.name" || line.Value != "draft.model" {
		t.Errorf("the model is %v, with %+v", a.Conditions.Model, line)
	}
}

func TestAnySignOfFailureTakesARequestOut(t *testing.T) {
	for _, pair := range [][2]string{
		{`"error": 0`, `"error": 1`}, {`"error": "0"`, `"error": "1"`}, {`"error": "None"`, `"error": "reset"`}, {`"error": "False"`, `"error": "True"`},
		{`"error_code": 0`, `"error_code": 500`}, {`"status": 200`, `"status": 503`}, {`"success": "1"`, `"success": "0"`},
		{`"status": "finished", "success": true`, `"status": "finished", "success": false`},
		{`"status": "done"`, `"status": "done", "error": {"message": "reset"}`}, {`"status": "ok"`, `"status": "cancelled"`},
		{`"status": "ok"`, `"status": "pending"`}, {`"cancelled": 0`, `"cancelled": 1`}, {`"timeout": 600, "ok": 1`, `"timed_out": true`},
		{`"finish_reason": "length"`, `"finish_reason": "abort"`}, {`"completed": true`, `"completed": false`},
	} {
		text := fmt.Sprintf(`{"per_request": [{"ttft_s": 1, %s}, {"ttft_s": 30, %s}]}`, pair[0], pair[1])
		t.Run(text, func(t *testing.T) {
			read(t, summary(text)).wantMetrics(metrics{catalog.TTFTMeanS: 1, catalog.FailedRequests: 1})
		})
	}
	read(t, summary(`{"ttfts": [1, 30], "success": [1, 0]}`)).wantMetrics(metrics{catalog.TTFTMeanS: 1, catalog.FailedRequests: 1})
	read(t, summary(`{"per_request": [{"ttft_s": 1, "status": "ok"}, {"ttft_s": 30, "status": "evicted"}]}`)).wantMetrics(metrics{catalog.TTFTMeanS: missing})
}

func TestTheWarmUpsRequestsAreLeftOut(t *testing.T) {
	for _, text := range []string{
		`{"per_request": [{"ttft_s": 9, "warmup": 1}, {"ttft_s": 1, "warmup": 0}]}`,
		`{"per_request": [{"ttft_s": 9, "is_warmup": "1"}, {"ttft_s": 1, "is_warmup": "0", "phase": 1}]}`,
		`{"per_request": [{"ttft_s": 9, "phase": "precheck"}, {"ttft_s": 1}]}`,
		`{"ttft_s": [9, 1], "is_warmup": [true, false]}`,
	} {
		t.Run(text, func(t *testing.T) { read(t, summary(text)).wantMetrics(metrics{catalog.TTFTMeanS: 1}) })
	}
}

func TestARequestsTimesAreOnOneClock(t *testing.T) {
	text := fmt.Sprintf(`{"per_request": [{"start_aligned_ns": "%d", "first_token_ns": "%d"}]}`, epoch, at(1))
	read(t, summary(text)).wantMetrics(metrics{catalog.TTFTMeanS: missing})
}

func TestAFailureOutweighsANeutralStatus(t *testing.T) {
	for members, passes := range map[string]bool{
		`"status": "finished", "success": false`: false, `"status": "completed", "error": "timeout"`: false, `"status": "done", "exit_code": 1`: false,
		`"status": "done", "ok": "0"`: false, `"state": "finished", "cancelled": 1`: false,
		`"status": "finished", "error": null, "exit_code": 0`: true, `"status": "done", "error": "", "timeout": 600`: true,
		`"status": "passed", "error": "a plot is missing"`: true,
	} {
		if run := scan(t, files{"../suite_results.json": `[{"case_id": "c", ` + members + `}]`}).Runs[0]; (len(run.Cases) == 1) != passes {
			t.Errorf("the record {%s} gives %+v", members, run.Excluded)
		}
		read(t, files{"warmup_validation.json": "{" + members + "}"}).wantCheck(catalog.CheckWarmup, map[bool]string{true: "pass", false: "fail"}[passes])
	}
	if run := scan(t, files{"../suite_results.json": `[{"case_id": "c", "failed_attempts": 1, "ethtool": {"errors": 3}}]`}).Runs[0]; len(run.Cases) == 0 {
		t.Error("the failures of others were taken for the case's")
	}
	if run := scan(t, files{"../suite_results.json": `[{"case_id": "c", "gate": {"passed": false}}]`}).Runs[0]; len(run.Cases) > 0 {
		t.Error("a failure under a key that is not understood was passed over")
	}
}

func TestAIPerfsFailedRequestsCount(t *testing.T) {
	a := read(t, summary(`{"request_count": {"unit": "requests", "avg": 4.0}, "error_request_count": {"unit": "requests", "avg": 4.0},
		"completed_request_count": {"unit": "requests", "avg": 8.0}}`))
	a.wantMetrics(metrics{catalog.SuccessfulRequests: 4, catalog.FailedRequests: 4})
	a.wantCheck(catalog.CheckRequests, "fail")
}

func TestACeilingOrASampleCountIsNoPlan(t *testing.T) {
	for text, want := range map[string]string{
		`{"input_sequence_length": {"unit": "tokens", "max": 16384, "count": 24}, "output_tokens": {"max": 64, "count": 24}}`:                      "0 0 0",
		`{"random_input_len": 16384, "random_output_len": 128, "completed": 10, "total_input_tokens": 81000, "total_output_tokens": 650}`:          "0 0 0",
		`{"random_input_len": 16384, "random_output_len": 128, "completed": 10, "total_input_tokens": 163900, "total_output_tokens": 1280}`:        "16384 0 128",
		`{"random_input_len": 16384, "random_range_ratio": 0.5}`:                                                                                   "0 0 0",
		`{"max_input_tokens": 9, "context_length": 131072, "output_len_max": 9, "concurrency": {"mean": 7.6, "max": 9}, "concurrency_limit": 256}`: "0 0 0",
		`{"max_concurrency": 8, "concurrency": 7.62, "request_rate": "inf"}`:                                                                       "0 8 0",
		`{"max_concurrency": 256, "concurrency": 1.0, "request_rate": 2}`:                                                                          "0 0 0",
		`{"max_concurrency": null, "concurrency": 7.0}`:                                                                                            "0 0 0",
		`{"config": {"tp": 8, "concurrency": 4, "max_tokens": 16}}`:                                                                                "0 4 16",
	} {
		a := read(t, summary(text))
		if got := fmt.Sprint(a.Plan.InputTokens.V, a.Plan.Concurrency.V, a.Plan.OutputTokens.V); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
		for _, name := range []string{"input_tokens", "concurrency", "max_concurrency", "output_tokens"} {
			if names := a.contents.Candidates[name].Names; names != nil {
				t.Errorf("%s suggests %q for %s", text, names, name)
			}
		}
	}
	read(t, summary(`{"ttft_mean_s": 1, "input_tokens": 16384, "completed": 10, "total_input_tokens": 81000}`)).wantWarnings(finding.InputLengthDiffers)
}

func TestAHotConnectionIsAControl(t *testing.T) {
	for role, ids := range map[string]string{
		catalog.Control: "c9_hot_connection c9_hotconn2 c9-warm-conn c9WarmConnections c9_HOT_CONN c9_conn_warm c9_热连接",
		catalog.Main:    "c9_cold_conn c9_warmup_connection c9_warm_up_conn c9_conn_warm_up c9_no_hot_conn c9_非热连接 c9_预热连接 c9_hot_cache c9_snapshot_conn",
	} {
		for id := range strings.FieldsSeq(ids) {
			if got := read(t, files{"../suite_results.json": `["` + id + `"]`, "../" + id + "/summary.json": "{}"}).Role; got != role {
				t.Errorf("%s is %s", id, got)
			}
		}
	}
}

func TestOnlyAConfiguredValueIsAFactor(t *testing.T) {
	for want, givens := range map[string][]files{
		"jitter_ms=0.5; loss_pct=1; rtt_ms=20": {
			{"../manifest.json": `{"impairment": {"rtt_ms": 20, "loss_pct": 1.0, "jitter_us": 500}}`},
			{"../manifest.json": `{"network": {"label": "10G", "rtt_ms": 20, "loss_pct": 1, "jitter_ms": 0.5}}`},
			{"run_metadata.json": `{"netem": {"rtt_ms": "20", "loss_fraction": 0.01, "jitter_ms": 0.5, "measured_rtt_ms": 20.4}}`},
		},
		"request_rate=8": {summary(`{"request_rate": 8.0, "request_throughput": 7.9}`)},
		"rtt_ms=5":       {{"../manifest.json": `{"factors": {"rtt_ms": 5}}`, "run_metadata.json": `{"impairment": {"rtt_ms": 20}}`}},
		"": {
			summary(`{"request_rate": "inf", "rtt_ms": 0.2, "network": {"rtt_ms": 0.2}, "measured_request_rate": 3}`),
			summary(`{"request_rate": Infinity}`), {"run_metadata.json": `{"rtt_ms": 0.2, "ping": {"loss_pct": 0}}`},
			{"../manifest.json": `{"clock_offsets": {"40": {"offset_ns": 0, "rtt_ms": 0.2}}, "network": {"measured_rtt_ms": 0.2}}`},
			{"../manifest.json": `{"impairment": {"enabled": false, "rtt_ms": 20}}`},
		},
	} {
		for _, given := range givens {
			if got := read(t, given).Conditions.Factors.String(); got != want {
				t.Errorf("%v gives %q, want %q", given, got, want)
			}
		}
	}
}

func TestAnotherModelThanTheManifestsWarns(t *testing.T) {
	given := files{"../manifest.json": `{"model": {"name": "org/M-7B"}}`, "summary.json": `{"ttft_mean_s": 1, "model_id": "/weights/m_7b/"}`}
	read(t, given).wantWarnings()
	given["summary.json"] = `{"ttft_mean_s": 1, "model_id": "m-70b"}`
	read(t, given).wantWarnings(finding.ModelDiffers)
	given["mkcatalog.yaml"] = `runs: {run: {model: {name: M-70B-Instruct}}}`
	read(t, given).wantWarnings()
}

func TestKeysCachedBeforeTheWarmUpWarn(t *testing.T) {
	validation := func(member string) files { return files{"warmup_validation.json": `{"passed": true, ` + member + `}`} }
	for _, member := range []string{`"pre_warmup_hit_keys": 3`, `"precheck": {"matched_tokens": 4096}`, `"cold_miss_confirmed": false`} {
		read(t, validation(member)).wantWarnings(finding.CachedBeforeWarmup)
	}
	read(t, validation(`"pre_warmup_hit_keys": 0, "precheck_keys": 32, "visible_keys": 32, "cold_miss_confirmed": true`)).wantWarnings()
}

func TestAManifestThatClaimsTheRulesMustKeepThem(t *testing.T) {
	const (
		clocks = `"clock_offsets": {"40": {"offset_ns": 0}}`
		whole  = `{"schema_version": "1.0", "suite": "run", "title": "t", "created_at": "2026-10-20T09:30:00+08:00", "timezone": "Asia/Shanghai",
			"hosts": {"client": 248, "warmup": 40, "benchmark": 156, "master": 40}, "model": {"name": "m", "revision": "r"}, "image": "i",
			"script_sha256": "ab", "protocol": "ascend", "network": {"label": "10G", "source": "s", "verified": true}, ` + clocks + `,
			"cases": [{"case_id": "c", "input_tokens": 8, "concurrency": 1, "requests": 1, "output_tokens": 1, "nominal_hit_pct": 0,
			"expected_matched_tokens": 0, "namespace": "n"}]}`
	)
	if a := read(t, files{"../manifest.json": whole}); a.wantWarnings().Code != "" || !a.Network.Verified {
		t.Errorf("the network is %+v", a.Network)
	}
	bare := replacing(`"image": "i",`, "", `"source": "s",`, "", clocks+",", "", `"requests": 1,`, "")(whole)
	a := read(t, files{"../manifest.json": bare})
	if got := a.wantWarnings(finding.ManifestIncomplete).Args["fields"]; got != "image, network.source, clock_offsets, requests" || a.Network.Verified {
		t.Errorf("it lacks %q, and the network is %+v", got, a.Network)
	}
	read(t, files{"../manifest.json": strings.Replace(bare, "schema_version", "format", 1)}).wantWarnings()
	read(t, files{
		"../manifest.json": bare, "run_metadata.json": "{" + clocks + "}",
		"mkcatalog.yaml": `runs: {run: {image: i, requests: 1, network: {label: 10G, source: s}}}`,
	}).wantWarnings()
}

func TestAWholeRunCanBeWaivedAndCorrected(t *testing.T) {
	given := files{
		"cleanup.json":   `{"remaining_keys": 3}`,
		"mkcatalog.yaml": `runs: {run: {waive: {cleanup: a shared pool}, correct: {reason: an old runner, output_tokens: 16, ttft_mean_s: 2}}}`,
	}
	a := read(t, given)
	a.wantCheck(catalog.CheckCleanup, "waived")
	if a.wantMetrics(metrics{catalog.TTFTMeanS: 2}); !a.Plan.OutputTokens.Is(16) || a.Correction.Reason != "an old runner" {
		t.Errorf("the plan is %+v, with %+v", a.Plan, a.Correction)
	}
}
