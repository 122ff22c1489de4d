package site

import (
	"cmp"
	"errors"
	"slices"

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

// Catalog returns the pages that show all runs, with their data and catalog.csv.
func (s *Site) Catalog(c *catalog.Catalog) ([]Output, error) {
	home := &homeView{page: s.newPage("index", "home"), Bandwidths: bandwidths}
	baselines, repeats := analysis.NewBaselines(c), analysis.NewRepeats(c)
	payoffs, history := groupPayoffs(analysis.Payoffs(c, baselines)), analysis.NewHistory(c, repeats)
	var rows []caseRow
	for i := range c.Runs {
		run := &c.Runs[i]
		home.Runs = append(home.Runs, summarize(run))
		home.Excluded += home.Runs[i].Verdict().Excluded
		rows = append(rows, caseRows(run, baselinesOf(run, baselines))...)
	}
	recent := min(recentRuns, len(home.Runs))
	home.Recent, home.Older = home.Runs[:recent], home.Runs[recent:]
	home.Cases, home.Filters = len(rows), filters(c, rows)
	home.Statements = newStatements(home.Runs, payoffs, history)
	home.Table = &caseTable{page: &home.page, rows: rows, WithRuns: true}

	options, err := home.addLinks().Encode()
	if err != nil {
		return nil, err
	}
	data := home.addScript("catalog.js", "mkCatalog", scriptData(rows, repeats))
	catalogScripts := slices.Clone(home.Scripts)
	files := []Output{data, home.addScript(chartScript, "mkCharts", options), {"catalog.csv", spreadsheet(rows)}}

	home.Charts = len(home.Links) > 0
	home.setSections([]section{{"shows", len(rows) > 0}, {"runs", always}, {"bandwidth", len(home.Links) > 0}, {"cases", always}})
	homePages, homeErr := home.render("home.html", home)
	comparePages, compareErr := s.comparePage(home.Runs, catalogScripts)
	payoffPages, payoffErr := s.payoffPage(payoffs)
	historyPages, historyErr := s.historyPage(home.Runs, history, catalogScripts)
	return slices.Concat(homePages, comparePages, payoffPages, historyPages, files), errors.Join(homeErr, compareErr, payoffErr, historyErr)
}

// compareView is the frame of the compare page, which its scripts fill.
type compareView struct {
	page
	Runs []runSummary
}

func (s *Site) comparePage(runs []runSummary, catalogScripts []string) ([]Output, error) {
	view := &compareView{s.newPage("compare", "compare"), runs}
	view.Scripts, view.Charts = catalogScripts, true
	return view.render("compare.html", view)
}

// runRow is what the template of one run's row needs.
type runRow struct {
	Run runSummary
	Ext string
}

// With pairs a run with the page, since a template takes only one argument.
func (v *homeView) With(run runSummary) runRow { return runRow{run, v.Ext} }
