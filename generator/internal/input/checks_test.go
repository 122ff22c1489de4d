package input_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
)

const keyHeader = "key,operation,host,phase,status\n"

func TestChecks(t *testing.T) {
	summary := func(text string) files { return files{"summary.json": text} }
	tasks := func(old, replacement string) files {
		return files{"kv_tasks.csv": strings.Replace(eightGets, old, replacement, 1), "summary.json": `{"get_count": 8}`}
	}
	keys := func(rows string) files { return files{"key_timestamps.csv": keyHeader + rows} }
	const readK = "k,get,156,benchmark,ok\n"
	for _, tt := range []struct {
		check catalog.CheckID
		want  string
		given files
	}{
		{catalog.CheckWarmup, "pass", files{"warmup_validation.json": `{"Valid": "True"}`}},
		{catalog.CheckWarmup, "fail", files{"warmup_validation.json": `{"ok": 0}`}},
		{catalog.CheckWarmup, "not_recorded", nil},
		{catalog.CheckWarmup, "not_recorded", files{"warmup_validation.json": `{"passed": null}`}},
		{catalog.CheckWarmup, "not_recorded", files{"warmup_validation.json": `{"status": "跳过"}`}},
		{catalog.CheckWarmup, "not_understood", files{"warmup_validation.json": `{"all_visible": false}`}},
		{catalog.CheckWarmup, "not_understood", files{"warmup_validation.json": `{"success": 8}`}},
		{catalog.CheckWarmup, "not_understood", files{"warmup_validation.json": `{"passed": fal`}},
		{catalog.CheckStore, "fail", files{"benchmark_store_validation.json": `{"passed": false}`}},
		{catalog.CheckStore, "waived", files{"benchmark_store_validation.json": `{"passed": false}`, "mkcatalog.yaml": `runs: {run: {cases: {c: {waive: {store: why}}}}}`}},

		{catalog.CheckRequests, "pass", summary(`{"requests": 4, "successful_requests": 4}`)},
		{catalog.CheckRequests, "fail", summary(`{"requests": 4, "successful_requests": 3, "failed_requests": 0}`)},
		{catalog.CheckRequests, "fail", summary(`{"successful_requests": 3, "failed_requests": 1}`)},
		{catalog.CheckRequests, "not_recorded", summary(`{"requests": 4, "failed_requests": 0}`)},
		{catalog.CheckRequests, "pass", summary(`{"requests": [{"prompt": "x"}], "completed": 1, "failed": 0}`)},

		{catalog.CheckZeroHit, "pass", summary(`{"nominal_hit_pct": 0, "get_count": 0, "payload_bytes": 0}`)},
		{catalog.CheckZeroHit, "fail", summary(`{"nominal_hit_pct": 20, "input_tokens": 16384, "get_count": 8}`)},
		{catalog.CheckZeroHit, "not_applicable", summary(`{"nominal_hit_pct": 25, "input_tokens": 16384, "get_count": 8}`)},
		{catalog.CheckZeroHit, "not_recorded", summary(`{"nominal_hit_pct": 0.8, "input_tokens": 16384, "get_count": 8}`)},
		{catalog.CheckZeroHit, "not_recorded", files{"summary.json": `{"nominal_hit_pct": 0}`, "kv_tasks.csv": eightGets}},

		{catalog.CheckCleanup, "pass", files{"cleanup.json": `{"remaining_keys": 0.0}`}},
		{catalog.CheckCleanup, "fail", files{"cleanup.json": `{"remaining_keys": 3}`, "summary.json": `{"cache_remaining_keys": 0}`}},
		{catalog.CheckCleanup, "not_understood", files{"cleanup.json": `{"remaining_keys": -1}`}},
		{catalog.CheckCleanup, "not_understood", files{"cleanup.json": `{"stragglers": 3}`}},
		{catalog.CheckCleanup, "fail", files{"cleanup.json": `{"left": 3}`}},

		{catalog.CheckGets, "pass", tasks("", "")},
		{catalog.CheckGets, "fail", tasks(",ok,", ",timeout,")},
		{catalog.CheckGets, "fail", files{"summary.json": `{"nominal_hit_pct": 0}`, "kv_tasks.csv": eightGets}},
		{catalog.CheckGets, "not_understood", tasks(",ok,", ",settled,")},
		{catalog.CheckGets, "not_understood", tasks("benchmark", "settling")},
		{catalog.CheckGets, "not_recorded", summary(`{"get_count": 8}`)},

		{catalog.CheckMatch, "pass", summary(`{"input_tokens": 16384, "expected_matched_tokens": 16383, "matched_tokens_min": 16383, "matched_tokens_max": 16384}`)},
		{catalog.CheckMatch, "fail", summary(`{"input_tokens": 16384, "expected_matched_tokens": 12288, "matched_tokens_min": 8192, "matched_tokens_max": 12288}`)},
		{catalog.CheckMatch, "not_recorded", summary(`{"input_tokens": 16384, "nominal_hit_pct": 80, "matched_tokens_min": 1, "matched_tokens_max": 1}`)},

		{catalog.CheckSource, "pass", tasks(",,40", ",,200.10.1.40:15238")},
		{catalog.CheckSource, "pass", tasks(",,40", ",,Node_A")},
		{catalog.CheckSource, "pass", tasks(",,40", ",,40.0")},
		{catalog.CheckSource, "fail", tasks(",,40", ",,node-b")},
		{catalog.CheckSource, "not_understood", tasks(",,40", ",,stranger")},
		{catalog.CheckSource, "not_recorded", tasks(",,40", ",,")},
		{catalog.CheckSource, "not_applicable", summary(`{"get_count": 0}`)},

		{catalog.CheckKeys, "pass", keys(readK + "k,batch_put_from_multi_buffers,node-a,warmup,0\nk,remove,40,,ok\n")},
		{catalog.CheckKeys, "pass", keys(readK + "k,put,40,warmup,ok\nj,get,156,benchmark,-704\ni,get,40,warmup,ok\n")},
		{catalog.CheckKeys, "fail", keys(readK + "k,put,156,benchmark,ok\n")},
		{catalog.CheckKeys, "fail", keys(readK + "k,put,40,warmup,error\n")},
		{catalog.CheckKeys, "not_understood", keys(readK + "k,store,40,warmup,ok\n")},
		{catalog.CheckKeys, "not_understood", keys(readK + "k,put,stranger,warmup,ok\n")},
		{catalog.CheckKeys, "not_understood", keys(readK + "k,put,40,warmup,settled\n")},
		{catalog.CheckKeys, "not_understood", keys("k,load,156,benchmark,ok\n")},
		{catalog.CheckKeys, "not_recorded", keys("")},
	} {
		t.Run(string(tt.check)+" "+tt.want, func(t *testing.T) {
			given := files{"../manifest.json": hostsJSON}
			maps.Copy(given, tt.given)
			a := read(t, given)
			a.wantCheck(tt.check, tt.want)
			labsOwnVerdict := slices.Contains([]catalog.CheckID{"warmup", "store", "requests", "zero_hit", "cleanup"}, tt.check)
			if excluded := a.Exclusion() != ""; excluded != (tt.want == "fail" && labsOwnVerdict) {
				t.Errorf("exclusion is %q", a.Exclusion())
			}
		})
	}
}
