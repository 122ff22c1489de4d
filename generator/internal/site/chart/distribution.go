package chart

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"mkcatalog/generator/internal/finding"
)

const (
	// maxDots is the most samples that are each drawn as a dot.
	maxDots = 200
	// maxCurvePoints is more than a chart of that size can tell apart.
	maxCurvePoints = 250
)

// Distribution draws the share of some times that is at most each time. sorted must not be empty.
func Distribution(name Label, color string, sorted []float64, doubts []finding.Code) Option {
	name = doubted(name, doubts)
	var points rows
	points.add().number(sorted[0]).number(0)
	count := min(len(sorted), maxCurvePoints)
	for n := 1; n <= count; n++ {
		reached := n * len(sorted) / count
		points.add().number(sorted[reached-1]).number(float64(reached) / float64(len(sorted)) * 100)
	}
	c := charts.NewLine()
	c.SetGlobalOptions(
		charts.WithLegendOpts(opts.Legend{Show: opts.Bool(false)}),
		charts.WithTooltipOpts(opts.Tooltip{Trigger: "axis"}),
		charts.WithGridOpts(opts.Grid{Left: "40", Right: "20", Top: "10", Bottom: "24"}),
		charts.WithXAxisOpts(opts.XAxis{Type: "value", Min: 0, AxisLabel: &opts.AxisLabel{Formatter: "{value} s"}}),
		charts.WithYAxisOpts(opts.YAxis{Type: "value", Min: 0, Max: 100, SplitNumber: 2, AxisLabel: &opts.AxisLabel{Formatter: "{value}%"}}),
	)
	c.MultiSeries = charts.MultiSeries{{
		Type: "line", Id: "curve", Name: string(name), Color: color, Step: "end", Symbol: "none",
		LineStyle: &opts.LineStyle{Width: 1.5}, Data: points.json(),
	}}
	if len(sorted) <= maxDots {
		var dots rows
		for i, v := range sorted {
			dots.add().number(v).number(float64(i+1) / float64(len(sorted)) * 100)
		}
		c.MultiSeries = append(c.MultiSeries, charts.SingleSeries{
			Type: "scatter", Id: "samples", Name: string(name), Color: color, SymbolSize: 6, Data: dots.json(),
		})
	}
	option := finish(&c.RectChart)
	if len(doubts) > 0 {
		option["doubts"] = map[string][]finding.Code{"at_most_s": doubts}
	}
	return option
}
