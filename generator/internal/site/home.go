package site

import (
	"cmp"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// recentRuns is how many runs the home page lists before it folds the rest away.
const recentRuns = 10

type homeView struct {
	page
	// Intro is the note that opens the page, which the caller sets.
	Intro         Prose
	Recent, Older []runSummary
	Cases         int
	Excluded      int
	Statements    statements
	// Sweep is the most telling view of the sweep page. It is empty where no axis varies.
	Sweep   sweepEmbed
	Filters []filter
	Table   *caseTable
}

// runSummary is a run with what it takes to tell how it went.
type runSummary struct {
	*catalog.Run
	// Name is the title, or else the id.
	Name, Folder, Created string
	Warned                int
	// Telling names what, beside its network, tells the run from the others. Only the pages that show it set it.
	Telling lang.Text
}

func summarize(run *catalog.Run) runSummary {
	s := runSummary{
		Run: run, Name: cmp.Or(run.Title.V, run.RunID), Folder: escapePath(catalog.RunPath(run.RunID)),
		Created: minute(run.CreatedAt), Warned: len(run.Warnings),
	}
	for _, e := range run.Cases {
		s.Warned += e.WarningCount
	}
	return s
}

// describeBesideNetwork words conditions for a place that shows the network already.
func (o Options) describeBesideNetwork(conditions catalog.ConditionList) lang.Text {
	return o.describe(conditions.Where(func(c catalog.Condition) bool { return c.ID != catalog.NetworkID }))
}

func (s *Site) newHomeView(all *analysis.Conclusions, runs []runSummary, rows []caseRow) *homeView {
	recent := min(recentRuns, len(runs))
	v := &homeView{
		page: s.newPage("index", "home"), Recent: runs[:recent], Older: runs[recent:], Cases: len(rows),
	}
	v.Table = newCaseTable(&v.page, rows)
	v.Table.Runs = map[string]runSummary{}
	for i, run := range all.Runs {
		runs[i].Telling = s.options.describeBesideNetwork(all.Telling(run))
		v.Table.Runs[run.Record.RunID] = runs[i]
		v.Excluded += runs[i].Verdict().Excluded
	}
	v.Sweep, _ = embedSweep(all, nil) // without a query, the only error is that there is nothing to draw
	v.Filters, v.Statements = s.options.filters(all, rows), s.options.newStatements(all)
	return v
}

// pages returns the home page in each language.
func (v *homeView) pages() ([]Output, error) {
	v.Charts = v.Sweep.Data != "" || v.Intro.HasCharts()
	v.setSections([]section{
		{"shows", v.Cases > 0}, {"overview", v.Sweep.Data != ""}, {"setups", v.Statements.InTable()}, {"runs", always}, {"cases", always},
	})
	return v.render("home.html", v)
}

// part is what the template of one run or one statement needs.
type part struct {
	It  any
	Ext string
}

// With pairs a value with the page, since a template takes only one argument.
func (v *homeView) With(it any) part { return part{it, v.Ext} }
