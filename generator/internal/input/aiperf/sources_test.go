package aiperf

import (
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// These tests hold what the engines and AIPerf really write, where that differs from what one would assume.

// sliced returns a series with one slice a second, from the second first on. Each value is a slice's own members.
func sliced(labels string, first int, values ...string) string {
	var all []string
	for i, v := range values {
		all = append(all, fmt.Sprintf(`{"start_ns": @%d, "end_ns": @%d, %s}`, first+i, first+i+1, v))
	}
	return timed(fmt.Sprintf(`{"endpoint_url": "h:1", "labels": {%s}, "timeslices": [%s]}`, labels, strings.Join(all, ",")))
}

func totals(labels string, first int, values ...int) string {
	var members []string
	for _, v := range values {
		members = append(members, fmt.Sprintf(`"total": %d, "avg": %[1]d`, v))
	}
	return sliced(labels, first, members...)
}

// phase returns the metrics of a phase, given as name, series, name, series.
func phase(pairs ...string) string {
	var all []string
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, fmt.Sprintf(`%q: {"series": [%s]}`, pairs[i], pairs[i+1]))
	}
	return "{" + strings.Join(all, ",") + "}"
}

func TestWhatSlicesMean(t *testing.T) {
	const none = "no series"
	prompts := totals("", 0, 1000, 1000)
	for name, test := range map[string]struct {
		metrics []string
		want    map[string]string
		code    finding.Code
	}{
		"the external store's hits are not local": {
			metrics: []string{"sglang:prompt_tokens", prompts, "sglang:cached_tokens", totals(`"cache_source": "storage_MooncakeStore"`, 0, 900, 900)},
			want: map[string]string{
				"prefix_hit_ratio": "[0,0]", "prefix_hit_tps": "[0,0]", "source/storage_MooncakeStore_tps": "[900,900]", "computed_tokens": "[100,200]",
			},
		},
		"priorities are parts of a total": {
			metrics: []string{
				"sglang:num_running_reqs", totals(`"priority": ""`, 0, 8) + "," + totals(`"priority": "0"`, 0, 6) + "," + totals(`"priority": "1"`, 0, 2),
				"sglang:prompt_tokens", totals(`"priority": ""`, 0, 70) + "," + totals(`"priority": "0"`, 0, 70),
			},
			want: map[string]string{"running": "[8]", "prefill_tps": "[70]"},
		},
		"priorities without a total add up": {
			metrics: []string{
				"sglang:num_queue_reqs", totals(`"priority": "0"`, 0, 6) + "," + totals(`"priority": "1"`, 0, 2),
				"sglang:prompt_tokens", totals(`"priority": ""`, 0, 7) + "," + totals(`"priority": "0"`, 0, 70),
			},
			want: map[string]string{"waiting": "[8]", "prefill_tps": "[77]"},
		},
		"hits counted at every step": {
			metrics: []string{"vllm:prompt_tokens", prompts, "vllm:prefix_cache_queries", totals("", 0, 1000, 4000), "vllm:prefix_cache_hits", totals("", 0, 250, 1000)},
			want:    map[string]string{"computed_tokens": none, "prefix_hit_tps": none, "prefix_hit_ratio": "[0.25,0.25]", "prefill_tps": "[1000,1000]"},
			code:    finding.HitsOverCounted,
		},
		"more hits than prompt tokens": {
			metrics: []string{"vllm:prompt_tokens", prompts, "vllm:prefix_cache_hits", totals("", 0, 250, 3000)},
			want:    map[string]string{"computed_tokens": none, "prefix_hit_tps": none, "prefix_hit_ratio": none},
			code:    finding.HitsOverCounted,
		},
		"hits in blocks": {
			metrics: []string{"vllm:prompt_tokens", prompts, "vllm:gpu_prefix_cache_queries", totals("", 0, 8, 8), "vllm:gpu_prefix_cache_hits", totals("", 0, 6, 6)},
			want:    map[string]string{"computed_tokens": none, "prefix_hit_tps": none, "prefix_hit_ratio": "[0.75,0.75]"},
			code:    finding.HitsInBlocks,
		},
		"the same names in tokens": {
			metrics: []string{"vllm:prompt_tokens", prompts, "vllm:gpu_prefix_cache_queries", prompts, "vllm:gpu_prefix_cache_hits", totals("", 0, 750, 750)},
			want:    map[string]string{"computed_tokens": "[250,500]", "prefix_hit_tps": "[750,750]"},
		},
		"slices that lack the first hits": {
			metrics: []string{"sglang:prompt_tokens", prompts, "sglang:cached_tokens", totals(`"cache_source": "device"`, 1, 900)},
			want:    map[string]string{"computed_tokens": none, "prefix_hit_tps": "[null,900]"},
			code:    finding.HitsStartLate,
		},
		"a counter with a gauge's slices": {
			metrics: []string{"vllm:prompt_tokens_total", sliced("", 0, `"avg": 9, "min": 5, "max": 15`, `"avg": 30, "min": 20, "max": 45`)},
			want:    map[string]string{"prefill_tps": "[10,30]"},
			code:    finding.EngineCountersUntyped,
		},
	} {
		t.Run(name, func(t *testing.T) {
			tl, found := build(t, `{"metrics": `+phase(test.metrics...)+`}`, Options{})
			if test.code == "" {
				wantCodes(t, found)
			} else {
				wantCodes(t, found, test.code)
			}
			for id, want := range test.want {
				wantMean(t, tl, "engine/"+id, want)
			}
		})
	}
}

func TestACounterThatAppearsLateStartsFromZero(t *testing.T) {
	line := func(second int, metrics string) string {
		return timed(fmt.Sprintf(`{"endpoint_url": "h:1", "timestamp_ns": @%d, "metrics": {%s}}`+"\n", second, metrics))
	}
	counters := func(prompt, cached int) string {
		return fmt.Sprintf(`"sglang:prompt_tokens": [{"value": %d}], "sglang:cached_tokens": [{"value": %d}]`, prompt, cached)
	}
	const other = `"sglang:uptime": [{"value": 1}]`
	tl, found := build(t, line(0, other)+line(1, other)+line(2, counters(1000, 900))+line(3, counters(2000, 1800)), Options{Lines: true})
	wantCodes(t, found)
	wantMean(t, tl, "engine/prefill_tps", "[0,1000,1000]")
	wantMean(t, tl, "engine/computed_tokens", "[0,100,200]")

	// An empty answer may be a failed scrape of an engine that has run for days.
	tl, _ = build(t, line(1, "")+line(2, counters(9000, 900))+line(3, counters(9500, 900)), Options{Lines: true})
	wantMean(t, tl, "engine/prefill_tps", "[500]")
}

func TestTheBenchmarkStartsAfterTheWarmup(t *testing.T) {
	const usage = "vllm:kv_cache_usage_perc"
	reference := strings.TrimSuffix(totals("", 0, 0), "]}")
	_, rest, _ := strings.Cut(totals("", 5, 1, 1), "[")
	tl, _ := build(t, `{"metrics": `+phase(usage, reference+","+rest)+`, "warmup_metrics": `+phase(usage, totals("", 1, 1, 1, 1))+`}`, Options{})
	if want := (sample.Interval{Start: 5e9, End: 7e9}); !tl.Benchmark.Is(want) {
		t.Errorf("benchmark = %v, want %v", tl.Benchmark, want)
	}
}
