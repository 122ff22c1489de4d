package analysis

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Split is what a case's mean TTFT is made of, in seconds.
type Split struct {
	// WhyNot is "" unless the parts are null.
	WhyNot SplitGap
	// Transfer is null without GETs, and OtherGets where no request can have waited or the trace cannot tell.
	Lookup, Transfer, OtherGets, Rest null.Float
}

// SplitGap says why a TTFT is not split. Its words are the key "explain.no_parts.<gap>".
type SplitGap string

// Whole returns the sum of the parts, which rounding may put a little above the TTFT.
func (s Split) Whole() float64 { return s.Lookup.V + s.Transfer.V + s.OtherGets.V + s.Rest.V }

func splitTTFT(f Facts, canWait bool) Split {
	c := f.Record
	// On a link that is never idle, the traced parts are all of the TTFT, and a rounded mean may be less.
	const overshoot = 1.05
	ttft, noGets := c.Metrics[catalog.TTFTMeanS], c.Metrics.Get(catalog.GetCount).Is(0)
	s := Split{
		Lookup: c.Metrics.Get(catalog.LookupMeanS), Transfer: c.Metrics.Get(catalog.TransferMeanS),
		OtherGets: onlyIf(canWait, c.Metrics.Get(catalog.OtherGetsMeanS)),
	}
	traced := s.Lookup.Valid && (s.Transfer.Valid || noGets)
	damaged := slices.ContainsFunc(c.Warnings, func(w finding.Finding) bool {
		return w.File == "kv_tasks.csv" && slices.Contains([]finding.Code{finding.TraceCut, finding.NULBytes, finding.TraceShort, finding.RowsDamaged}, w.Code)
	})
	onlyLookups := noGets && f.Breakdown != nil && c.Metrics.Get(catalog.SuccessfulRequests).Is(float64(f.Breakdown.RequestCount()))
	switch {
	case ttft <= 0:
		return Split{WhyNot: "no_ttft"}
	case c.Doubts.Has(catalog.TTFTMeanS, catalog.LookupMeanS, catalog.TransferMeanS, catalog.OtherGetsMeanS):
		return Split{WhyNot: "doubted"}
	case !traced && damaged:
		return Split{WhyNot: "damaged"}
	case !traced:
		return Split{WhyNot: "no_trace"}
	case s.Lookup.V+s.Transfer.V > ttft || s.Whole() > overshoot*ttft:
		return Split{WhyNot: "overlap"}
	case !onlyLookups && !c.Metrics.Get(catalog.TransferSharePct).Valid:
		return Split{WhyNot: "other_requests"}
	}
	s.Rest = null.Of(max(math.Round((ttft-s.Whole())*1e9)/1e9, 0)) // no clock is finer
	return s
}
