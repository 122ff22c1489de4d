package chart

import (
	"cmp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const (
	// maxRequests is the most requests that have a row, and leastRequests how many have one however little room is left.
	maxRequests, leastRequests = 1000, 200
	// requestCost is about what a row and its id cost of the page's budget.
	requestCost = 160
)

// requests returns the waterfall, and the size of its data. It has no option if no request lies on the time axis.
// Its series hold [start s, end s, row], and assets/js/timeline-requests.js draws them.
func (f *timeFrame) requests(all analysis.Requests, room int) (TimeChart, int) {
	c := TimeChart{ID: RequestsChart, Grid: f.Grid, Total: all.Len()}
	drawn := chooseRequests(all, min(max(room/requestCost, leastRequests), maxRequests))
	var lookups, gets, failed, details rows
	var names nameList
	var labels []Label
	for i, r := range all.All() {
		if !drawn(i) || !r.Lookups.Valid && !r.Gets.Valid {
			continue
		}
		lookups.addSpan(r.Lookups, len(labels))
		if r.Failed {
			failed.addSpan(r.Gets, len(labels))
		} else {
			gets.addSpan(r.Gets, len(labels))
		}
		details.add().fixed(names.add(r.ID), 0).optionalFloat(r.LookupS).optionalFloat(r.TransferS).optionalFloat(r.TTFTS).
			optionalInt(r.GetCount).optionalInt(r.Bytes).fixed(names.add(r.LastWorker.V), 0)
		labels = append(labels, Label(strconv.Itoa(i+1)))
	}
	if len(labels) == 0 {
		return c, 0
	}
	size := len(lookups) + len(gets) + len(failed) + len(details) + len(labels)*len(`"1000",`)
	series := slices.Concat(
		barSeries("request", "get", Word("chart.op.get"), ColorGet, gets),
		barSeries("request", "failed_get", Join(Word("chart.op.get"), Word("chart.time.failed")), ColorFail, failed),
		barSeries("request", "lookup", Word("chart.op.lookup"), ColorLookup, lookups),
	)
	encodedNames, cost := names.encode(len(labels) * requestCost / 2)
	c.Option = f.finish(f.inRows(labels), "item", append(series, f.getWindow()...))
	c.Option["requests"], c.Option["names"] = details.json(), encodedNames
	c.Shown = len(labels)
	return c, size + cost
}

// chooseRequests reports which requests have a row: all, or else limit of them.
// A tenth of those are the longest transfers, and the others lie at even distances.
func chooseRequests(all analysis.Requests, limit int) func(index int) bool {
	if all.Len() <= limit {
		return func(int) bool { return true }
	}
	transfers, order := make([]float64, all.Len()), make([]int, all.Len())
	for i, r := range all.All() {
		transfers[i], order[i] = r.TransferS.V, i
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
