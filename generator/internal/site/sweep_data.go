package site

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// sweepData is what assets/js/sweep-chart.js draws. A point is stored once, however many lines pass through it.
type sweepData struct {
	Axes    []sweepAxis   `json:"axes"`
	Metrics []sweepMetric `json:"metrics"`
	Filters []sweepFilter `json:"filters"`
	// Refs holds each point's newest case.
	Refs []string `json:"refs"`
	// Opening is the query of the view that the page opens on.
	Opening string `json:"opening,omitempty"`
}

type sweepAxis struct {
	ID string `json:"id"`
	// Param names the filter on the same condition, whose choices label the points.
	Param string      `json:"param"`
	Name  lang.Text   `json:"name"`
	Unit  string      `json:"unit"`
	Lines []sweepLine `json:"lines"`
}

type sweepLine struct {
	Points     []int            `json:"points"`
	X          []float64        `json:"x"`
	Crossovers []sweepCrossover `json:"crossovers,omitempty"`
}

type sweepCrossover struct {
	At        float64   `json:"at"`
	Value     string    `json:"value"`
	Text      lang.Text `json:"text"`
	Corrected bool      `json:"corrected,omitempty"`
}

type sweepMetric struct {
	ID   catalog.MetricID `json:"id"`
	Unit catalog.Unit     `json:"unit"`
	// Readings are by point, and null where a point lacks the metric.
	Readings []*reading `json:"readings"`
}

// reading is a point's newest value of one metric.
type reading struct {
	Value float64 `json:"value"`
	// Ref is set where the case is not the point's newest.
	Ref string `json:"ref,omitempty"`
	// Repeats holds their count, their least and their greatest, where there is more than the value itself.
	Repeats   []float64      `json:"repeats,omitempty"`
	Doubts    []finding.Code `json:"doubts,omitempty"`
	Corrected bool           `json:"corrected,omitempty"`
	Failed    bool           `json:"failed,omitempty"`
}

type sweepFilter struct {
	Param   string        `json:"param"`
	Name    lang.Text     `json:"name"`
	Choices []sweepChoice `json:"choices"`
	// Of holds each point's choice.
	Of []int `json:"of"`
}

// sweepChoice is one value of a condition. Its Label stands under the condition's name, and its Phrase stands alone.
type sweepChoice struct {
	Value  null.String `json:"value"`
	Label  lang.Text   `json:"label"`
	Phrase lang.Text   `json:"phrase"`
}

func (o Options) newSweepData(all *analysis.Conclusions, sweeps []analysis.Sweep, metrics []catalog.Metric) sweepData {
	var data sweepData
	var points []*analysis.Point
	index := map[*analysis.Point]int{}
	for _, sweep := range sweeps {
		axis := o.newSweepAxis(sweep.Axis)
		for _, line := range sweep.Lines {
			var drawn sweepLine
			for _, stop := range line.Stops {
				if _, known := index[stop.Point]; !known {
					index[stop.Point], points = len(points), append(points, stop.Point)
				}
				drawn.Points, drawn.X = append(drawn.Points, index[stop.Point]), append(drawn.X, stop.X)
			}
			for _, c := range line.Crossovers {
				stated := o.stateCrossover(all, c)
				drawn.Crossovers = append(drawn.Crossovers, sweepCrossover{c.At, stated.Value, stated.Text, stated.Corrected})
			}
			axis.Lines = append(axis.Lines, drawn)
		}
		data.Axes = append(data.Axes, axis)
	}
	for _, m := range metrics {
		readings := mapped(points, func(p *analysis.Point) *reading { return newReading(p, m.ID) })
		if slices.ContainsFunc(readings, func(r *reading) bool { return r != nil }) {
			data.Metrics = append(data.Metrics, sweepMetric{m.ID, m.Unit, readings})
		}
	}
	cases := mapped(points, func(p *analysis.Point) *analysis.Case { return p.Cases[0] })
	data.Refs, data.Filters = mapped(cases, (*analysis.Case).Ref), o.sweepFilters(all, cases)
	return data
}

