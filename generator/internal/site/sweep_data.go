package site

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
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
	Points     []int                `json:"points"`
	X          []float64            `json:"x"`
	Crossovers []crossoverStatement `json:"crossovers,omitempty"`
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
	AtLeast   bool           `json:"atLeast,omitempty"`
	Failed    bool           `json:"failed,omitempty"`
}

// sweepFilter is one condition.
type sweepFilter struct {
	Param string    `json:"param"`
	Name  lang.Text `json:"name"`
	// Of holds each point's value, which is empty where it is unrecorded.
	Of []string `json:"of"`
	// Words gives each value a label that stands under the Name, and a phrase that stands alone.
	Words map[string][2]lang.Text `json:"words"`
	// Telling says that a chart names the condition, even if all its lines agree in it.
	Telling bool `json:"telling"`
}

func (o Options) newSweepData(all *analysis.Conclusions, sweeps []analysis.Sweep, metrics []catalog.Metric) sweepData {
	var data sweepData
	var points []*analysis.Point
	index := map[*analysis.Point]int{}
	for _, sweep := range sweeps {
		axis := sweepAxis{ID: sweep.Axis, Param: filterParam(analysis.ConditionOf(sweep.Axis)), Name: o.conditionName(sweep.Axis)}
		axis.Unit = map[string]string{analysis.LinkAxis: "Gbit/s", analysis.PrefixAxis: "%"}[axis.ID]
		if name, isFactor := strings.CutPrefix(axis.ID, catalog.FactorPrefix); isFactor {
			axis.Unit = o.Factors.Of(name).Unit
		}
		for _, line := range sweep.Lines {
			drawn := sweepLine{Crossovers: o.stateCrossovers(all, line.Crossovers)}
			for _, stop := range line.Stops {
				if _, known := index[stop.Point]; !known {
					index[stop.Point], points = len(points), append(points, stop.Point)
				}
				drawn.Points, drawn.X = append(drawn.Points, index[stop.Point]), append(drawn.X, stop.X)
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
	r := &reading{
		Value: short(c.Metrics[id]), Failed: !c.IsSound(),
		Doubts: c.Doubts[id], Corrected: slices.Contains(c.Corrected, id), AtLeast: slices.Contains(c.AtLeast, id),
	}
	if c != p.Cases[0] {
		r.Ref = c.Ref()
	}
	if len(repeats) > 1 || len(repeats) == 1 && (r.Failed || len(r.Doubts) > 0) {
		r.Repeats = []float64{float64(len(repeats)), short(slices.Min(repeats)), short(slices.Max(repeats))}
	}
	return r
}

// sweepFilters returns a filter for each condition of some cases.
func (o Options) sweepFilters(all *analysis.Conclusions, cases []*analysis.Case) []sweepFilter {
	words, _ := lang.Site() // no page is rendered if they do not load
	lists := mapped(cases, filtersOf)
	var filters []sweepFilter
	for _, id := range catalog.IDsIn(lists...) {
		f := sweepFilter{filterParam(id), o.conditionName(id), nil, map[string][2]lang.Text{}, slices.Contains(all.Varying, id)}
		for i, list := range lists {
			value := list.Get(id)
			f.Of = append(f.Of, value.V)
			if _, known := f.Words[value.V]; known {
				continue
			}
			label, phrase := o.conditionValue(id, value), o.describe(list.Pick([]string{id}))
			if a := axisByCondition[id]; a != nil {
				label, f.Telling = lang.Same(a.label(a.value(*cases[i]))), true
				phrase = fill(words["fixed."+a.Code], label)
			}
			if id == "setup" {
				setup := all.Run(cases[i].RunID).Setup
				f.Name, label = words["likeness.setup"], cmp.Or(o.setupName(setup), o.describe(setup.Conditions))
			}
			f.Words[value.V] = [2]lang.Text{label, phrase}
		}
		filters = append(filters, f)
	}
	return filters
}
