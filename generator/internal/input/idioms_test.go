package input_test

import (
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/testkit/labtest"
)

func summary(text string) files { return files{"summary.json": text} }

func TestAMetricIsFoundByTheWordsOfItsPath(t *testing.T) {
	for text, want := range map[string]metrics{
		`{"transfer": {"payload_bytes": 5}}`:                                                            {catalog.PayloadBytes: 5},
		`{"results": {"details": {"payload_bytes": 5}}}`:                                                {catalog.PayloadBytes: 5},
		`{"kv": {"get": {"ok_bytes": 5, "bytes": 6, "ok": 8, "total": 9}}}`:                             {catalog.PayloadBytes: 5, catalog.GetCount: 8},
		`{"n_get_success": 8, "get_span_ms": 500, "getBusySeconds": 0.25}`:                              {catalog.GetCount: 8, catalog.GetWindowS: 0.5, catalog.GetActiveUnionS: 0.25},
		`{"get": {"effective_MBps": 1250}}`:                                                             {catalog.EffectiveGbps: 10},
		`{"bandwidth": {"effective (Gbit/s)": 8, "get_active_Mbps": 9000}}`:                             {catalog.EffectiveGbps: 8, catalog.GetActiveGbps: 9},
		`{"cache": {"matched_tokens": {"min": 1, "max": 2}}}`:                                           {catalog.MatchedTokensMin: 1, catalog.MatchedTokensMax: 2},
		`{"min_cached_tokens": 1, "hit_rate_max": 0.55, "hit_rate_min": "7%"}`:                          {catalog.MatchedTokensMin: 1, catalog.ActualHitPctMax: 55, catalog.ActualHitPctMin: 7},
		`{"prefix_fraction": 0.8}`:                                                                      {catalog.NominalHitPct: 80},
		`{"prefix_ratio": 80}`:                                                                          {catalog.NominalHitPct: 80},
		`{"latency": {"ttft_s": {"avg": 1, "p50": 2, "p95": 3, "p99": 4}}}`:                             {catalog.TTFTMeanS: 1, catalog.TTFTMedianS: 2, catalog.TTFTP95S: 3, catalog.TTFTP99S: 4},
		`{"ttft_ms": {"percentiles": {"95": 300, "99.9": 900}}}`:                                        {catalog.TTFTP95S: 0.3, catalog.TTFTP99S: missing},
		`{"describe": {"first_token_ms": {"50%": 200, "75%": 250, "95%": 300}}}`:                        {catalog.TTFTMedianS: 0.2, catalog.TTFTP95S: 0.3},
		`{"request_latency": {"ttft_mean_s": 1, "end_to_end": {"mean_seconds": 3}}}`:                    {catalog.TTFTMeanS: 1, catalog.E2EMeanS: 3},
		`{"request_latency": {"mean_ms": 3000}}`:                                                        {catalog.TTFTMeanS: missing, catalog.E2EMeanS: 3},
		`{"request_outcomes": {"successful_request_count": 5}, "successful_get_operation_count": 40}`:   {catalog.SuccessfulRequests: 5, catalog.GetCount: 40},
		`{"time_to_first_token": {"unit": "ms", "avg": 412}}`:                                           {catalog.TTFTMeanS: 0.412},
		`{"metrics": [{"name": "ttft_mean", "value": 412, "unit": "ms"}]}`:                              {catalog.TTFTMeanS: 0.412},
		`{"mean_e2e_latency_ms": 2500, "mean_itl_ms": 30}`:                                              {catalog.E2EMeanS: 2.5},
		`{"平均首token延迟（毫秒）": 412, "成功请求数": 4, "有效字节数": null}`:                                            {catalog.TTFTMeanS: 0.412, catalog.SuccessfulRequests: 4},
		`{"requests": {"total": 4, "succeeded": 3, "failed": 1}}`:                                       {catalog.SuccessfulRequests: 3, catalog.FailedRequests: 1},
		`{"medianTTFTSeconds": 2, "首token延迟中位数(ms)": 2000}`:                                             {catalog.TTFTMedianS: 2},
		`{"client": {"ttft_mean_s": 0.41}, "latency": {"ttft_mean_ms": 412.3}}`:                         {catalog.TTFTMeanS: 0.4123},
		`{"ttft_mean_s": 1, "latency": {"ttft_mean_s": 2}}`:                                             {catalog.TTFTMeanS: 1},
		`{"phases": [{"phase": "warmup", "ttft_mean_s": 9}, {"phase": "benchmark", "ttft_mean_s": 1}]}`: {catalog.TTFTMeanS: 1},
	} {
		t.Run(text, func(t *testing.T) {
			a := read(t, summary(text))
			a.wantMetrics(want)
			if a.Exclusion() == "" {
				a.wantWarnings()
			}
		})
	}
}

