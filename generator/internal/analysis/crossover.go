package analysis

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Crossover is the place on a line where fetching ties with recomputing.
type Crossover struct {
	Axis string
	At   float64
	// Losing and Winning were measured on its two sides.
	Losing, Winning Side
	// Superseded says that both sides were measured later in another version.
	Superseded bool
}

// Side is a case at its place on a crossover's axis.
type Side struct {
	*Case
	X float64
}

// saved returns the seconds that fetching saved, or null unless the case is sure evidence of that.
func saved(c *Case) null.Float {
	if !c.IsSound() || !Fetched(*c) || !c.Trusted(catalog.TTFTSpeedup).Valid {
		return null.Float{}
	}
	return null.Of(c.Baseline.Metrics[catalog.TTFTMeanS] - c.Metrics[catalog.TTFTMeanS])
}

// crossoversOn interpolates wherever the time saved changes sign. Each stop counts by its newest sure case,
// and one without any is passed over.
func crossoversOn(axis string, stops []Stop) []Crossover {
	// Nothing was measured, nor could be, between two versions.
	if axis == ConcurrencyAxis || axis == PrefixAxis || stops[0].Cases[0].Stated.In(catalog.InVersion).Get(axis).Valid {
		return nil
	}
	scale := func(x float64) float64 { return x }
	if axis == LinkAxis { // a transfer's time is linear in 1 ÷ rate
		scale = func(x float64) float64 { return 1 / x }
	}

	var found []Crossover
	var last Side
	var lastSuperseded bool
	var tie null.Float // a place since last at which the two were measured equal
	for _, stop := range stops {
		i := slices.IndexFunc(stop.Cases, func(c *Case) bool { return saved(c).Valid })
		if i < 0 {
			continue
		}
		next := Side{stop.Cases[i], stop.X}
		after := saved(next.Case).V
		if after == 0 {
			tie = null.Of(stop.X)
			continue
		}
		if last.Case != nil && (saved(last.Case).V < 0) != (after < 0) {
			before := saved(last.Case).V
			at := scale(scale(last.X) + float64(before/(before-after)*(scale(next.X)-scale(last.X))))
			crossover := Crossover{axis, tie.Or(null.Of(catalog.Significant(at, 9))).V, last, next, lastSuperseded && stop.Superseded}
			if after < 0 {
				crossover.Losing, crossover.Winning = next, last
			}
			found = append(found, crossover)
		}
		last, lastSuperseded, tie = next, stop.Superseded, null.Float{}
	}
	return found
}

// Crossovers returns those of all lines, in the order of the sweeps.
func (c *Conclusions) Crossovers() []Crossover {
	var all []Crossover
	for _, sweep := range c.Sweeps {
		for _, line := range sweep.Lines {
			all = append(all, line.Crossovers...)
		}
	}
	return all
}

// ChiefCrossovers returns one crossover for each axis and model: that of the plainest case, with the least concurrency
// and the largest prefix, on the first setup. None gives way to another because that was measured later.
// Each axis has one before any has a second.
func (c *Conclusions) ChiefCrossovers() []Crossover {
	type subject struct{ axis, model string }
	var chief []Crossover
	index := map[subject]int{}
	for _, crossover := range c.Crossovers() {
		if crossover.Superseded {
			continue
		}
		about := subject{crossover.Axis, crossover.Winning.Stated.Get(catalog.ModelID).V}
		if _, known := index[about]; !known {
			index[about], chief = len(chief), append(chief, crossover)
		}
		own, best := CellOf(crossover.Winning.Entry), CellOf(chief[index[about]].Winning.Entry)
		if cmp.Or(cmp.Compare(own.Concurrency.V, best.Concurrency.V), cmp.Compare(best.Prefix.V, own.Prefix.V)) < 0 {
			chief[index[about]] = crossover
		}
	}
	rank, seen := map[Crossover]int{}, map[string]int{}
	for _, crossover := range chief {
		rank[crossover] = seen[crossover.Axis]
		seen[crossover.Axis]++
	}
	slices.SortStableFunc(chief, func(a, b Crossover) int { return rank[a] - rank[b] })
	return chief
}
