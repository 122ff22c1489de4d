package analysis

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// varyingConditions returns the ids of the conditions of setup and version in which the runs with cases are known to differ.
func varyingConditions(runs []*Run) []string {
	var lists []catalog.ConditionList
	for _, run := range runs {
		if run.Setup != nil {
			lists = append(lists, run.Stated.In(catalog.InSetup, catalog.InVersion))
		}
	}
	return catalog.Contested(lists...)
}

// Ranked returns the cases that may stand for a result, from the least value of a metric up.
// Those are the sound ones whose value is not in doubt.
func Ranked(cases []Case, id catalog.MetricID) []Case {
	ranked := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !c.IsSound() || !c.Trusted(id).Valid })
	slices.SortStableFunc(ranked, func(a, b Case) int { return cmp.Compare(a.Metrics[id], b.Metrics[id]) })
	return ranked
}

// Standing returns the run's changes that still hold. A change is undone once the newest measurement of its cell
// has come more than half the way back. What another setup measured later makes no difference.
func (r *Run) Standing() []Change {
	return slices.DeleteFunc(slices.Clone(r.Changes), func(change Change) bool {
		at, _ := slices.BinarySearchFunc(r.Setup.Tracks, CellOf(change.B.Entry), func(t Track, cell Cell) int { return t.Cell.Compare(cell) })
		for _, c := range slices.Backward(r.Setup.Tracks[at].Cases) {
			if c == change.B {
				break
			}
			if now := c.Trusted(change.Metric); now.Valid && c.IsSound() && SameLoad(*c, *change.B) {
				return math.Abs(now.V-change.Before.V) < math.Abs(now.V-change.After.V)
			}
		}
		return false
	})
}

// Telling returns what tells a run from the others: that which tells its setup, and the rest of what it records and varies.
func (c *Conclusions) Telling(run *Run) catalog.ConditionList {
	var telling catalog.ConditionList
	if run.Setup != nil {
		telling = slices.Clone(run.Setup.Telling)
	}
	return AppendNew(telling, run.Stated.Where(func(one catalog.Condition) bool { return one.Value.Valid && slices.Contains(c.Varying, one.ID) })...)
}
