package catalog

import (
	"slices"

	"mkcatalog/generator/internal/null"
)

// CheckID is an acceptance check's name in case.json.
type CheckID string

// The nine checks.
const (
	CheckWarmup   CheckID = "warmup"
	CheckStore    CheckID = "store"
	CheckRequests CheckID = "requests"
	CheckZeroHit  CheckID = "zero_hit"
	CheckCleanup  CheckID = "cleanup"
	CheckGets     CheckID = "gets"
	CheckMatch    CheckID = "match"
	CheckSource   CheckID = "source"
	CheckKeys     CheckID = "keys"
)

// CheckIDs lists the checks in the order of display.
var CheckIDs = []CheckID{
	CheckWarmup, CheckStore, CheckRequests, CheckZeroHit, CheckCleanup,
	CheckGets, CheckMatch, CheckSource, CheckKeys,
}

// Excludes reports whether a failure keeps the case off the site. Only the lab's own recorded
// verdicts do: the other checks rest on our reading of its traces, which may be wrong.
func (id CheckID) Excludes() bool {
	return slices.Contains([]CheckID{CheckWarmup, CheckStore, CheckRequests, CheckZeroHit, CheckCleanup}, id)
}

// Verdict is a check's result. The empty Verdict is null in JSON.
type Verdict string

// The verdicts.
const (
	Pass   Verdict = "pass"
	Fail   Verdict = "fail"
	Waived Verdict = "waived"
)

// MarshalJSON implements [encoding/json.Marshaler].
func (v Verdict) MarshalJSON() ([]byte, error) { return null.NonEmpty(string(v)).MarshalJSON() }

// Gap says why a check has no verdict.
type Gap string

// The gaps.
const (
	NotRecorded   Gap = "not_recorded"
	NotApplicable Gap = "not_applicable"
	NotUnderstood Gap = "not_understood"
)
