package timeline

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/sample"
)

// slicesOf makes an engine from lines of "url metric label value …", each with its one-second slices.
func slicesOf(t *testing.T, lines map[string][]float64) *sample.Engine {
	t.Helper()
	engine := &sample.Engine{}
	for line, values := range lines {
		words := strings.Fields(line)
		addSlices(probe(t, engine, words[0], words[1], words[2:]...), epoch, sec, values...)
	}
	return engine
}

func TestEngineSeries(t *testing.T) {
	for name, test := range map[string]struct{ given, want map[string][]float64 }{
		"vLLM": {
			map[string][]float64{
				"h:1 vllm:prompt_tokens_total":                                 {1000, 0},
				"h:1 vllm:generation_tokens":                                   {1, 30},
				"h:1 vllm:prefix_cache_hits":                                   {100, 0},
				"h:1 vllm:gpu_prefix_cache_hits":                               {999, 999},
				"h:1 vllm:prefix_cache_queries":                                {400, 0},
				"h:1 vllm:prompt_tokens_by_source source external_kv_transfer": {700, 0},
				"h:1 vllm:prompt_tokens_by_source source local_compute":        {200, 0},
				"h:1 vllm:num_requests_running engine 0":                       {1, 2},
				"h:1 vllm:num_requests_running engine 1":                       {3, 4},
				"h:1 vllm:num_requests_waiting":                                {0, 0},
				"h:1 vllm:kv_cache_usage_perc engine 0":                        {0.2, 0.4},
				"h:1 vllm:kv_cache_usage_perc engine 1":                        {0.4, 0},
				"h:1 vllm:kv_cache_usage_perc engine 2":                        {0, 0},
			},
			map[string][]float64{
				"prefill_tps": {1000, 0}, "decode_tps": {1, 30}, "prefix_hit_tps": {100, 0}, "prefix_hit_ratio": {0.25, nan},
				"source/external_kv_transfer_tps": {700, 0}, "source/local_compute_tps": {200, 0}, "computed_tokens": {200, 200},
				"running": {4, 6}, "waiting": {0, 0}, "kv_usage": {0.3, 0.2},
				"kv_usage/h:1 engine=0": {0.2, 0.4}, "kv_usage/h:1 engine=1": {0.4, 0}, "kv_usage/h:1 engine=2": {0, 0},
			},
		},
		"older vLLM, which counts a hit before the prompt": {
			map[string][]float64{
				"h:1 vllm:prompt_tokens":              {0, 1000, 0, 500},
				"h:1 vllm:gpu_prefix_cache_hits":      {100, 0, 50, 0},
				"h:1 vllm:external_prefix_cache_hits": {600, 0, 0, 0},
				"h:1 vllm:gpu_cache_usage_perc":       {0.1, 0.2, 0.3, 0.4},
			},
			map[string][]float64{
				"prefill_tps": {0, 1000, 0, 500}, "prefix_hit_tps": {100, 0, 50, 0}, "prefix_hit_ratio": {nan, 0, nan, 0},
				"external_hit_tps": {600, 0, 0, 0}, "computed_tokens": {0, 250, 250, 750}, "kv_usage": {0.1, 0.2, 0.3, 0.4},
			},
		},
		"SGLang": {
			map[string][]float64{
				"h:1 sglang:prompt_tokens":                                  {1000},
				"h:1 sglang:cached_tokens cache_source device":              {100},
				"h:1 sglang:cached_tokens cache_source storage":             {500},
				"h:1 sglang:realtime_tokens mode prefill_compute tp_rank 0": {390},
				"h:1 sglang:realtime_tokens mode prefill_compute tp_rank 1": {410},
				"h:1 sglang:realtime_tokens mode decode tp_rank 0":          {7},
				"h:1 sglang:num_running_reqs dp_rank 0 tp_rank 0 pp_rank 0": {4},
				"h:1 sglang:num_running_reqs dp_rank 0 tp_rank 1 pp_rank 1": {4},
				"h:1 sglang:num_running_reqs dp_rank 1 moe_ep_rank 2":       {1},
				"h:1 sglang:num_queue_reqs":                                 {9},
				"h:1 sglang:token_usage ep_rank 0":                          {0.5},
				"h:1 sglang:token_usage ep_rank 1":                          {0.7},
				"h:1 sglang:hicache_host_used_tokens dp_rank 0":             {10},
				"h:1 sglang:hicache_host_used_tokens dp_rank 1":             {0},
				"h:1 sglang:hicache_host_total_tokens dp_rank 0":            {20},
				"h:1 sglang:hicache_host_total_tokens dp_rank 1":            {80},
			},
			map[string][]float64{
				"prefill_tps": {1000}, "prefix_hit_tps": {100}, "prefix_hit_ratio": {0.1}, "computed_tokens": {400},
				"source/device_tps": {100}, "source/storage_tps": {500}, "source/prefill_compute_tps": {400},
				"running": {5}, "waiting": {9}, "kv_usage": {0.6}, "host_kv_usage": {0.1},
			},
		},
		"an endpoint that counts no hits is in no ratio": {
			map[string][]float64{"a:1 vllm:prompt_tokens": {100}, "a:1 vllm:prefix_cache_hits": {50}, "b:1 vllm:prompt_tokens": {900}},
			map[string][]float64{"prefill_tps": {1000}, "prefix_hit_tps": {50}, "prefix_hit_ratio": {0.5}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			tl, found := Build(sample.Recording{Engine: slicesOf(t, test.given)})
			wantFindings(t, found)
			for id, want := range test.want {
				wantValues(t, id, seriesOf(t, tl, "engine/"+id).Mean, want...)
			}
			for _, s := range tl.Series {
				if test.want[strings.TrimPrefix(s.ID, "engine/")] == nil {
					t.Errorf("unexpected series %s = %v", s.ID, s.Mean)
				}
			}
		})
	}
}

