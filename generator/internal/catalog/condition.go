package catalog

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/null"
)

// Part says what a condition belongs to, and so what a difference in it means.
type Part string

// The parts.
const (
	// InCell is a case's place in the matrix, and InLoad the rest of its plan.
	InCell Part = "cell"
	InLoad Part = "load"
	// InSetup is what was measured on. Results of different setups are never merged, nor called a change.
	InSetup Part = "setup"
	// InVersion is what was measured. A history runs through the versions of one setup.
	InVersion Part = "version"
	// InHarness is how it was measured. Only repeats must agree in it.
	InHarness Part = "harness"
)

// Condition is one circumstance of a measurement.
type Condition struct {
	// ID names it in catalog.csv, and its words are the key "field.<id>" in templates/locales. A factor is "factors.<name>".
	ID    string
	Part  Part
	Value null.String
}

// The conditions that the code refers to by name.
const (
	ModelID    = "model"
	NetworkID  = "network"
	SenderID   = "sender"
	ReceiverID = "receiver"
	ImageID    = "image"
	RevisionID = "model_revision"
	// FactorPrefix starts the id of each of the lab's own conditions.
	FactorPrefix = "factors."
)

// Factor returns the name of a condition that is one of the lab's own.
func (c Condition) Factor() (name string, is bool) { return strings.CutPrefix(c.ID, FactorPrefix) }

// ConditionList holds conditions in the order of display. It has a factor only where that is stated.
type ConditionList []Condition

// RunConditions lists what holds for all cases of a run. A factor that is a number is written plainly, so 5.0 equals 5.
func RunConditions(network Network, c Conditions, kinds FactorKinds) ConditionList {
	list := ConditionList{
		{ModelID, InSetup, c.Model.Name},
		{NetworkID, InSetup, network.Label},
		{SenderID, InSetup, c.Hosts.Warmup},
		{ReceiverID, InSetup, c.Hosts.Benchmark},
		{"protocol", InSetup, c.Protocol},
		{ImageID, InVersion, c.Image},
		{RevisionID, InVersion, c.Model.Revision},
		{"client", InHarness, c.Hosts.Client},
		{"master", InHarness, c.Hosts.Master},
		{"script_sha256", InHarness, c.ScriptSHA256},
	}
	for _, name := range slices.Sorted(maps.Keys(c.Factors)) {
		kind, text := kinds.Of(name), null.Of(c.Factors[name])
		number := kind.Number(text.V)
		factor := Condition{FactorPrefix + name, InVersion, text}
		// Each value decides for itself, so that a setup stays the same when runs are added.
		if kind.Version == nil && number.Valid || kind.Version != nil && !*kind.Version {
			factor.Part, factor.Value = InSetup, decimal(number).Or(text)
		}
		list = append(list, factor)
	}
	return list
}

// PlanConditions lists what the cases of one run may differ in.
func PlanConditions(e Entry) ConditionList {
	return ConditionList{
		{"input_tokens", InCell, decimal(null.AsFloat(e.Plan.InputTokens))},
		{"concurrency", InCell, decimal(null.AsFloat(e.Plan.Concurrency))},
		{string(NominalHitPct), InCell, decimal(e.Metrics.Get(NominalHitPct))},
		{"requests", InLoad, decimal(null.AsFloat(e.Plan.Requests))},
		{"output_tokens", InLoad, decimal(null.AsFloat(e.Plan.OutputTokens))},
	}
}

func decimal(v null.Float) null.String {
	if !v.Valid {
		return null.String{}
	}
	return null.Of(strconv.FormatFloat(v.V, 'f', -1, 64))
}

// Where returns the conditions that pass a test.
func (l ConditionList) Where(keep func(Condition) bool) ConditionList {
	return slices.DeleteFunc(slices.Clone(l), func(c Condition) bool { return !keep(c) })
}

// In returns the conditions that belong to some parts.
func (l ConditionList) In(parts ...Part) ConditionList {
	return l.Where(func(c Condition) bool { return slices.Contains(parts, c.Part) })
}

// Get returns one condition's value.
func (l ConditionList) Get(id string) null.String {
	if i := slices.IndexFunc(l, func(c Condition) bool { return c.ID == id }); i >= 0 {
		return l[i].Value
	}
	return null.String{}
}

// Key returns a text that two lists share if they agree in everything. Unrecorded is a value of its own.
func (l ConditionList) Key() string {
	var key []byte
	for _, c := range l {
		if c.Value.Valid {
			key = strconv.AppendQuote(append(key, c.ID...), c.Value.V)
		}
	}
	return string(key)
}

// Varying returns the ids of the conditions in which some lists do not all agree, in the order of display.
func Varying(lists ...ConditionList) []string {
	var ids []string
	for _, id := range IDsIn(lists...) {
		if slices.ContainsFunc(lists, func(l ConditionList) bool { return l.Get(id) != lists[0].Get(id) }) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Contested narrows [Varying] to the conditions that are known to differ. [Difference] says which those are.
func Contested(lists ...ConditionList) []string {
	return slices.DeleteFunc(Varying(lists...), func(id string) bool {
		values := map[null.String]bool{{}: true}
		for _, list := range lists {
			values[list.Get(id)] = true
		}
		return len(values) <= 2 && !strings.HasPrefix(id, FactorPrefix)
	})
}

// Pick returns the conditions with some ids. One that the list lacks is unrecorded.
func (l ConditionList) Pick(ids []string) ConditionList {
	picked := make(ConditionList, len(ids))
	for i, id := range ids {
		picked[i].ID = id
		if at := slices.IndexFunc(l, func(c Condition) bool { return c.ID == id }); at >= 0 {
			picked[i] = l[at]
		}
	}
	return picked
}

// IDsIn returns the id of every condition that some lists have, in the order of display.
func IDsIn(lists ...ConditionList) []string {
	var fixed []string
	factors := map[string]bool{}
	for _, list := range lists {
		for _, c := range list {
			if _, is := c.Factor(); is {
				factors[c.ID] = true
			} else if !slices.Contains(fixed, c.ID) {
				fixed = append(fixed, c.ID)
			}
		}
	}
	return append(fixed, slices.Sorted(maps.Keys(factors))...)
}

// Difference is a condition that is known to differ between two lists. Only a factor can be null on one side:
// a lab states a factor when it sets it, so leaving one out is a difference too.
type Difference struct {
	Condition string      `json:"condition"`
	A         null.String `json:"a"`
	B         null.String `json:"b"`
}

// Liken returns what is known to differ between two lists, and what may differ because one or both do not record it.
func Liken(a, b ConditionList) (differences []Difference, unrecorded []string) {
	for _, id := range IDsIn(a, b) {
		inA, inB := a.Get(id), b.Get(id)
		if (!inA.Valid || !inB.Valid) && !strings.HasPrefix(id, FactorPrefix) {
			unrecorded = append(unrecorded, id)
		} else if inA != inB {
			differences = append(differences, Difference{id, inA, inB})
		}
	}
	return differences, unrecorded
}
