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
	Cells []matrixCell
}

type matrixCell struct {
	Cases []matrixCase
	// Vacancy says why a cell that was planned has no case.
	Vacancy string
}

type matrixCase struct {
	caseLink
	Values []matrixValue
}

type matrixValue struct {
	Metric catalog.MetricID
	Value  markedValue
	// Heat is the value as a percentage of the run's greatest.
	Heat int
	// Best marks the best value of its row.
	Best bool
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

func (v *runView) newMatrixView(cases []analysis.Case) matrixView {
	planned := slices.Clone(cases)
	for _, vacancy := range v.Run.Vacancies {
		planned = append(planned, analysis.Case{Entry: catalog.Entry{
			Plan:    catalog.Plan{InputTokens: null.Of(vacancy.InputTokens), Concurrency: null.Of(vacancy.Concurrency)},
			Metrics: catalog.Metrics{catalog.NominalHitPct: vacancy.NominalHitPct},
		}})
	}
	rows, columns, grids := matrixAxes(planned)
	rowValues, columnValues, gridValues := rows.values(planned), columns.values(planned), grids.values(planned)
	if len(cases) == 0 || len(rowValues)*len(columnValues)*len(gridValues) > sparsest*len(planned) {
		return matrixView{}
	}
	inRow, vacancies := map[[2]float64][]analysis.Case{}, map[[3]float64]string{}
	for i, c := range planned {
		if i < len(cases) {
			inRow[[2]float64{grids.value(c), rows.value(c)}] = append(inRow[[2]float64{grids.value(c), rows.value(c)}], c)
		} else {
			vacancies[[3]float64{grids.value(c), rows.value(c), columns.value(c)}] = v.Run.Vacancies[i-len(cases)].State
		}
	}

	view := matrixView{Metrics: metricColumns(catalog.Matrix, cases), Rows: rows, Columns: columns, Headings: mapped(columnValues, columns.fixed)}
	greatest := catalog.Metrics{}
	for _, c := range cases {
		for _, m := range view.Metrics {
			greatest[m.ID] = max(greatest[m.ID], c.Trusted(m.ID).V)
		}
	}
	for _, choice := range slices.Backward(gridValues) {
		grid := matrixGrid{Choice: plain(choice), Fixed: grids.fixed(choice)}
		for _, rowValue := range rowValues {
			row := matrixRow{rows.label(rowValue), mapped(columnValues, func(columnValue float64) matrixCell {
				return matrixCell{Vacancy: vacancies[[3]float64{choice, rowValue, columnValue}]}
			})}
			members := inRow[[2]float64{choice, rowValue}]
			best := bestValues(members, view.Metrics)
			for _, c := range members {
				at, _ := slices.BinarySearch(columnValues, columns.value(c))
				row.Cells[at].Cases = append(row.Cells[at].Cases, matrixCase{v.link(c), mapped(view.Metrics, func(m metricColumn) matrixValue {
					heat := max(0, catalog.Ratio(c.Trusted(m.ID), greatest.Get(m.ID)).V)
					isBest := c.IsSound() && best.Get(m.ID).Valid && best.Get(m.ID) == c.Trusted(m.ID)
					return matrixValue{m.ID, marked(c.Entry, m.ID, metric(c.Metrics, m.ID).String()), int(heat * 100), isBest}
				})})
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
