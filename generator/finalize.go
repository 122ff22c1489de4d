package generator

import (
	"context"
	"fmt"
	"strings"

	"mkcatalog/generator/internal/build"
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
	s, err := quiet.load()
	if err != nil {
		return r, err
	}
	result, err := build.Check(ctx, s, runID)
	if result == nil { // whatever else Check refuses, the build below refuses too
		return r, err
	}
	run := result.Run(runID)
	verdict := run.Verdict()
	r.Planned, r.Missing, r.Build = len(run.Source.Planned) > 0, verdict.Missing, checkReportOf(s, result)
	for _, attempt := range verdict.Attempts {
		r.Cases = append(r.Cases, reportAttempt(attempt, false))
	}
	if len(r.Missing) > 0 {
		return r, fmt.Errorf("%s is not accepted, and nothing is published:\n  - %s", runID, strings.Join(r.Missing, "\n  - "))
	}
	r.Build, err = Build(ctx, opts)
	return r, err
}
