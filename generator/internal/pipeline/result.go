package pipeline

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/report"
	"mkcatalog/generator/internal/site"
)

// Result is what a build or a check found.
type Result struct {
	Catalog *catalog.Catalog
	// Runs are the runs whose cases were read, by id. Skipped are the other folders under result/.
	Runs    []*Run
	Skipped []input.Skip
	// Findings concern the workspace as a whole.
	Findings []finding.Finding
	// Outcome is nil unless the site was committed.
	Outcome *release.Outcome

	conclusions *analysis.Conclusions
	notes       *site.Notes
	samples     kvPathSamples
	last        lastBuild
}

// Only returns the part of the result that concerns one run.
func (r *Result) Only(run *Run) *Result { return &Result{Runs: []*Run{run}, last: r.last} }

// Run returns the run with this id, or nil.
func (r *Result) Run(id string) *Run {
	i := slices.IndexFunc(r.Runs, func(run *Run) bool { return run.ID() == id })
	if i < 0 {
		return nil
	}
	return r.Runs[i]
}

// Run is a run with its cases.
type Run struct {
	Source *input.Run
	// Cases are those that the runner accepted, in its order.
	Cases []*Case
	// Findings are those of the run's own files, and those that take several cases to see.
	Findings []finding.Finding
	Verdict  Verdict
}

// ID returns the run's id.
func (r *Run) ID() string { return r.Source.Record.RunID }

// Case is a case that was read, in this build or in an earlier one.
type Case struct {
	Source *input.Case
	Summary
	run   *input.Run
	files stagedFiles

	// Read is false for a case that came from the cache. Such a case has none of the fields below.
	Read bool
	// Revised says that the case's record supersedes an earlier one.
	Revised bool
	// OneTimeFindings compare the case with its published record, so the next build will not repeat them.
	OneTimeFindings []finding.Finding
	lost            loss
	// Readings, Copied and NotCopied say how the files were read, and which would be published. Only a check fills them.
	Readings          []*vocab.Reading
	Copied, NotCopied []string
	survey            *report.CaseSurvey
}

func (c *Case) runID() string { return c.run.Record.RunID }

func (c *Case) ref() string { return catalog.Ref(c.runID(), c.Source.ID) }

// AllFindings returns the case's findings, the one-time ones last.
func (c *Case) AllFindings() []finding.Finding { return slices.Concat(c.Findings, c.OneTimeFindings) }

// Summary is all that stays of a case in memory and in the cache.
type Summary struct {
	Entry catalog.Entry
	// Excluded is empty for a case that is published.
	Excluded   catalog.Reason
	Checks     map[catalog.CheckID]catalog.Verdict
	Unchecked  map[catalog.CheckID]catalog.Gap
	Network    catalog.Network
	Conditions catalog.Conditions
	MACBytes   map[string]catalog.MACBytes
	// Namespace is a hash, and zero for a case without one.
	Namespace cache.Key
	// TaskTrace is the SHA256 of kv_tasks.csv, and empty unless that holds a task.
	TaskTrace string
	Findings  []finding.Finding
}

// Attempt is a case that the runner listed, or that is withdrawn, whether it was read or not.
type Attempt struct {
	CaseID string
	// Excluded is empty for an attempt that is published. Otherwise Why explains it in English.
	Excluded catalog.Reason
	Why      string
	// Case is nil for an attempt that was excluded without being read.
	Case *Case
}

// IsPublished reports whether the attempt goes to the site.
func (a Attempt) IsPublished() bool { return a.Case != nil && a.Excluded == "" }

// Attempts returns the run's attempts by id.
func (r *Run) Attempts() []Attempt {
	var attempts []Attempt
	for _, c := range r.Cases {
		attempts = append(attempts, Attempt{CaseID: c.Source.ID, Excluded: c.Excluded, Why: c.whyExcluded(), Case: c})
	}
	for _, e := range r.Source.Excluded {
		attempts = append(attempts, Attempt{CaseID: e.CaseID, Excluded: e.Reason, Why: e.Why})
	}
	slices.SortStableFunc(attempts, func(a, b Attempt) int { return strings.Compare(a.CaseID, b.CaseID) })
	return attempts
}

func (s Summary) whyExcluded() string {
	if s.Excluded == "" {
		return ""
	}
	for _, f := range s.Findings {
		if f.Code == finding.CheckFailed && f.Subject == string(s.Excluded) {
			return "the " + f.Subject + " check failed (" + f.Detail + ")"
		}
		if f.File == vocab.Summary.Name && s.Excluded == catalog.SummaryUnreadable && f.Code == finding.ResultsAppended {
			return "its summary.json holds several results, one after another"
		}
	}
	return "its summary.json is missing or cannot be read"
}

// Counts sums up a result.
type Counts struct{ Published, Excluded, Read, Warnings int }

// Counts counts the result's cases, and each occurrence of a warning.
func (r *Result) Counts() Counts {
	n := Counts{Excluded: r.excludedFolders(), Warnings: countWarnings(r.Findings)}
	for _, run := range r.Runs {
		n.Warnings += countWarnings(run.Findings)
		n.Excluded += len(run.Source.Excluded)
		for _, c := range run.Cases {
			n.Warnings += countWarnings(c.AllFindings())
			if c.Read {
				n.Read++
			}
			if c.Excluded == "" {
				n.Published++
			} else {
				n.Excluded++
			}
		}
	}
	return n
}

// excludedFolders counts the folders under result/ that would be runs under a better name.
func (r *Result) excludedFolders() int {
	n := 0
	for _, skip := range r.Skipped {
		if skip.Reason != "" {
			n++
		}
	}
	return n
}

// casesOf returns the cases of all runs.
func casesOf(runs []*Run) []*Case {
	var cases []*Case
	for _, run := range runs {
		cases = append(cases, run.Cases...)
	}
	return cases
}
