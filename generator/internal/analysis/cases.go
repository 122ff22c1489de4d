package analysis

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Case is a published case with what [Conclude] found for it.
type Case struct {
	// Entry also holds the [catalog.BaselineMetrics], if the case has a Baseline.
	catalog.Entry
	RunID   string
	Network catalog.Network
	SetupID string
	// Stated holds the conditions of the case's run.
	Stated catalog.ConditionList
	// Baseline is nil unless exactly one 0% case matches. [Conclusions.BaselinesOf] has them all.
	Baseline *Case
	// Previous is the reference of the case that this one is judged against, or empty.
	Previous string
	// Bands holds, for each judged metric whose noise is known, the largest |ln(ratio)| that noise explains.
	// It is left out of the JSON that pages are cached by, since every new run moves it.
	Bands map[catalog.MetricID]float64 `json:"-"`
}

// Ref returns "<run_id>/<case_id>".
func (c Case) Ref() string { return catalog.Ref(c.RunID, c.CaseID) }

// Conditions returns those of the case's plan, and then those of its run.
func (c Case) Conditions() catalog.ConditionList {
	return append(catalog.PlanConditions(c.Entry), c.Stated...)
}

// Version returns a text that is the same for the cases of one version.
func (c Case) Version() string { return c.Stated.In(catalog.InVersion).Key() }

// SameLoad reports whether two cases are not known to differ in their requests or their output tokens.
func SameLoad(a, b Case) bool {
	agree := func(x, y null.Int) bool { return !x.Valid || !y.Valid || x == y }
	return agree(a.Plan.Requests, b.Plan.Requests) && agree(a.Plan.OutputTokens, b.Plan.OutputTokens)
}

// OneBandwidth reports whether the active bandwidth says no more than the effective one, as it does where GETs leave no gap.
func OneBandwidth(m catalog.Metrics) bool {
	const rounding = 0.001 // a runner may record one of the two with few digits
	ratio := catalog.Ratio(m.Get(catalog.GetActiveGbps), m.Get(catalog.EffectiveGbps))
	return ratio.Valid && math.Abs(ratio.V-1) <= rounding
}

// Trusted returns a metric's value, or null if it is in doubt.
func (c Case) Trusted(id catalog.MetricID) null.Float {
	if c.Doubts.Has(id) {
		return null.Float{}
	}
	return c.Metrics.Get(id)
}

// IsMain reports whether the case is a main one or a repeat of one, and can be compared.
func (c Case) IsMain() bool { return c.Role == catalog.Main && c.IsComparable() }

// IsSound reports whether the case is a main one that failed no check. Only such a case is a measure for others.
func (c Case) IsSound() bool { return c.IsMain() && len(c.FailedChecks) == 0 }

// IsComparable leaves out historical observations, attempts that a retry has replaced, and cases without a known cell.
func (c Case) IsComparable() bool {
	return c.Status == catalog.Accepted && !c.ReplacedBy.Valid && CellOf(c.Entry).Known()
}

// Cell is a case's place in the matrix.
type Cell struct {
	Size, Concurrency null.Int
	// Prefix is the nominal share, in percent.
	Prefix null.Float
}

// CellOf returns a case's cell.
func CellOf(e catalog.Entry) Cell {
	return Cell{e.Plan.InputTokens, e.Plan.Concurrency, e.Metrics.Get(catalog.NominalHitPct)}
}

// Known reports whether the cell is fully recorded. Two unknowns are never taken for equal.
func (c Cell) Known() bool { return c.Size.Valid && c.Concurrency.Valid && c.Prefix.Valid }

// Compare orders cells by size, concurrency and prefix share.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(
		cmp.Compare(c.Size.V, other.Size.V),
		cmp.Compare(c.Concurrency.V, other.Concurrency.V),
		cmp.Compare(c.Prefix.V, other.Prefix.V),
	)
}

// SortByCell sorts cases in place, and keeps the order of those that share a cell.
func SortByCell(cases []Case) {
	slices.SortStableFunc(cases, func(a, b Case) int { return CellOf(a.Entry).Compare(CellOf(b.Entry)) })
}

// Matrix returns the cases that fill the run's matrix, in the order of their cells. Those are its main cases and,
// in a cell that has none, its repeats of another run's case. So a run of repeats has a matrix like any other.
func (r *Run) Matrix() []Case {
	filled := map[Cell]bool{}
	for _, c := range r.Cases {
		filled[CellOf(c.Entry)] = filled[CellOf(c.Entry)] || c.InMatrix()
	}
	cases := slices.DeleteFunc(slices.Clone(r.Cases), func(c Case) bool {
		return !c.IsMain() || c.RepeatOf.Valid && (filled[CellOf(c.Entry)] || strings.HasPrefix(c.RepeatOf.V, c.RunID+"/"))
	})
	SortByCell(cases)
	return cases
}