func TestWhatIsNotTheCasesOwnFigureIsLeft(t *testing.T) {
	for _, text := range []string{
		`{"warmup": {"ttft_mean_s": 1, "payload_bytes": 5}}`,
		`{"first": {"phase": "warmup", "payload_bytes": 5}, "x": {"phase": "warmup", "ttft_mean_s": 1}}`,
		`{"expected": {"payload_bytes": 5, "ttft_mean_s": 1}}`,
		`{"baseline": {"ttft_mean_s": 1}, "put": {"payload_bytes": 5}}`,
		`{"by_worker": {"0": {"payload_bytes": 5}, "1": {"payload_bytes": 5}}}`,
		`{"workers": [{"name": "alpha", "payload_bytes": 5}]}`,
		`{"straggler": {"rank": 3, "payload_bytes": 5}}`,
		`{"tp3": {"payload_bytes": 5}, "payload_bytes_per_request": 5}`,
		`{"env": {"PAYLOAD_BYTES": 5}, "cmd": {"ttft_mean_s": 1}, "prompt": {"payload_bytes": 5}, "api_key": {"payload_bytes": 5}}`,
		`{"ttft": {"mean": 412}, "payload_mb": 754.04, "payload": 5}`,
		`{"transfer": {"effective_GBps": 1, "effective GB/s": 1}}`,
		`{"ttft_ms": {"prefill_share": {"mean": 3}, "stdev": 4, "adjusted": {"mean": 5}}}`,
		`{"stats": {"payload_bytes": 5, "ttft_mean_s": 1.1}, "results": {"payload_bytes": 6, "ttft_mean_s": 2.2}}`,
		`{"requests": 16, "ttft_s": 0.4, "matched_tokens": 8192}`,
		`{"requests": 4, "per_request": [{"ttft_s": 1}, {"ttft_s": 2}]}`,
		`{"slowest_requests": [{"ttft_s": 9}], "outliers": [{"ttft_s": 9}]}`,
		`{"per_request": [{"ttft_s": 1}, {"ttft_s": "soon"}]}`,
		`{"per_request": [{"sent_at": "2026-10-20T09:30:00", "first_token_at": "2026-10-20T09:30:01"}]}`,
	} {
		t.Run(text, func(t *testing.T) {
			read(t, summary(text)).wantMetrics(metrics{
				catalog.TTFTMeanS: missing, catalog.PayloadBytes: missing, catalog.EffectiveGbps: missing, catalog.MatchedTokensMin: missing,
			})
		})
	}
}

func TestRivalsThatDisagreeAreShownAndCanBeSettled(t *testing.T) {
	given := summary(`{"ttft_mean_s": 1, "get": {"payload_bytes": 5}, "kv": {"payload_bytes": 6}}`)
	if f := read(t, given).finding(finding.CandidatesDisagree); f.Detail != "get.payload_bytes = 5, kv.payload_bytes = 6" {
		t.Errorf("the finding is %+v", f)
	}
	given["mkcatalog.yaml"] = `names: {summary.json: {payload_bytes: kv.payload_bytes}}`
	read(t, given).wantMetrics(metrics{catalog.PayloadBytes: 6})
}

func TestAVagueNameGivesWayToWhatCanBeDerived(t *testing.T) {
	given := files{"kv_transfer_timing.json": `{"window": {"seconds": 7}, "gets": 9}`}
	read(t, given).wantMetrics(metrics{catalog.GetWindowS: 7, catalog.GetCount: 9})
	given["kv_tasks.csv"] = eightGets
	a := read(t, given)
	a.wantMetrics(metrics{catalog.GetWindowS: 1, catalog.GetCount: 8})
	a.wantWarnings()
}

