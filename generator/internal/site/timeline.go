package site

import (
	"cmp"
	"encoding/json"
	"time"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

// maxClocks is the most hosts that the note on clocks lists.
const maxClocks = 16

// timelineView is the section of time charts.
type timelineView struct {
	Groups []chartGroup
	// Flat lists the charts that are left out because they are zero throughout.
	Flat []string
	// Views are the stretches of time that have a button. The first is the one that the charts open on.
	Views []timeView
	// Began is the wall time of t = 0, or "" on a monotonic clock.
	Began string
	// Facts is what the tooltips need beside the options, as JSON.
	Facts        string
	HasGetWindow bool
	Slowest      *analysis.Slowest
	// SlowestTime is the figure that it was judged by.
	SlowestTime markedValue

	TaskCount, TaskBars string
	Exact               bool
	Clocks              []clockRow
	Mirrors             []timeline.Mirror
	// MoreClocks and MoreMirrors say that the list was cut short.
	MoreClocks, MoreMirrors bool

	// Ports and Engines hold the key figures of the lines.
	Ports, Engines []figureRow
	Ops            []opRow
	PortTotals     []portRow
}

type timeView struct {
	Code     string
	From, To float64
}

// addTimeCharts adds a case's time charts to charts. It returns nil if there are none.
func addTimeCharts(charts chart.Set, t *timeline.Timeline, e *analysis.Explanation) (*timelineView, error) {
	if t == nil || t.Buckets == 0 {
		return nil, nil
	}
	axis := chart.NewTimeAxis(t, e.Requests)
	v := &timelineView{
		HasGetWindow: t.GetWindow.Valid, Views: timeViews(t, axis), Ops: opRows(&t.Tasks), Exact: t.Tasks.Exact(),
		TaskCount: exact(float64(t.Tasks.Count)), TaskBars: exact(float64(len(t.Tasks.Bars))),
		MoreClocks: len(t.Clocks) > maxClocks,
		Mirrors:    t.Mirrors[:min(len(t.Mirrors), timeline.MaxNamed)], MoreMirrors: len(t.Mirrors) > timeline.MaxNamed,
	}
	if !t.Began.IsZero() {
		v.Began = t.Began.Format("2006-01-02 15:04:05.000 -07:00")
	}
	ownRows := 0
	all := chart.Time(t, axis, e)
	v.Groups, v.Flat = groupCharts(all, t, axis.Opening)
	if s := e.Slowest; s != nil {
		v.Slowest = s
		v.SlowestTime.Text = measure(s.TTFTS.Or(s.UntilLastGetS), catalog.Seconds).String()
		v.SlowestTime.Doubts = e.Requests.Doubts()[catalog.TransferMeanS]
		if s.TTFTS.Valid {
			v.SlowestTime.Doubts = e.Requests.Doubts()[catalog.TTFTMeanS]
		}
	}
	for _, c := range all {
		charts[c.ID] = c.Option
		switch {
		case c.ID == chart.TasksChart:
			ownRows = c.Shown
		case c.Lines == nil:
		case c.Lines[0].IsPort():
			v.Ports = append(v.Ports, figureRows(c)...)
		default:
			v.Engines = append(v.Engines, figureRows(c)...)
		}
	}
	v.PortTotals = portRows(e.Ports)
	for _, c := range t.Clocks[:min(len(t.Clocks), maxClocks)] {
		v.Clocks = append(v.Clocks, clockRow{Host: chart.Shorten(cmp.Or(c.Host, missing)), Uncertainty: uncertainty(c.Uncertainty)})
	}
	facts, err := json.Marshal(newTimeFacts(t, ownRows))
	v.Facts = string(facts)
	return v, err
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

func uncertainty(u null.Nanos) string {
	if !u.Valid {
		return ""
	}
	return "±" + duration(int64(u.V))
}
