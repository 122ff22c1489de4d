package chart

import (
	"cmp"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"

	"mkcatalog/generator/internal/null"
)

// Plot shows cases as points over categories, such as concurrencies or sizes.
type Plot struct {
	Categories []Label
	// XName and YName are the axes' titles. Unit follows YName.
	XName, YName Label
	Unit         string
	// Log makes the y axis logarithmic, where all values are positive and span more than a factor of 20.
	Log    bool
	Series []Series
	// Limit is drawn as a dashed line, called LimitName.
	Limit     null.Float
	LimitName Label
}

// Series is a set of points with one name and one look.
type Series struct {
	Name  Label
	Color string
	// Symbol is an ECharts symbol, and a circle where empty.
	Symbol string
	// Joined draws a line through the points, so they must share their conditions.
	Joined bool
	Points []Point
}

// Point is one case.
type Point struct {
	// Category indexes the plot's categories.
	Category int
	Value    null.Float
	// Ref is "<run_id>/<case_id>", which the page turns into a link.
	Ref string
	Marks
}

// Marks is what a reader must know about a point. assets/js/chart-marks.js shows it.
type Marks struct {
	// Doubt gives the reasons for which the value is in doubt, if it is.
	Doubt     Label `json:"doubt,omitempty"`
	Corrected bool  `json:"corrected,omitempty"`
	// Failed says that the case failed a check.
	Failed bool `json:"failed,omitempty"`
}

// Values returns every value that would be drawn.
func (p *Plot) Values() []float64 {
	var values []float64
	for _, s := range p.Series {
		for _, point := range s.Points {
			if point.Value.Valid {
				values = append(values, point.Value.V)
			}
		}
	}
	return values
}

// Option draws the plot.
func (p *Plot) Option() Option {
	c := charts.NewLine()
	c.SetGlobalOptions(
		charts.WithLegendOpts(opts.Legend{Type: "scroll", Top: "0", Left: "0", ItemWidth: 16, ItemHeight: 9}),
		charts.WithTooltipOpts(opts.Tooltip{Trigger: "item"}),
		charts.WithGridOpts(opts.Grid{Left: "40", Right: "12", Top: "56", Bottom: "44"}),
		charts.WithXAxisOpts(opts.XAxis{Type: "category", Name: string(p.XName), NameLocation: "middle", NameGap: 28}),
		charts.WithYAxisOpts(p.yAxis()),
	)
	c.SetXAxis(p.Categories)
	for _, s := range p.Series {
		c.MultiSeries = append(c.MultiSeries, s.parts()...)
	}
	if p.Limit.Valid {
		c.MultiSeries = append(c.MultiSeries, p.limit())
	}
	option := finish(&c.RectChart)
	option["unit"] = p.Unit // for the tooltip of assets/js/plot.js
	return option
}

func (p *Plot) yAxis() opts.YAxis {
	axis := opts.YAxis{Type: "value", Name: string(p.YName) + " (" + p.Unit + ")", AxisLabel: &opts.AxisLabel{}} // Validate needs a label.
	values := p.Values()
	if len(values) == 0 {
		return axis
	}
	least, most := slices.Min(values), slices.Max(values)
	if p.Log && least > 0 && most > 20*least {
		axis.Type, axis.Name = "log", string(Join(Label(axis.Name), Word("chart.log_scale")))
	}
	if p.Limit.Valid && most <= p.Limit.V {
		axis.Max = p.Limit.V // A mark line does not stretch its axis.
	}
	return axis
}

// limit is a series of its own, so that the line stays when the reader hides the others.
func (p *Plot) limit() charts.SingleSeries {
	return charts.SingleSeries{Type: types.ChartLine, Data: []opts.LineData{}, MarkLines: &opts.MarkLines{
		Data: []any{opts.MarkLineNameYAxisItem{Name: string(p.LimitName), YAxis: p.Limit.V}},
		MarkLineStyle: opts.MarkLineStyle{
			Symbol:    []string{"none", "none"},
			LineStyle: &opts.LineStyle{Type: "dashed", Color: ColorMuted},
			Label:     &opts.Label{Position: "insideEndTop", Formatter: "{b}", Color: ColorMuted, FontSize: 11},
		},
	}}
}

// pointData is a point as ECharts takes it.
type pointData struct {
	opts.LineData
	Marks
}

// parts returns a line and the points that stand apart from it. Where several cases share a category,
// the line has no one value to pass through: it breaks there, and each of them is a point.
func (s Series) parts() []charts.SingleSeries {
	points := slices.Clone(s.Points)
	slices.SortStableFunc(points, func(a, b Point) int { return a.Category - b.Category })
	pointsIn := map[int]int{}
	for _, point := range points {
		pointsIn[point.Category]++
	}
	var line, unjoined []pointData
	for i, point := range points {
		item := pointData{opts.LineData{Name: string(Verbatim(point.Ref)), Value: []any{point.Category, point.Value}}, point.Marks}
		switch {
		case !s.Joined:
			unjoined = append(unjoined, item)
		case pointsIn[point.Category] > 1:
			unjoined = append(unjoined, item)
			if i == 0 || points[i-1].Category != point.Category {
				line = append(line, pointData{LineData: opts.LineData{Value: []any{point.Category, nil}}})
			}
		default:
			line = append(line, item)
		}
	}
	var parts []charts.SingleSeries
	add := func(kind string, size int, data []pointData) {
		if len(data) > 0 {
			parts = append(parts, charts.SingleSeries{
				Name: string(s.Name), Type: kind, Data: data, Symbol: cmp.Or(s.Symbol, "circle"), SymbolSize: size,
				ItemStyle: &opts.ItemStyle{Color: s.Color},
			})
		}
	}
	add(types.ChartLine, 8, line)
	add(types.ChartScatter, 11, unjoined)
	return parts
}
