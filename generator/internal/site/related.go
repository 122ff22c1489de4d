package site

import (
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// The kinds of case that are neither a role nor a status.
const (
	repeat   = "repeat"   // a main case that repeats another
	replaced = "replaced" // an attempt in whose place a later one counts
)

// kind sums up a case's status and role in one word, which the locale key "role.<kind>" names. assets/js/records.js does the same.
func kind(e catalog.Entry) string {
	switch {
	case e.Status == catalog.Historical:
		return catalog.Historical
	case e.ReplacedBy.Valid:
		return replaced
	case e.Role == catalog.Main && e.RepeatOf.Valid:
		return repeat
	}
	return e.Role
}

// Family is an original case with the repeats and controls that belong beside it.
type Family struct {
	// Original is nil where the companions' original is not published.
	Original   *analysis.Case
	Companions []analysis.Case
}

// families returns every family that has a member in the run.
func families(c *analysis.Conclusions, run *catalog.Run) []Family {
	var found []Family
	byOriginal := map[string]int{}
	for _, concluded := range c.Runs {
		other := concluded.Record
		own := other.RunID == run.RunID
		for _, one := range concluded.Cases {
			e := one.Entry
			linked := own || other.NetworkFrom.Is(run.RunID) || strings.HasPrefix(e.RepeatOf.V, run.RunID)
			if !linked || kind(e) != repeat && kind(e) != catalog.Control {
				continue
			}
			originals := originalsOf(c, concluded, e)
			if own && len(originals) == 0 {
				found = append(found, Family{Companions: []analysis.Case{one}})
			}
			for _, original := range originals {
				if !own && original.RunID != run.RunID {
					continue
				}
				at, seen := byOriginal[original.Ref()]
				if !seen {
					at, byOriginal[original.Ref()] = len(found), len(found)
					found = append(found, Family{Original: &original})
				}
				found[at].Companions = append(found[at].Companions, one)
			}
		}
	}
	return found
}

// originalsOf returns the case that a repeat names. For a control, it returns the main cases of the same cell
// in the control's own run, or else in the run whose network it inherits.
func originalsOf(c *analysis.Conclusions, run *analysis.Run, e catalog.Entry) []analysis.Case {
	if e.RepeatOf.Valid {
		original := c.Case(e.RepeatOf.V)
		if original == nil || original.Path == e.Path {
			return nil
		}
		return []analysis.Case{*original}
	}
	originals := inCell(run, analysis.CellOf(e))
	if parent := c.Run(run.Record.NetworkFrom.V); len(originals) == 0 && parent != nil {
		return inCell(parent, analysis.CellOf(e))
	}
	return originals
}

// inCell returns the main cases that fill one cell of a run's matrix.
func inCell(run *analysis.Run, wanted analysis.Cell) []analysis.Case {
	return where(run.Cases, func(c analysis.Case) bool {
		return c.InMatrix() && wanted.Known() && analysis.CellOf(c.Entry) == wanted
	})
}

// likeCompanions returns the repeats and controls that may share a chart with a run's matrix: those on the same network,
// whose runs are not known to differ from it.
func likeCompanions(stated catalog.ConditionList, matrix []analysis.Case, families []Family) []analysis.Case {
	seen := map[string]bool{}
	for _, c := range matrix {
		seen[c.Ref()] = true
	}
	var companions []analysis.Case
	for _, f := range families {
		for _, c := range f.Companions {
			differences, _ := catalog.Liken(stated, c.Stated)
			if !seen[c.Ref()] && analysis.CellOf(c.Entry).Known() && len(differences) == 0 && c.Stated.In(catalog.InSetup).Key() == stated.In(catalog.InSetup).Key() {
				seen[c.Ref()] = true
				companions = append(companions, c)
			}
		}
	}
	analysis.SortByCell(companions)
	return companions
}
