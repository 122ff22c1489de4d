package chart

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/timeline"
)

const (
	// dataBudget bounds the bytes of numbers in a case's time charts. Digits compress to under half,
	// so with the rest of the page that stays within 800 KB, and 250 KB gzipped.
	dataBudget = 440_000
	// leastLineBudget is what the lines keep however much the tasks take.
	leastLineBudget = 40_000
	// maxLines is the most lines on one chart.
	maxLines = 16
)

// The ids of the charts that draw rows of bars.
const (
	RequestsChart = "requests"
	TasksChart    = "tasks"
	PortsChart    = "ports"
)

// TimeChart is one of a case's time charts. They all have the same time axis and margins.
type TimeChart struct {
	ID     string
	Option Option
	// Grid is the grid that is drawn: the timeline's, or a coarser one where the page would be too large.
	Grid timeline.Grid
	// Lines are the series that are drawn. A chart of rows has none.
	Lines []*timeline.Series
	// Shown of Total series, lanes, requests or ports have a line or a row of their own.
	Shown, Total int
	// Peak is the greatest rate on the map of ports.
	Peak float64
	// Legend says which of "gets", "waits" and "tokens" the waterfall draws.
	Legend map[string]bool
}

// Time returns a case's time charts: those of rows, and then those of lines.
func Time(t *timeline.Timeline, axis TimeAxis, e *analysis.Explanation) []TimeChart {
	frame := newTimeFrame(t, axis, e.Ports)
	var ofRows []TimeChart
	room := dataBudget - leastLineBudget
	add := func(c TimeChart, size int) {
		if c.Option != nil {
			ofRows, room = append(ofRows, c), room-size
		}
	}
	add(frame.ports(e.Ports))
	add(frame.tasks(room))
	add(frame.requests(e, room))
	budget := leastLineBudget + max(room, 0)

	all := pickLines(t)
	for factor := 1; ; {
		size := 0
		for i := range all {
			size += frame.lines(&all[i], factor)
		}
		if size <= budget || factor >= t.Buckets {
			break
		}
		factor = min(max(factor+1, factor*size/budget), t.Buckets)
	}
	return append(ofRows, all...)
}

// pickLines returns the line charts that have something to show, still without their options.
func pickLines(t *timeline.Timeline) []TimeChart {
	var all []TimeChart
	for _, id := range timeline.Charts {
		var lines []*timeline.Series
		for i := range t.Series {
			if t.Series[i].Chart == id {
				lines = append(lines, &t.Series[i])
			}
		}
		if total := len(lines); total > 0 {
			lines = highestLines(lines)
			all = append(all, TimeChart{ID: id, Lines: lines, Shown: len(lines), Total: total})
		}
	}
	return all
}

// highestLines keeps, in their order, the lines about the whole case and then those with the highest peaks.
func highestLines(lines []*timeline.Series) []*timeline.Series {
	if len(lines) <= maxLines {
		return lines
	}
	peaks := map[*timeline.Series]float64{}
	for _, s := range lines {
		peaks[s] = s.Peak()
	}
	kept := slices.SortedStableFunc(slices.Values(lines), func(a, b *timeline.Series) int {
		return cmp.Or(cmp.Compare(min(len(a.Of), 1), min(len(b.Of), 1)), cmp.Compare(peaks[b], peaks[a]))
	})[:maxLines]
	return slices.DeleteFunc(lines, func(s *timeline.Series) bool { return !slices.Contains(kept, s) })
}