func TestOurNameMayBeGivenInAnotherUnit(t *testing.T) {
	read(t, files{
		"summary.json":   `{"ttft_mean_s": 1, "tail": 300, "share": 0.55}`,
		"mkcatalog.yaml": `names: {summary.json: {ttft_p95_ms: tail, nominal_hit_fraction: share}}`,
	}).wantMetrics(metrics{catalog.TTFTP95S: 0.3, catalog.NominalHitPct: 55})
}

func TestValuesOfEachRequest(t *testing.T) {
	for text, want := range map[string]metrics{
		`{"ttft_list_ms": [1000, 3000], "e2e_ms": [4000, 6000], "matched_tokens": [4096, 8192]}`: {
			catalog.TTFTMeanS: 2, catalog.TTFTP95S: 2.9, catalog.E2EMeanS: 5, catalog.MatchedTokensMin: 4096, catalog.MatchedTokensMax: 8192},
		`{"requests": [{"ttft_ms": 1000, "ok": true}, {"ttft_ms": 9, "is_warmup": true}, {"ttft_ms": 3000, "ok": true}]}`: {
			catalog.TTFTMeanS: 2, catalog.SuccessfulRequests: 2, catalog.FailedRequests: 0},
		`{"results": [{"latency": {"ttft_s": 1}, "http_status": 200}, {"latency": {"ttft_s": 30}, "http_status": 500}]}`: {
			catalog.TTFTMeanS: 1, catalog.FailedRequests: 1},
		`{"details": [{"send_ns": "1792129400000000000", "first_token_ns": "1792129400250000000", "end_ns": "1792129402000000000"}]}`: {
			catalog.TTFTMeanS: 0.25, catalog.E2EMeanS: 2},
		`{"num_prompts": 1, "ttft_ms": 412, "matched_tokens": 8192}`:                        {catalog.TTFTP99S: 0.412, catalog.MatchedTokensMax: 8192},
		`{"requests": 8, "input_tokens": 16384, "prefix_pct": 80, "matched_tokens": 12288}`: {catalog.ActualHitPctMin: 75},
	} {
		t.Run(text, func(t *testing.T) { read(t, summary(text)).wantMetrics(want) })
	}
}

