package site

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// metricColumn is a metric as a column of a table. The template "metric-heading" writes its heading.
type metricColumn struct{ catalog.Metric }

// columnOf takes the id of any metric, also one that needs a baseline.
func columnOf(id catalog.MetricID) metricColumn {
	if m, ofOneCase := catalog.LookupMetric(id); ofOneCase {
		return metricColumn{m}
	}
	return metricColumn{where(catalog.BaselineMetrics, func(m catalog.Metric) bool { return m.ID == id })[0]}
}

// metricColumns returns the columns that a place has for some cases.
func metricColumns(place catalog.Place, cases []analysis.Case) []metricColumn {
	metrics := where(catalog.ShownIn(place), func(m catalog.Metric) bool { return worthShowing(m.ID, cases) })
	return mapped(metrics, func(m catalog.Metric) metricColumn { return metricColumn{m} })
}

// worthShowing leaves out the active bandwidth where none of the cases has one of its own.
func worthShowing(id catalog.MetricID, cases []analysis.Case) bool {
	return id != catalog.GetActiveGbps ||
		slices.ContainsFunc(cases, func(c analysis.Case) bool { return c.Metrics.Get(id).Valid && !repeatsEffective(id, c.Entry) })
}

// repeatsEffective reports whether a value is an active bandwidth that equals the effective one, and has no mark to show.
func repeatsEffective(id catalog.MetricID, e catalog.Entry) bool {
	return id == catalog.GetActiveGbps && analysis.OneBandwidth(e.Metrics) && !e.Doubts.Has(id) && !slices.Contains(e.Corrected, id)
}

// ShortName returns the column's own heading, which is empty where the metric's name serves.
func (c metricColumn) ShortName() lang.Text {
	words, _ := lang.Site() // no page is rendered if they do not load
	return words["column."+string(c.ID)]
}

// UnitInHeading reports whether the unit is written once, above the column, and not after each value.
func (c metricColumn) UnitInHeading() bool {
	return c.Unit == catalog.Seconds || c.Unit == catalog.Gbps
}

// NeedsBaseline reports whether the column sets a case against its 0% baseline.
func (c metricColumn) NeedsBaseline() bool {
	_, ofOneCase := catalog.LookupMetric(c.ID)
	return !ofOneCase
}

// Class is the CSS class of the column's cells. A narrow screen may hide those that hold bytes or shares.
func (c metricColumn) Class() string {
	switch c.Unit {
	case catalog.Bytes:
		return "num bytes"
	case catalog.Percent:
		return "num share"
	}
	return "num"
}

// asEffective stands for an active bandwidth that equals the effective one in the column before it.
const asEffective = "="

// value returns the column's cell for one case.
func (c metricColumn) value(e catalog.Entry) markedValue {
	if repeatsEffective(c.ID, e) {
		return markedValue{Text: asEffective}
	}
	upper := cmp.Or(c.RangeTo, c.ID)
	text := span(e.Metrics.Get(c.ID), e.Metrics.Get(upper), func(v float64) string {
		q := measure(null.Of(v), c.Unit)
		if c.UnitInHeading() {
			return q.Value
		}
		return q.String()
	})
	return markedValue{text, doubtsOf(e.Doubts, c.ID, upper), slices.Contains(e.Corrected, c.ID) || slices.Contains(e.Corrected, upper)}
}
