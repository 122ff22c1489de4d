package generator

import (
	"path/filepath"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/pipeline"
	"mkcatalog/generator/internal/report"
)

// reportOf puts a result into the released structs. The result is nil if no case could be read.
func reportOf(s *pipeline.Settings, result *pipeline.Result) Report {
	r := Report{Site: s.Layout.Site, Index: s.Layout.Index}
	if result == nil {
		return r
	}
	if o := result.Outcome; o != nil {
		r.Version, r.GeneratedAt = o.Marker.Version, o.Marker.GeneratedAt
		r.FilesWritten, r.FilesRemoved, r.MovedAside = o.Written, o.Removed, o.MovedAside
		r.Page, r.KVPath = filepath.Join(r.Site, "index.html"), filepath.Join(r.Index, pipeline.KVPathFile)
	}
	counts := result.Counts()
	r.Published, r.Excluded, r.Read, r.Warnings = counts.Published, counts.Excluded, counts.Read, counts.Warnings

	for _, run := range result.Runs {
		r.Runs = append(r.Runs, reportRun(run, result.Outcome != nil))
	}
	for _, skip := range result.Skipped {
		folder := RunReport{RunID: finding.Excerpt(skip.Name), Outcome: Skipped, Why: skip.Why}
		if skip.Reason != "" {
			folder.Outcome = Excluded
		}
		r.Runs = append(r.Runs, folder)
	}
	slices.SortStableFunc(r.Runs, func(a, b RunReport) int { return strings.Compare(a.RunID, b.RunID) })

	findings, newWarnings := result.GroupFindings()
	findings.Advise(result.Survey())
	r.Findings, r.NewWarnings, r.Paste = reportFindings(findings), reportFindings(newWarnings), findings.Paste(s.Config)
	return r
}

func reportFindings(grouped *report.Findings) (findings []Finding) {
	for _, f := range grouped.Sorted() {
		findings = append(findings, Finding(f))
	}
	return findings
}

func reportRun(run *pipeline.Run, committed bool) RunReport {
	record := run.Source.Record
	r := RunReport{RunID: record.RunID, Outcome: Published, Status: record.Status, Pending: record.Pending}
	if record.Withdrawn || run.Source.Unreadable {
		r.Outcome, r.Why = Excluded, run.Verdict.Missing[0]
	}
	if accepted := run.Verdict.Accepted; accepted.Valid {
		r.Accepted, r.Missing = &accepted.V, run.Verdict.Missing
	}
	for _, attempt := range run.Attempts() {
		r.Cases = append(r.Cases, reportAttempt(run, attempt, committed))
	}
	for _, skip := range run.Source.Skipped {
		r.Cases = append(r.Cases, CaseReport{CaseID: finding.Excerpt(skip.Name), Outcome: Skipped, Why: skip.Why})
	}
	slices.SortStableFunc(r.Cases, func(a, b CaseReport) int { return strings.Compare(a.CaseID, b.CaseID) })
	return r
}

func reportAttempt(run *pipeline.Run, a pipeline.Attempt, committed bool) CaseReport {
	r := CaseReport{CaseID: a.CaseID, Outcome: Skipped, Reason: string(a.Excluded), Why: a.Why, RetriedAs: run.Verdict.RetriedAs(a.CaseID)}
	switch {
	case a.IsPublished():
		r.Outcome = Published
	case a.Excluded != "":
		r.Outcome = Excluded
	}
	if c := a.Case; c != nil {
		r.Revision, r.Revised, r.Copied, r.NotCopied = c.Entry.Revision, c.Revised && committed, c.Copied, c.NotCopied
		for _, id := range catalog.CheckIDs {
			r.Checks = append(r.Checks, CheckReport{string(id), c.CheckResult(id)})
		}
	}
	return r
}