func TestTTFTsKeepTheirRequestIDs(t *testing.T) {
	for _, text := range []string{
		`{"per_request": [{"req_id": "a", "ttft_s": 1}, {"req_id": "b", "ttft_s": 2}, {"req_id": "b", "ttft_s": 3}]}`,
		`{"request_ids": ["a", "b", "c"], "ttfts": [1, 0, 2], "errors": ["", "", "reset"]}`,
	} {
		if got := fmt.Sprint(read(t, summary(text)).contents.TTFTByRequest); got != "map[a:1]" {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

func planOf(a assessed) string {
	return strings.Join(strings.Fields(string(catalog.Encode(a.Plan))), "")
}

func TestThePlanInOtherToolsWords(t *testing.T) {
	const want = `{"input_tokens":16384,"concurrency":8,"requests":24,"output_tokens":64,"expected_matched_tokens":null}`
	for _, given := range []files{
		summary(`{"prompt_tokens": 16384, "concurrency": 7.62, "max_concurrency": 8, "num_prompts": 24, "max_tokens": 64}`),
		summary(`{"input_len": "16K", "conc": 8, "n_requests": 24, "max_concurrent_requests": 11, "total_output_tokens": 1536, "output_len": 64}`),
		{"run_metadata.json": `{"config": {"ISL": 16384, "OSL": 64, "并发数": 8, "请求数": 24, "warmup": {"requests": 1, "max_tokens": 1}}}`},
		{"../manifest.json": `{"defaults": {"max_new_tokens": 64}, "groups": [{"id": "c", "tokens": {"input": 16384}, "concurrency": 8, "request_count": 24}]}`},
		{"summary.json": `{"concurrency": 8}`, "mkcatalog.yaml": `runs: {run: {input_tokens: 16384, concurrency: 1, requests: 24, output_tokens: 64}}`},
	} {
		if got := planOf(read(t, given)); got != want {
			t.Errorf("%v gives %s", given, got)
		}
	}
}

func TestConditionsInOtherWords(t *testing.T) {
	const want = "10G m 248 40 156 3412000"
	for _, given := range []files{
		{"../manifest.json": `{"network_label": "10G", "model_name": "m", "client_host": 248, "warmup_url": "http://200.10.1.40:8000",
			"receiver": "200.10.1.156", "clock_offsets_ms": {"40": 0, "156": 3.412}}`},
		{"../manifest.json": `{"link": {"port_speed_gbps": 200, "condition": "10 Gbps"}, "model": {"id": "m"},
			"hosts": [{"ip": "200.10.1.248", "role": "client"}, {"ip": "200.10.1.40", "roles": ["warmup", "master"]},
			{"ip": "200.10.1.156", "hostname": "bms-0019", "role": "benchmark"}], "time_sync": [{"host": "bms-0019", "offset_us": 3412}]}`},
		{"../manifest.json": `{"网络条件": "10G", "模型名称": "m", "roles": {"client": "248", "warmup": "40", "benchmark": "156"},
			"clock": {"benchmark": {"offset_ns": "3412000"}}}`},
		{"../manifest.json": `{"network": "10G", "model": "m", "nodes": {"248": "client", "40": ["warmup", "master"], "156": "benchmark"},
			"clock_offsets": {"156": {"offset_ns": 3412000}}}`},
		{"run_metadata.json": `{"link_gbps": 10, "model": "m", "client": "248", "source_host": "40", "target_host": "156",
			"156": {"offset_ns": 3412000}, "warmup": 2}`},
	} {
		a := read(t, given)
		hosts := a.Conditions.Hosts
		got := fmt.Sprintln(a.Network.Label.V, a.Conditions.Model.Name.V, hosts.Client.V, hosts.Warmup.V, hosts.Benchmark.V, a.ClockOffsets["156"].OffsetNS.V)
		if a.wantWarnings(); strings.TrimSpace(got) != want {
			t.Errorf("%v gives %s", given, got)
		}
	}
}

func TestRolesThatAreNotCalledRole(t *testing.T) {
	for _, tt := range []struct{ id, summary, role, decision string }{
		{"c", `{"case": {"role": "control"}}`, "control", ""},
		{"c", `{"role": "热连接对照"}`, "control", ""},
		{"c", `{"role": "主矩阵"}`, "main", ""},
		{"c", `{"group": "hot_control"}`, "control", `taking the role control from "group" in summary.json`},
		{"c", `{"is_control": true, "type": "prefix"}`, "control", `taking the role control from "is_control" in summary.json`},
		{"c", `{"network": {"type": "control"}}`, "main", ""},
		{"c07_control", `{}`, "control", "taking the role control from the case's id"},
		{"c07_对照", `{}`, "control", "taking the role control from the case's id"},
		{"c07_control", `{"kind": "main"}`, "main", `taking the role main from "kind" in summary.json`},
		{"c07_flow_control_on", `{}`, "main", ""},
		{"congestionControl", `{}`, "main", ""},
		{"controller", `{}`, "main", ""},
	} {
		a := read(t, files{"../suite_results.json": `["` + tt.id + `"]`, "../" + tt.id + "/summary.json": tt.summary})
		if decision := strings.Join(a.contents.Decisions.Others, ""); a.Role != tt.role || decision != tt.decision {
			t.Errorf("%s with %s is %s, with the decision %q", tt.id, tt.summary, a.Role, decision)
		}
	}
}

func TestANestedRepeat(t *testing.T) {
	for text, want := range map[string]string{
		`{"case": {"repeat_of": "b"}}`:                     "run/b",
		`{"repeat_of": {"run_id": "old", "case_id": "b"}}`: "old/b",
		`{"repeat": "2", "repeats": 3}`:                    "",
	} {
		if got := read(t, summary(text)).RepeatOf.V; got != want {
			t.Errorf("%s gives %q", text, got)
		}
	}
}

// The inputs are those of other projects' tools, as they write them.
func TestOtherToolsResults(t *testing.T) {
	read(t, summary(`{"num_prompts": 3, "completed": 2, "mean_ttft_ms": 300}`)).wantCheck(catalog.CheckRequests, "fail")
	read(t, summary(`{"completed": 2, "ttfts": [0.3, 0.0, 0.3], "errors": ["", "", ""]}`)).wantCheck(catalog.CheckRequests, "fail")
	read(t, summary(`{"completed": 3, "ttfts": [0.3, 0.0, 0.3], "errors": ["", "", ""]}`)).wantCheck(catalog.CheckRequests, "pass")
	if got := planOf(read(t, summary(labtest.Public(t, "vllm_bench_serve_ok.json")))); !strings.Contains(got, `"requests":200`) {
		t.Errorf("the plan is %s", got)
	}
}

func TestAppendedResultsCanBeIgnored(t *testing.T) {
	given := files{"summary.json": "{\"mean_ttft_ms\": 900}\n{\"mean_ttft_ms\": 300}\n", "kv_tasks.csv": eightGets}
	a := read(t, given)
	if remedy := a.wantWarnings(finding.ResultsAppended).Remedy(); !a.contents.SummaryUnreadable || !strings.Contains(remedy, "ignore: [summary.json]") {
		t.Errorf("the remedy is %q", remedy)
	}
	given["mkcatalog.yaml"] = `runs: {run: {cases: {c: {ignore: [summary.json], correct: {reason: the second result, ttft_mean_s: 0.3}}}}}`
	a = read(t, given)
	a.wantMetrics(metrics{catalog.TTFTMeanS: 0.3, catalog.EffectiveGbps: 8})
	if a.wantWarnings(); a.contents.SummaryUnreadable {
		t.Error("the case is still excluded")
	}
}

func TestAnIgnoredFileIsNeitherReadNorPublished(t *testing.T) {
	a := read(t, files{"kv_tasks.csv": eightGets, "../manifest.json": "{", "mkcatalog.yaml": `ignore: ["kv_*.csv", manifest.json]`})
	a.wantMetrics(metrics{catalog.GetCount: missing})
	if a.wantWarnings(); len(a.copies) > 0 {
		t.Errorf("published %v", a.copies)
	}
}

func TestOldIDsGiveWhatTheyHave(t *testing.T) {
	if tokens, concurrency, share := input.PlanFromID("c01_16384_c4_retry1"); !tokens.Is(16384) || !concurrency.Is(4) || share.Valid {
		t.Errorf("got %v, %v, %v", tokens, concurrency, share)
	}
}

func TestAClientsLogIsUsedOnlyIfItBearsOutTheSummary(t *testing.T) {
	const log = `{"request_id": "a", "ttft_ms": 1000, "prompt": "private"}` + "\n" + `{"request_id": "b", "ttft_ms": 3000}` + "\n"
	for _, tt := range []struct {
		summary, log string
		p95          float64
	}{
		{`{"requests": 2, "ttft_mean_s": 2.0}`, log, 2.9},
		{`{"requests": 2, "ttft_mean_s": 2.5}`, log, missing},
		{`{"requests": 3, "ttft_mean_s": 2.0}`, log, missing},
		{`{"requests": 2, "ttft_mean_s": 2.0}`, log + "{", missing},
	} {
		a := read(t, files{"summary.json": tt.summary, "raw/client_requests.jsonl": tt.log})
		a.wantMetrics(metrics{catalog.TTFTP95S: tt.p95})
		a.wantWarnings()
		if used := tt.p95 > 0; used != (len(a.Sources) == 2) || used != (a.contents.TTFTByRequest["b"] == 3) || len(a.copies) > 0 {
			t.Errorf("%s has the sources %v", tt.summary, a.Sources)
		}
	}
}

func TestAPercentileByNearestRankIsNoMismatch(t *testing.T) {
	read(t, summary(`{"ttfts": [1.001, 2.001, 3.001], "ttft_p95_s": 3.001}`)).wantWarnings()
	read(t, summary(`{"ttfts": [1.001, 2.001, 3.001], "ttft_p95_s": 1.001}`)).wantWarnings(finding.MetricMismatch)
}
