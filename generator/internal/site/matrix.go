package site

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
)

type matrixView struct {
	Metrics       []catalog.MetricID
	Concurrencies []int64
	// Grids has one grid for each prefix share, the highest first.
	Grids []matrixGrid
}

type matrixGrid struct {
	Choice string
	Rows   []matrixRow
}

type matrixRow struct {
	Size string
	// Cells holds, for each concurrency, every main case that has it.
	Cells [][]matrixCase
}

type matrixCase struct {
	Folder, CaseID string
	Values         []matrixValue
}

type matrixValue struct {
	Metric catalog.MetricID
	Text   string
	// Heat is the value as a percentage of the run's greatest.
	Heat int
}

func newMatrixView(main []RunCase) matrixView {
	metrics := mapped(catalog.ShownIn(catalog.Matrix), func(m catalog.Metric) catalog.MetricID { return m.ID })
	view := matrixView{Metrics: metrics, Concurrencies: distinct(main, concurrencyOf)}
	greatest := catalog.Metrics{}
	for _, c := range main {
		for _, id := range metrics {
			greatest[id] = max(greatest[id], c.Metrics[id])
		}
	}
	sizes := distinct(main, sizeOf)
	for _, share := range slices.Backward(distinct(main, shareOf)) {
		grid := matrixGrid{plain(share), mapped(sizes, func(size int64) matrixRow {
			return matrixRow{catalog.SizeLabel(size), make([][]matrixCase, len(view.Concurrencies))}
		})}
		for _, c := range where(main, func(c RunCase) bool { return shareOf(c) == share }) {
			at := &grid.Rows[slices.Index(sizes, sizeOf(c))].Cells[slices.Index(view.Concurrencies, concurrencyOf(c))]
			*at = append(*at, newMatrixCase(c, metrics, greatest))
		}
		view.Grids = append(view.Grids, grid)
	}
	return view
}

func newMatrixCase(c RunCase, metrics []catalog.MetricID, greatest catalog.Metrics) matrixCase {
	return matrixCase{escapePath(c.CaseID), c.CaseID, mapped(metrics, func(id catalog.MetricID) matrixValue {
		heat := max(0, catalog.Ratio(c.Metrics.Get(id), greatest.Get(id)).V)
		return matrixValue{id, metric(c.Metrics, id).String(), int(heat * 100)}
	})}
}
