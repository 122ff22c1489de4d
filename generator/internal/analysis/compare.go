package analysis

import (
	"maps"
	"regexp"
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// Comparison is run B judged against run A.
type Comparison struct {
	SameSetup bool
	// Pairs are in the order of their cells.
	Pairs []Pair
	// Differences and Unrecorded hold, once each, what differs or may differ between the runs and within any pair.
	Differences []catalog.Difference
	Unrecorded  []string
	// Unmatched holds the references of both runs' cases that are in no pair.
	Unmatched []string
	// Failed holds the references of B's attempts that failed at a case which A has.
	Failed []string
}

// Compare pairs every case of a with every case of b in the same cell, so that none is chosen silently.
// A control is set against a main case only in a cell where no two cases have the same role.
func Compare(a, b *Run) Comparison {
	c := Comparison{SameSetup: setupID(a.Stated) == setupID(b.Stated)}
	inA, inB := a.comparableByCell(), b.comparableByCell()
	for _, cell := range slices.SortedFunc(maps.Keys(inA), Cell.Compare) {
		var all, sameRole []Pair
		for _, first := range inA[cell] {
			for _, second := range inB[cell] {
				if all = append(all, judge(first, second, 1)); first.Role == second.Role {
					sameRole = append(sameRole, all[len(all)-1])
				}
			}
		}
		if len(sameRole) > 0 {
			all = sameRole
		}
		c.Pairs = append(c.Pairs, all...)
	}

	c.Differences, c.Unrecorded = catalog.Liken(a.Stated, b.Stated)
	paired := map[string]bool{}
	for _, p := range c.Pairs {
		differences, unrecorded := catalog.Liken(catalog.PlanConditions(p.A.Entry), catalog.PlanConditions(p.B.Entry))
		c.Differences, c.Unrecorded = AppendNew(c.Differences, differences...), AppendNew(c.Unrecorded, unrecorded...)
		if !paired[p.B.Ref()] && len(p.B.FailedChecks) > 0 {
			c.Failed = append(c.Failed, p.B.Ref())
		}
		paired[p.A.Ref()], paired[p.B.Ref()] = true, true
	}
	for _, one := range slices.Concat(a.Cases, b.Cases) {
		if !paired[one.Ref()] {
			c.Unmatched = append(c.Unmatched, one.Ref())
		}
	}
	c.Failed = append(c.Failed, failedAt(a, b.Record)...)
	return c
}

func (r *Run) comparableByCell() map[Cell][]*Case {
	byCell := map[Cell][]*Case{}
	for i, c := range r.Cases {
		if c.IsComparable() {
			byCell[CellOf(c.Entry)] = append(byCell[CellOf(c.Entry)], &r.Cases[i])
		}
	}
	return byCell
}

// placeInPlan is the c03_ of an id. A shorter plan gives the same case another number.
var placeInPlan = regexp.MustCompile(`^c\d+_`)

// failedAt returns b's unpublished attempts at cases of a. The catalog has no cell for them, so their ids must tell.
func failedAt(a *Run, b *catalog.Run) []string {
	name := func(caseID string) string { return placeInPlan.ReplaceAllString(catalog.PlanKey(caseID), "") }
	inA := map[string]bool{}
	for _, c := range a.Cases {
		inA[name(c.CaseID)] = true
	}
	var refs []string
	for _, id := range b.Failures() {
		if inA[name(id)] {
			refs = append(refs, catalog.Ref(b.RunID, id))
		}
	}
	return refs
}

// AppendNew appends the items that the list does not hold yet.
func AppendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
