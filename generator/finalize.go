package generator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input"
)

// FinalizeReport says how a run stands against its plan. Its JSON names are stable.
type FinalizeReport struct {
	RunID string `json:"run_id"`
	// Planned is false if the manifest has no plan, so that only the listed cases could be judged.
	Planned bool `json:"planned"`
	// Cases has the attempt that counts for each planned case, and then any case outside the plan.
	Cases []CaseReport `json:"cases"`
	// Missing lists what keeps the run from passing.
	Missing []string `json:"missing"`
	// Build is the build's report, or that of reading the run alone if it did not pass.
	Build Report `json:"build"`
}

// Finalize accepts a run and then calls [Build]. A run passes when it is complete, and each planned case
// is withdrawn or has an accepted attempt with no failed check. Otherwise nothing is published.
func Finalize(ctx context.Context, opts Options, runID string) (FinalizeReport, error) {
	r := FinalizeReport{RunID: runID}
	if runID == "" {
		return r, fmt.Errorf("no run is named; give the id of a folder under %s/", input.ResultDir)
	}
	quiet := opts
	quiet.Progress = nil
	p, err := survey(ctx, quiet, runID)
	if err != nil {
		return r, err
	}
	r.Build = p.report()
	r.judge(p.workspace.Run(runID), r.Build.Runs[0])
	if len(r.Missing) > 0 {
		return r, fmt.Errorf("%s is not accepted, and nothing is published:\n  - %s", runID, strings.Join(r.Missing, "\n  - "))
	}
	r.Build, err = Build(ctx, opts)
	return r, err
}

func (r *FinalizeReport) judge(run *input.Run, found RunReport) {
	switch {
	case run.Unreadable:
		r.Missing = append(r.Missing, found.Why)
	case run.Record.Status == catalog.InProgress:
		r.Missing = append(r.Missing, "the run is not complete: it has no suite_complete.json")
	}
	if len(run.Planned)+len(run.Cases)+len(run.Excluded) == 0 {
		r.Missing = append(r.Missing, "the run plans no case and lists none")
	}
	r.Planned = len(run.Planned) > 0
	planned := slices.Clone(run.Planned)
	for _, c := range found.Cases { // what the runner listed beyond the plan is held to the same rules
		if c.Outcome != Skipped && !slices.ContainsFunc(planned, func(id string) bool { return samePlan(id, c.CaseID) }) {
			planned = append(planned, c.CaseID)
		}
	}
	for _, id := range planned {
		attempt := bestAttempt(id, found.Cases, run.MadeByInit)
		r.Cases = append(r.Cases, attempt)
		if fault := attempt.fault(run.MadeByInit); fault != "" {
			r.Missing = append(r.Missing, attempt.CaseID+": "+fault)
		}
	}
}

func samePlan(a, b string) bool { return catalog.PlanKey(a) == catalog.PlanKey(b) }

// bestAttempt returns the attempt that counts: a published one before a withdrawn one, and otherwise the last.
func bestAttempt(planned string, cases []CaseReport, needsEvidence bool) CaseReport {
	best := CaseReport{CaseID: planned, Outcome: Skipped, Why: "no attempt is listed in suite_results.json"}
	rank := func(c CaseReport) int {
		switch {
		case c.Outcome == Published && c.fault(needsEvidence) == "":
			return 3
		case c.Outcome == Published:
			return 2
		case c.Outcome == Excluded:
			return 1
		}
		return 0
	}
	for _, c := range cases {
		if c.Outcome != Skipped && samePlan(planned, c.CaseID) && rank(c) >= rank(best) {
			best = c
		}
	}
	return best
}

// evidence holds the checks that a run planned by Init must have a verdict for.
var evidence = []catalog.CheckID{catalog.CheckWarmup, catalog.CheckStore, catalog.CheckRequests, catalog.CheckCleanup}

// fault says why an attempt does not fulfil its plan, or "".
func (c CaseReport) fault(needsEvidence bool) string {
	if c.Outcome != Published {
		if c.Reason == string(catalog.Withdrawn) {
			return ""
		}
		return c.Why
	}
	var faults []string
	for _, check := range c.Checks {
		switch verdict := catalog.Verdict(check.Result); {
		case verdict == catalog.Fail:
			faults = append(faults, "the "+check.Check+" check failed")
		case verdict != catalog.Pass && verdict != catalog.Waived && needsEvidence && slices.Contains(evidence, catalog.CheckID(check.Check)):
			faults = append(faults, "the evidence for the "+check.Check+" check is "+strings.ReplaceAll(check.Result, "_", " "))
		}
	}
	return strings.Join(faults, "; ")
}
