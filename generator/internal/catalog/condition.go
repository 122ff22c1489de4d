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

// Use is a purpose for which cases must be alike.
type Use int

// The uses, which are the columns of [ConditionTable].
const (
	// ForCompare is what a comparison reports as different.
	ForCompare Use = iota
	// ForRepeats is what two cases must share to be measurements of the same thing, whose gap is noise.
	ForRepeats
	// ForBaselines is what a 0% case must share with the case that is measured against it.
	ForBaselines
	// ForHistory is what a case must share with an earlier one to be judged against it.
	ForHistory
	useCount
)

// Demand is how much a use asks of one condition.
type Demand int

// The demands, from the least to the most.
const (
	// Ignored does not count.
	Ignored Demand = iota
	// Checked must not be known to differ. It may be unrecorded in either case.
	Checked
	// Equal must be the same in both cases, or unrecorded in both.
	Equal
	// Required must be recorded, and the same.
	Required
)

// Demands holds a condition's demand for each [Use].
type Demands [useCount]Demand

// Condition is one row of [ConditionTable].
type Condition struct {
	// ID names the condition in catalog.csv. Its words are the key "field.<id>" in templates/locales.
	ID      string
	Demands Demands
	// OfPlan says that the cases of one run may differ in it.
	OfPlan bool
	Value  func(Setup) null.String
}

// FactorsID is the row of the lab's own conditions. A [Difference] names each of them as "factors.<name>".
const FactorsID = "factors"

// ConditionTable is the one rule for like and unlike. A 0% case fetches nothing, so for a baseline only what
// decides the time to recompute counts. A history follows the system as it changes, so there only the load does.
var ConditionTable = []Condition{
	// The demands are in the order of the uses: Compare, repeats, baselines, history.
	{"input_tokens", Demands{Checked, Required, Required, Required}, ofPlan, func(s Setup) null.String { return integer(s.Plan.InputTokens) }},
	{"concurrency", Demands{Checked, Required, Required, Required}, ofPlan, func(s Setup) null.String { return integer(s.Plan.Concurrency) }},
	{"nominal_hit_pct", Demands{Checked, Required, Ignored, Required}, ofPlan, func(s Setup) null.String { return decimal(s.Prefix) }},
	{"requests", Demands{Checked, Equal, Checked, Checked}, ofPlan, func(s Setup) null.String { return integer(s.Plan.Requests) }},
	{"output_tokens", Demands{Checked, Equal, Checked, Checked}, ofPlan, func(s Setup) null.String { return integer(s.Plan.OutputTokens) }},
	{"network", Demands{Checked, Required, Ignored, Required}, ofRun, func(s Setup) null.String { return s.Network.Label }},
	{"model", Demands{Checked, Required, Required, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Model.Name }},
	{"model_revision", Demands{Checked, Equal, Equal, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Model.Revision }},
	{"image", Demands{Checked, Required, Required, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Image }},
	{"protocol", Demands{Checked, Equal, Ignored, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Protocol }},
	{"sender", Demands{Checked, Equal, Ignored, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Hosts.Warmup }},
	{"receiver", Demands{Checked, Equal, Equal, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Hosts.Benchmark }},
	{"client", Demands{Checked, Equal, Ignored, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Hosts.Client }},
	{"master", Demands{Checked, Equal, Ignored, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.Hosts.Master }},
	{"script_sha256", Demands{Checked, Equal, Ignored, Ignored}, ofRun, func(s Setup) null.String { return s.Conditions.ScriptSHA256 }},
	{FactorsID, Demands{Checked, Equal, Ignored, Ignored}, ofRun, func(s Setup) null.String { return null.Of(s.Conditions.Factors.String()) }},
}

const ofPlan, ofRun = true, false

func integer(n null.Int) null.String { return decimal(null.AsFloat(n)) }

func decimal(v null.Float) null.String {
	if !v.Valid {
		return null.String{}
	}
	return null.Of(strconv.FormatFloat(v.V, 'f', -1, 64))
}
