package site

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

// chartGroup is some time charts, of which the page shows one at a time.
type chartGroup struct {
	Name   string
	Charts []timeChartView
}

// groupOrder is the order of the groups on the page.
var groupOrder = []string{chart.RequestsChart, "traffic", chart.PortsChart, chart.TasksChart, "engine"}

type timeChartView struct {
	ID string
	// Kind names the script that draws the chart: "lines", or else its ID.
	Kind string
	// Spacing is the sampling interval of lines. Step is the length of a bucket, if that holds several ticks.
	Spacing, Step string
	StepS         float64
	// Height is in pixels.
	Height       int
	Shown, Total string
	// Cut says that fewer are shown than there are.
	Cut bool
	// Peak is the rate of the map's darkest cell.
	Peak   string
	Legend map[string]bool
}

// groupCharts arranges the charts on the page. It returns apart the ids of those that have nothing to show.
func groupCharts(all []chart.TimeChart, t *timeline.Timeline, opening sample.Interval) (groups []chartGroup, flat []string) {
	byGroup := map[string][]timeChartView{}
	for _, c := range all {
		name := c.ID
		switch {
		case c.Lines == nil:
		case !slices.ContainsFunc(c.Lines, func(s *timeline.Series) bool { return s.Peak() > 0 }):
			flat = append(flat, c.ID)
			continue
		case c.Lines[0].IsPort():
			name = "traffic"
		default:
			name = "engine"
		}
		byGroup[name] = append(byGroup[name], newTimeChartView(c, t, opening))
	}
	for _, name := range groupOrder {
		if charts := byGroup[name]; charts != nil {
			groups = append(groups, chartGroup{name, charts})
		}
	}
	return groups, flat
}

func newTimeChartView(c chart.TimeChart, t *timeline.Timeline, opening sample.Interval) timeChartView {
	const lineHeight, margins = 168, 56
	v := timeChartView{
		ID: c.ID, Kind: c.ID, Legend: c.Legend, StepS: sample.Seconds(c.Grid.Step),
		Shown: exact(float64(c.Shown)), Total: exact(float64(c.Total)), Cut: c.Shown < c.Total,
	}
	switch c.ID {
	case chart.RequestsChart:
		v.Height = margins + waterfallHeight(c.Shown)
	case chart.PortsChart:
		v.Height, v.Step, v.Peak = margins+c.Shown*11, duration(c.Grid.Step), rounded(c.Peak, 3)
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
