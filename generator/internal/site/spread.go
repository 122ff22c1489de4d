package site

import (
	"cmp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
)

// maxWorkerRows is the most workers in the page's table. Of more, the slowest are shown.
const maxWorkerRows = 32

// spreadView shows how the times vary among the requests and among the workers.
type spreadView struct {
	Distributions []distributionView
	Workers       []workerRow
	// AllWorkers is their number if some have no row, and otherwise 0.
	AllWorkers int
}

type distributionView struct {
	ID              string
	Count           int
	Median, Longest null.Float
	Doubts          []finding.Code
}

type workerRow struct {
	analysis.Worker
	// Width is the median's share of the longest median, in percent.
	Width string
	Slow  bool
}

// addSpread adds the charts of the distributions to charts. It returns nil if there is nothing to show.
func addSpread(charts chart.Set, c *catalog.Case, e *analysis.Explanation) *spreadView {
	v := &spreadView{Workers: workerRows(e)}
	add := func(id, color string, sorted []float64, total int, doubts []finding.Code) {
		if total < 2 {
			return
		}
		charts[id] = chart.Distribution(chart.Word("spread."+id), color, sorted, doubts)
		v.Distributions = append(v.Distributions, distributionView{id, total, catalog.Quantile(sorted, 0.5), catalog.Quantile(sorted, 1), doubts})
	}
	add("ttft", chart.ColorMuted, e.TTFTs, e.TTFTCount, doubtsOf(c.Doubts, catalog.TTFTMeanS, catalog.TTFTMedianS))
	add("get_time", chart.ColorGet, e.GetTimes, e.GetCount, c.Doubts[catalog.TransferMeanS])
	if len(e.Workers) > maxWorkerRows {
		v.AllWorkers = len(e.Workers)
	}
	if v.Workers == nil && v.Distributions == nil {
		return nil
	}
	return v
}

func workerRows(e *analysis.Explanation) []workerRow {
	workers := slices.DeleteFunc(slices.Clone(e.Workers), func(w analysis.Worker) bool { return !w.Name.Valid })
	if len(workers) > maxWorkerRows {
		slices.SortStableFunc(workers, func(a, b analysis.Worker) int { return cmp.Compare(b.MedianS.V, a.MedianS.V) })
		workers = workers[:maxWorkerRows]
	}
	var longest float64
	for _, w := range workers {
		longest = max(longest, w.MedianS.V)
	}
	var rows []workerRow
	for _, w := range workers {
		rows = append(rows, workerRow{
			Worker: w,
			Width:  strconv.FormatFloat(catalog.Ratio(w.MedianS, null.Of(longest)).V*100, 'f', 1, 64),
			Slow: slices.ContainsFunc(e.Observations, func(o analysis.Observation) bool {
				return o.Code == analysis.SlowWorker && o.Args["host"] == w.Host.V && o.Args["worker"] == w.Name.V
			}),
		})
	}
	return rows
}
