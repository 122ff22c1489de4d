package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
)

// gate decides whether the new version may replace the old. finalized is the run that must pass, or nil.
func gate(s *Settings, found *scanned, result *Result, finalized *Run) error {
	if finalized != nil && len(finalized.Verdict.Missing) > 0 {
		return explainRefusal(finalized)
	}
	if err := cmp.Or(refuseLostCases(s, found, result), refuseLostMetrics(result)); err != nil && !s.AllowRemovals {
		return err
	}
	if result.Counts().Published == 0 && found.only == "" {
		return fmt.Errorf("there is nothing to publish: no run in %s has an accepted case in its suite_results.json "+
			"that passes the checks and is not withdrawn.\nAn empty site is never written, so whatever is published now stays published", s.inWorkspace(input.ResultDir))
	}
	if !s.Strict {
		return nil
	}
	if finalized != nil {
		return refuseAnyFlaw(result.Only(finalized))
	}
	return refuseAnyFlaw(result)
}

// explainRefusal says why finalize does not accept a run, and what a plain build would do with it.
func explainRefusal(run *Run) error {
	accepted := 0
	for _, attempt := range run.Attempts() {
		if attempt.IsPublished() {
			accepted++
		}
	}
	shownAs := "not accepted"
	switch record := run.Source.Record; {
	case record.Withdrawn:
		shownAs = "withdrawn"
	case record.Status != catalog.Complete:
		shownAs = strings.ReplaceAll(record.Status, "_", " ")
	}
	next := fmt.Sprintf("`mkcatalog build` will show the run as %s, with none of its cases.", shownAs)
	if accepted > 0 {
		next = fmt.Sprintf("`mkcatalog build` will show the run as %s, and still publish the cases that the runner accepted (%d).\n"+
			"To keep a case or the whole run off the site, add `withdrawn:` in %s.", shownAs, accepted, config.FileName)
	}
	return fmt.Errorf("%s is not accepted, and nothing is published:\n  - %s\n%s", run.ID(), strings.Join(run.Verdict.Missing, "\n  - "), next)
}

// refuseAnyFlaw is --strict. What the lab has dealt with, by a withdrawal or by a retry, is no flaw.
func refuseAnyFlaw(result *Result) error {
	excluded, warnings := result.excludedFolders(), countWarnings(result.Findings)
	for _, run := range result.Runs {
		warnings += countWarnings(slices.DeleteFunc(slices.Clone(run.Findings), func(f finding.Finding) bool { return f.Code == finding.AttemptsTwice }))
		for _, attempt := range run.Attempts() {
			if attempt.Excluded == catalog.Withdrawn || run.Verdict.RetriedAs(attempt.CaseID) != "" {
				continue
			}
			if attempt.Excluded != "" {
				excluded++
			}
			if attempt.Case != nil {
				warnings += countWarnings(attempt.Case.AllFindings())
			}
		}
	}
	if excluded+warnings == 0 {
		return nil
	}
	return fmt.Errorf("--strict allows no exclusion and no warning, apart from withdrawn and retried attempts "+
		"(excluded: %d, warnings: %d); nothing is published", excluded, warnings)
}

// explainForeign gives the ways on where another tool has written to our folders.
func explainForeign(err error) error {
	foreign, ok := errors.AsType[*release.ForeignError](err)
	if !ok {
		return err
	}
	return fmt.Errorf(`%w.
Nothing was changed. There are two ways on:

  1. Run side by side. In %s, give mkcatalog folders of its own:
       out: experiments/site
       index: experiments/index
  2. Take over: run again with --adopt, which moves that work aside, whole`, foreign, config.FileName)
}
