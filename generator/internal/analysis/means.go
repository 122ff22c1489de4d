package analysis

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// Measure adds to the evidence what the engines found in a cache, and what the traced requests matched and took.
// It ties the TTFTs to the requests of f.Breakdown, so it comes before [Explain].
func Measure(e *catalog.Evidence, f Facts) {
	e.EngineHitShare = f.Timeline.HitShare()
	b := f.Breakdown
	if b == nil || b.RequestCount() == 0 {
		return
	}
	if e.CorrectionRejectsTTFTs() {
		f.TTFTByID = nil
	}
	b.AddTTFTs(f.TTFTByID)

	// A mean is left out if some request lacks the value, since the mean of the others would pass for the whole.
	lookups, transfers, others := null.Of(0.0), null.Of(0.0), null.Of(0.0)
	var succeeded, failed int64
	for r := range b.Requests() {
		lookups, transfers = plusNanos(lookups, r.LookupNS), plusNanos(transfers, r.TransferNS)
		others = plusNanos(others, otherGets(f.Record.Plan, r))
		succeeded, failed = succeeded+int64(r.GetCount), failed+int64(r.FailedGets)
	}
	// The ratio also turns nanoseconds into seconds.
	divisor := null.Of(float64(b.RequestCount()) * 1e9)
	e.Measured.Set(catalog.LookupMeanS, catalog.Ratio(lookups, divisor))
	if e.Transfers.Is(succeeded + failed) { // or some GET names no request
		e.Measured.Set(catalog.TransferMeanS, onlyIf(succeeded+failed > 0, catalog.Ratio(transfers, divisor)))
		e.Measured.Set(catalog.OtherGetsMeanS, catalog.Ratio(others, divisor))
	}
	if succeeded+failed > 0 && !f.Record.Plan.Concurrency.Is(1) && !b.HasAllTTFTs() {
		e.AtLeast = []catalog.MetricID{catalog.OtherGetsMeanS}
	}
	if failed == 0 {
		e.ServedRequests = null.Of(float64(b.RequestCount()))
	}
	e.Matches = func(yield func(string, int64) bool) {
		for r := range b.Requests() {
			if r.MatchedTokens.Valid && !yield(r.ID, r.MatchedTokens.V) {
				return
			}
		}
	}
}

// otherGets is 0 at concurrency 1. A TTFT begins a little before the first task, so the trace alone
// could put a first token among the next request's GETs.
func otherGets(plan catalog.Plan, r sample.Request) null.Int {
	if plan.Concurrency.Is(1) {
		return null.Of[int64](0)
	}
	return r.OtherGetsNS
}

func plusNanos(sum null.Float, ns null.Int) null.Float {
	if !sum.Valid || !ns.Valid {
		return null.Float{}
	}
	return null.Of(sum.V + float64(ns.V))
}
