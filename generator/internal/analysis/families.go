package analysis

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// Family is an original case with the repeats and controls that belong beside it.
type Family struct {
	// Original is nil where none is published, or where several main cases share the cell of a control.
	Original *Case
	// Rivals counts those main cases. None of them is chosen.
	Rivals int
	// Companions are in the catalog's order. Earlier counts those of other runs that [maxVisitors] leaves out.
	Companions []Case
	Earlier    int
}

// maxVisitors bounds a family's companions from other runs, so that a run that is repeated every night stays readable.
const maxVisitors = 12

// setFamilies gives each run the families that have a member in it. A repeat belongs beside the case that it names.
// A control belongs beside the main case of its cell: in its own run, or else in the run whose network it inherits.
func (c *Conclusions) setFamilies() {
	type place struct {
		runID string
		cell  Cell
	}
	mains := map[place][]*Case{}
	for _, run := range c.Runs {
		for i, one := range run.Cases {
			if at := (place{one.RunID, CellOf(one.Entry)}); one.InMatrix() && at.cell.Known() {
				mains[at] = append(mains[at], &run.Cases[i])
			}
		}
	}

	type seat struct {
		run      *Run
		original *Case
	}
	positions, visitors := map[seat]int{}, map[*Case]int{}
	familyIn := func(run *Run, original *Case) *Family {
		at, seen := positions[seat{run, original}]
		if !seen {
			at, positions[seat{run, original}] = len(run.Families), len(run.Families)
			run.Families = append(run.Families, Family{Original: original})
		}
		return &run.Families[at]
	}
	for _, run := range c.Runs {
		for _, one := range run.Cases {
			if one.Status != catalog.Accepted || one.ReplacedBy.Valid || one.InMatrix() {
				continue
			}
			originals := mains[place{one.RunID, CellOf(one.Entry)}]
			if one.RepeatOf.Valid {
				originals = slices.DeleteFunc([]*Case{c.Case(one.RepeatOf.V)}, func(named *Case) bool { return named == nil || named.Path == one.Path })
			} else if len(originals) == 0 {
				originals = mains[place{run.Record.NetworkFrom.V, CellOf(one.Entry)}]
			}
			if len(originals) != 1 {
				run.Families = append(run.Families, Family{Rivals: len(originals), Companions: []Case{one}})
				continue
			}
			original := originals[0]
			own := familyIn(run, original)
			own.Companions = append(own.Companions, one)
			if original.RunID == one.RunID {
				continue
			}
			host := familyIn(c.Run(original.RunID), original)
			if visitors[original]++; visitors[original] > maxVisitors {
				host.Earlier++
			} else {
				host.Companions = append(host.Companions, one)
			}
		}
	}
}

// Within returns the family as far as it was measured on one setup, and whether that leaves anything to set side by side.
// A control is worth showing alone, since it is in no other chart.
func (f Family) Within(setupID string) (Family, bool) {
	if f.Original != nil && f.Original.SetupID != setupID {
		f.Original = nil
	}
	f.Companions = slices.DeleteFunc(slices.Clone(f.Companions), func(c Case) bool {
		return c.SetupID != setupID || f.Original == nil && c.IsMain()
	})
	return f, len(f.Companions) > 0
}

// RivalBaselines returns, by case id, the slowest and the fastest baseline of each case that several match equally well.
func (c *Conclusions) RivalBaselines(run *Run) map[string][]Case {
	rivals, known := map[string][]Case{}, map[loadedCell][]Case{}
	for _, one := range run.Cases {
		if all, key := c.BaselinesOf(one), loadedCellOf(one); len(all) > 1 {
			if known[key] == nil {
				ranked := Ranked(all, catalog.TTFTMeanS)
				known[key] = []Case{ranked[len(ranked)-1], ranked[0]}
			}
			rivals[one.CaseID] = known[key]
		}
	}
	return rivals
}
