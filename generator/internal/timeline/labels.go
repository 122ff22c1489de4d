package timeline

import "mkcatalog/generator/internal/sample"

// The sources of prompt tokens that have a meaning of their own.
const (
	// MooncakeSource is vLLM's name for the tokens whose KV came from the external store.
	MooncakeSource = "external_kv_transfer"
	// VLLMComputed and SGLangComputed name the tokens that were not reused.
	VLLMComputed   = "local_compute"
	SGLangComputed = "prefill_compute"
)

// sourceLabels holds the label that splits a metric by where its tokens came from.
var sourceLabels = map[sample.Metric]string{
	sample.TokensBySource: "source", sample.CachedTokens: "cache_source", sample.RealtimeTokens: "mode",
}

// isRank reports whether a label only tells apart the processes of one engine.
func isRank(label string) bool {
	return label == "tp_rank" || label == "pp_rank" || label == "ep_rank" || label == "moe_ep_rank"
}
