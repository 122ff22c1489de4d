package chart

import (
	"cmp"
	"encoding/json"
	"strconv"
	"unicode/utf8"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

const (
	// maxLabel is the most characters of a host's, a worker's or an engine's name on a page.
	maxLabel = 48
	// The left margin, in pixels, is as wide as the lanes' labels need, within these limits.
	leastMargin, mostMargin, labelCharWidth = 52, 116, 6
)

// timeFrame is what the time charts have in common: the axis, the opening zoom and the margins.
type timeFrame struct {
	*timeline.Timeline
	axis   TimeAxis
	margin int
}

func newTimeFrame(t *timeline.Timeline, axis TimeAxis, ports []analysis.Port) *timeFrame {
	f := &timeFrame{Timeline: t, axis: axis, margin: leastMargin}
	labels := laneLabels(&t.Tasks)
	for _, p := range ports[:min(len(ports), timeline.MaxMappedPorts)] {
		labels = append(labels, Verbatim(RowName(p.Host.V, p.NPU.V)))
	}
	for _, label := range labels {
		f.margin = min(max(f.margin, 16+labelCharWidth*utf8.RuneCountInString(label.english())), mostMargin)
	}
	return f
}

// TimeAxis is the axis that a case's time charts share.
type TimeAxis struct {
	// Opening is the view that the charts open on: the benchmark and a little beside it, or else all.
	Whole, Opening sample.Interval
}

// NewTimeAxis spans the timeline, and the first tokens that came after its last record.
func NewTimeAxis(t *timeline.Timeline, requests analysis.Requests) TimeAxis {
	var lastToken int64
	if !requests.Doubts().Has(catalog.TTFTMeanS) { // one in the wrong unit would leave no room for the rest
		for _, r := range requests.All() {
			lastToken = max(lastToken, r.FirstToken.V)
		}
	}
	axis := TimeAxis{Whole: sample.Interval{End: max(int64(t.Buckets)*t.Step, lastToken+lastToken/50)}}
	if !t.Benchmark.Valid {
		axis.Opening = axis.Whole
		return axis
	}
	benchmark := sample.Interval{Start: t.Benchmark.V.Start, End: max(t.Benchmark.V.End, lastToken)}
	axis.Opening = axis.Around(benchmark, t.Step)
	for i := range t.Tasks.Bars {
		// The room on the left stops short of the warm-up, whose lanes would otherwise take half the chart.
		if bar := &t.Tasks.Bars[i]; bar.Warmup && bar.End < benchmark.Start {
			axis.Opening.Start = max(axis.Opening.Start, bar.End+(benchmark.Start-bar.End)/10)
		}
	}
	return axis
}

// Around returns a view of part of a case, with at least so much room on each side.
func (a TimeAxis) Around(part sample.Interval, room int64) sample.Interval {
	room = max(room, part.Length()/50)
	return sample.Interval{Start: max(part.Start-room, 0), End: part.End + min(room, a.Whole.End-part.End)}
}

// finish gives a chart its series and the common parts, and returns its option.
func (f *timeFrame) finish(c *charts.RectChart, trigger string, series []charts.SingleSeries) Option {
	whole, view := f.axis.Whole, f.axis.Opening
	percent := func(t int64) float32 { return float32(float64(t) / float64(whole.End) * 100) }
	c.SetGlobalOptions(
		charts.WithGridOpts(opts.Grid{Left: strconv.Itoa(f.margin), Right: "16", Top: "32", Bottom: "24"}),
		charts.WithLegendOpts(opts.Legend{Type: "scroll", Top: "0", Left: "0", ItemWidth: 18, ItemHeight: 9}),
		charts.WithTooltipOpts(opts.Tooltip{Trigger: trigger}),
		charts.WithXAxisOpts(opts.XAxis{
			Type: "value", Min: 0, Max: sample.Seconds(whole.End),
			AxisLabel: &opts.AxisLabel{Formatter: "{value} s", ShowMaxLabel: opts.Bool(false)},
		}),
		charts.WithDataZoomOpts(opts.DataZoom{
			Type: "inside", Start: percent(view.Start), End: percent(view.End), FilterMode: "none",
		}),
	)
	c.MultiSeries = series
	return finish(c)
}

// inRows returns a chart with a row for each label, the first on top.
func (f *timeFrame) inRows(labels []Label) *charts.RectChart {
	c := charts.NewCustom()
	c.SetGlobalOptions(charts.WithYAxisOpts(opts.YAxis{
		Type: "category", Data: labels, Inverse: opts.Bool(true),
		AxisLabel: &opts.AxisLabel{Width: f.margin - 8, Overflow: "truncate"},
	}))
	return &c.RectChart
}

// barSeries returns the series for rows that start with [start s, end s, row], or none if there are no rows.
func barSeries(renderer types.FuncStr, id string, name Label, color string, data rows) []charts.SingleSeries {
	if len(data) == 0 {
		return nil
	}
	return []charts.SingleSeries{{
		Type: "custom", RenderItem: renderer, Id: id, Name: string(name), Color: color, Data: data.json(),
		Encode: &opts.Encode{X: []int{0, 1}, Y: 2},
	}}
}

// RowName names a worker or a port of a host.
func RowName(host, own string) string {
	if host == "" || own == "" {
		return Shorten(cmp.Or(host, own, "—"))
	}
	return Shorten(host + separator + own)
}

// getWindow returns a series that only carries the shaded GET window, so that no legend entry can hide it.
func (f *timeFrame) getWindow() []charts.SingleSeries {
	if !f.GetWindow.Valid {
		return nil
	}
	type edge struct {
		X float64 `json:"xAxis"`
	}
	window := [2]edge{{sample.Seconds(f.GetWindow.V.Start)}, {sample.Seconds(f.GetWindow.V.End)}}
	// The border keeps a window of a few milliseconds visible.
	style := &opts.ItemStyle{Color: ColorGet, BorderColor: ColorGet, BorderWidth: 1, Opacity: opts.Float(0.09)}
	return []charts.SingleSeries{{
		Type: "line", Id: "get_window", Data: json.RawMessage("[]"),
		MarkAreas: &opts.MarkAreas{Data: []any{window}, MarkAreaStyle: opts.MarkAreaStyle{ItemStyle: style}},
	}}
}

// Shorten cuts the middle out of a name that is too long for a chart or a table.
func Shorten(name string) string { return shortenTo(name, maxLabel) }

func shortenTo(name string, limit int) string {
	if utf8.RuneCountInString(name) <= limit {
		return name
	}
	runes := []rune(name)
	return string(runes[:limit/2]) + "…" + string(runes[len(runes)-(limit-1)/2:])
}
