package site

import (
	"math"

	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

// chartGroup is some time charts, of which the page shows one at a time.
type chartGroup struct {
	Name   string
	Charts []timeChartView
}

type timeChartView struct {
	chart.TimeChart
	// Kind names the script that draws the chart: "lines", or else its ID.
	Kind string
	// Spacing is the sampling interval of lines. Step is the length of a bucket, if that holds several ticks.
	Spacing, Step string
	StepS         float64
	// Height is in pixels.
	Height int
	// Darkest is the rate of the map's darkest cell.
	Darkest string
}

func newTimeChartView(c chart.TimeChart, t *timeline.Timeline, opening sample.Interval) timeChartView {
	const lineHeight, margins = 168, 56
	v := timeChartView{TimeChart: c, Kind: c.ID, StepS: sample.Seconds(c.Grid.Step)}
	switch c.ID {
	case chart.RequestsChart:
		v.Height = margins + waterfallHeight(c.Shown)
	case chart.PortsChart:
		v.Height, v.Step, v.Darkest = margins+c.Shown*11, duration(c.Grid.Step), rounded(c.Peak, 3)
	case chart.TasksChart:
		// The lanes that the opening view folds away still need room once the reader zooms out.
		v.Height = margins + max(min(lanesIn(t, opening)*26, 416), (c.Shown+1)*12, min(len(t.Tasks.Bars)*4, 144))
		if !t.Tasks.Exact() {
			v.Step = duration(c.Grid.Step)
		}
	default:
		v.Kind, v.Height, v.Spacing = "lines", lineHeight, spacingOf(c.Lines)
		if c.Grid.Downsampled() && c.Lines[0].Kind != timeline.RunningTotal {
			v.Step = duration(c.Grid.Step)
		}
	}
	return v
}

// waterfallHeight gives each of up to 128 requests four pixels or more.
// Far more cannot be told apart without zooming in, so more height would not help them.
func waterfallHeight(rows int) int {
	if rows > 256 {
		return 320
	}
	return max(min(rows*20, 60), min(rows*9, 216), min(rows*4, 512))
}

func lanesIn(t *timeline.Timeline, view sample.Interval) int {
	lanes := map[int]bool{}
	for i := range t.Tasks.Bars {
		if bar := &t.Tasks.Bars[i]; bar.Clip(view).Length() >= 0 {
			lanes[bar.Lane] = true
		}
	}
	return len(lanes)
}

// spacingOf returns the sampling interval of some lines, as a range if they differ by over a tenth.
func spacingOf(lines []*timeline.Series) string {
	least, most := int64(math.MaxInt64), int64(0)
	for _, s := range lines {
		least, most = min(least, s.Spacing), max(most, s.Spacing)
	}
	if most > least+least/10 {
		return duration(least) + " – " + duration(most)
	}
	return duration(most)
}

// figureRow is the key figures of one line.
type figureRow struct {
	// Own is a host, source or engine, and Name the code of what was measured there.
	Own, Name string
	// Total is the area under a rate. Other series have a Mean instead, and a running total has no Peak.
	Total, Mean, Peak string
}

func figureRows(c chart.TimeChart) []figureRow {
	var rows []figureRow
	for _, s := range c.Lines {
		row := figureRow{Own: chart.Shorten(s.Of), Name: string(s.Name), Peak: rounded(s.Peak(), 4) + " " + s.Unit}
		switch {
		case s.Unit == timeline.Gbps:
			row.Total = byteSize(math.Round(s.Total * 1e9 / 8)).String()
		case s.Kind == timeline.Rate:
			row.Total = exact(math.Round(s.Total))
		case s.Kind == timeline.RunningTotal:
			row.Total, row.Peak = exact(math.Round(s.Total)), ""
		case s.Unit == timeline.Share:
			row.Mean, row.Peak = percent(s.Total*100)+"%", percent(s.Peak()*100)+"%"
		default:
			row.Mean, row.Peak = rounded(s.Total, 3), rounded(s.Peak(), 4)
		}
		rows = append(rows, row)
	}
	return rows
}
