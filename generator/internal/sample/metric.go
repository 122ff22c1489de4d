package sample

import (
	"slices"
	"strings"
)

// Metric is one of the engine metrics that the charts use.
type Metric uint8

// The counters come first, and then the gauges.
const (
	PromptTokens Metric = iota
	GeneratedTokens
	PrefixHits
	OldPrefixHits
	PrefixQueries
	OldPrefixQueries
	ExternalHits
	TokensBySource
	CachedTokens
	RealtimeTokens

	RunningRequests
	WaitingRequests
	CacheUsage
	OldCacheUsage
	HostTokensUsed
	HostTokensTotal

	MetricCount
)

var metricsByName = map[string]Metric{
	"vllm:prompt_tokens":              PromptTokens,
	"vllm:generation_tokens":          GeneratedTokens,
	"vllm:prefix_cache_hits":          PrefixHits,
	"vllm:gpu_prefix_cache_hits":      OldPrefixHits,
	"vllm:prefix_cache_queries":       PrefixQueries,
	"vllm:gpu_prefix_cache_queries":   OldPrefixQueries,
	"vllm:external_prefix_cache_hits": ExternalHits,
	"vllm:prompt_tokens_by_source":    TokensBySource,
	"vllm:num_requests_running":       RunningRequests,
	"vllm:num_requests_waiting":       WaitingRequests,
	"vllm:kv_cache_usage_perc":        CacheUsage,
	"vllm:gpu_cache_usage_perc":       OldCacheUsage,

	"sglang:prompt_tokens":             PromptTokens,
	"sglang:generation_tokens":         GeneratedTokens,
	"sglang:cached_tokens":             CachedTokens,
	"sglang:realtime_tokens":           RealtimeTokens,
	"sglang:num_running_reqs":          RunningRequests,
	"sglang:num_queue_reqs":            WaitingRequests,
	"sglang:token_usage":               CacheUsage,
	"sglang:hicache_host_used_tokens":  HostTokensUsed,
	"sglang:hicache_host_total_tokens": HostTokensTotal,
}

// MetricNamed returns the metric that vLLM or SGLang exports under name, if the charts use it.
func MetricNamed(name string) (Metric, bool) {
	base, suffixed := strings.CutSuffix(name, "_total")
	m, known := metricsByName[base]
	return m, known && (m.IsCounter() || !suffixed)
}

// Names returns the names under which m is exported, vLLM's first.
func (m Metric) Names() []string {
	var names []string
	for name, metric := range metricsByName {
		if metric == m {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	slices.Reverse(names)
	return names
}

// IsCounter reports whether m counts tokens. Every other metric is a gauge.
func (m Metric) IsCounter() bool { return m < RunningRequests }
