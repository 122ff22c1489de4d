package analysis

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// Fetched reports whether a case may have had GETs. Where its files count none of them, its plan decides.
func Fetched(c Case) bool {
	evidence := c.Metrics.Get(catalog.GetCount).Or(c.Metrics.Get(catalog.PayloadBytes)).Or(c.Metrics.Get(catalog.MatchedTokensMax))
	if evidence.Valid {
		return evidence.V > 0
	}
	return !c.Plan.ExpectedMatchedTokens.Is(0)
}

// Loses reports whether recomputing would have been faster. A doubted speed-up is no evidence of that.
func (c Case) Loses() bool {
	speedup := c.Trusted(catalog.TTFTSpeedup)
	return speedup.Valid && speedup.V < 1
}

// Payoff is a case that fetched KV, set against its baseline. Where several match, that is the one that favours it most,
// so it loses only if it loses against all.
type Payoff struct {
	Case
	// ByBaseline holds its speed-up against each matching baseline.
	ByBaseline []float64
	// Repeats holds the sure speed-ups of its cell, setup, version and load, if they tell more than its own.
	Repeats []float64
}

// Payoffs returns the newest main case with a baseline in each cell of a setup, and the controls of the newest run
// that has any in each cell. Both are in the order of their cells.
func (c *Conclusions) Payoffs(setup *Setup) (main, controls []Payoff) {
	for _, track := range setup.Tracks {
		for _, one := range slices.Backward(track.Cases) {
			found, has := c.payoffOf(*one)
			if !has {
				continue
			}
			for _, other := range track.Cases {
				if saved(other).Valid && other.Version() == one.Version() && SameLoad(*other, *one) {
					found.Repeats = append(found.Repeats, other.Metrics[catalog.TTFTSpeedup])
				}
			}
			if len(found.Repeats) == 1 && saved(one).Valid {
				found.Repeats = nil
			}
			main = append(main, found)
			break
		}
	}

	newestRun := map[Cell]string{}
	for _, one := range setup.Cases() {
		if cell := CellOf(one.Entry); one.Role == catalog.Control && cmp.Or(newestRun[cell], one.RunID) == one.RunID {
			if found, has := c.payoffOf(one); has {
				controls, newestRun[cell] = append(controls, found), one.RunID
			}
		}
	}
	slices.SortStableFunc(controls, func(a, b Payoff) int { return CellOf(a.Entry).Compare(CellOf(b.Entry)) })
	return main, controls
}

func (c *Conclusions) payoffOf(one Case) (found Payoff, has bool) {
	baselines, ttft := c.BaselinesOf(one), one.Metrics[catalog.TTFTMeanS]
	if len(baselines) == 0 || ttft <= 0 || !Fetched(one) {
		return Payoff{}, false
	}
	for _, baseline := range baselines {
		found.ByBaseline = append(found.ByBaseline, baseline.Metrics[catalog.TTFTMeanS]/ttft)
	}
	found.Case = Against(one, baselines[slices.Index(found.ByBaseline, slices.Max(found.ByBaseline))])
	return found, true
}
