package analysis

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Verdict says whether a difference is a change.
type Verdict string

// The verdicts.
const (
	Better Verdict = "better"
	Worse  Verdict = "worse"
	// Same is a difference within noise.
	Same Verdict = "same"
	// Unknown is for too few repeats, and for a value that is missing or in doubt.
	Unknown Verdict = "unknown"
)

// IsChange reports whether the difference is beyond noise.
func (v Verdict) IsChange() bool { return v == Better || v == Worse }

// Change is one metric of a pair.
type Change struct {
	A, B, Ratio null.Float
	Verdict     Verdict
}

// Pair is two cases of one cell.
type Pair struct {
	A, B Case
	// Changes holds each metric that at least one of the two has.
	Changes map[catalog.MetricID]Change
}

// Comparison is a set of pairs that were judged together. All their B sides belong to one run.
type Comparison struct {
	Metrics []catalog.Metric
	Pairs   []Pair
	Noise   map[catalog.MetricID]Noise
	// Bands holds each metric's [Noise.Band].
	Bands map[catalog.MetricID]null.Float
}

// CompareRuns judges run b against run a. assets/js/noise.js does the same, and a test holds the two equal.
func (r *Repeats) CompareRuns(a, b *catalog.Run) Comparison {
	return r.judge(pairUp(Cases(a), Cases(b)), b.RunID)
}

// pairUp pairs every case of a with every case of b in the same cell, so that none is chosen silently.
// A control is set against a main case only in a cell where no two cases have the same role.
func pairUp(a, b []Case) []Pair {
	SortByCell(a)
	var pairs []Pair
	hasSameRoles := map[Cell]bool{}
	for _, first := range a {
		cell := CellOf(first.Entry)
		for _, second := range b {
			if cell == CellOf(second.Entry) && first.isComparable() && second.isComparable() {
				pairs = append(pairs, Pair{A: first, B: second})
				hasSameRoles[cell] = hasSameRoles[cell] || first.Role == second.Role
			}
		}
	}
	return slices.DeleteFunc(pairs, func(p Pair) bool { return p.A.Role != p.B.Role && hasSameRoles[CellOf(p.A.Entry)] })
}

func (r *Repeats) judge(pairs []Pair, judgedRun string) Comparison {
	c := Comparison{
		Metrics: catalog.ShownIn(catalog.PairTable), Pairs: pairs,
		Noise: map[catalog.MetricID]Noise{}, Bands: map[catalog.MetricID]null.Float{},
	}
	judged := 0
	for _, m := range c.Metrics {
		for _, p := range pairs {
			if p.trustedRatio(m.ID).Valid {
				judged++
			}
		}
	}
	for _, m := range c.Metrics {
		c.Noise[m.ID] = r.Noise(m.ID, judgedRun)
		c.Bands[m.ID] = c.Noise[m.ID].Band(judged)
	}
	for i, p := range pairs {
		pairs[i].Changes = map[catalog.MetricID]Change{}
		for _, m := range c.Metrics {
			if a, b := p.A.Metrics.Get(m.ID), p.B.Metrics.Get(m.ID); a.Valid || b.Valid {
				pairs[i].Changes[m.ID] = Change{a, b, catalog.Ratio(b, a), verdict(p.trustedRatio(m.ID), c.Bands[m.ID], m.Better)}
			}
		}
	}
	return c
}

func (p Pair) trustedRatio(id catalog.MetricID) null.Float {
	return catalog.Ratio(p.B.Trusted(id), p.A.Trusted(id))
}

func verdict(ratio, band null.Float, better catalog.Direction) Verdict {
	switch {
	case !ratio.Valid || !band.Valid:
		return Unknown
	case math.Abs(math.Log(ratio.V)) <= band.V:
		return Same
	case (ratio.V > 1) == (better == catalog.Higher):
		return Better
	}
	return Worse
}

// Count returns how many differences have a verdict.
func (c Comparison) Count(v Verdict) int {
	n := 0
	for _, p := range c.Pairs {
		for _, change := range p.Changes {
			if change.Verdict == v {
				n++
			}
		}
	}
	return n
}

// Differences returns the conditions in which the pair's cases are known to differ.
func (p Pair) Differences() []catalog.Difference {
	return catalog.Liken(catalog.ForCompare, p.A.Setup(), p.B.Setup()).Differences
}

// ConditionsOf returns what differs, and what is unrecorded, between two runs and within any of their pairs. Each is listed once.
func ConditionsOf(a, b *catalog.Run, pairs []Pair) (differences []catalog.Difference, unrecorded []string) {
	// Two runs' own conditions are those of two cases with the same plan.
	known := null.Of[int64](1)
	samePlan := catalog.Entry{Metrics: catalog.Metrics{catalog.NominalHitPct: 0}}
	for _, field := range catalog.PlanFields {
		*field.In(&samePlan.Plan) = known
	}
	for _, p := range append([]Pair{{A: NewCase(a, samePlan), B: NewCase(b, samePlan)}}, pairs...) {
		likeness := catalog.Liken(catalog.ForCompare, p.A.Setup(), p.B.Setup())
		differences = AppendNew(differences, likeness.Differences...)
		unrecorded = AppendNew(unrecorded, likeness.Unrecorded...)
	}
	return differences, unrecorded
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

// Unmatched returns the references of the runs' cases that are in no pair.
func (c Comparison) Unmatched(runs ...*catalog.Run) []string {
	paired := map[string]bool{}
	for _, p := range c.Pairs {
		paired[p.A.Ref()], paired[p.B.Ref()] = true, true
	}
	var refs []string
	for _, run := range runs {
		for _, e := range run.Cases {
			if ref := catalog.Ref(run.RunID, e.CaseID); !paired[ref] {
				refs = append(refs, ref)
			}
		}
	}
	return refs
}
