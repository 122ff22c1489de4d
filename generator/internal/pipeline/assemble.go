package pipeline

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// assemble gathers the cases into the catalog, and adds the warnings that take more than one case to see.
// Those belong to the run, so that a case's record does not change when another case arrives.
func assemble(s *Settings, found *scanned, runs []*Run) *Result {
	for _, run := range runs {
		run.Verdict = judge(run.Source, run.Attempts())
	}
	result := &Result{Catalog: catalogOf(runs, s.Config.Factors), Runs: runs, Findings: slices.Clone(found.Findings)}
	warnOfSharedNamespaces(runs)
	warnOfSharedTraces(runs)
	warnOfMissingOriginals(runs, found, result.Catalog)
	warnOfDoubleAttempts(runs)
	for i, run := range result.Catalog.Runs {
		result.Catalog.Runs[i].Warnings = warningsAmong(result.Run(run.RunID).Findings)
	}
	result.Catalog = publicCatalog(s, found, result.Catalog)
	for _, skip := range found.Skipped {
		if found.reads(skip.Name) {
			result.Skipped = append(result.Skipped, skip)
		}
	}
	if found.only == "" {
		result.samples = chooseSamples(s, result.Catalog, runs)
	}
	result.Findings = append(result.Findings, result.samples.findings()...)
	return result
}

func catalogOf(runs []*Run, factors catalog.FactorKinds) *catalog.Catalog {
	c := &catalog.Catalog{SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy, Factors: factors}
	for _, run := range runs {
		c.Runs = append(c.Runs, runRecord(run))
	}
	slices.SortStableFunc(c.Runs, func(a, b catalog.Run) int {
		return cmp.Or(createdAt(b).Compare(createdAt(a)), strings.Compare(b.RunID, a.RunID))
	})
	return c
}

func runRecord(run *Run) catalog.Run {
	record, verdict := run.Source.Record, run.Verdict
	record.Accepted, record.Fulfilled, record.Shortfalls = verdict.Accepted, verdict.Fulfilled, []catalog.Shortfall{}
	if verdict.Accepted.Is(false) {
		record.Shortfalls = verdict.Shortfalls
	}
	record.Cases, record.Excluded = []catalog.Entry{}, []catalog.Exclusion{}
	for _, attempt := range run.Attempts() {
		replacedBy := null.NonEmpty(verdict.replacedBy[attempt.CaseID])
		if attempt.IsPublished() {
			entry := attempt.Case.Entry
			entry.ReplacedBy = replacedBy
			record.Cases = append(record.Cases, entry)
		} else {
			record.Excluded = append(record.Excluded, catalog.Exclusion{CaseID: attempt.CaseID, Reason: attempt.Excluded, ReplacedBy: replacedBy})
		}
	}
	record.Vacancies = vacancies(run.Source, record)
	adoptCasesConditions(&record, run.Cases)
	return record
}

// adoptCasesConditions gives a run what its manifest lacks, where the files of all its cases say the same.
func adoptCasesConditions(record *catalog.Run, cases []*Case) {
	cases = slices.DeleteFunc(slices.Clone(cases), func(c *Case) bool { return c.Excluded != "" })
	if len(cases) == 0 {
		return
	}
	first := cases[0]
	if !slices.ContainsFunc(cases, func(c *Case) bool { return c.Network != first.Network }) {
		record.Network = first.Network
	}
	// Factors are taken one by one, so that one which varies does not cost the run its model.
	agreed, factors := true, maps.Clone(first.Conditions.Factors)
	for _, c := range cases {
		maps.DeleteFunc(factors, func(name, value string) bool { return c.Conditions.Factors[name] != value })
		other := c.Conditions
		other.Factors = first.Conditions.Factors
		agreed = agreed && reflect.DeepEqual(other, first.Conditions)
	}
	if agreed {
		record.Conditions = first.Conditions
	}
	record.Conditions.Factors = factors
}

// createdAt is the zero time, and so the oldest, for a run without a time.
func createdAt(run catalog.Run) time.Time {
	t, _ := time.Parse(time.RFC3339, run.CreatedAt.V)
	return t
}

// warn adds a finding that sets one of the run's cases against another case.
func (r *Run) warn(f finding.Finding, c *Case, other string) {
	r.Findings = append(r.Findings, f.With("case", c.Source.ID).With("other", other))
}

func warnOfSharedNamespaces(runs []*Run) {
	firstUser := map[cache.Key]*Case{}
	for _, run := range runs {
		for _, c := range run.Cases {
			other, used := firstUser[c.Namespace]
			switch {
			case c.Namespace == cache.Key{}:
			case !used:
				firstUser[c.Namespace] = c
			case catalog.PlanKey(other.ref()) != catalog.PlanKey(c.ref()): // a retry inherits the namespace of its plan entry
				run.warn(finding.NamespaceReused.In(vocab.Manifest.Name), c, other.ref())
			}
		}
	}
}

// warnOfSharedTraces warns the runs of both cases, since nothing tells which of the two has the other's trace.
func warnOfSharedTraces(runs []*Run) {
	type user struct {
		run *Run
		*Case
	}
	firstUser, reused := map[string]user{}, finding.TraceReused.In("")
	for _, run := range runs {
		for _, c := range run.Cases {
			other, used := firstUser[c.TaskTrace]
			switch {
			case c.TaskTrace == "" || c.Excluded != "":
			case !used:
				firstUser[c.TaskTrace] = user{run, c}
			default:
				run.warn(reused, c, other.ref())
				if other.run != run {
					other.run.warn(reused, other.Case, c.ref())
				}
			}
		}
	}
}

func warnOfDoubleAttempts(runs []*Run) {
	for _, run := range runs {
		for _, c := range run.Cases {
			if counted := run.Verdict.replacedBy[c.Source.ID]; counted != "" && c.Excluded == "" {
				run.warn(finding.AttemptsTwice.In(vocab.SuiteResults.Name), c, counted)
			}
		}
	}
}

func warnOfMissingOriginals(runs []*Run, found *scanned, published *catalog.Catalog) {
	for _, run := range runs {
		for _, c := range run.Cases {
			original := c.Entry.RepeatOf
			if !original.Valid || c.Excluded != "" {
				continue
			}
			runID, _ := catalog.SplitRef(original.V)
			if found.Run(runID) != nil && !found.reads(runID) {
				continue
			}
			if _, entry := published.Find(original.V); entry == nil || entry.Path == c.Entry.Path {
				run.warn(finding.RepeatDangling.In(vocab.Manifest.Name), c, original.V)
			}
		}
	}
}
