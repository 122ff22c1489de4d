package analysis

import (
	"maps"
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// WantsBaseline reports whether a case, which may be a control, was planned to fetch KV instead of recomputing it.
func WantsBaseline(c Case) bool { return c.IsComparable() && CellOf(c.Entry).Prefix.V > 0 }

// CanBorrow reports whether a case's run records enough for it to take a baseline from another run.
func CanBorrow(c Case) bool {
	return c.Stated.Get(catalog.ModelID).Valid && c.Stated.Get(catalog.ImageID).Valid
}

// decidesRecompute returns the conditions of a run that can change the time to recompute. A 0% case fetches nothing,
// so the link is not among them.
func decidesRecompute(stated catalog.ConditionList, kinds catalog.FactorKinds) catalog.ConditionList {
	return stated.Where(func(c catalog.Condition) bool {
		if name, isFactor := c.Factor(); isFactor {
			fetchOnly := kinds.Of(name).FetchOnly
			return fetchOnly == nil || !*fetchOnly
		}
		return slices.Contains([]string{catalog.ModelID, catalog.RevisionID, catalog.ImageID, catalog.ReceiverID}, c.ID)
	})
}

// offer is the 0% cases of one size and concurrency that one run has.
type offer struct {
	// age is the run's position in the catalog, which starts with the newest.
	age   int
	cases []Case
}

// setBaselines gives its speed-up to each case that has exactly one baseline, and returns all baselines by reference.
// They come from a case's own run, or else from the nearest like run. A doubted TTFT serves as no baseline.
func setBaselines(runs []*Run, kinds catalog.FactorKinds) map[string][]Case {
	type shelf struct {
		machine string
		cell    Cell
		repeats bool
	}
	machines, own, shelves := make([]string, len(runs)), make([]map[Cell][]Case, len(runs)), map[shelf][]offer{}
	for age, run := range runs {
		machines[age], own[age] = decidesRecompute(run.Stated, kinds).Key(), map[Cell][]Case{}
		for _, c := range run.Matrix() {
			if cell := CellOf(c.Entry); cell.Prefix.V == 0 && c.IsSound() && c.Trusted(catalog.TTFTMeanS).Valid {
				own[age][cell] = append(own[age][cell], c)
			}
		}
		for cell, cases := range own[age] {
			at := shelf{machines[age], cell, cases[0].RepeatOf.Valid}
			shelves[at] = append(shelves[at], offer{age, cases})
		}
	}

	baselines := map[string][]Case{}
	for age, run := range runs {
		known := map[loadedCell][]Case{} // many cases of one cell share one search, and one list
		for i, c := range run.Cases {
			if !WantsBaseline(c) {
				continue
			}
			wanted := loadedCellOf(c)
			wanted.cell.Prefix.V = 0
			found, searched := known[wanted]
			if !searched {
				found = withSameLoad(own[age][wanted.cell], c)
				for _, repeats := range []bool{false, true} { // an original is preferred to a repeat of it
					if len(found) == 0 && CanBorrow(c) {
						found = nearest(shelves[shelf{machines[age], wanted.cell, repeats}], age, c)
					}
				}
				known[wanted] = found
			}
			baselines[c.Ref()] = found
			if len(found) == 1 {
				run.Cases[i] = Against(c, found[0])
			}
		}
	}
	return baselines
}

// nearest returns the first offer that suits a case: among the runs before its own, and then among those after it.
func nearest(offers []offer, age int, c Case) []Case {
	split, _ := slices.BinarySearchFunc(offers, age, func(o offer, age int) int { return o.age - age })
	for _, earlier := range offers[split:] {
		if found := withSameLoad(earlier.cases, c); len(found) > 0 {
			return found
		}
	}
	for _, later := range slices.Backward(offers[:split]) {
		if found := withSameLoad(later.cases, c); len(found) > 0 {
			return found
		}
	}
	return nil
}

func withSameLoad(cases []Case, c Case) []Case {
	return slices.DeleteFunc(slices.Clone(cases), func(other Case) bool { return !SameLoad(c, other) })
}

// Unrecorded names the conditions in which a baseline may differ from its case, because one of them does not say.
func Unrecorded(c, baseline Case) []string {
	_, ids := catalog.Liken(catalog.PlanConditions(c.Entry), catalog.PlanConditions(baseline.Entry))
	if c.RunID != baseline.RunID { // within one run, what is unrecorded is still the same
		_, ofRuns := catalog.Liken(decidesRecompute(c.Stated, nil), decidesRecompute(baseline.Stated, nil))
		ids = append(ids, ofRuns...)
	}
	return ids
}

// Against returns a case with its baseline and the [catalog.BaselineMetrics]. Each inherits the marks of its inputs.
func Against(c, baseline Case) Case {
	c.Baseline, c.Metrics, c.Doubts, c.Corrected = &baseline, maps.Clone(c.Metrics), maps.Clone(c.Doubts), slices.Clip(c.Corrected)
	for _, m := range catalog.BaselineMetrics {
		value := m.Derive(catalog.Inputs{Metrics: c.Metrics, Plan: c.Plan, Baseline: baseline.Metrics})
		c.Metrics.Set(m.ID, value)
		if !value.Valid {
			continue
		}
		for _, input := range m.Inputs {
			if codes := c.Doubts[input]; len(codes) > 0 {
				c.Doubts[m.ID] = AppendNew(c.Doubts[m.ID], codes...)
			}
			if slices.Contains(c.Corrected, input) || slices.Contains(baseline.Corrected, catalog.TTFTMeanS) {
				c.Corrected = AppendNew(c.Corrected, m.ID)
			}
		}
	}
	return c
}
