package generator

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
)

// gate decides whether the new version may replace the old.
func (p *pipeline) gate(context.Context) error {
	report := p.report()
	if err := p.refuseRemovals(); err != nil {
		return err
	}
	if report.Published == 0 && p.only == "" {
		return fmt.Errorf("there is nothing to publish: no run in %s has an accepted case in its suite_results.json "+
			"that passes the checks and is not withdrawn.\nAn empty site is never written, so whatever is published now stays published", p.inWorkspace(input.ResultDir))
	}
	if p.Strict && report.Excluded+report.Warnings > 0 {
		return fmt.Errorf("--strict allows no exclusion and no warning (excluded: %d, warnings: %d); nothing is published",
			report.Excluded, report.Warnings)
	}
	return nil
}

// refuseRemovals keeps a bad mount or a damaged file from quietly taking cases off the site.
func (p *pipeline) refuseRemovals() error {
	if p.AllowRemovals {
		return nil
	}
	kept := map[string]bool{}
	for _, c := range p.cases {
		kept[c.ref()] = c.Case.Excluded == ""
	}
	var lost int
	var overlay pasteBlock
	for _, ref := range p.source.Published {
		runID, caseID, _ := strings.Cut(ref, "/")
		if !kept[ref] && !p.config.IsWithdrawn(runID, caseID) && p.reads(runID) {
			lost++
			overlay.add(`{withdrawn: "say why"}`, "", "runs", runID, "cases", caseID)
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
