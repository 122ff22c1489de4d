package site

import (
	"cmp"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// recentRuns is how many runs the home page lists before it folds the rest away.
const recentRuns = 10

type homeView struct {
	page
	Recent, Older []runSummary
	Runs          []runSummary
	Cases         int
	Excluded      int
	Statements    statements
	Networks      []networkCard
	Bandwidths    []catalog.MetricID
	Filters       []filter
	Table         *caseTable

	all *analysis.Conclusions
}

// runSummary is a run with what it takes to tell how it went.
type runSummary struct {
	*catalog.Run
	// Name is the title, or else the id.
	Name, Folder, Created string
	Warned                int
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

func (s *Site) newHomeView(all *analysis.Conclusions, runs []runSummary, rows []caseRow) *homeView {
	recent := min(recentRuns, len(runs))
	v := &homeView{
		page: s.newPage("index", "home"), Runs: runs, Recent: runs[:recent], Older: runs[recent:], Cases: len(rows), Bandwidths: bandwidths,
	}
	for _, run := range runs {
		v.Excluded += run.Verdict().Excluded
	}
	v.all, v.Filters, v.Statements = all, filters(all.Catalog, rows), s.newStatements(all)
	v.Table = &caseTable{page: &v.page, rows: rows, WithRuns: true}
	return v
}

// pages returns the home page in each language, and its charts.
func (v *homeView) pages() ([]Output, error) {
	options, err := v.addNetworkCards().Encode()
	if err != nil {
		return nil, err
	}
	data := v.addScript(chartScript, "mkCharts", options)
	v.Charts = len(v.Networks) > 0
	v.setSections([]section{{"shows", v.Cases > 0}, {"runs", always}, {"bandwidth", v.Charts}, {"cases", always}})
	pages, err := v.render("home.html", v)
	return append(pages, data), err
}

// runRow is what the template of one run's row needs.
type runRow struct {
	Run runSummary
	Ext string
}

// With pairs a run with the page, since a template takes only one argument.
func (v *homeView) With(run runSummary) runRow { return runRow{run, v.Ext} }
