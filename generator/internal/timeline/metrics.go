package timeline

import "strings"

// Metric is one of the engine metrics that the charts use.
type Metric uint8

// The counters come first, and then the gauges.
const (
	promptTokens Metric = iota
	generatedTokens
	prefixHits
	oldPrefixHits
	prefixQueries
	oldPrefixQueries
	externalHits
	tokensBySource
	cachedTokens
	realtimeTokens

	runningRequests
	waitingRequests
	cacheUsage
	oldCacheUsage
	hostTokensUsed
	hostTokensTotal

	metricCount
)

var metricsByName = map[string]Metric{
	"vllm:prompt_tokens":              promptTokens,
	"vllm:generation_tokens":          generatedTokens,
	"vllm:prefix_cache_hits":          prefixHits,
	"vllm:gpu_prefix_cache_hits":      oldPrefixHits,
	"vllm:prefix_cache_queries":       prefixQueries,
	"vllm:gpu_prefix_cache_queries":   oldPrefixQueries,
	"vllm:external_prefix_cache_hits": externalHits,
	"vllm:prompt_tokens_by_source":    tokensBySource,
	"vllm:num_requests_running":       runningRequests,
	"vllm:num_requests_waiting":       waitingRequests,
	"vllm:kv_cache_usage_perc":        cacheUsage,
	"vllm:gpu_cache_usage_perc":       oldCacheUsage,

	"sglang:prompt_tokens":             promptTokens,
	"sglang:generation_tokens":         generatedTokens,
	"sglang:cached_tokens":             cachedTokens,
	"sglang:realtime_tokens":           realtimeTokens,
	"sglang:num_running_reqs":          runningRequests,
	"sglang:num_queue_reqs":            waitingRequests,
	"sglang:token_usage":               cacheUsage,
	"sglang:hicache_host_used_tokens":  hostTokensUsed,
	"sglang:hicache_host_total_tokens": hostTokensTotal,
}

// The sources of prompt tokens that have a meaning of their own.
const (
	// MooncakeSource is vLLM's name for the tokens whose KV came from the external store.
	MooncakeSource = "external_kv_transfer"
	// VLLMComputed and SGLangComputed name the tokens that were not reused.
	VLLMComputed   = "local_compute"
	SGLangComputed = "prefill_compute"
)

// MetricNamed returns the metric that vLLM or SGLang exports under name, if the charts use it.
func MetricNamed(name string) (Metric, bool) {
	base, suffixed := strings.CutSuffix(name, "_total")
	m, known := metricsByName[base]
	return m, known && (m.IsCounter() || !suffixed)
}

// IsCounter reports whether m counts tokens. Every other metric is a gauge.
func (m Metric) IsCounter() bool { return m < runningRequests }

// sourceLabel returns the label that splits m by where its tokens came from, or "".
func (m Metric) sourceLabel() string {
	return map[Metric]string{tokensBySource: "source", cachedTokens: "cache_source", realtimeTokens: "mode"}[m]
}

// isRank reports whether a label only tells apart the processes of one engine.
func isRank(label string) bool {
	return label == "tp_rank" || label == "pp_rank" || label == "ep_rank" || label == "moe_ep_rank"
}
