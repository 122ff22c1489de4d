package site

import (
	"errors"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// Catalog returns the pages that show all runs, with their data and catalog.csv.
func (s *Site) Catalog(c *catalog.Catalog) ([]Output, error) {
	baselines, repeats := analysis.NewBaselines(c), analysis.NewRepeats(c)
	payoffs, history := groupPayoffs(analysis.Payoffs(c, baselines)), analysis.NewHistory(c, repeats)
	var runs []runSummary
	var rows []caseRow
	for i := range c.Runs {
		run := &c.Runs[i]
		runs = append(runs, summarize(run))
		rows = append(rows, caseRows(run, baselinesOf(run, baselines))...)
	}

	home := s.newHomeView(runs, rows)
	home.Filters, home.Statements = filters(c, rows), newStatements(runs, payoffs, history)
	data := home.addScript("catalog.js", "mkCatalog", scriptData(rows, repeats))
	catalogScripts := slices.Clone(home.Scripts)

	homePages, homeErr := home.pages()
	comparePages, compareErr := s.comparePage(runs, catalogScripts)
	payoffPages, payoffErr := s.payoffPage(payoffs)
	historyPages, historyErr := s.historyPage(runs, history, catalogScripts)
	files := slices.Concat(homePages, comparePages, payoffPages, historyPages, []Output{data, {"catalog.csv", spreadsheet(rows)}})
	return files, errors.Join(homeErr, compareErr, payoffErr, historyErr)
}
