package generator

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
)

// assemble gathers the cases into the catalog, and adds the warnings that take more than one case to see.
// Those belong to the run, so that a case's record does not change when another case arrives.
func (p *pipeline) assemble(context.Context) error {
	p.catalog = &catalog.Catalog{SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy}
	for _, run := range p.workspace.Runs {
		p.catalog.Runs = append(p.catalog.Runs, runRecord(run, p.casesOf(run)))
	}
	p.checkNamespaces()
	p.checkRepeats()
	p.checkAttempts()
	for i, run := range p.workspace.Runs {
		p.catalog.Runs[i].Warnings = slices.DeleteFunc(append([]finding.Finding{}, run.Findings...), finding.Finding.IsNotice)
	}
	slices.SortStableFunc(p.catalog.Runs, func(a, b catalog.Run) int {
		return cmp.Or(createdAt(b).Compare(createdAt(a)), strings.Compare(b.RunID, a.RunID))
	})
	p.chooseSamples()
	return nil
}

func runRecord(run *input.Run, cases []*caseWork) catalog.Run {
	record := run.Record
	record.Cases, record.Excluded = []catalog.Entry{}, []catalog.Exclusion{}
	for _, e := range run.Excluded {
		record.Excluded = append(record.Excluded, e.Exclusion)
	}
	for _, c := range cases {
		if c.Case.Excluded == "" {
			record.Cases = append(record.Cases, c.Case.Entry)
		} else {
			record.Excluded = append(record.Excluded, catalog.Exclusion{CaseID: c.source.ID, Reason: c.Case.Excluded})
		}
	}
	slices.SortFunc(record.Cases, func(a, b catalog.Entry) int { return strings.Compare(a.CaseID, b.CaseID) })
	slices.SortFunc(record.Excluded, func(a, b catalog.Exclusion) int { return strings.Compare(a.CaseID, b.CaseID) })
	return record
}

// createdAt is the zero time, and so the oldest, for a run without a time.
func createdAt(run catalog.Run) time.Time {
	t, _ := time.Parse(time.RFC3339, run.CreatedAt.V)
	return t
}

func (p *pipeline) checkNamespaces() {
	firstUser := map[cache.Key]*caseWork{}
	for _, c := range p.cases {
		other, used := firstUser[c.Case.Namespace]
		switch {
		case c.Case.Namespace == cache.Key{}:
		case !used:
			firstUser[c.Case.Namespace] = c
		case other.run != c.run || catalog.PlanKey(other.source.ID) != catalog.PlanKey(c.source.ID): // a retry inherits its plan's
			c.run.Findings = append(c.run.Findings,
				finding.NamespaceReused.In(vocab.Manifest.Name).With("case", c.source.ID).With("other", other.ref()))
		}
	}
}

func (p *pipeline) checkAttempts() {
	counted := map[string]*caseWork{}
	for _, c := range p.cases {
		if c.Case.Excluded != "" || !c.Case.Entry.InMatrix() {
			continue
		}
		key := catalog.PlanKey(c.ref())
		if other := counted[key]; other != nil {
			c.run.Findings = append(c.run.Findings,
				finding.AttemptsTwice.In(vocab.SuiteResults.Name).With("case", c.source.ID).With("other", other.source.ID))
		}
		counted[key] = c
	}
}

func (p *pipeline) checkRepeats() {
	for _, c := range p.cases {
		original := c.Case.Entry.RepeatOf
		if !original.Valid || c.Case.Excluded != "" {
			continue
		}
		if runID, _, _ := strings.Cut(original.V, "/"); p.workspace.Run(runID) != nil && !p.reads(runID) {
			continue
		}
		if _, entry := p.catalog.Find(original.V); entry == nil || entry.Path == c.Case.Entry.Path {
			c.run.Findings = append(c.run.Findings,
				finding.RepeatDangling.In(vocab.Manifest.Name).With("case", c.source.ID).With("other", original.V))
		}
	}
}