func TestABucketsRatioIsOfItsSums(t *testing.T) {
	tl, _ := Build(sample.Recording{Engine: slicesOf(t, map[string][]float64{
		"h:1 vllm:prefix_cache_hits":    slices.Repeat([]float64{1, 0, 50, 50}, 500),
		"h:1 vllm:prefix_cache_queries": slices.Repeat([]float64{1, 99, 100, 200}, 500),
	})})
	s := seriesOf(t, tl, "engine/prefix_hit_ratio")
	wantValues(t, "mean, min and max", []float64{s.Mean[0], s.Min[0], s.Max[0]}, 0.01, 0, 1)
	wantNear(t, "over the case", s.Total, 101./400)
	wantNear(t, "coarser", s.Coarser(tl.Grid, 2).Mean[0], 101./400)
}

func TestACoarserRunningTotalKeepsItsEnds(t *testing.T) {
	tl, _ := Build(sample.Recording{Engine: slicesOf(t, map[string][]float64{"h:1 vllm:prompt_tokens_by_source source local_compute": {1, 2, 3, 4, 5}})})
	wantValues(t, "total", seriesOf(t, tl, "engine/computed_tokens").Coarser(tl.Grid, 2).Mean, 3, 10, 15)
}

func TestAScrapedGaugeHoldsToTheEnd(t *testing.T) {
	engine := &sample.Engine{Scraped: true}
	for i, v := range []float64{1, 2, 3, 4} {
		probe(t, engine, "a:1", "vllm:num_requests_running").Add(sample.NoTime, epoch+int64(i)*sec, v)
	}
	probe(t, engine, "b:1", "vllm:num_requests_running").Add(sample.NoTime, epoch, 10)
	tl, _ := Build(sample.Recording{Engine: engine})
	wantValues(t, "running", tl.Series[0].Mean, 11, 12, 13, 14)
}

func TestMirrors(t *testing.T) {
	const tokens, running = " vllm:prompt_tokens", " vllm:num_requests_running"
	steady, idle := repeat(500, 20), repeat(0, 20)
	burst := func(at ...int) []float64 {
		values := repeat(0, 20)
		for _, i := range at {
			values[i] = 16384
		}
		return values
	}
	for name, test := range map[string]struct {
		given map[string][]float64
		rules sample.EndpointRules
		want  string
	}{
		"a burst seen a sample later": {map[string][]float64{"h:1" + tokens: burst(3, 9), "h:2" + tokens: burst(4, 9)}, sample.EndpointRules{}, "[{h:1 [h:2] false}]"},
		"engines that take turns":     {map[string][]float64{"h:1" + tokens: burst(3, 12), "h:2" + tokens: burst(8, 17)}, sample.EndpointRules{}, "[]"},
		"the longer one counts":       {map[string][]float64{"h:1" + tokens: steady[:5], "h:2" + tokens: steady}, sample.EndpointRules{}, "[{h:2 [h:1] false}]"},
		"other labels":                {map[string][]float64{"h:1" + tokens + " engine 0": steady, "h:2" + tokens + " engine 1": steady}, sample.EndpointRules{}, "[]"},
		"an idle extra label": {
			map[string][]float64{"h:1" + tokens: steady, "h:1" + tokens + " is_streaming false": idle, "h:2" + tokens: steady},
			sample.EndpointRules{}, "[{h:1 [h:2] false}]",
		},
		"one counter differs": {
			map[string][]float64{"h:1" + tokens: steady, "h:2" + tokens: steady, "h:1 vllm:generation_tokens": steady, "h:2 vllm:generation_tokens": idle},
			sample.EndpointRules{}, "[]",
		},
		"gauges within 5%": {map[string][]float64{"h:1" + running: steady, "h:2" + running: repeat(480, 20)}, sample.EndpointRules{}, "[{h:1 [h:2] false}]"},
		"gauges beyond 5%": {map[string][]float64{"h:1" + running: steady, "h:2" + running: repeat(470, 20)}, sample.EndpointRules{}, "[]"},
		"both idle":        {map[string][]float64{"h:1" + tokens: idle, "h:2" + tokens: idle}, sample.EndpointRules{}, "[]"},
		"declared distinct": {
			map[string][]float64{"http://h:1/metrics" + tokens: steady, "http://h:2/metrics" + tokens: steady},
			sample.EndpointRules{Distinct: []string{"h:1"}}, "[]",
		},
		"declared in a chain": {
			map[string][]float64{"a:1" + tokens: steady, "b:1" + tokens: steady, "c:1" + tokens: steady},
			sample.EndpointRules{Mirrors: [][]string{{"a:1", "c:1"}, {"b:1", "c:1"}}}, "[{a:1 [b:1 c:1] true}]",
		},
		"declared across hosts": {
			map[string][]float64{"http://a:1/metrics" + tokens: steady, "http://B:1/metrics" + tokens: burst(1), "http://b:1/other" + running: steady},
			sample.EndpointRules{Mirrors: [][]string{{"a:1", "https://b:1/metrics/"}}}, "[{b:1 [a:1] true}]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			tl, found := Build(sample.Recording{Engine: slicesOf(t, test.given), Endpoints: test.rules})
			if got := fmt.Sprint(tl.Mirrors); got != test.want {
				t.Errorf("mirrors = %s, want %s", got, test.want)
			}
			if guessed := strings.Contains(test.want, "false"); guessed != (len(found) == 1) {
				t.Errorf("findings = %v", found)
			}
		})
	}
}
