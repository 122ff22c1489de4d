package analysis

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Case is a published case together with the conditions of its run.
type Case struct {
	catalog.Entry
	RunID      string
	Network    catalog.Network
	Conditions catalog.Conditions
}

// NewCase joins a case's entry to its run.
func NewCase(run *catalog.Run, e catalog.Entry) Case {
	return Case{e, run.RunID, run.Network, run.Conditions}
}

// Cases returns all cases of a run, in its order.
func Cases(run *catalog.Run) []Case {
	cases := make([]Case, len(run.Cases))
	for i, e := range run.Cases {
		cases[i] = NewCase(run, e)
	}
	return cases
}

// Ref returns "<run_id>/<case_id>".
func (c Case) Ref() string { return catalog.Ref(c.RunID, c.CaseID) }

// Setup returns the case's conditions, as the table of conditions reads them.
func (c Case) Setup() catalog.Setup {
	return catalog.Setup{Network: c.Network, Conditions: c.Conditions, Plan: c.Plan, Prefix: c.Metrics.Get(catalog.NominalHitPct)}
}

// Trusted returns a metric's value, or null if it is in doubt.
func (c Case) Trusted(id catalog.MetricID) null.Float {
	if c.Doubts.Has(id) {
		return null.Float{}
	}
	return c.Metrics.Get(id)
}

// IsMain reports whether the case is a main one or a repeat of one, and can be compared.
func (c Case) IsMain() bool { return c.Role == catalog.Main && c.isComparable() }

// isComparable leaves out historical observations, attempts that a retry has replaced, and cases without a known cell.
func (c Case) isComparable() bool {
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

// Matrix returns the cases that fill a run's matrix, in the order of their cells.
func Matrix(run *catalog.Run) []Case {
	cases := slices.DeleteFunc(Cases(run), func(c Case) bool { return !fillsMatrix(run, c) })
	SortByCell(cases)
	return cases
}

// fillsMatrix holds for a main case and, in a cell that has none, for a repeat of another run's case.
// So a run of repeats has a matrix like any other.
func fillsMatrix(run *catalog.Run, c Case) bool {
	if !c.IsMain() || strings.HasPrefix(c.RepeatOf.V, run.RunID+"/") {
		return false
	}
	return !c.RepeatOf.Valid || !slices.ContainsFunc(run.Cases, func(e catalog.Entry) bool { return e.InMatrix() && CellOf(e) == CellOf(c.Entry) })
}
