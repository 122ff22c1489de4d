package site

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// metricColumn is a metric as a column of a table. The template "metric-heading" writes its heading.
type metricColumn struct{ catalog.Metric }

func metricColumns(place catalog.Place) []metricColumn {
	return mapped(catalog.ShownIn(place), func(m catalog.Metric) metricColumn { return metricColumn{m} })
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

// Class is the CSS class of the column's cells. A narrow screen may hide those that hold sizes in bytes.
func (c metricColumn) Class() string {
	if c.Unit == catalog.Bytes {
		return "num bytes"
	}
	return "num"
}

// text returns the column's cell for one case.
func (c metricColumn) text(metrics catalog.Metrics) string {
	low, high := metrics.Get(c.ID), metrics.Get(c.ID)
	if c.RangeTo != "" {
		high = metrics.Get(c.RangeTo)
	}
	return span(low, high, func(v float64) string {
		q := measure(null.Of(v), c.Unit)
		if c.UnitInHeading() {
			return q.Value
		}
		return q.String()
	})
}
