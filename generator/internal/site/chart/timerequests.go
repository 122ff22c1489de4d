package chart

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const (
	// maxRequests is the most requests that have a row, and leastRequests how many have one however little room is left.
	maxRequests, leastRequests = 1000, 200
	// requestCost is about what a row and its id cost of the page's budget.
	requestCost = 240
)

// requestColumns names the figures of a request, as requests.csv does, with the metric whose doubts each shares.
var requestColumns = map[string]catalog.MetricID{
	"lookup_s": catalog.LookupMeanS, "transfer_s": catalog.TransferMeanS, "other_gets_s": catalog.OtherGetsMeanS,
	"ttft_s": catalog.TTFTMeanS, "get_count": catalog.GetCount, "bytes": catalog.PayloadBytes,
}

// requests returns the waterfall, and the size of its data. It has no option if no request lies on the time axis.
// Its series hold [start s, end s, row], a wait also its busy share, and assets/js/timeline-requests.js draws them.
func (f *timeFrame) requests(e *analysis.Explanation, room int) (TimeChart, int) {
	all := e.Requests
	c := TimeChart{ID: RequestsChart, Grid: f.Grid, Total: all.Len()}
	drawn := chooseRequests(all, e.Slowest, min(max(room/requestCost, leastRequests), maxRequests))
	var lookups, gets, failed, waits, tokens, details rows
	var names nameList
	var labels []Label
	for i, r := range all.All() {
		if !drawn(i) || !r.Lookups.Valid && !r.Gets.Valid {
			continue
		}
		row := len(labels)
		lookups.addSpan(r.Lookups, row)
		if r.Failed {
			failed.addSpan(r.Gets, row)
		} else {
			gets.addSpan(r.Gets, row)
		}
		for _, wait := range r.Waits {
			if wait.BusyNS > 0 {
				waits.addSpan(null.Of(wait.Interval), row)
				waits.fixed(int64(float64(wait.BusyNS)/float64(wait.Length())*100), 2)
			}
		}
		if r.FirstToken.Valid {
			tokens.addSpan(null.Of(sample.Interval{Start: r.FirstToken.V, End: r.FirstToken.V}), row)
		}
		details.add().fixed(names.add(r.ID), 0).optionalFloat(r.LookupS).optionalFloat(r.TransferS).optionalFloat(r.TTFTS).
			optionalInt(r.GetCount).optionalInt(r.Bytes).fixed(names.add(r.LastWorker.V), 0).optionalFloat(r.OtherGetsS)
		labels = append(labels, Label(strconv.Itoa(i+1)))
	}
	if len(labels) == 0 {
		return c, 0
	}
	size := len(lookups) + len(gets) + len(failed) + len(waits) + len(tokens) + len(details) + len(labels)*len(`"1000",`)
	doubts := all.Doubts()
	series := slices.Concat(
		barSeries("request", "wait", doubted(Word("explain.other_gets"), doubts[catalog.OtherGetsMeanS]), ShareColors[0], waits),
		barSeries("request", "get", doubted(Word("chart.op.get"), doubts[catalog.TransferMeanS]), ColorGet, gets),
		barSeries("request", "failed_get", Join(Word("chart.op.get"), Word("chart.time.failed")), ColorFail, failed),
		barSeries("request", "lookup", doubted(Word("chart.op.lookup"), doubts[catalog.LookupMeanS]), ColorLookup, lookups),
		barSeries("request", "first_token", doubted(Word("time.first_token"), doubts[catalog.TTFTMeanS]), ColorInk, tokens),
	)
	encodedNames, cost := names.encode(len(labels) * requestCost / 3)
	c.Option = f.finish(f.inRows(labels), "item", append(series, f.getWindow()...))
	c.Option["requests"], c.Option["names"], c.Option["waitless"] = details.json(), encodedNames, !e.CanWait
	byColumn := map[string][]finding.Code{}
	for column, id := range requestColumns {
		if doubts.Has(id) {
			byColumn[column] = doubts[id]
		}
	}
	c.Option["doubts"] = byColumn
	c.Shown = len(labels)
	c.Legend = map[string]bool{"gets": len(gets)+len(failed) > 0, "waits": len(waits) > 0, "tokens": len(tokens) > 0}
	return c, size + cost
}

// doubted marks the name of a series whose values are in doubt, so that a saved figure says so too.
func doubted(name Label, codes []finding.Code) Label {
	if len(codes) > 0 {
		return name + " ?"
	}
	return name
}

// chooseRequests reports which requests have a row: all, or else limit of them.
// A tenth of those are the slowest request and the longest transfers, and the others lie at even distances.
func chooseRequests(all analysis.Requests, slowest *analysis.Slowest, limit int) func(index int) bool {
	if all.Len() <= limit {
		return func(int) bool { return true }
	}
	transfers, order := make([]float64, all.Len()), make([]int, all.Len())
	for i, r := range all.All() {
		transfers[i], order[i] = r.TransferS.V, i
	}
	if slowest != nil {
		transfers[slowest.Row-1] = math.Inf(1)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(transfers[b], transfers[a]), cmp.Compare(a, b)) })
	chosen := map[int]bool{}
	for _, i := range order[:limit/10] {
		chosen[i] = true
	}
	spread := limit - limit/10
	for n := range spread {
		chosen[n*(all.Len()-1)/(spread-1)] = true
	}
	return func(index int) bool { return chosen[index] }
}

func (r *rows) addSpan(span null.Value[sample.Interval], row int) {
	if span.Valid {
		r.add().fixed(micros(span.V.Start), 6).fixed(micros(span.V.End), 6).fixed(int64(row), 0)
	}
}
