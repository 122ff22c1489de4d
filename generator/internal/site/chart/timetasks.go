package chart

import (
	"math"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/types"

	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

const (
	// maxRows is the most lanes that have a row of their own. The others share one more.
	maxRows = 96
	// maxBusyCells bounds rows × buckets where busy shares are drawn.
	maxBusyCells = 6000
)

// opLooks is in the order of drawing: what tends to be short goes on top.
var opLooks = []struct {
	op    sample.Op
	name  Label
	color string
}{
	{sample.Other, Word("chart.op.other"), ColorOther},
	{sample.Put, Word("chart.op.put"), ColorPut},
	{sample.Get, Word("chart.op.get"), ColorGet},
	{sample.Send, Word("chart.op.send"), ColorSend},
	{sample.Lookup, Word("chart.op.lookup"), ColorLookup},
}

// laneLabels names the rows: the lanes, the rest of them, and where shares are drawn the union of all GETs.
func laneLabels(t *timeline.Tasks) []Label {
	var labels []Label
	for _, lane := range t.Lanes[:min(len(t.Lanes), maxRows)] {
		labels = append(labels, Verbatim(RowName(lane.Host, lane.Worker)))
	}
	if len(t.Lanes) > maxRows {
		labels = append(labels, Word("chart.time.other_lanes"))
	}
	if !t.Exact() {
		labels = append(labels, Word("chart.time.all_gets"))
	}
	return labels
}

// tasks returns the chart of task lanes and the size of its data. assets/js/timeline-tasks.js draws its series.
func (f *timeFrame) tasks(room int) (TimeChart, int) {
	if f.Tasks.Count == 0 {
		return TimeChart{}, 0
	}
	labels := laneLabels(&f.Tasks)
	c := TimeChart{ID: TasksChart, Grid: f.Grid, Shown: min(len(f.Tasks.Lanes), maxRows), Total: len(f.Tasks.Lanes)}
	var busy [sample.Ops]rows
	if !f.Tasks.Exact() {
		factor := (len(labels)*f.Buckets + maxBusyCells - 1) / maxBusyCells
		c.Grid = f.Coarser(factor)
		for row, lane := range f.Tasks.Lanes[:c.Shown] {
			addBusy(&busy, row, lane.Coarser(factor), c.Grid)
		}
		gets := timeline.Lane{Busy: f.Tasks.GetBusy, Mostly: slices.Repeat([]sample.Op{sample.Get}, f.Buckets)}
		addBusy(&busy, len(labels)-1, gets.Coarser(factor), c.Grid)
	}
	var names nameList
	done, failed := bars(f.Tasks.Bars, &names)

	var series []charts.SingleSeries
	size := 0
	add := func(renderer types.FuncStr, id string, name Label, color string, data rows) {
		series, size = append(series, barSeries(renderer, id, name, color, data)...), size+len(data)
	}
	for _, look := range opLooks {
		add("busy", "busy_"+look.op.String(), look.name, look.color, busy[look.op])
	}
	for _, look := range opLooks {
		add("task", look.op.String(), look.name, look.color, done[look.op])
	}
	for _, look := range opLooks {
		add("task", "failed_"+look.op.String(), Join(look.name, Word("chart.time.failed")), ColorFail, failed[look.op])
	}

	encodedNames, cost := names.encode((room - size) * 2 / 3) // the rest is for the other charts
	c.Option = f.finish(f.inRows(labels), "item", append(series, f.getWindow()...))
	c.Option["names"] = encodedNames
	size += cost
	for _, label := range labels {
		size += len(label.english())
	}
	return c, size
}

// bars returns the rows [start s, end s, lane, duration ms, bytes, 1 for warm-up, task, request] of each operation.
// The last two are indexes into names.
func bars(all []timeline.Bar, names *nameList) (done, failed [sample.Ops]rows) {
	for i := range all {
		bar := &all[i]
		data := &done[bar.Op]
		if bar.Failed {
			data = &failed[bar.Op]
		}
		data.add().fixed(micros(bar.Start), 6).fixed(micros(bar.End), 6).fixed(int64(min(bar.Lane, maxRows)), 0).
			fixed(micros(bar.Duration()), 3).optionalInt(bar.Bytes)
		var warmup int64
		if bar.Warmup {
			warmup = 1
		}
		data.fixed(warmup, 0).fixed(names.add(bar.ID), 0).fixed(names.add(bar.RequestID), 0)
	}
	return done, failed
}

func micros(ns int64) int64 { return ns/1000 + ns%1000/500 }

// addBusy adds the rows [start s, end s, lane, share] of the buckets in which a lane was busy.
func addBusy(byOp *[sample.Ops]rows, row int, lane timeline.Lane, g timeline.Grid) {
	for i, share := range lane.Busy {
		if share > 0 {
			byOp[lane.Mostly[i]].add().number(sample.Seconds(int64(i)*g.Step)).number(sample.Seconds(int64(i+1)*g.Step)).
				fixed(int64(row), 0).fixed(max(int64(math.Round(share*1e4)), 1), 4)
		}
	}
}
