package site

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// matrixMetrics are the choices of the size × concurrency matrix. The first is the default.
var matrixMetrics = []catalog.MetricID{
	catalog.EffectiveGbps, catalog.GetActiveGbps, catalog.TTFTMeanS, catalog.GetWindowS,
	catalog.PayloadBytes, catalog.ActualHitPctMin,
}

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
	view := matrixView{Metrics: matrixMetrics, Concurrencies: distinct(main, concurrencyOf)}
	greatest := catalog.Metrics{}
	for _, c := range main {
		for _, id := range matrixMetrics {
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
			*at = append(*at, newMatrixCase(c, greatest))
		}
		view.Grids = append(view.Grids, grid)
	}
	return view
}

func newMatrixCase(c RunCase, greatest catalog.Metrics) matrixCase {
	return matrixCase{escapePath(c.CaseID), c.CaseID, mapped(matrixMetrics, func(id catalog.MetricID) matrixValue {
		heat := max(0, ratio(c.Metrics.Get(id), greatest.Get(id)).V)
		return matrixValue{id, metric(c.Metrics, id).String(), int(heat * 100)}
	})}
}
