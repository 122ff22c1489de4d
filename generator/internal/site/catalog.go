package site

import (
	"errors"
	"slices"

	"mkcatalog/generator/internal/analysis"
)

// Overview returns the pages that show all runs, with their data, catalog.csv and conclusions.json.
func (s *Site) Overview(all *analysis.Conclusions, intro Prose) ([]Output, error) {
	var runs []runSummary
	var rows []caseRow
	for _, run := range all.Runs {
		runs, rows = append(runs, summarize(run.Record)), append(rows, caseRows(run.Record, run.Cases)...)
	}

	home := s.newHomeView(all, runs, rows)
	home.Intro = intro
	data := home.addScript("catalog.js", "mkCatalog", s.scriptData(all, rows))
	catalogScripts := slices.Clone(home.Scripts)

	homePages, homeErr := home.pages()
	comparePages, compareErr := s.comparePage(all, catalogScripts)
	payoffPages, payoffErr := s.payoffPage(all)
	sweepPages, sweepErr := s.sweepPage(all)
	historyPages, historyErr := s.historyPage(all, catalogScripts)
	files := []Output{data, {"catalog.csv", spreadsheet(rows)}, {"conclusions.json", all.JSON()}}
	return slices.Concat(homePages, comparePages, payoffPages, sweepPages, historyPages, files),
		errors.Join(homeErr, compareErr, payoffErr, sweepErr, historyErr)
}
