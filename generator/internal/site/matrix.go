package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

type matrixView struct {
	Metrics []catalog.MetricID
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

type matrixCase struct {
	Folder, CaseID string
	Values         []matrixValue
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

func newMatrixView(cases []analysis.Case) matrixView {
	metrics := catalog.ShownIn(catalog.Matrix)
	rows, columns, grids := matrixAxes(cases)
	view := matrixView{
		Metrics: mapped(metrics, func(m catalog.Metric) catalog.MetricID { return m.ID }),
		Rows:    rows, Columns: columns, Headings: mapped(columns.values(cases), columns.fixed),
	}
	greatest := catalog.Metrics{}
	for _, c := range cases {
		for _, m := range metrics {
			greatest[m.ID] = max(greatest[m.ID], c.Trusted(m.ID).V)
		}
	}
	for _, choice := range slices.Backward(grids.values(cases)) {
		grid := matrixGrid{Choice: plain(choice), Fixed: grids.fixed(choice)}
		for _, rowValue := range rows.values(cases) {
			inRow := rows.at(rowValue, grids.at(choice, cases))
			row := matrixRow{Label: rows.label(rowValue)}
			for _, columnValue := range columns.values(cases) {
				row.Cells = append(row.Cells, mapped(columns.at(columnValue, inRow), func(c analysis.Case) matrixCase {
					return newMatrixCase(c, metrics, inRow, greatest)
				}))
			}
			grid.Rows = append(grid.Rows, row)
		}
		view.Grids = append(view.Grids, grid)
	}
	return view
}

func newMatrixCase(c analysis.Case, metrics []catalog.Metric, row []analysis.Case, greatest catalog.Metrics) matrixCase {
	return matrixCase{escapePath(c.CaseID), c.CaseID, mapped(metrics, func(m catalog.Metric) matrixValue {
		heat := max(0, catalog.Ratio(c.Trusted(m.ID), greatest.Get(m.ID)).V)
		top, candidates := best(row, m)
		isBest := candidates > 1 && top.Trusted(m.ID) == c.Trusted(m.ID)
		return matrixValue{m.ID, marked(c.Entry, m.ID, metric(c.Metrics, m.ID).String()), int(heat * 100), isBest}
	})}
}

// best returns the first case with the best value of a metric, and how many cases had a value that is not in doubt.
// A metric that is neither better high nor low has no best.
func best(cases []analysis.Case, m catalog.Metric) (top analysis.Case, candidates int) {
	for _, c := range cases {
		value := c.Trusted(m.ID)
		if !value.Valid || m.Better == catalog.Neither {
			continue
		}
		if candidates == 0 || float64(m.Better)*(value.V-top.Metrics[m.ID]) > 0 {
			top = c
		}
		candidates++
	}
	return top, candidates
}
