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

// FamiliesInSetup returns the run's families without the members that were measured on another setup than their original.
func (r *Run) FamiliesInSetup() []Family {
	var families []Family
	for _, f := range r.Families {
		f.Companions = slices.DeleteFunc(slices.Clone(f.Companions), func(c Case) bool { return f.Original != nil && c.SetupID != f.Original.SetupID })
		if len(f.Companions) > 0 {
			families = append(families, f)
		}
	}
	return families
}

// LikeCompanions returns the repeats and controls that may share a chart with the run's matrix:
// those of its setup whose runs are not known to differ from it.
func (r *Run) LikeCompanions() []Case {
	inMatrix := map[string]bool{}
	for _, c := range r.Matrix() {
		inMatrix[c.Ref()] = true
	}
	var companions []Case
	for _, f := range r.FamiliesInSetup() {
		for _, c := range f.Companions {
			if differences, _ := catalog.Liken(r.Stated, c.Stated); len(differences) == 0 && !inMatrix[c.Ref()] && c.IsComparable() {
				companions = append(companions, c)
			}
		}
	}
	SortByCell(companions)
	return companions
}

// BaselineChoice is the 0% cases that match a case equally well, where there are several.
type BaselineChoice struct {
	Count            int
	Fastest, Slowest Case
}

// BaselineChoices returns, by case id, the choice of each of a run's cases that has one.
func (c *Conclusions) BaselineChoices(run *Run) map[string]BaselineChoice {
	choices, known := map[string]BaselineChoice{}, map[loadedCell]BaselineChoice{}
	for _, one := range run.Cases {
		all, key := c.BaselinesOf(one), loadedCellOf(one)
		if len(all) < 2 {
			continue
		}
		if known[key].Count == 0 {
			byTTFT := slices.SortedStableFunc(slices.Values(all), byMetric(catalog.TTFTMeanS))
			known[key] = BaselineChoice{len(all), byTTFT[0], byTTFT[len(all)-1]}
		}
		choices[one.CaseID] = known[key]
	}
	return choices
}
