package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// axis is one of the three dimensions of the matrix.
type axis struct {
	// Code names the axis in the locale keys "field.<code>" and "axis.<code>".
	Code  string
	value func(analysis.Case) float64
	label func(float64) string
}

// The axes.
var (
	bySize = &axis{
		"size", func(c analysis.Case) float64 { return float64(c.Plan.InputTokens.V) },
		func(v float64) string { return catalog.SizeLabel(int64(v)) },
	}
	byConcurrency = &axis{"concurrency", func(c analysis.Case) float64 { return float64(c.Plan.Concurrency.V) }, plain}
	byShare       = &axis{
		"share", func(c analysis.Case) float64 { return c.Metrics[catalog.NominalHitPct] },
		func(v float64) string { return plain(v) + "%" },
	}
)

// axisByCondition holds the axes by the ids of their conditions.
var axisByCondition = map[string]*axis{analysis.SizeAxis: bySize, analysis.ConcurrencyAxis: byConcurrency, analysis.PrefixAxis: byShare}

// values returns the values that cases have on the axis, in rising order.
func (a *axis) values(cases []analysis.Case) []float64 {
	return slices.Compact(slices.Sorted(slices.Values(mapped(cases, a.value))))
}

// at returns the cases that have one value on the axis.
func (a *axis) at(value float64, cases []analysis.Case) []analysis.Case {
	return where(cases, func(c analysis.Case) bool { return a.value(c) == value })
}

// firstVarying returns the first axis on which the cases differ, or else the first.
// Drawing against an axis with one value would put every point in one column.
func firstVarying(cases []analysis.Case, axes ...*axis) *axis {
	for _, a := range axes {
		if len(a.values(cases)) > 1 {
			return a
		}
	}
	return axes[0]
}

// fixedValue is the value that all cases of a chart or a grid have on one axis.
type fixedValue struct{ Code, Label string }

func (a *axis) fixed(value float64) fixedValue { return fixedValue{a.Code, a.label(value)} }
