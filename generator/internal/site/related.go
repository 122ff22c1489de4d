package site

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
)

// RunCase is a case with the conditions of its run.
type RunCase struct {
	catalog.Entry
	RunID      string
	Network    catalog.Network
	Conditions catalog.Conditions
}

func runCase(run *catalog.Run, e catalog.Entry) RunCase {
	return RunCase{e, run.RunID, run.Network, run.Conditions}
}

func runCases(run *catalog.Run) []RunCase {
	return mapped(run.Cases, func(e catalog.Entry) RunCase { return runCase(run, e) })
}

func (c RunCase) ref() string { return catalog.Ref(c.RunID, c.CaseID) }

func (c RunCase) setup() catalog.Setup {
	return catalog.Setup{Network: c.Network, Conditions: c.Conditions, Plan: c.Plan, Prefix: c.Metrics.Get(catalog.NominalHitPct)}
}

// repeat is the kind of a main case that repeats another.
const repeat = "repeat"

// kind sums up a case's status and role in one word: main, control, repeat or historical.
func kind(e catalog.Entry) string {
	switch {
	case e.Status == catalog.Historical:
		return catalog.Historical
	case e.Role == catalog.Main && e.RepeatOf.Valid:
		return repeat
	}
	return e.Role
}

// Family is an original case with the repeats and controls that belong beside it.
type Family struct {
	// Original is nil where the companions' original is not published.
	Original   *RunCase
	Companions []RunCase
}

// families returns every family that has a member in the run.
func families(c *catalog.Catalog, run *catalog.Run) []Family {
	var found []Family
	byOriginal := map[string]int{}
	for i := range c.Runs {
		other := &c.Runs[i]
		own := other.RunID == run.RunID
		for _, e := range other.Cases {
			linked := own || other.NetworkFrom.Is(run.RunID) || strings.HasPrefix(e.RepeatOf.V, run.RunID)
			if !linked || e.InMatrix() || e.Status != catalog.Accepted {
				continue
			}
			originals := originalsOf(c, other, e)
			if own && len(originals) == 0 {
				found = append(found, Family{Companions: []RunCase{runCase(other, e)}})
			}
			for _, original := range originals {
				if !own && original.RunID != run.RunID {
					continue
				}
				at, seen := byOriginal[original.ref()]
				if !seen {
					at, byOriginal[original.ref()] = len(found), len(found)
					found = append(found, Family{Original: &original})
				}
				found[at].Companions = append(found[at].Companions, runCase(other, e))
			}
		}
	}
	return found
}

// originalsOf returns the case that a repeat names. For a control, it returns the main cases of the same cell
// in the control's own run, or else in the run whose network it inherits.
func originalsOf(c *catalog.Catalog, run *catalog.Run, e catalog.Entry) []RunCase {
	if e.RepeatOf.Valid {
		home, original := c.Find(e.RepeatOf.V)
		if original == nil || original.Path == e.Path {
			return nil
		}
		return []RunCase{runCase(home, *original)}
	}
	originals := inCell(run, cellOf(e))
	parent := slices.IndexFunc(c.Runs, func(r catalog.Run) bool { return run.NetworkFrom.Is(r.RunID) })
	if len(originals) == 0 && parent >= 0 {
		return inCell(&c.Runs[parent], cellOf(e))
	}
	return originals
}

// inCell returns the main cases that fill one cell of a run's matrix.
func inCell(run *catalog.Run, wanted cell) []RunCase {
	var cases []RunCase
	for _, e := range run.Cases {
		if e.Plan.InputTokens == wanted.size && e.InMatrix() && wanted.known() && cellOf(e) == wanted {
			cases = append(cases, runCase(run, e))
		}
	}
	return cases
}
