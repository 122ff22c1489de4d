package pipeline

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input"
)

// vacancies places a run's unpublished main cases in its matrix, where the plan or the id gives their cell.
func vacancies(source *input.Run, record catalog.Run) []catalog.Vacancy {
	var found []catalog.Vacancy
	add := func(caseID, state string) {
		planned := source.PlanOf(caseID)
		size, concurrency, prefix := planned.Plan.InputTokens, planned.Plan.Concurrency, planned.NominalPct
		if !record.Withdrawn && planned.Role == catalog.Main && size.Valid && concurrency.Valid && prefix.Valid {
			found = append(found, catalog.Vacancy{CaseID: caseID, InputTokens: size.V, Concurrency: concurrency.V, NominalHitPct: prefix.V, State: state})
		}
	}
	for _, e := range record.Excluded {
		if e.Reason == catalog.Withdrawn {
			add(e.CaseID, "withdrawn")
		} else if !e.ReplacedBy.Valid {
			add(e.CaseID, "excluded")
		}
	}
	for _, id := range record.Pending {
		add(id, "pending")
	}
	return found
}
