package catalog

import (
	"strconv"

	"mkcatalog/generator/internal/null"
)

// Setup is all that is recorded about how a case was measured.
type Setup struct {
	Network    Network
	Conditions Conditions
	Plan       Plan
	// Prefix is the nominal prefix share, in percent.
	Prefix null.Float
}

// Setup returns the setup of one of the run's cases. With the zero Entry it gives the run's own conditions.
func (r *Run) Setup(e Entry) Setup {
	return Setup{r.Network, r.Conditions, e.Plan, e.Metrics.Get(NominalHitPct)}
}

// Use is a purpose for which cases must be alike.
type Use int

// The uses, which are the columns of [ConditionTable].
const (
	// ForCompare is what the compare page reports as different.
	ForCompare Use = iota
	// ForRepeats is what a repeat or a control should share with its original.
	ForRepeats
	// ForBaselines is what a 0% case must share with the case that is measured against it.
	ForBaselines
	uses
)

// Condition is one row of [ConditionTable].
type Condition struct {
	// ID names the condition in catalog.csv. Its words are the key "field.<id>" in templates/locales.
	ID string
	// OfPlan says that the cases of one run may differ in it.
	OfPlan bool
	// Counts says for each [Use] whether the condition matters.
	Counts [uses]bool
	Value  func(Setup) null.String
}

// ConditionTable lists what may differ between two measurements, and for which use each difference counts.
var ConditionTable = func() []Condition {
	const yes, no = true, false
	type counts = [uses]bool // Compare, repeats, baselines
	return []Condition{
		{"input_tokens", yes, counts{yes, no, no}, func(s Setup) null.String { return decimal(null.AsFloat(s.Plan.InputTokens)) }},
		{"concurrency", yes, counts{yes, no, no}, func(s Setup) null.String { return decimal(null.AsFloat(s.Plan.Concurrency)) }},
		{"nominal_hit_pct", yes, counts{yes, no, no}, func(s Setup) null.String { return decimal(s.Prefix) }},
		{"requests", yes, counts{yes, no, no}, func(s Setup) null.String { return decimal(null.AsFloat(s.Plan.Requests)) }},
		{"output_tokens", yes, counts{yes, no, no}, func(s Setup) null.String { return decimal(null.AsFloat(s.Plan.OutputTokens)) }},
		{"network", no, counts{yes, yes, no}, func(s Setup) null.String { return s.Network.Label }},
		{"model", no, counts{yes, yes, yes}, func(s Setup) null.String { return s.Conditions.Model.Name }},
		{"model_revision", no, counts{yes, yes, yes}, func(s Setup) null.String { return s.Conditions.Model.Revision }},
		{"image", no, counts{yes, yes, yes}, func(s Setup) null.String { return s.Conditions.Image }},
		{"protocol", no, counts{yes, yes, no}, func(s Setup) null.String { return s.Conditions.Protocol }},
		{"sender", no, counts{yes, yes, no}, func(s Setup) null.String { return s.Conditions.Hosts.Warmup }},
		{"receiver", no, counts{yes, yes, yes}, func(s Setup) null.String { return s.Conditions.Hosts.Benchmark }},
		{"script_sha256", no, counts{yes, no, no}, func(s Setup) null.String { return s.Conditions.ScriptSHA256 }},
	}
}()

func decimal(v null.Float) null.String {
	if !v.Valid {
		return null.String{}
	}
	return null.Of(strconv.FormatFloat(v.V, 'f', -1, 64))
}

// Differing returns the ids of the conditions that count for a use and are not the same in two setups.
func Differing(use Use, a, b Setup) []string {
	var ids []string
	for _, condition := range ConditionTable {
		if condition.Counts[use] && condition.Value(a) != condition.Value(b) {
			ids = append(ids, condition.ID)
		}
	}
	return ids
}
