package analysis

import (
	"maps"
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// Baselines finds the 0% cases that other cases' TTFTs are measured against.
type Baselines struct {
	// byCell holds every case that can serve, in the catalog's order.
	byCell map[Cell][]*Case
	// age holds each run's position in the catalog, which starts with the newest.
	age map[string]int
}

// NewBaselines gathers a catalog's 0% cases. A doubted TTFT serves as no baseline.
func NewBaselines(c *catalog.Catalog) *Baselines {
	b := &Baselines{byCell: map[Cell][]*Case{}, age: map[string]int{}}
	for i := range c.Runs {
		run := &c.Runs[i]
		b.age[run.RunID] = i
		for _, e := range run.Cases {
			if !e.Metrics.Get(catalog.NominalHitPct).Is(0) {
				continue
			}
			if candidate := NewCase(run, e); fillsMatrix(run, candidate) && candidate.Trusted(catalog.TTFTMeanS).Valid {
				b.byCell[CellOf(e)] = append(b.byCell[CellOf(e)], &candidate)
			}
		}
	}
	return b
}

// WantsBaseline reports whether a case was planned to fetch KV instead of recomputing it.
func WantsBaseline(c Case) bool { return c.IsMain() && CellOf(c.Entry).Prefix.V > 0 }

// Of returns the baselines of a case. They come from its own run, or else from the nearest run that has a like one.
// Where that run has several, all are returned, so that none is chosen silently.
func (b *Baselines) Of(c Case) []Case {
	if !WantsBaseline(c) {
		return nil
	}
	var found []Case
	for _, candidate := range b.nearestFirst(c) {
		if len(found) > 0 && candidate.RunID != found[0].RunID {
			break
		}
		// Within one run, what is unrecorded is still known to be the same.
		likeness := catalog.Liken(catalog.ForBaselines, c.Setup(), candidate.Setup())
		if likeness.Alike || candidate.RunID == c.RunID && len(likeness.Differences) == 0 {
			found = append(found, *candidate)
		}
	}
	return found
}

// nearestFirst orders the 0% cases of a case's size and concurrency: its own run's, then earlier runs', then later runs',
// and last those of other runs that are themselves repeats.
func (b *Baselines) nearestFirst(c Case) []*Case {
	cell := CellOf(c.Entry)
	cell.Prefix.V = 0
	all := b.byCell[cell]
	split, _ := slices.BinarySearchFunc(all, b.age[c.RunID], func(candidate *Case, age int) int { return b.age[candidate.RunID] - age })
	later := slices.Clone(all[:split])
	slices.Reverse(later)
	var originals, repeats []*Case
	for _, candidate := range slices.Concat(all[split:], later) {
		if candidate.RepeatOf.Valid && candidate.RunID != c.RunID {
			repeats = append(repeats, candidate)
		} else {
			originals = append(originals, candidate)
		}
	}
	return append(originals, repeats...)
}

// Unrecorded names the conditions in which a baseline may differ from its case, because one of them does not say.
func Unrecorded(c, baseline Case) []string {
	unrecorded := catalog.Liken(catalog.ForBaselines, c.Setup(), baseline.Setup()).Unrecorded
	var ids []string
	for _, condition := range catalog.ConditionTable {
		if slices.Contains(unrecorded, condition.ID) && (condition.OfPlan || c.RunID != baseline.RunID) {
			ids = append(ids, condition.ID)
		}
	}
	return ids
}

// Against returns a case with the [catalog.BaselineMetrics] added. Each inherits the doubts of the values in its formula.
func Against(c, baseline Case) Case {
	c.Metrics = maps.Clone(c.Metrics)
	c.Doubts = maps.Clone(c.Doubts)
	for _, m := range catalog.BaselineMetrics {
		value := m.Derive(catalog.Inputs{Metrics: c.Metrics, Plan: c.Plan, Baseline: baseline.Metrics})
		c.Metrics.Set(m.ID, value)
		for _, input := range m.InputIDs() {
			if codes := c.Doubts[input]; len(codes) > 0 && value.Valid {
				c.Doubts[m.ID] = AppendNew(c.Doubts[m.ID], codes...)
			}
		}
	}
	return c
}
