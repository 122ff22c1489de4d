package build

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
)

// UnreadableRun explains a run of which nothing can be published.
const UnreadableRun = "its manifest.json or suite_results.json cannot be read"

// Verdict says how a run stands against its plan.
type Verdict struct {
	// Attempts has the attempt that counts for each planned case, and then for any case outside the plan.
	// Where the runner has listed none, it has only its id and a Why.
	Attempts []Attempt
	// Missing lists what keeps the run from passing.
	Missing []string
}

// Verdict judges the run.
func (r *Run) Verdict() Verdict {
	var v Verdict
	source, attempts := r.Source, r.Attempts()
	switch {
	case source.Unreadable:
		v.Missing = append(v.Missing, UnreadableRun)
	case source.Record.Status == catalog.InProgress:
		v.Missing = append(v.Missing, "the run is not complete: it has no suite_complete.json")
	}
	if len(source.Planned)+len(attempts) == 0 {
		v.Missing = append(v.Missing, "the run plans no case and lists none")
	}
	planned := slices.Clone(source.Planned)
	for _, a := range attempts { // what the runner listed beyond the plan is held to the same rules
		if !slices.ContainsFunc(planned, func(id string) bool { return samePlan(id, a.CaseID) }) {
			planned = append(planned, a.CaseID)
		}
	}
	for _, id := range planned {
		attempt := bestAttempt(id, attempts, source.MadeByInit)
		v.Attempts = append(v.Attempts, attempt)
		if fault := attempt.fault(source.MadeByInit); fault != "" {
			v.Missing = append(v.Missing, attempt.CaseID+": "+fault)
		}
	}
	return v
}

func samePlan(a, b string) bool { return catalog.PlanKey(a) == catalog.PlanKey(b) }

// bestAttempt returns the attempt that counts: a published one before an excluded one, and otherwise the last.
func bestAttempt(planned string, attempts []Attempt, needsEvidence bool) Attempt {
	best := Attempt{CaseID: planned, Why: "no attempt is listed in suite_results.json"}
	rank := func(a Attempt) int {
		switch {
		case a.IsPublished() && a.fault(needsEvidence) == "":
			return 2
		case a.IsPublished():
			return 1
		}
		return 0
	}
	for _, a := range attempts {
		if samePlan(planned, a.CaseID) && rank(a) >= rank(best) {
			best = a
		}
	}
	return best
}

// IsPublished reports whether the attempt goes to the site.
func (a Attempt) IsPublished() bool { return a.Case != nil && a.Excluded == "" }

// CheckResult returns a check's verdict, or else why it has none.
func (s Summary) CheckResult(id catalog.CheckID) string {
	return cmp.Or(string(s.Checks[id]), string(s.Unchecked[id]))
}

// requiredChecks are those that a run planned by Init must have a verdict for.
var requiredChecks = []catalog.CheckID{catalog.CheckWarmup, catalog.CheckStore, catalog.CheckRequests, catalog.CheckCleanup}

// fault says why an attempt does not fulfil its plan, or "".
func (a Attempt) fault(needsEvidence bool) string {
	switch {
	case a.Excluded == catalog.Withdrawn:
		return ""
	case !a.IsPublished():
		return a.Why
	}
	var faults []string
	for _, id := range catalog.CheckIDs {
		switch verdict := a.Case.Checks[id]; {
		case verdict == catalog.Fail:
			faults = append(faults, "the "+string(id)+" check failed")
		case verdict != catalog.Pass && verdict != catalog.Waived && needsEvidence && slices.Contains(requiredChecks, id):
			faults = append(faults, "the evidence for the "+string(id)+" check is "+strings.ReplaceAll(a.Case.CheckResult(id), "_", " "))
		}
	}
	return strings.Join(faults, "; ")
}
