package analysis

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// Measure adds to the evidence what only the recording as a whole shows.
func Measure(e *catalog.Evidence, f Facts) { MeasureRequests(e, f.Breakdown) }

// MeasureRequests adds to the evidence what the traced requests took on average. b may be nil.
// A mean is left out if some request lacks the value, since the mean of the others would pass for the whole.
func MeasureRequests(e *catalog.Evidence, b *sample.Breakdown) {
	if b == nil || b.RequestCount() == 0 {
		return
	}
	lookups, transfers := null.Of(0.0), null.Of(0.0)
	var succeeded, failed int64
	for r := range b.Requests() {
		lookups, transfers = plusNanos(lookups, r.LookupNS), plusNanos(transfers, r.TransferNS)
		succeeded, failed = succeeded+int64(r.GetCount), failed+int64(r.FailedGets)
	}
	// The ratio also turns nanoseconds into seconds.
	divisor := null.Of(float64(b.RequestCount()) * 1e9)
	e.Measured.Set(catalog.LookupMeanS, catalog.Ratio(lookups, divisor))
	if succeeded+failed > 0 && e.Transfers.Is(succeeded+failed) { // or some GET names no request
		e.Measured.Set(catalog.TransferMeanS, catalog.Ratio(transfers, divisor))
	}
	if failed == 0 {
		e.ServedRequests = null.Of(float64(b.RequestCount()))
	}
}

func plusNanos(sum null.Float, ns null.Int) null.Float {
	if !sum.Valid || !ns.Valid {
		return null.Float{}
	}
	return null.Of(sum.V + float64(ns.V))
}