func (o Options) newSweepAxis(id string) sweepAxis {
	words, _ := lang.Site() // no page is rendered if they do not load
	axis := sweepAxis{ID: id, Param: filterParam(analysis.ConditionOf(id)), Name: o.conditionName(id)}
	if name, isFactor := (catalog.Condition{ID: id}).Factor(); isFactor {
		axis.Unit = o.Factors.Of(name).Unit
	}
	switch id {
	case analysis.LinkAxis:
		axis.Name, axis.Unit = words["sweep.link"], string(catalog.Gbps)
	case analysis.PrefixAxis:
		axis.Unit = string(catalog.Percent)
	}
	return axis
}

func newReading(p *analysis.Point, id catalog.MetricID) *reading {
	c, repeats := p.Newest(id)
	if c == nil {
		return nil
	}
	short := func(v float64) float64 { // more digits would double the page's data
		if v == math.Trunc(v) {
			return v
		}
		return catalog.Significant(v, 6)
	}
	r := &reading{Value: short(c.Metrics[id]), Doubts: c.Doubts[id], Corrected: slices.Contains(c.Corrected, id), Failed: !c.IsSound()}
	if c != p.Cases[0] {
		r.Ref = c.Ref()
	}
	if len(repeats) > 1 || len(repeats) == 1 && (r.Failed || len(r.Doubts) > 0) {
		r.Repeats = []float64{float64(len(repeats)), short(slices.Min(repeats)), short(slices.Max(repeats))}
	}
	return r
}

// sweepFilters returns a filter for each condition of some cases, and last one for their setups.
func (o Options) sweepFilters(all *analysis.Conclusions, cases []*analysis.Case) []sweepFilter {
	words, _ := lang.Site() // no page is rendered if they do not load
	lists := mapped(cases, filtersOf)
	var filters []sweepFilter
	for _, id := range catalog.IDsIn(lists...) {
		values := mapped(lists, func(l catalog.ConditionList) catalog.Condition { return catalog.Condition{ID: id, Value: l.Get(id)} })
		filters = append(filters, newSweepFilter(filterParam(id), o.conditionName(id), values, func(i int) (label, phrase lang.Text) {
			switch cell := labelsOf(cases[i].Entry); id {
			case analysis.SizeAxis:
				return lang.Same(cell.Size), lang.Same(cell.Size)
			case analysis.ConcurrencyAxis:
				return lang.Same(cell.Concurrency), fill(words["fixed.concurrency"], lang.Same(cell.Concurrency))
			case analysis.PrefixAxis:
				return lang.Same(cell.Share), fill(words["fixed.share"], lang.Same(cell.Share))
			}
			return o.conditionValue(id, values[i].Value), o.describe(values[i : i+1])
		}))
	}
	setups := mapped(cases, func(c *analysis.Case) catalog.Condition { return catalog.Condition{Value: null.Of(c.SetupID)} })
	return append(filters, newSweepFilter("setup", words["likeness.setup"], setups, func(i int) (label, phrase lang.Text) {
		setup := all.Run(cases[i].RunID).Setup
		if len(setup.Telling) == 0 {
			return o.describe(setup.Conditions), lang.Text{}
		}
		return o.setupName(setup), lang.Text{}
	}))
}

// newSweepFilter takes each point's value, and a way to word that of one point.
func newSweepFilter(param string, name lang.Text, values []catalog.Condition, word func(point int) (label, phrase lang.Text)) sweepFilter {
	var samples []int
	choiceOf := map[null.String]int{}
	for i, c := range values {
		if _, known := choiceOf[c.Value]; !known {
			choiceOf[c.Value], samples = 0, append(samples, i)
		}
	}
	slices.SortFunc(samples, func(a, b int) int { return analysis.CompareValues(values[a], values[b]) })
	filter := sweepFilter{Param: param, Name: name}
	for choice, i := range samples {
		label, phrase := word(i)
		choiceOf[values[i].Value], filter.Choices = choice, append(filter.Choices, sweepChoice{values[i].Value, label, phrase})
	}
	filter.Of = mapped(values, func(c catalog.Condition) int { return choiceOf[c.Value] })
	return filter
}

// keepShownFilters leaves the conditions that a chart alone shows: the cell, the axis, and what tells its lines apart.
func (d *sweepData) keepShownFilters() {
	d.Filters = where(d.Filters, func(f sweepFilter) bool {
		return f.Param != "setup" && (len(f.Choices) > 1 || slices.Contains([]string{"size", "concurrency", "prefix", d.Axes[0].Param}, f.Param))
	})
}
