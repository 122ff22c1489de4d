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
	// maxRequests is the most requests that have a row. Of more, slowRequests rows go to the longest transfers.
	maxRequests, slowRequests = 1000, 100
	// requestNameBudget bounds the bytes of their ids.
	requestNameBudget = 45_000
)

// requests returns the waterfall, and the size of its data. It has no option if no request lies on the time axis.
// Its series hold [start s, end s, row], and assets/js/timeline-requests.js draws them.
func (f *timeFrame) requests(all analysis.Requests) (TimeChart, int) {
	c := TimeChart{ID: RequestsChart, Grid: f.Grid, Total: all.Len()}
	drawn := chooseRequests(all)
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
		details.add().fixed(names.add(r.ID), 0).maybe(r.LookupS).maybe(r.TransferS).maybe(r.TTFTS).
			optional(r.GetCount).optional(r.Bytes).fixed(names.add(r.LastWorker.V), 0)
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
	encodedNames := names.encode(requestNameBudget)
	c.Option = f.finish(f.inRows(labels), "item", append(series, f.getWindow()...))
	c.Option["requests"], c.Option["names"] = details.json(), encodedNames
	c.Shown = len(labels)
	return c, size + len(encodedNames)
}

// chooseRequests reports which requests have a row: all, or else the slowest and others at even distances.
func chooseRequests(all analysis.Requests) func(index int) bool {
	if all.Len() <= maxRequests {
		return func(int) bool { return true }
	}
	transfers, order := make([]float64, all.Len()), make([]int, all.Len())
	for i, r := range all.All() {
		transfers[i], order[i] = r.TransferS.V, i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(transfers[b], transfers[a]), cmp.Compare(a, b)) })
	chosen := map[int]bool{}
	for _, i := range order[:slowRequests] {
		chosen[i] = true
	}
	const spread = maxRequests - slowRequests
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
