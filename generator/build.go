package generator

import (
	"context"
	"fmt"

	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/pipeline"
)

// Build publishes the workspace's accepted cases: it updates the index and the site, and writes
// publish_ready.json last. If it fails before that commit, both are as they were.
// The report says what was found even then.
func Build(ctx context.Context, opts Options) (Report, error) {
	s, result, err := pipeline.Build(ctx, opts.forPipeline(), "")
	if s == nil {
		return Report{}, err
	}
	return reportOf(s, result), err
}

// FinalizeReport says how a run stands against its plan. Its JSON names are stable.
type FinalizeReport struct {
	RunID string `json:"run_id"`
	// Planned is false if the manifest has no plan, so that only the listed cases could be judged.
	Planned bool `json:"planned"`
	// Cases has the attempt that counts for each planned case, and then any case outside the plan.
	Cases []CaseReport `json:"cases"`
	// Missing lists what keeps the run from passing.
	Missing []string `json:"missing"`
	// Findings are those of the build that concern this run, and Paste the configuration that would settle some.
	Findings []Finding `json:"findings"`
	Paste    string    `json:"paste"`
	// Build is the build's report, or that of reading the run alone if it did not pass.
	Build Report `json:"build"`
}

// Finalize accepts a run and then calls [Build]. A run passes when it is complete, and each planned case
// is withdrawn or has an accepted attempt with no failed check. Otherwise nothing is published.
// With Strict, only this run's exclusions and warnings count.
func Finalize(ctx context.Context, opts Options, runID string) (FinalizeReport, error) {
	r := FinalizeReport{RunID: runID}
	if runID == "" {
		return r, fmt.Errorf("no run is named; give the id of a folder under %s/", input.ResultDir)
	}
	s, result, err := pipeline.Build(ctx, opts.forPipeline(), runID)
	if result == nil {
		return r, err
	}
	run := result.Run(runID)
	r.Planned, r.Missing = len(run.Source.Planned) > 0, run.Verdict.Missing
	for _, attempt := range run.Verdict.Counted {
		r.Cases = append(r.Cases, reportAttempt(run, attempt, false))
	}
	r.Build = reportOf(s, result.Only(run))
	r.Findings, r.Paste = r.Build.Findings, r.Build.Paste
	if len(r.Missing) == 0 {
		r.Build = reportOf(s, result)
	}
	return r, err
}
