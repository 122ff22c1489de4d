package catalog

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/null"
)

// MetricID is a metric's name in case.json and in catalog.csv.
type MetricID string

// Metric is one row of [MetricTable]. The schemas, the manual, catalog.csv and the pages all follow it.
// Its words are the keys "metric.<id>" and "meaning.<id>" in templates/locales, and "column.<id>" for a shorter heading.
type Metric struct {
	ID     MetricID
	Unit   Unit
	Better Direction

	// Formula is shown to readers. It is in symbols, so that it serves both languages.
	Formula string
	// Inputs are the metrics that it is computed from, which come earlier in the table. A doubt on one reaches it.
	Inputs []MetricID
	// OfInputTokens says that the plan's input length is an input too.
	OfInputTokens bool
	// Summarises names the per-request values of which it is a mean or a percentile.
	Summarises RequestValue
	// Derive computes Formula. It is nil where a reader measures the value, or where only the lab can know it.
	Derive func(Inputs) null.Float
	// NeedsGets makes the value null in a case without GETs, even where a runner wrote 0.
	NeedsGets bool

	// Shown gives the metric's position, from 1, in each place that shows a selection of metrics.
	// A case's own page, the method page and catalog.csv show them all.
	Shown Positions
	// RangeTo makes the table of cases show the range from this metric to another.
	RangeTo MetricID
}

// Direction says which way a metric is better.
type Direction int

// The directions.
const (
	Lower   Direction = -1
	Neither Direction = 0
	Higher  Direction = 1
)

// Place is a part of the site that shows a selection of metrics.
type Place int

// The places.
const (
	// Headline is the figures at the top of a case's page.
	Headline Place = iota
	// CaseTable is the table of cases on the home page and on a run's page.
	CaseTable
	// Matrix is the choice of metric for a run's matrix. The first is the default.
	Matrix
	// RepeatTable is a run's table of repeats and controls.
	RepeatTable
	// PairTable is the comparison of two runs.
	PairTable
)

// Positions holds a metric's position in each place that shows it.
type Positions map[Place]int

// ShownIn returns the metrics of one place, in its order.
func ShownIn(place Place) []Metric {
	shown := slices.DeleteFunc(AllMetrics(), func(m Metric) bool { return m.Shown[place] == 0 })
	slices.SortStableFunc(shown, func(a, b Metric) int { return cmp.Compare(a.Shown[place], b.Shown[place]) })
	return shown
}

// AllMetrics returns the rows of [MetricTable] and then those of [BaselineMetrics].
func AllMetrics() []Metric { return slices.Concat(MetricTable, BaselineMetrics) }

// LookupMetric finds a metric in [MetricTable].
func LookupMetric(id MetricID) (Metric, bool) {
	for _, m := range MetricTable {
		if m.ID == id {
			return m, true
		}
	}
	return Metric{}, false
}

// Unit is what a metric counts.
type Unit string

// The units.
const (
	Count   Unit = ""
	Tokens  Unit = "tokens"
	Bytes   Unit = "B"
	Percent Unit = "%"
	Seconds Unit = "s"
	Gbps    Unit = "Gbit/s"
	Times   Unit = "×"
)

// Whole reports whether values in this unit are integers, and so compare exactly.
func (u Unit) Whole() bool { return u == Count || u == Tokens || u == Bytes }

// Holds reports whether a value is possible in this unit. Runners write -1 for "unknown".
func (u Unit) Holds(v float64) bool {
	const largestExact = 1 << 53
	const smallest = 1e-9 // no clock is finer, and dividing by much less would overflow
	return (v == 0 || v >= smallest) && v < largestExact && (u != Percent || v <= 100) && (!u.Whole() || v == math.Trunc(v))
}
