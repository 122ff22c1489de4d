package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// RunPage is all that a run's page depends on, beside the [Options]. Its JSON serves as a cache key.
type RunPage struct {
	Run catalog.Run
	// Cases and Matrix are the run's, with what was concluded about them.
	Cases, Matrix []analysis.Case
	// Note is the run's NOTES.md, which the caller sets.
	Note Prose
	// Baselines holds, by case id, the 0% cases that a TTFT is measured against: the run's own, or borrowed ones.
	Baselines map[string][]analysis.Case
	Families  []Family
}

// NewRunPage takes from the catalog what one run's page shows.
func NewRunPage[T *catalog.Catalog | *analysis.Conclusions](from T, run *catalog.Run, _ ...[]byte) RunPage {
	all, concluded := any(from).(*analysis.Conclusions)
	if !concluded {
		all = analysis.Conclude(any(from).(*catalog.Catalog))
	}
	own := all.Run(run.RunID)
	page := RunPage{Run: *run, Cases: own.Cases, Matrix: own.Matrix(), Baselines: map[string][]analysis.Case{}, Families: families(all, run)}
	for _, c := range own.Cases {
		page.Baselines[c.CaseID] = all.BaselinesOf(c)
	}
	return page
}

type runView struct {
	page
	Run  runSummary
	Note Prose
	// Highlights are the best bandwidth and the range of speed-ups, where the run has them.
	Highlights []highlight
	Pooled     []pooledTile
	// Bandwidth has a panel for each prefix share, unless the run has one concurrency. TTFT has one for each concurrency.
	Bandwidth []panel
	Matrix    matrixView
	TTFT      []ttftPanel
	// CannotBorrow says that a baseline is missing, and that the run records too little to take one from another.
	CannotBorrow  bool
	Families      []familyRows
	FamilyColumns []metricColumn
	// FamilyCharts go with Families.
	FamilyCharts []figure
	Table        *caseTable

	charts chart.Set
}

// highlight is a figure at the top of the page. Unlike a pooled one, it was measured in an experiment that it names.
type highlight struct {
	Code  string
	Value markedValue
	Unit  string
	// Case and Cell say where it was measured.
	Case caseLink
	Cell string
}

type pooledTile struct {
	labelled
	Cases int
}

// panel is what one choice of a selector shows.
type panel struct {
	Choice  string
	Figures []figure
}

// figure is the chart of one metric.
type figure struct {
	ID     string
	Metric catalog.MetricID
	// Fixed is what all its cases share, where its caption should say so.
	Fixed fixedValue
}

// Run returns a run's pages and their charts.
func (s *Site) Run(in RunPage) ([]Output, error) {
	run := &in.Run
	view := &runView{
		page: s.newPage(catalog.RunPath(run.RunID)+"index", "run"), Run: summarize(run),
		charts: chart.Set{}, Note: in.Note,
	}
	view.Heading = view.Run.Name
	matrix, rows := in.Matrix, caseRows(run, in.Cases)
	view.addHighlights(matrix, rows)
	view.addPooled(run)
	view.addBandwidth(matrix, in.Families)
	view.Matrix = newMatrixView(matrix)
	view.addTTFT(matrix, in.Baselines)
	view.addFamilies(in.Families)
	view.Table = &caseTable{page: &view.page, rows: rows}
	view.setSections(view.sections())

	options, err := view.charts.Encode()
	if err != nil {
		return nil, err
	}
	data := view.addScript(chartScript, "mkCharts", options)
	view.Charts = len(view.charts) > 0 || in.Note.HasCharts()
	pages, err := view.render("run.html", view)
	return append(pages, data), err
}

func (v *runView) addHighlights(matrix []analysis.Case, rows []caseRow) {
	add := func(code string, cases []analysis.Case, m catalog.Metric) {
		if top, candidates := best(cases, m); candidates > 0 {
			q := measure(top.Metrics.Get(m.ID), m.Unit)
			v.Highlights = append(v.Highlights, highlight{code, marked(top.Entry, m.ID, q.Value), q.Unit, v.link(top), labelsOf(top.Entry).Cell()})
		}
	}
	add("best_bandwidth", matrix, catalog.Metric{ID: catalog.EffectiveGbps, Unit: catalog.Gbps, Better: catalog.Higher})
	fetchers := where(mapped(rows, func(r caseRow) analysis.Case { return r.Case }), analysis.Fetched)
	greatest := catalog.Metric{ID: catalog.TTFTSpeedup, Unit: catalog.Times, Better: catalog.Higher}
	add("best_speedup", fetchers, greatest)
	if _, candidates := best(fetchers, greatest); candidates > 1 {
		add("least_speedup", fetchers, catalog.Metric{ID: catalog.TTFTSpeedup, Unit: catalog.Times, Better: catalog.Lower})
	}
}

func (v *runView) addPooled(run *catalog.Run) {
	for i, basis := range []catalog.MetricID{catalog.GetWindowS, catalog.GetActiveUnionS} {
		if pooled := catalog.Pool(run.Cases, basis); pooled.Cases > 0 {
			v.Pooled = append(v.Pooled, pooledTile{labelled{Code: string(bandwidths[i]), quantity: measure(pooled.Gbps, catalog.Gbps)}, pooled.Cases})
		}
	}
}

// addFigure appends a plot's figure, unless it would be empty.
func (v *runView) addFigure(figures []figure, f figure, p *chart.Plot) []figure {
	if len(p.Values()) == 0 {
		return figures
	}
	v.charts[f.ID] = p.Option()
	return append(figures, f)
}

// addBandwidth draws the matrix, and beside it the companions that ran under the same conditions.
func (v *runView) addBandwidth(matrix []analysis.Case, families []Family) {
	companions := where(likeCompanions(catalog.RunConditions(v.Run.Network, v.Run.Conditions, v.Factors), matrix, families), analysis.Fetched)
	matrix = where(matrix, analysis.Fetched)
	cases := slices.Concat(matrix, companions)
	panels, letter := byShare, "f"
	if firstVarying(cases, byConcurrency, bySize, byShare) != byConcurrency {
		panels, letter = byConcurrency, "c"
	}
	for _, choice := range slices.Backward(panels.values(cases)) {
		p := panel{Choice: plain(choice)}
		for _, id := range bandwidths {
			plot, fixed := bandwidthPlot(panels.at(choice, matrix), panels.at(choice, companions), id, v.Run.Network)
			p.Figures = v.addFigure(p.Figures, figure{string(id) + "-" + letter + p.Choice, id, fixed}, plot)
		}
		if len(p.Figures) > 0 {
			v.Bandwidth = append(v.Bandwidth, p)
		}
	}
}

func (v *runView) sections() []section {
	return []section{
		{"notes", v.Note != nil},
		{"missing", len(v.Run.Excluded)+len(v.Run.Pending) > 0},
		{"bandwidth", len(v.Bandwidth) > 0},
		{"matrix", len(v.Matrix.Grids) > 0},
		{"ttft", len(v.TTFT) > 0},
		{"repeats", len(v.Families) > 0},
		{"cases", len(v.Run.Cases) > 0},
		{"conditions", always},
	}
}
