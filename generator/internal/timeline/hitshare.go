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
	var prompts, local, external, bySource float64
	var ratio null.Float
	for _, s := range t.Series {
		var sum float64
		for _, v := range s.Mean[min(first, end):end] {
			if !math.IsNaN(v) {
				sum += v
			}
		}
		switch {
		case s.Name == "prefill_tps":
			prompts = sum
		case s.Name == "prefix_hit_tps":
			local = sum
		case s.Name == "external_hit_tps":
			external = sum
		case s.Name == SourceTPS && IsExternal(s.Of):
			bySource += sum
		case s.Name == "prefix_hit_ratio" && !t.Benchmark.Valid && s.Total > 0:
			ratio = null.Of(s.Total) // for an engine that counts its hits in blocks, or no prompt tokens
		}
	}
	hits := local + max(external, bySource) // vLLM counts the external ones in both ways
	if hits == 0 || prompts == 0 {
		return ratio
	}
	return null.Of(min(hits/prompts, 1))
}
