package chart

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// lines sets c's option on a grid that is factor times coarser, and returns the size of its data.
func (f *timeFrame) lines(c *TimeChart, factor int) int {
	c.Grid = f.Coarser(factor)
	table := lineTable{grid: c.Grid, columns: append(make([]byte, 0, (len(c.Lines)+1)*c.Grid.Buckets*9), '{')}
	for i, look := range lineLooks(c.Lines) {
		table.add(strconv.Itoa(i), c.Lines[i].Coarser(f.Grid, factor), look)
	}
	times := make([]float64, c.Grid.Buckets)
	for i := range times {
		times[i] = pointTime(c.Grid, c.Lines[0].Kind, i)
	}
	// ECharts stacks the first column that a series uses, so the time must come last.
	source := append(timeline.AppendNumbers(append(table.columns, `"t":`...), times), '}')

	line := charts.NewLine()
	line.AddDataset(opts.Dataset{Source: json.RawMessage(source)})
	line.SetGlobalOptions(charts.WithYAxisOpts(opts.YAxis{
		Type: "value", Name: c.Lines[0].Unit, Min: 0, SplitNumber: 3, AxisLabel: &opts.AxisLabel{},
	}))
	c.Option = f.finish(&line.RectChart, "axis", append(table.series, f.getWindow()...))
	return len(source) + table.dotBytes
}

// pointTime returns where a bucket's value is drawn: in its middle, or for a running total at its end.
func pointTime(g timeline.Grid, kind timeline.Kind, bucket int) float64 {
	if kind == timeline.RunningTotal {
		return sample.Seconds(int64(bucket+1) * g.Step)
	}
	return sample.Seconds(int64(bucket)*g.Step + g.Step/2)
}

// lineTable gathers the dataset's columns, and the series that draw them. Those of one line share its name,
// so that the legend shows and hides them together.
type lineTable struct {
	grid     timeline.Grid
	columns  []byte
	series   []charts.SingleSeries
	dotBytes int
}

func (t *lineTable) add(id string, s *timeline.Series, look lineLook) {
	mean := t.column("mean"+id, s.Mean, s, look)
	mean.LineStyle = &opts.LineStyle{Width: 1.5}
	if look.dashed {
		mean.LineStyle.Type = "dashed"
	} else if look.beneath {
		mean.LineStyle.Width, mean.LineStyle.Opacity = 4, opts.Float(0.4)
	}
	if t.grid.Downsampled() && s.Kind != timeline.RunningTotal {
		// The band is its height stacked on its floor, which any ECharts can draw.
		heights := make([]float64, len(s.Max))
		for i := range heights {
			heights[i] = s.Max[i] - s.Min[i]
		}
		floor := t.column("min"+id, s.Min, s, look)
		floor.Stack, floor.LineStyle = id, &opts.LineStyle{Opacity: opts.Float(0)}
		band := t.column("range"+id, heights, s, look)
		band.Stack, band.LineStyle, band.AreaStyle = id, &opts.LineStyle{Opacity: opts.Float(0)}, &opts.AreaStyle{Opacity: opts.Float(0.22)}
	}
	var lone []int // the buckets with a gap on both sides, through which no line runs
	gap := func(i int) bool { return i < 0 || i == len(s.Mean) || math.IsNaN(s.Mean[i]) }
	for i := range s.Mean {
		if !gap(i) && gap(i-1) && gap(i+1) {
			lone = append(lone, i)
		}
	}
	t.dots("lone"+id, lone, s, look.name, opts.ItemStyle{Color: look.color})
	t.dots("partial"+id, s.Partial, s, look.name, opts.ItemStyle{Color: "transparent", BorderColor: look.color, BorderWidth: 1})
}

// column adds a column and its series. The pointer is good until the next series is added.
func (t *lineTable) column(id string, values []float64, s *timeline.Series, look lineLook) *charts.SingleSeries {
	t.columns = append(timeline.AppendNumbers(append(t.columns, `"`+id+`":`...), values), ',')
	t.series = append(t.series, charts.SingleSeries{
		Type: "line", Id: id, Name: string(look.name), Color: look.color, Symbol: "none", Encode: &opts.Encode{X: "t", Y: id},
	})
	series := &t.series[len(t.series)-1]
	if s.Kind != timeline.RunningTotal {
		series.Step = "middle" // a value holds over its whole bucket
	}
	return series
}

func (t *lineTable) dots(id string, buckets []int, s *timeline.Series, name Label, style opts.ItemStyle) {
	if len(buckets) == 0 {
		return
	}
	var points rows
	for _, i := range buckets {
		points.add().number(pointTime(t.grid, s.Kind, i)).number(s.Mean[i])
	}
	t.dotBytes += len(points)
	t.series = append(t.series, charts.SingleSeries{
		Type: "scatter", Id: id, Name: string(name), ItemStyle: &style, SymbolSize: 6, Data: points.json(),
	})
}

var sourceColors = map[string]string{
	timeline.VLLMComputed: ColorMuted, timeline.SGLangComputed: ColorMuted, "local_cache_hit": ColorLookup,
}

// lineName returns the host, source or engine of a series, and our word for the rest.
func lineName(s *timeline.Series) Label {
	if s.Name == timeline.SourceTPS && s.Of == timeline.MooncakeSource {
		return Join("Mooncake", Verbatim(s.Of))
	}
	if s.Label == "" {
		return Verbatim(Shorten(s.Of))
	}
	return Join(Verbatim(Shorten(s.Of)), Word(s.Label))
}

type lineLook struct {
	name  Label
	color string
	// A line that is beneath a dashed one is wide and pale, so that both can be seen.
	dashed, beneath bool
}

// lineLooks tells the lines of one chart apart. One host's TX is the other's RX, so those two lie on top of
// each other: the second host is dashed. With more hosts, each has a colour and RX is dashed.
func lineLooks(lines []*timeline.Series) []lineLook {
	var owners []string
	for _, s := range lines {
		if s.Of != "" && !slices.Contains(owners, s.Of) {
			owners = append(owners, s.Of)
		}
	}
	looks := make([]lineLook, len(lines))
	for i, s := range lines {
		look := lineLook{name: lineName(s), dashed: s.Dashed}
		if s.Color != "" {
			look.color = Color(s.Color)
		}
		owner := slices.Index(owners, s.Of)
		switch {
		case owner < 0:
		case s.Name == timeline.SourceTPS && timeline.IsExternal(s.Of):
			look.color = ColorGet
		case look.color != "" && len(owners) <= 2:
			look.dashed, look.beneath = owner == 1, len(owners) == 2
		case look.color != "":
			look.color, look.dashed = SeriesColors[owner%len(SeriesColors)], look.color == ColorRx
		default:
			look.color, look.dashed = cmp.Or(sourceColors[s.Of], SeriesColors[owner%len(SeriesColors)]), owner >= len(SeriesColors)
		}
		looks[i] = look
	}
	return looks
}
