package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// filter is one selector above the table of cases.
type filter struct {
	// Param names the filter in the URL, and Column is what assets/js/cases.js tests.
	Param, Column string
	Label         lang.Text
	Choices       []choice
	// Hidden is for a filter with nothing to choose. A link may still use it.
	Hidden bool
}

type choice struct {
	Value string
	Label lang.Text
}

// filters returns those of the setup, of each condition, of the cell, the role and the run.
func (o Options) filters(all *analysis.Conclusions, rows []caseRow) []filter {
	words, _ := lang.Site() // no page is rendered if they do not load
	setups := mapped(all.Setups, func(s *analysis.Setup) choice { return choice{s.ID, o.setupName(s)} })
	filters := []filter{{"setup", "setup", words["likeness.setup"], setups, len(setups) < 2}}

	runs := where(all.Runs, func(run *analysis.Run) bool { return run.Setup != nil })
	stated := mapped(runs, func(run *analysis.Run) catalog.ConditionList {
		return run.Stated.In(catalog.InSetup, catalog.InVersion)
	})
	for _, id := range catalog.IDsIn(stated...) {
		values := mapped(stated, func(l catalog.ConditionList) catalog.Condition { return catalog.Condition{ID: id, Value: l.Get(id)} })
		slices.SortFunc(values, analysis.CompareValues)
		values = where(slices.Compact(values), func(c catalog.Condition) bool { return c.Value.Valid })
		choices := mapped(values, func(c catalog.Condition) choice { return choice{c.Value.V, o.conditionValue(id, c.Value)} })
		filters = append(filters, filter{id, id, o.conditionName(id), choices, !slices.Contains(all.Varying, id)})
	}

	cases := mapped(rows, func(r caseRow) analysis.Case { return r.Case })
	along := func(a *axis, least float64) []choice { // a size or a concurrency of 0 is one that is not recorded
		values := where(a.values(cases), func(v float64) bool { return v >= least })
		return mapped(values, func(v float64) choice { return choice{plain(v), lang.Same(a.label(v))} })
	}
	kinds := slices.Compact(slices.Sorted(slices.Values(mapped(rows, func(r caseRow) string { return kind(r.Entry) }))))
	return append(filters,
		filter{"size", "input_tokens", words["field.size"], along(bySize, 1), false},
		filter{"concurrency", "concurrency", words["field.concurrency"], along(byConcurrency, 1), false},
		filter{"prefix", "nominal_hit_pct", words["field.share"], along(byShare, 0), false},
		filter{"role", "kind", words["field.role"], mapped(kinds, func(k string) choice { return choice{k, words["role."+k]} }), false},
		filter{"run", "run_id", words["field.run"], mapped(all.Runs, func(r *analysis.Run) choice { return choice{r.Record.RunID, lang.Same(r.Record.RunID)} }), false},
	)
}
