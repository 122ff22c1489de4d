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
	// Telling holds the conditions that tell it from the other setups. It is empty where there is only one setup.
	Telling catalog.ConditionList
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
	byID := map[string]*Setup{}
	for _, run := range runs {
		if len(run.Cases) == 0 {
			continue
		}
		id := run.Cases[0].SetupID
		if byID[id] == nil {
			byID[id] = &Setup{ID: id, Conditions: run.Stated.In(catalog.InSetup)}
			setups = append(setups, byID[id])
		}
		run.Setup = byID[id]
		run.Setup.Runs = append(run.Setup.Runs, run)
	}
	nameAndSort(setups)
	for _, s := range setups {
		s.KVBytesPerToken = kvBytesPerToken(s.Cases())
	}
	return setups
}

// nameAndSort finds what tells each setup from the others, and sorts them by it. One old run that records little must not
// lengthen every name, so a condition that has one value or none is named only where it is unrecorded,
// and two names would be the same without it.
func nameAndSort(setups []*Setup) {
	var lists []catalog.ConditionList
	for _, s := range setups {
		lists = append(lists, s.Conditions)
	}
	varying, contested := catalog.Varying(lists...), catalog.Contested(lists...)
	if len(contested) == 0 {
		contested = varying
	}
	uses := map[string]int{}
	for _, s := range setups {
		uses[s.Conditions.Pick(contested).Key()]++
	}
	for _, s := range setups {
		isShared := uses[s.Conditions.Pick(contested).Key()] > 1
		s.Telling = s.Conditions.Pick(varying).Where(func(c catalog.Condition) bool {
			return slices.Contains(contested, c.ID) || isShared && !c.Value.Valid
		})
	}
	slices.SortFunc(setups, func(a, b *Setup) int {
		return slices.CompareFunc(a.Conditions.Pick(varying), b.Conditions.Pick(varying), CompareValues)
	})
}

// CompareValues orders two values of one condition: networks from the fastest down, numbers from the least up,
// and what is unrecorded last.
func CompareValues(a, b catalog.Condition) int {
	rank := func(c catalog.Condition) float64 {
		if _, isFactor := c.Factor(); !c.Value.Valid && !isFactor {
			return math.Inf(1)
		}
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
