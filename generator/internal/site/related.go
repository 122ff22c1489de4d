package site

import (
	"slices"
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
func families(c *catalog.Catalog, run *catalog.Run) []Family {
	var found []Family
	byOriginal := map[string]int{}
	for i := range c.Runs {
		other := &c.Runs[i]
		own := other.RunID == run.RunID
		for _, e := range other.Cases {
			linked := own || other.NetworkFrom.Is(run.RunID) || strings.HasPrefix(e.RepeatOf.V, run.RunID)
			if !linked || kind(e) != repeat && kind(e) != catalog.Control {
				continue
			}
			originals := originalsOf(c, other, e)
			if own && len(originals) == 0 {
				found = append(found, Family{Companions: []analysis.Case{analysis.NewCase(other, e)}})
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
				found[at].Companions = append(found[at].Companions, analysis.NewCase(other, e))
			}
		}
	}
	return found
}

// originalsOf returns the case that a repeat names. For a control, it returns the main cases of the same cell
// in the control's own run, or else in the run whose network it inherits.
func originalsOf(c *catalog.Catalog, run *catalog.Run, e catalog.Entry) []analysis.Case {
	if e.RepeatOf.Valid {
		home, original := c.Find(e.RepeatOf.V)
		if original == nil || original.Path == e.Path {
			return nil
		}
		return []analysis.Case{analysis.NewCase(home, *original)}
	}
	originals := inCell(run, analysis.CellOf(e))
	parent := slices.IndexFunc(c.Runs, func(r catalog.Run) bool { return run.NetworkFrom.Is(r.RunID) })
	if len(originals) == 0 && parent >= 0 {
		return inCell(&c.Runs[parent], analysis.CellOf(e))
	}
	return originals
}

// inCell returns the main cases that fill one cell of a run's matrix.
func inCell(run *catalog.Run, wanted analysis.Cell) []analysis.Case {
	var cases []analysis.Case
	for _, e := range run.Cases {
		if e.Plan.InputTokens == wanted.Size && e.InMatrix() && wanted.Known() && analysis.CellOf(e) == wanted {
			cases = append(cases, analysis.NewCase(run, e))
		}
	}
	return cases
}

// likeCompanions returns the repeats and controls that may share a chart with a run's matrix: those on the same network,
// whose runs are not known to differ from it.
func likeCompanions(run *catalog.Run, matrix []analysis.Case, families []Family) []analysis.Case {
	seen := map[string]bool{}
	for _, c := range matrix {
		seen[c.Ref()] = true
	}
	var companions []analysis.Case
	for _, f := range families {
		for _, c := range f.Companions {
			likeness := catalog.Liken(catalog.ForRepeats, analysis.NewCase(run, c.Entry).Setup(), c.Setup())
			if !seen[c.Ref()] && analysis.CellOf(c.Entry).Known() && len(likeness.Differences) == 0 && c.Network.Label == run.Network.Label {
				seen[c.Ref()] = true
				companions = append(companions, c)
			}
		}
	}
	analysis.SortByCell(companions)
	return companions
}
