package analysis

import (
	"iter"
	"maps"
	"slices"
)

// Track is the main cases and repeats of one cell in one setup, oldest first.
type Track struct {
	Cell  Cell
	Cases []*Case
}

// Kind says what a case was judged against.
type Kind string

// The kinds of change.
const (
	// Step is against the previous case.
	Step Kind = "step"
	// Drift is against the earliest case since the cell last changed. It finds small steps that add up.
	Drift Kind = "drift"
)

// driftWidening makes a drift's band wider than a step's. A second test of each value would otherwise
// nearly double the false verdicts.
const driftWidening = 1.4

// Change is a difference beyond noise between two cases of one setup and cell.
type Change struct {
	A, B *Case
	Judgement
	Kind Kind
}

// followCells gives a setup its tracks, each case its previous one, and each run its steps and changes.
func (c *Conclusions) followCells(setup *Setup) {
	byCell := map[Cell][]*Case{}
	for _, run := range slices.Backward(setup.Runs) {
		for i, one := range run.Cases {
			if one.IsMain() {
				byCell[CellOf(one.Entry)] = append(byCell[CellOf(one.Entry)], &run.Cases[i])
			}
		}
	}
	for _, cell := range slices.SortedFunc(maps.Keys(byCell), Cell.Compare) {
		cases, lastChange := byCell[cell], 0
		setup.Tracks = append(setup.Tracks, Track{cell, cases})
		for i, later := range cases {
			previous := c.previousOf(later, cases[:i])
			if previous == nil {
				continue
			}
			later.Previous = previous.Ref()
			step := judge(previous, later, 1)
			changes := changesIn(step, Step)
			if origin := firstMeasure(later, slices.All(cases[lastChange:i])); len(changes) == 0 && origin != nil && origin != previous {
				changes = changesIn(judge(origin, later, driftWidening), Drift)
			}
			if len(changes) > 0 {
				lastChange = i
			}
			run := c.Run(later.RunID)
			run.Steps, run.Changes = append(run.Steps, step), append(run.Changes, changes...)
		}
	}
	for _, run := range setup.Runs {
		run.Previous = mostSteppedFrom(run)
	}
}

// previousOf returns the case that repeat_of names, if that is of the same setup and cell, and else the latest earlier one.
func (c *Conclusions) previousOf(later *Case, earlier []*Case) *Case {
	named := c.Case(later.RepeatOf.V)
	if named != nil && named != later && named.SetupID == later.SetupID && CellOf(named.Entry) == CellOf(later.Entry) &&
		named.IsSound() && SameLoad(*named, *later) {
		return named
	}
	return firstMeasure(later, slices.Backward(earlier))
}

// firstMeasure returns the first candidate from another run that a case can be judged against, or nil.
func firstMeasure(later *Case, candidates iter.Seq2[int, *Case]) *Case {
	for _, c := range candidates {
		if c.RunID != later.RunID && c.IsSound() && SameLoad(*c, *later) {
			return c
		}
	}
	return nil
}

func changesIn(p Pair, kind Kind) []Change {
	var changes []Change
	for _, j := range p.Counted() {
		if j.Verdict.IsChange() {
			changes = append(changes, Change{p.A, p.B, j, kind})
		}
	}
	return changes
}

func mostSteppedFrom(run *Run) string {
	most, counts := "", map[string]int{}
	for _, step := range run.Steps {
		if id := step.A.RunID; id != run.Record.RunID {
			if counts[id]++; counts[id] > counts[most] {
				most = id
			}
		}
	}
	return most
}
