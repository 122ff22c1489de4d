package catalog

import (
	"slices"

	"mkcatalog/generator/internal/null"
)

// Pooled is one bandwidth for several cases: Σ bytes × 8 ÷ Σ seconds. Bandwidths are never averaged.
type Pooled struct {
	Gbps null.Float
	// Cases counts the main cases that had both a payload and a time, with neither these nor their bandwidth in doubt.
	Cases int
}

// Pool pools the main cases on one time basis, [GetWindowS] or [GetActiveUnionS].
func Pool(entries []Entry, basis MetricID) Pooled {
	var pooled Pooled
	var bytes, seconds float64
	involved := metricsWhere(func(m Metric) bool {
		return m.ID == PayloadBytes || m.ID == basis || m.Unit == Gbps && slices.Contains(m.Inputs, basis)
	})
	for _, e := range entries {
		b, s := e.Metrics.Get(PayloadBytes), e.Metrics.Get(basis)
		if e.InMatrix() && !e.Doubts.Has(involved...) && b.Valid && s.V > 0 {
			bytes += b.V
			seconds += s.V
			pooled.Cases++
		}
	}
	pooled.Gbps = bandwidth(null.Of(bytes), null.Of(seconds))
	return pooled
}
