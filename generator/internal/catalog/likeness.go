package catalog

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/null"
)

// Difference is a condition that is known to differ between two setups. Only a factor can be null on one side:
// a lab states a factor when it sets it, so leaving one out is a difference too.
type Difference struct {
	Condition string      `json:"condition"`
	A         null.String `json:"a"`
	B         null.String `json:"b"`
}

// Likeness is how two setups stand to each other, in the conditions that count for one use.
type Likeness struct {
	// Alike says that every demand is met.
	Alike       bool
	Differences []Difference
	// Unrecorded holds the conditions that one setup or both do not record, and that may therefore differ.
	Unrecorded []string
}

// Liken applies one column of [ConditionTable] to two setups.
func Liken(use Use, a, b Setup) Likeness {
	likeness := Likeness{Alike: true}
	for _, condition := range ConditionTable {
		demand := condition.Demands[use]
		if demand == Ignored {
			continue
		}
		inA, inB := condition.Value(a), condition.Value(b)
		switch {
		case !inA.Valid || !inB.Valid:
			likeness.Unrecorded = append(likeness.Unrecorded, condition.ID)
			if demand == Required || demand == Equal && inA != inB {
				likeness.Alike = false
			}
		case inA == inB:
		case condition.ID == FactorsID:
			likeness.Alike = false
			likeness.Differences = append(likeness.Differences, factorDifferences(a.Conditions.Factors, b.Conditions.Factors)...)
		default:
			likeness.Alike = false
			likeness.Differences = append(likeness.Differences, Difference{condition.ID, inA, inB})
		}
	}
	return likeness
}

func factorDifferences(a, b Factors) []Difference {
	both := Factors{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	var differences []Difference
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if a[name] != b[name] {
			differences = append(differences, Difference{FactorsID + "." + name, null.NonEmpty(a[name]), null.NonEmpty(b[name])})
		}
	}
	return differences
}

// Key returns a text that is the same for all setups that meet a use's Equal and Required demands towards each other,
// so that many cases can be grouped without likening each pair. It is "" if a required condition is unrecorded.
func (s Setup) Key(use Use) string {
	var key strings.Builder
	for _, condition := range ConditionTable {
		demand := condition.Demands[use]
		if demand < Equal {
			continue
		}
		value := condition.Value(s)
		if demand == Required && !value.Valid {
			return ""
		}
		key.WriteString(strconv.Quote(value.V))
	}
	return key.String()
}

// Lacks returns the conditions that a use requires, and that the setup does not record.
func (s Setup) Lacks(use Use) []string {
	var ids []string
	for _, condition := range ConditionTable {
		if condition.Demands[use] == Required && !condition.Value(s).Valid {
			ids = append(ids, condition.ID)
		}
	}
	return ids
}
