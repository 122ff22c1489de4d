package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// RunPage is all that a run's page depends on, beside the [Options]. Its JSON serves as a cache key.
// That JSON has no speed-up, but it has the baseline from which each follows.
type RunPage struct {
	Run catalog.Run
	// Note is the run's NOTES.md, which the caller sets.
	Note Prose
	// Telling tells the run from the catalog's others.
	Telling catalog.ConditionList
	// Cases, Families and Previous are those of [analysis.Run].
	Cases    []analysis.Case
	Families []analysis.Family
	Previous string
	Choices  map[string]analysis.BaselineChoice
}

// NewRunPage takes from the conclusions what one run's page shows.
func NewRunPage(all *analysis.Conclusions, run *catalog.Run) RunPage {
	own := all.Run(run.RunID)
	return RunPage{Run: *run, Telling: all.Telling(own), Cases: own.Cases, Families: own.Families, Previous: own.Previous, Choices: all.BaselineChoices(own)}
}

type runView struct {
	page
	Run  runSummary
	Note Prose
	// SetupID is empty for a run without cases, and Previous for one without a run to compare it with.
	SetupID, Previous string
	// Highlights are the best bandwidth and the range of speed-ups, where the run has them.
	Highlights []highlight
	Pooled     []pooledTile
	// Bandwidth has a panel for each prefix share, unless the run has one concurrency. TTFT has one for each concurrency.
	Bandwidth []panel
	// OneBandwidth says that no active bandwidth is drawn.
	OneBandwidth bool
	Matrix       matrixView
	TTFT         []ttftPanel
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
	quantity
	Metric catalog.MetricID
	Cases  int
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
	run := &analysis.Run{
		Record: &in.Run, Stated: catalog.RunConditions(in.Run.Network, in.Run.Conditions, s.options.Factors), Cases: in.Cases, Families: in.Families,
	}
	view := &runView{
		page: s.newPage(catalog.RunPath(in.Run.RunID)+"index", "run"), Run: summarize(&in.Run),
		Note: in.Note, Previous: in.Previous, charts: chart.Set{},
	}
	view.Heading, view.Run.Telling = view.Run.Name, s.options.describeBesideNetwork(in.Telling)
	if len(in.Cases) > 0 {
		view.SetupID = in.Cases[0].SetupID
	}
	matrix := run.Matrix()
	view.addHighlights(matrix)
	view.addBandwidth(matrix, run.LikeCompanions())
	view.Matrix = view.newMatrixView(matrix)
	view.addTTFT(matrix, in.Choices)
	view.addFamilies(run)
	view.Table = newCaseTable(&view.page, caseRows(&in.Run, in.Cases))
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

func (v *runView) addHighlights(matrix []analysis.Case) {
	add := func(code string, c analysis.Case, id catalog.MetricID) {
		q := measure(c.Metrics.Get(id), columnOf(id).Unit)
		v.Highlights = append(v.Highlights, highlight{code, marked(c.Entry, id, q.Value), q.Unit, v.link(c), labelsOf(c.Entry).Cell()})
	}
	if ranked := analysis.Ranked(matrix, catalog.EffectiveGbps); len(ranked) > 0 {
		add("best_bandwidth", ranked[len(ranked)-1], catalog.EffectiveGbps)
	}
	ranked := analysis.Ranked(where(matrix, analysis.Fetched), catalog.TTFTSpeedup)
	if len(ranked) > 0 {
		add("best_speedup", ranked[len(ranked)-1], catalog.TTFTSpeedup)
	}
	if len(ranked) > 1 {
		add("least_speedup", ranked[0], catalog.TTFTSpeedup)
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

// addBandwidth draws the matrix, and beside it the companions that ran under the same conditions. It pools the matrix alone.
func (v *runView) addBandwidth(matrix, companions []analysis.Case) {
	matrix, companions = where(matrix, analysis.Fetched), where(companions, analysis.Fetched)
	cases := slices.Concat(matrix, companions)
	shown := where(bandwidths, func(id catalog.MetricID) bool { return worthShowing(id, cases) })
	basis := map[catalog.MetricID]catalog.MetricID{catalog.EffectiveGbps: catalog.GetWindowS, catalog.GetActiveGbps: catalog.GetActiveUnionS}
	for _, id := range shown {
		if pooled := catalog.Pool(v.Run.Cases, basis[id]); pooled.Cases > 0 {
			v.Pooled = append(v.Pooled, pooledTile{measure(pooled.Gbps, catalog.Gbps), id, pooled.Cases})
		}
	}
	v.OneBandwidth = len(shown) == 1
	panels, letter := byShare, "f"
	if firstVarying(cases, byConcurrency, bySize, byShare) != byConcurrency {
		panels, letter = byConcurrency, "c"
	}
	for _, choice := range slices.Backward(panels.values(cases)) {
		p := panel{Choice: plain(choice)}
		for _, id := range shown {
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
		{"notes", len(v.Note) > 0},
		{"missing", len(v.Run.Excluded)+len(v.Run.Pending) > 0},
		{"bandwidth", len(v.Bandwidth) > 0},
		{"matrix", len(v.Matrix.Grids) > 0},
		{"ttft", len(v.TTFT) > 0},
		{"repeats", len(v.Families) > 0},
		{"cases", len(v.Run.Cases) > 0},
		{"conditions", always},
	}
}
