package demo

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
)

// object is a JSON object. Its keys are written in sorted order.
type object = map[string]any

func encode(v any) []byte {
	data, err := json.MarshalIndent(v, "", " ")
	must(err)
	return append(data, '\n')
}

// files returns the case's folder.
func (t *simulatedCase) files() files {
	tasks, handlers := t.tasks()
	traffic, mac := t.trafficCSV()
	gets := measureGets(tasks)

	metadata := t.plan()
	if t.run.format != current {
		metadata["clock_offsets"] = clockOffsets()
	}
	out := files{
		"run_metadata.json":       encode(metadata),
		"summary.json":            encode(t.summary(gets)),
		"kv_transfer_timing.json": encode(object{"get_count": gets.count, "get_window_s": gets.seconds(gets.windowNS)}),
		"traffic_summary.json":    encode(object{"hosts": mac}),
		"kv_tasks.csv":            t.tasksCSV(tasks),
		"store_handlers.csv":      t.tasksCSV(handlers),
		"key_timestamps.csv":      t.keysCSV(tasks),
		"traffic_rates.csv":       traffic,
	}
	if t.run.format != observation {
		out["warmup_validation.json"] = encode(object{"passed": true})
		out["benchmark_store_validation.json"] = encode(object{"passed": true})
		stored := t.keysPerWorker() + t.requests*(t.blocks()-t.hitBlocks())
		out["cleanup.json"] = encode(object{"removed_keys": workers * stored, "remaining_keys": 0})
	}
	switch t.engineFile {
	case slicesFile:
		out[slicesFile] = t.engineSlices()
	case scrapesFile:
		out[scrapesFile] = t.engineScrapes()
	}
	if t.picture {
		out["charts/request_stages.png"] = t.stagesPNG()
	}
	return out
}

func (t *simulatedCase) summary(gets getTotals) object {
	var ttfts []float64
	var ids []string
	var sum float64
	for _, q := range t.sent {
		ttft := math.Round((q.firstToken-q.issued)*1e6) / 1e6
		ttfts, ids, sum = append(ttfts, ttft), append(ids, q.id), sum+ttft
	}
	summary := object{
		"nominal_hit_pct":     t.prefixPct,
		"matched_tokens_min":  t.matchedTokens(),
		"matched_tokens_max":  t.matchedTokens(),
		"get_count":           gets.count,
		"ttft_mean_s":         sum / float64(len(ttfts)),
		"successful_requests": len(t.sent),
		"failed_requests":     0,
	}
	if t.run.format != current {
		// The old runner wrote 0 where there was nothing to measure.
		maps.Copy(summary, object{
			"successful_payload_bytes": gets.bytes,
			"get_window_s":             cmp.Or(gets.seconds(gets.windowNS), 0),
			"aggregate_effective_Gbps": cmp.Or(gets.gbps(gets.windowNS), 0),
		})
		return summary
	}
	hitPct := 100 * float64(t.matchedTokens()) / float64(t.tokens)
	maps.Copy(summary, object{
		"actual_hit_pct_min":   hitPct,
		"actual_hit_pct_max":   hitPct,
		"payload_bytes":        gets.bytes,
		"get_window_s":         gets.seconds(gets.windowNS),
		"effective_gbps":       gets.gbps(gets.windowNS),
		"get_active_union_s":   gets.seconds(gets.unionNS),
		"get_active_gbps":      gets.gbps(gets.unionNS),
		"cache_remaining_keys": 0,
		"ttft_s":               ttfts,
		"request_ids":          ids,
	})
	return summary
}

// getTotals is what the runner measures of a case's GETs.
type getTotals struct {
	count                    int
	bytes, windowNS, unionNS int64
}

func measureGets(tasks []task) getTotals {
	gets := slices.DeleteFunc(slices.Clone(tasks), func(k task) bool { return k.operation != "get" })
	slices.SortFunc(gets, func(a, b task) int { return cmp.Compare(a.start, b.start) })

	totals := getTotals{count: len(gets)}
	var reached int64
	for _, k := range gets {
		totals.bytes += k.bytes
		totals.unionNS += max(0, k.end-max(k.start, reached))
		reached = max(reached, k.end)
		totals.windowNS = reached - gets[0].start
	}
	return totals
}

// seconds and gbps are nil without GETs.
func (g getTotals) seconds(ns int64) any {
	if g.count == 0 {
		return nil
	}
	return float64(ns) / 1e9
}

func (g getTotals) gbps(ns int64) any {
	if g.count == 0 {
		return nil
	}
	return float64(g.bytes) * 8 / float64(ns)
}
