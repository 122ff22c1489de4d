package generator

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
)

// report sums up as much as the pipeline has done.
func (p *pipeline) report() Report {
	r := Report{Site: p.layout.Site, Index: p.layout.Index}
	if o := p.outcome; o != nil {
		r.Version, r.GeneratedAt = o.Marker.Version, o.Marker.GeneratedAt
		r.FilesWritten, r.FilesRemoved, r.MovedAside = o.Written, o.Removed, o.MovedAside
		r.Page, r.KVPath = filepath.Join(r.Site, "index.html"), filepath.Join(r.Index, kvPathFile)
	}
	if p.catalog == nil {
		return r
	}
	var findings findingGroups
	findings.add("", "", p.findings)
	for _, run := range p.workspace.Runs {
		if p.reads(run.Record.RunID) {
			r.Runs = append(r.Runs, p.reportRun(run, &r, &findings))
		}
	}
	for _, skip := range p.workspace.Skipped {
		if !p.reads(skip.Name) {
			continue
		}
		folder := RunReport{RunID: finding.Excerpt(skip.Name), Outcome: Skipped, Why: skip.Why}
		if skip.Reason != "" {
			folder.Outcome = Excluded
			r.Excluded++
		}
		r.Runs = append(r.Runs, folder)
	}
	slices.SortStableFunc(r.Runs, func(a, b RunReport) int { return strings.Compare(a.RunID, b.RunID) })
	findings.paste.addMappings(p.config)
	r.Findings, r.Warnings, r.Paste = findings.sorted(), findings.warnings, findings.paste.String()
	return r
}

func (p *pipeline) reportRun(run *input.Run, totals *Report, findings *findingGroups) RunReport {
	r := RunReport{RunID: run.Record.RunID, Outcome: Published, Status: run.Record.Status, Pending: run.Record.Pending}
	dir := path.Join(input.ResultDir, r.RunID)
	findings.add(dir, dir, run.Findings)
	if run.Unreadable {
		r.Outcome, r.Why = Excluded, "its manifest.json or suite_results.json cannot be read"
	}
	for _, c := range p.casesOf(run) {
		findings.add(dir, c.source.Dir(), slices.Concat(c.Case.Findings, c.once))
		r.Cases = append(r.Cases, p.reportCase(c))
		if c.listing != nil {
			totals.Read++
		}
	}
	for _, e := range run.Excluded {
		r.Cases = append(r.Cases, CaseReport{CaseID: e.CaseID, Outcome: Excluded, Reason: string(e.Reason), Why: e.Why})
	}
	for _, skip := range run.Skipped {
		r.Cases = append(r.Cases, CaseReport{CaseID: finding.Excerpt(skip.Name), Outcome: Skipped, Why: skip.Why})
	}
	slices.SortStableFunc(r.Cases, func(a, b CaseReport) int { return strings.Compare(a.CaseID, b.CaseID) })
	for _, c := range r.Cases {
		switch c.Outcome {
		case Published:
			totals.Published++
		case Excluded:
			totals.Excluded++
		}
	}
	if p.draft == nil {
		r.Files = reportFiles(run, p.casesOf(run))
	}
	return r
}

// casesOf returns a run's part of p.cases, which are in the order of the runs.
func (p *pipeline) casesOf(run *input.Run) []*caseWork {
	start, found := slices.BinarySearchFunc(p.cases, run.Record.RunID, func(c *caseWork, id string) int {
		return strings.Compare(c.run.Record.RunID, id)
	})
	if !found {
		return nil
	}
	return p.cases[start : start+len(run.Cases)]
}

func (p *pipeline) reportCase(c *caseWork) CaseReport {
	r := CaseReport{CaseID: c.source.ID, Outcome: Published, Revision: c.Case.Entry.Revision, Revised: c.revised && p.outcome != nil}
	for _, id := range catalog.CheckIDs {
		r.Checks = append(r.Checks, CheckReport{string(id), cmp.Or(string(c.Case.Checks[id]), string(c.Case.Unchecked[id]))})
	}
	if reason := c.Case.Excluded; reason != "" {
		r.Outcome, r.Reason, r.Why = Excluded, string(reason), "its summary.json is missing or cannot be read"
		for _, f := range c.Case.Findings {
			if f.Code == finding.CheckFailed && f.Subject == r.Reason {
				r.Why = "the " + r.Reason + " check failed (" + f.Detail + ")"
			}
		}
	} else if p.draft == nil {
		r.Copied = c.copied
		for _, name := range c.listing.Others {
			r.NotCopied = append(r.NotCopied, finding.Excerpt(name))
		}
	}
	return r
}
