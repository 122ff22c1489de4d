package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

type matrixView struct {
	Metrics []metricColumn
	// Rows and Columns are the axes of every grid.
	Rows, Columns *axis
	Headings      []fixedValue
	// Grids has one grid for each value of the third axis, the highest first.
	Grids []matrixGrid
}

type matrixGrid struct {
	Choice string
	Fixed  fixedValue
	Rows   []matrixRow
}

type matrixRow struct {
	Label string
	// Cells holds, for each column, every case that has it.
	Cells [][]matrixCase
}

// matrixCase is a published case, or else a vacancy, whose Status says why it is one.
type matrixCase struct {
	*shownCase
	// greatest holds the run's greatest values, and best the best ones of the case's row.
	greatest, best catalog.Metrics
}

// Heat returns a value as a percentage of the run's greatest.
func (c matrixCase) Heat(id catalog.MetricID) int {
	return int(100 * max(0, catalog.Ratio(c.Trusted(id), c.greatest.Get(id)).V))
}

// IsBest reports whether a value is the best of its row.
func (c matrixCase) IsBest(id catalog.MetricID) bool {
	return c.IsSound() && c.best.Get(id).Valid && c.best.Get(id) == c.Trusted(id)
}

// matrixAxes lays a run out so that its columns vary, and says which axis is left for the choice of grid.
func matrixAxes(cases []analysis.Case) (rows, columns, grids *axis) {
	switch firstVarying(cases, byConcurrency, byShare, bySize) {
	case byShare:
		return bySize, byShare, byConcurrency
	case bySize:
		return byShare, bySize, byConcurrency
	}
	return bySize, byConcurrency, byShare
}

// sparsest is the most cells that a matrix may have for each planned case. Scattered cases are better read as a list.
const sparsest = 16

func newMatrixView(cases []analysis.Case, vacancies []catalog.Vacancy) matrixView {
	planned := slices.Concat(cases, mapped(vacancies, func(v catalog.Vacancy) analysis.Case {
		plan := catalog.Plan{InputTokens: null.Of(v.InputTokens), Concurrency: null.Of(v.Concurrency)}
		return analysis.Case{Entry: catalog.Entry{Status: v.State, Plan: plan, Metrics: catalog.Metrics{catalog.NominalHitPct: v.NominalHitPct}}}
	}))
	rows, columns, grids := matrixAxes(planned)
	rowValues, columnValues, gridValues := rows.values(planned), columns.values(planned), grids.values(planned)
	if len(cases) == 0 || len(rowValues)*len(columnValues)*len(gridValues) > sparsest*len(planned) {
		return matrixView{}
	}
	view := matrixView{Metrics: metricColumns(catalog.Matrix, cases), Rows: rows, Columns: columns, Headings: mapped(columnValues, columns.fixed)}
	greatest, inRow := catalog.Metrics{}, map[[2]float64][]analysis.Case{}
	for _, c := range planned {
		at := [2]float64{grids.value(c), rows.value(c)}
		inRow[at] = append(inRow[at], c)
		for _, m := range view.Metrics {
			greatest[m.ID] = max(greatest[m.ID], c.Trusted(m.ID).V)
		}
	}
	for _, choice := range slices.Backward(gridValues) {
		grid := matrixGrid{Choice: plain(choice), Fixed: grids.fixed(choice)}
		for _, rowValue := range rowValues {
			row, members := matrixRow{rows.label(rowValue), make([][]matrixCase, len(columnValues))}, inRow[[2]float64{choice, rowValue}]
			best := bestValues(members, view.Metrics)
			for _, c := range members {
				at, _ := slices.BinarySearch(columnValues, columns.value(c))
				row.Cells[at] = append(row.Cells[at], matrixCase{showCase(c), greatest, best})
			}
			grid.Rows = append(grid.Rows, row)
		}
		view.Grids = append(view.Grids, grid)
	}
	return view
}

// bestValues returns the best value of each metric that has a better side, and at least two cases to choose from.
func bestValues(cases []analysis.Case, metrics []metricColumn) catalog.Metrics {
	best := catalog.Metrics{}
	for _, m := range metrics {
		if ranked := analysis.Ranked(cases, m.ID); len(ranked) > 1 && m.Better == catalog.Higher {
			best[m.ID] = ranked[len(ranked)-1].Metrics[m.ID]
		} else if len(ranked) > 1 && m.Better == catalog.Lower {
			best[m.ID] = ranked[0].Metrics[m.ID]
		}
	}
	return best
}
