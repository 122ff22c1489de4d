package pipeline

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/null"
)

// Verdict says how a run stands against its plan. finalize, check, build and the pages all take it from [judge].
type Verdict struct {
	// Counted has the attempt that counts for each planned case, and then for any case outside the plan.
	// Where the runner has listed none, it has only its id and a Why.
	Counted []Attempt
	// Shortfalls is empty for a run that passes. Missing says the same in English, with one line for each case.
	Shortfalls []catalog.Shortfall
	Missing    []string
	// Accepted is null for a run that is in progress or historical, and Fulfilled for one without a plan.
	Accepted  null.Bool
	Fulfilled null.Int
	// replacedBy gives, for an attempt's id, the id of the published one that counts in its place.
	replacedBy map[string]string
}

// judge passes a run that is complete, and of which each planned or listed case is withdrawn or has a faultless attempt.
func judge(run *input.Run, attempts []Attempt) Verdict {
	v := Verdict{replacedBy: map[string]string{}}
	switch {
	case run.Record.Withdrawn:
		v.refuseRun(catalog.ShortRunWithdrawn, "the run is withdrawn in "+config.FileName)
	case run.Unreadable:
		v.refuseRun(catalog.ShortRunUnreadable, "its manifest.json or suite_results.json cannot be read")
	case run.Record.Status == catalog.InProgress:
		v.refuseRun(catalog.ShortRunInProgress, "the run is not complete: it has no suite_complete.json")
	}
	if len(run.Planned)+len(attempts) == 0 {
		v.refuseRun(catalog.ShortRunEmpty, "the run plans no case and lists none")
	}

	v.Fulfilled.Valid = len(run.Planned) > 0
	for _, entry := range groupByEntry(run.Planned, attempts) {
		counted := entry.bestAttempt(run.MadeByInit)
		v.Counted = append(v.Counted, counted)
		var whys []string
		for _, f := range counted.faults(run.MadeByInit) {
			v.Shortfalls = append(v.Shortfalls, catalog.Shortfall{Code: f.code, CaseID: null.Of(counted.CaseID), Check: null.NonEmpty(string(f.check))})
			whys = append(whys, f.why)
		}
		if len(whys) > 0 {
			v.Missing = append(v.Missing, counted.CaseID+": "+strings.Join(whys, "; "))
		}
		if entry.planned && counted.IsPublished() {
			v.Fulfilled.V++
		}
		for _, other := range entry.attempts {
			if counted.replaces(other) {
				v.replacedBy[other.CaseID] = counted.CaseID
			}
		}
	}
	if run.Record.Status == catalog.Complete {
		v.Accepted = null.Of(len(v.Shortfalls) == 0)
	}
	return v
}

func (v *Verdict) refuseRun(code catalog.ShortfallCode, why string) {
	v.Shortfalls, v.Missing = append(v.Shortfalls, catalog.Shortfall{Code: code}), append(v.Missing, why)
}

// RetriedAs returns the id of the later attempt that is published in an attempt's place, or "".
func (v *Verdict) RetriedAs(caseID string) string {
	if replacement := v.replacedBy[caseID]; replacement > caseID {
		return replacement
	}
	return ""
}

// planEntry is one thing to measure, with all attempts at it.
type planEntry struct {
	id string
	// planned is false for what the runner listed beyond the plan, which is held to the same rules.
	planned  bool
	attempts []Attempt
}

func groupByEntry(planned []string, attempts []Attempt) []*planEntry {
	var entries []*planEntry
	byKey := map[string]*planEntry{}
	entryOf := func(id string) *planEntry {
		key := catalog.PlanKey(id)
		if byKey[key] == nil {
			byKey[key] = &planEntry{id: id}
			entries = append(entries, byKey[key])
		}
		return byKey[key]
	}
	for _, id := range planned {
		entryOf(id).planned = true
	}
	for _, attempt := range attempts {
		entry := entryOf(attempt.CaseID)
		entry.attempts = append(entry.attempts, attempt)
	}
	return entries
}

// bestAttempt prefers a faultless attempt to a published one, and that to an excluded one. Among equals it takes the last.
func (e *planEntry) bestAttempt(needsEvidence bool) Attempt {
	rank := func(a Attempt) int {
		switch {
		case !a.IsPublished():
			return 0
		case len(a.faults(needsEvidence)) > 0:
			return 1
		}
		return 2
	}
	best := Attempt{CaseID: finding.Excerpt(e.id), Why: "no attempt is listed in suite_results.json"}
	for _, a := range e.attempts {
		if rank(a) >= rank(best) {
			best = a
		}
	}
	return best
}

// replaces reports whether a counts in the place of another attempt at the same entry.
// It does not where the lab has withdrawn the other, or has set it apart as a control or a repeat.
func (a Attempt) replaces(other Attempt) bool {
	switch {
	case !a.IsPublished() || a.CaseID == other.CaseID || other.Excluded == catalog.Withdrawn:
		return false
	case !other.IsPublished():
		return a.CaseID > other.CaseID
	}
	return a.Case.Entry.Role == other.Case.Entry.Role && a.Case.Entry.RepeatOf == other.Case.Entry.RepeatOf
}

// fault is one way in which an attempt does not fulfil its entry.
type fault struct {
	code  catalog.ShortfallCode
	check catalog.CheckID
	why   string
}

// requiredChecks are those that a run planned by Init must have a verdict for.
var requiredChecks = []catalog.CheckID{catalog.CheckWarmup, catalog.CheckStore, catalog.CheckRequests, catalog.CheckCleanup}

func (a Attempt) faults(needsEvidence bool) []fault {
	switch {
	case a.Excluded == catalog.Withdrawn:
		return nil
	case a.Excluded != "":
		return []fault{{code: catalog.ShortExcluded, why: a.Why}}
	case a.Case == nil:
		return []fault{{code: catalog.ShortNoAttempt, why: a.Why}}
	}
	var faults []fault
	for _, id := range catalog.CheckIDs {
		switch verdict := a.Case.Checks[id]; {
		case verdict == catalog.Fail:
			faults = append(faults, fault{catalog.ShortCheckFailed, id, "the " + string(id) + " check failed"})
		case verdict != catalog.Pass && verdict != catalog.Waived && needsEvidence && slices.Contains(requiredChecks, id):
			gap := strings.ReplaceAll(a.Case.CheckResult(id), "_", " ")
			faults = append(faults, fault{catalog.ShortNoEvidence, id, "the evidence for the " + string(id) + " check is " + gap})
		}
	}
	return faults
}

// CheckResult returns a check's verdict, or else why it has none.
func (s Summary) CheckResult(id catalog.CheckID) string {
	return cmp.Or(string(s.Checks[id]), string(s.Unchecked[id]))
}
