package site

import (
	"slices"
	"time"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

// timelineView is the section of time charts.
type timelineView struct {
	*timeline.Timeline
	Groups []chartGroup
	// Flat lists the charts that are left out because they are zero throughout.
	Flat []string
	// Views are the stretches of time that have a button. The first is the one that the charts open on.
	Views []timeView
	// Facts is what the tooltips need beside the options, as JSON.
	Facts   string
	Slowest *analysis.Slowest
	// SlowestTime is the figure that it was judged by.
	SlowestTime markedValue

	// MaxClocks and MaxMirrors are how many of each the notes list.
	MaxClocks, MaxMirrors int
	// Traffic and Engines hold the key figures of the lines.
	Traffic, Engines []figureRow
	Ops              []sample.Op
	PortTotals       []analysis.Port
}

type timeView struct {
	Code     string
	From, To float64
}

// addTimeCharts adds a case's time charts to charts. It returns nil if there are none.
func addTimeCharts(charts chart.Set, t *timeline.Timeline, e *analysis.Explanation) *timelineView {
	if t == nil || t.Buckets == 0 {
		return nil
	}
	axis := chart.NewTimeAxis(t, e.Requests)
	v := &timelineView{
		Timeline: t, Views: timeViews(t, axis), Slowest: e.Slowest, MaxClocks: 16, MaxMirrors: timeline.MaxNamed,
		Ops:        where([]sample.Op{sample.Lookup, sample.Put, sample.Get, sample.Send, sample.Other}, func(op sample.Op) bool { return t.Tasks.ByOp[op].Count > 0 }),
		PortTotals: e.Ports[:min(len(e.Ports), timeline.MaxMappedPorts)],
	}
	if s := e.Slowest; s != nil {
		v.SlowestTime.Text = measure(s.TTFTS.Or(s.UntilLastGetS), catalog.Seconds).String()
		v.SlowestTime.Doubts = e.Requests.Doubts()[catalog.TransferMeanS]
		if s.TTFTS.Valid {
			v.SlowestTime.Doubts = e.Requests.Doubts()[catalog.TTFTMeanS]
		}
	}
	ownRows, byGroup := 0, map[string][]timeChartView{}
	for _, c := range chart.Time(t, axis, e) {
		charts[c.ID] = c.Option
		group := c.ID
		switch {
		case c.ID == chart.TasksChart:
			ownRows = c.Shown
		case c.Lines == nil:
		case c.Lines[0].IsPort():
			group, v.Traffic = "traffic", append(v.Traffic, figureRows(c)...)
		default:
			group, v.Engines = "engine", append(v.Engines, figureRows(c)...)
		}
		if c.Lines == nil || slices.ContainsFunc(c.Lines, func(s *timeline.Series) bool { return s.Peak() > 0 }) {
			byGroup[group] = append(byGroup[group], newTimeChartView(c, t, axis.Opening))
		} else {
			v.Flat = append(v.Flat, c.ID)
		}
	}
	for _, name := range []string{chart.RequestsChart, "traffic", chart.PortsChart, chart.TasksChart, "engine"} {
		if byGroup[name] != nil {
			v.Groups = append(v.Groups, chartGroup{name, byGroup[name]})
		}
	}
	v.Facts = string(mustJSON(newTimeFacts(t, ownRows)))
	return v
}

func timeViews(t *timeline.Timeline, axis chart.TimeAxis) []timeView {
	view := func(code string, v sample.Interval) timeView {
		return timeView{code, sample.Seconds(v.Start), sample.Seconds(v.End)}
	}
	var views []timeView
	if axis.Opening != axis.Whole {
		views = append(views, view("benchmark", axis.Opening))
	}
	views = append(views, view("whole", axis.Whole))
	if t.GetWindow.Valid {
		views = append(views, view("get_window", axis.Around(t.GetWindow.V, int64(time.Millisecond))))
	}
	return views
}

// timeFacts is read by assets/js/timeline.js.
type timeFacts struct {
	// LocalMS is the run's wall time at t = 0, in milliseconds, as if its zone were UTC.
	LocalMS null.Float `json:"localMs"`
	// Uncertainty is that of each lane's clock, in seconds.
	Uncertainty []null.Float `json:"uncertainty"`
}

func newTimeFacts(t *timeline.Timeline, lanes int) timeFacts {
	facts := timeFacts{Uncertainty: []null.Float{}}
	if !t.Began.IsZero() {
		_, offset := t.Began.Zone()
		facts.LocalMS = null.Of(float64(t.Began.UnixMicro()+int64(offset)*1e6) / 1e3)
	}
	byHost := map[string]null.Nanos{}
	for _, c := range t.Clocks {
		byHost[c.Host] = c.Uncertainty
	}
	for _, lane := range t.Tasks.Lanes[:lanes] {
		u := byHost[lane.Host]
		facts.Uncertainty = append(facts.Uncertainty, null.Float{V: sample.Seconds(int64(u.V)), Valid: u.Valid})
	}
	return facts
}

// Uncertainty shows that of a clock, or nothing where it is unknown.
func (*timelineView) Uncertainty(u null.Nanos) string {
	if !u.Valid {
		return ""
	}
	return "±" + duration(int64(u.V))
}
