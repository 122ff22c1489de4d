package timeline

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/sample"
)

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

// IsExternal reports whether a source of prompt tokens is the external store. SGLang may add the backend's name.
func IsExternal(source string) bool {
	return source == MooncakeSource || source == "storage" || strings.HasPrefix(source, "storage_")
}

func isPriority(l sample.Label) bool { return l.Name == "priority" }

// withoutParts drops the tracks of one priority where SGLang also reports their total, which has no priority.
// A counter that grew clearly less than its parts is not their total, but the requests that named no priority.
func withoutParts(tracks []*engineTrack) []*engineTrack {
	const clearlyLess = 0.9
	parts := map[trackKey][]*engineTrack{}
	for _, t := range tracks {
		if t.whole.Valid {
			key := trackKey{t.url, t.metric, t.whole.V}
			parts[key] = append(parts[key], t)
		}
	}
	isTotal := map[trackKey]bool{}
	for _, t := range tracks {
		if own := parts[t.trackKey]; own != nil {
			isTotal[t.trackKey] = !t.metric.IsCounter() || growth([]*engineTrack{t}) >= clearlyLess*growth(own)
		}
	}
	return slices.DeleteFunc(tracks, func(t *engineTrack) bool {
		return t.whole.Valid && isTotal[trackKey{t.url, t.metric, t.whole.V}]
	})
}
