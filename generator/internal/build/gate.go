package build

import (
	"errors"
	"fmt"
	"strings"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/report"
)

// gate decides whether the new version may replace the old.
func gate(s *Settings, found *scanned, result *Result) error {
	counts := result.Counts()
	if err := refuseRemovals(s, found, result); err != nil {
		return err
	}
	if counts.Published == 0 && found.only == "" {
		return fmt.Errorf("there is nothing to publish: no run in %s has an accepted case in its suite_results.json "+
			"that passes the checks and is not withdrawn.\nAn empty site is never written, so whatever is published now stays published", s.inWorkspace(input.ResultDir))
	}
	if s.Strict && counts.Excluded+counts.Warnings > 0 {
		return fmt.Errorf("--strict allows no exclusion and no warning (excluded: %d, warnings: %d); nothing is published",
			counts.Excluded, counts.Warnings)
	}
	return nil
}

// refuseRemovals keeps a bad mount or a damaged file from quietly taking cases off the site.
func refuseRemovals(s *Settings, found *scanned, result *Result) error {
	if s.AllowRemovals {
		return nil
	}
	kept := map[string]bool{}
	for _, c := range casesOf(result.Runs) {
		kept[c.ref()] = c.Excluded == ""
	}
	var lost int
	var overlay report.PasteBlock
	for _, ref := range found.published {
		runID, caseID, _ := strings.Cut(ref, "/")
		if !kept[ref] && !s.Config.IsWithdrawn(runID, caseID) && found.reads(runID) {
			lost++
			overlay.Add(`{withdrawn: "say why"}`, "", "runs", runID, "cases", caseID)
		}
	}
	if lost == 0 {
		return nil
	}
	return fmt.Errorf("this build would take published cases off the site (%d), so the site stays as it was.\n"+
		"Restore their files, or pass --allow-removals, or withdraw them in %s:\n\n%s", lost, config.FileName, &overlay)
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
