package timeline

import (
	"math"

	"mkcatalog/generator/internal/null"
)

// HitShare returns the share of the benchmark's prompt tokens that the engines found in their own cache or in
// an external one. It is null if they counted no hits.
func (t *Timeline) HitShare() null.Float {
	first, end := 0, t.Buckets
	if t.Benchmark.Valid {
		first, end = int(t.Benchmark.V.Start/t.Step), min(int(t.Benchmark.V.End/t.Step)+1, t.Buckets)
	}
	tokens := map[Name]float64{}
	var ratio null.Float
	for _, s := range t.Series {
		if s.Name == "prefix_hit_ratio" && !t.Benchmark.Valid && s.Total > 0 {
			ratio = null.Of(s.Total) // for an engine that counts its hits in blocks, or no prompt tokens
		}
		for _, v := range s.Mean[min(first, end):end] {
			if !math.IsNaN(v) && (s.Name != SourceTPS || IsExternal(s.Of)) {
				tokens[s.Name] += v
			}
		}
	}
	// vLLM counts the external hits in both ways.
	prompts, hits := tokens["prefill_tps"], tokens["prefix_hit_tps"]+max(tokens["external_hit_tps"], tokens[SourceTPS])
	if hits == 0 || prompts == 0 {
		return ratio
	}
	return null.Of(min(hits/prompts, 1))
}
