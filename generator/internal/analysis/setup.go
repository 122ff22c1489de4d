package analysis

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/null"
)

// Setup is what some runs were measured on: the model, the link and its two ends, and the factors that are numbers.
type Setup struct {
	// ID depends on the conditions alone, so it stays the same when runs are added.
	ID         string
	Conditions catalog.ConditionList
	// Telling holds the conditions in which the catalog's setups differ. It is empty where there is only one setup.
	Telling catalog.ConditionList
	// Versioned names the conditions in which the setup's own versions differ.
	Versioned []string
	// Runs are the newest first.
	Runs []*Run
	// Tracks are in the order of their cells.
	Tracks          []Track
	KVBytesPerToken null.Float
	// Transfer is nil unless the setup has the cases to fit it.
	Transfer *Transfer
}

// Cases returns all published cases of the setup, the newest run's first.
func (s *Setup) Cases() []Case {
	var cases []Case
	for _, run := range s.Runs {
		cases = append(cases, run.Cases...)
	}
	return cases
}

// setupID starts with a letter, so that no spreadsheet takes it for a number.
func setupID(stated catalog.ConditionList) string {
	return "s" + digest.Of([]byte(stated.In(catalog.InSetup).Key()))[:9]
}

// groupBySetup gives each run that has cases its setup, and returns the setups in the order of their conditions.
func groupBySetup(runs []*Run) []*Setup {
	var setups []*Setup
	var lists []catalog.ConditionList
	byID := map[string]*Setup{}
	for _, run := range runs {
		if len(run.Cases) == 0 {
			continue
		}
		id := run.Cases[0].SetupID
		if byID[id] == nil {
			byID[id] = &Setup{ID: id, Conditions: run.Stated.In(catalog.InSetup)}
			setups, lists = append(setups, byID[id]), append(lists, byID[id].Conditions)
		}
		run.Setup = byID[id]
		run.Setup.Runs = append(run.Setup.Runs, run)
	}
	varying := catalog.Varying(lists...)
	for _, s := range setups {
		s.Telling, s.KVBytesPerToken = s.Conditions.Pick(varying), kvBytesPerToken(s.Cases())
		var versions []catalog.ConditionList
		for _, run := range s.Runs {
			versions = append(versions, run.Stated.In(catalog.InVersion))
		}
		s.Versioned = catalog.Varying(versions...)
	}
	slices.SortFunc(setups, func(a, b *Setup) int { return slices.CompareFunc(a.Telling, b.Telling, CompareValues) })
	return setups
}

// CompareValues orders two values of one condition: networks from the fastest down, numbers from the least up.
func CompareValues(a, b catalog.Condition) int {
	rank := func(c catalog.Condition) float64 {
		if c.ID == catalog.NetworkID {
			return -catalog.DeclaredRate(c.Value.V).V
		}
		return catalog.FactorKind{}.Number(c.Value.V).V
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Value.V, b.Value.V))
}

// FetchedTokens returns how many tokens' KV each request of a case fetched, if its requests agree in that.
func FetchedTokens(c Case) null.Float {
	matched, input := c.Trusted(catalog.MatchedTokensMax), null.AsFloat(c.Plan.InputTokens)
	switch {
	case matched != c.Trusted(catalog.MatchedTokensMin):
		return null.Float{}
	case matched.Is(input.V - 1): // the last token is recomputed, but its block is fetched whole
		return input
	}
	return matched
}

// kvBytesPerToken is the median of what the main cases give, so that a case with an odd last block does not move it.
func kvBytesPerToken(cases []Case) null.Float {
	var sizes []float64
	for _, c := range cases {
		if size := catalog.Ratio(RequestBytes(c), FetchedTokens(c)); size.V > 0 && c.IsSound() {
			sizes = append(sizes, size.V)
		}
	}
	if len(sizes) == 0 {
		return null.Float{}
	}
	slices.Sort(sizes)
	return null.Of(math.Round(sizes[(len(sizes)-1)/2]))
}
