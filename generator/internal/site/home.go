package site

import (
	"cmp"
	"slices"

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
	Links         []linkCard
	Bandwidths    []catalog.MetricID
	Filters       []filter
	Table         *caseTable
}

// runSummary is a run with what it takes to tell how it went.
type runSummary struct {
	*catalog.Run
	// Name is the title, or else the id.
	Name, Folder, Created string
	Accepted, Warned      int
	// Progress is the accepted cases as a percentage of the planned.
	Progress int64
}

func summarize(run *catalog.Run) runSummary {
	s := runSummary{
		Run: run, Name: cmp.Or(run.Title.V, run.RunID), Folder: escapePath(catalog.RunPath(run.RunID)),
		Created: minute(run.CreatedAt), Warned: len(run.Warnings),
	}
	for _, e := range run.Cases {
		s.Warned += e.WarningCount
		if e.Status == catalog.Accepted {
			s.Accepted++
		}
	}
	if run.Planned.V > 0 {
		s.Progress = min(100, 100*int64(s.Accepted)/run.Planned.V)
	}
	return s
}

// Catalog returns the pages that show all runs, with their data and catalog.csv.
func (s *Site) Catalog(c *catalog.Catalog) ([]Output, error) {
	home := &homeView{page: s.newPage("index", "home"), Bandwidths: bandwidths}
	var rows []caseRow
	for i := range c.Runs {
		run := &c.Runs[i]
		home.Runs = append(home.Runs, summarize(run))
		home.Excluded += len(run.Excluded)
		rows = append(rows, caseRows(run, baselines(c, run))...)
	}
	recent := min(recentRuns, len(home.Runs))
	home.Recent, home.Older = home.Runs[:recent], home.Runs[recent:]
	home.Cases, home.Filters = len(rows), filters(c, rows)
	home.Table = &caseTable{page: &home.page, rows: rows, WithRuns: true}

	options, err := home.addLinks().Encode()
	if err != nil {
		return nil, err
	}
	data := home.addScript("catalog.js", "mkCatalog", scriptData(rows))
	compare := &homeView{page: s.newPage("compare", "compare"), Runs: home.Runs}
	compare.Scripts = slices.Clone(home.Scripts)
	files := []Output{data, home.addScript(chartScript, "mkCharts", options), {"catalog.csv", spreadsheet(rows)}}

	home.Charts = len(home.Links) > 0
	home.setSections([]section{{"runs", always}, {"bandwidth", len(home.Links) > 0}, {"cases", always}})
	homePages, err := home.render("home.html", home)
	if err != nil {
		return nil, err
	}
	comparePages, err := compare.render("compare.html", compare)
	return slices.Concat(homePages, comparePages, files), err
}

// runRow is what the template of one run's row needs.
type runRow struct {
	Run runSummary
	Ext string
}

// With pairs a run with the page, since a template takes only one argument.
func (v *homeView) With(run runSummary) runRow { return runRow{run, v.Ext} }
