package pipeline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/privacy/redact"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// publicCatalog returns the catalog as it may be published, with marks for the redacted texts.
//
// Of a withdrawn run only its id stays, with those of the cases that someone may have a link to.
// What is withdrawn and has a redacted text in its id is left out altogether.
func publicCatalog(s *Settings, found *scanned, c *catalog.Catalog) *catalog.Catalog {
	public := *c
	public.Runs, public.Factors = nil, maps.Clone(c.Factors)
	var withdrawn []catalog.Run
	for _, run := range c.Runs {
		run.Excluded = slices.DeleteFunc(run.Excluded, func(e catalog.Exclusion) bool {
			return e.Reason == catalog.Withdrawn && s.redactor.Holds(e.CaseID)
		})
		if !run.Withdrawn {
			public.Runs = append(public.Runs, run)
		} else if !s.redactor.Holds(run.RunID) {
			linked := everPublished(s, found, run.RunID)
			withdrawn = append(withdrawn, catalog.Run{
				RunID: run.RunID, Status: run.Status, Withdrawn: true, Accepted: run.Accepted,
				Shortfalls: slices.DeleteFunc(run.Shortfalls, func(f catalog.Shortfall) bool { return f.Code != catalog.ShortRunWithdrawn }),
				Excluded:   slices.DeleteFunc(run.Excluded, func(e catalog.Exclusion) bool { return !slices.Contains(linked, e.CaseID) }),
				Pending:    []string{}, Cases: []catalog.Entry{}, Warnings: []finding.Finding{},
			})
		}
	}
	// A factor's name and label go with the last run that has it.
	for name := range c.Factors {
		has := func(run catalog.Run) bool { return run.Conditions.Factors[name] != "" }
		if slices.ContainsFunc(c.Runs, has) && !slices.ContainsFunc(public.Runs, has) {
			delete(public.Factors, name)
		}
	}
	// Not even its place among the others tells when it ran.
	slices.SortFunc(withdrawn, func(a, b catalog.Run) int { return cmp.Compare(b.RunID, a.RunID) })
	public.Runs = append(public.Runs, withdrawn...)
	return redact.Copy(s.redactor, &public)
}

// refuseRedactedNames fails if the name of a note, or the id of a run or a case that is not withdrawn, holds a redacted text.
func refuseRedactedNames(s *Settings, found *scanned) error {
	var names []string
	for _, note := range found.Notes {
		names = append(names, note.Name)
	}
	for _, run := range found.Runs {
		if !run.Record.Withdrawn {
			names = append(names, run.Record.RunID)
		}
		for _, c := range run.Cases {
			names = append(names, catalog.Ref(run.Record.RunID, c.ID))
		}
	}
	return s.redactor.CheckNames(names...)
}

// everPublished returns the ids of a run's cases that this site, or an earlier one, has shown.
func everPublished(s *Settings, found *scanned, runID string) []string {
	ids := s.indexedCases(runID)
	for _, ref := range found.published {
		if id, inRun := strings.CutPrefix(ref, runID+"/"); inRun {
			ids = append(ids, id)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// withdrawnGroup makes a page for each withdrawn case that someone may have a link to, also when its folder has left result/.
func withdrawnGroup(pages *site.Site, s *Settings, found *scanned) pageGroup {
	var withdrawn []site.Withdrawal
	for _, runID := range slices.Sorted(maps.Keys(s.Config.Runs)) {
		if !manifest.ValidPath(runID) || strings.Contains(runID, "/") {
			continue
		}
		for _, caseID := range everPublished(s, found, runID) {
			if s.Config.IsWithdrawn(runID, caseID) && !s.redactor.Holds(catalog.Ref(runID, caseID)) {
				withdrawn = append(withdrawn, site.Withdrawal{RunID: runID, CaseID: caseID})
			}
		}
	}
	return pageGroup{"withdrawn", withdrawn, func() (newFiles, error) { return forSite(pages.Withdrawn(withdrawn)) }}
}

// publicRecord returns what the site says of w. It leaves out the withdrawals of what the site has never mentioned.
func publicRecord(s *Settings, found *scanned, w manifest.Withheld) manifest.Withheld {
	all := w.Withdrawn
	w.Withdrawn = manifest.Turns{}
	for ref, turns := range all {
		runID, caseID, isCase := strings.Cut(ref, "/")
		run := found.Run(runID)
		listed := run != nil && (!isCase || !run.Record.Withdrawn && slices.ContainsFunc(run.Excluded, func(e input.Exclusion) bool { return e.CaseID == caseID }))
		if listed || turns > 1 {
			id := redact.Mark.ReplaceAllString(s.redactor.Text(ref), "*")
			w.Withdrawn[id] = max(w.Withdrawn[id], turns)
		}
	}
	return w
}
