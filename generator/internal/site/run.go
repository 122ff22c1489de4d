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
	Cases          []analysis.Case
	Families       []analysis.Family
	Previous       string
	RivalBaselines map[string][]analysis.Case
}

// NewRunPage takes from the conclusions what one run's page shows.
func NewRunPage(all *analysis.Conclusions, run *catalog.Run) RunPage {
	own := all.Run(run.RunID)
	return RunPage{Run: *run, Telling: all.Telling(own), Cases: own.Cases, Families: own.Families, Previous: own.Previous, RivalBaselines: all.RivalBaselines(own)}
}

type runView struct {
	page
	In  RunPage
	Run runSummary
	// Highlights are the best bandwidth and the range of speed-ups, where the run has them.
	Highlights []highlight
	// Bandwidths are the metrics that Bandwidth draws, in a panel for each prefix share unless the run has one concurrency.
	Bandwidths []catalog.MetricID
	Bandwidth  []panel
	Matrix     matrixView
	// TTFT has a panel for each concurrency.
	TTFT []panel
	// CannotBorrow says that a baseline is missing, and that the run records too little to take one from another.
	CannotBorrow  bool
	Families      []familyRows
	FamilyColumns []metricColumn
	FamilyCharts  []figure
	Table         *caseTable

	charts chart.Set
}

// highlight is a figure at the top of the page. Unlike a pooled one, it was measured in an experiment that it names.
type highlight struct {
	Code   string
	Metric catalog.MetricID
	Case   *shownCase
}

// panel is what one choice of a selector shows.
type panel struct {
	Choice  string
	Figures []figure
	Rows    []ttftRow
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
	view := &runView{page: s.newPage(catalog.RunPath(in.Run.RunID)+"index", "run"), In: in, Run: summarize(&in.Run), charts: chart.Set{}}
	view.Heading, view.Run.Telling = view.Run.Name, s.options.describeBesideNetwork(in.Telling)
	matrix := (&analysis.Run{Record: &in.Run, Cases: in.Cases}).Matrix()
	fetchers := where(matrix, analysis.Fetched)
	view.Highlights, view.Matrix = highlights(fetchers), newMatrixView(matrix, in.Run.Vacancies)
	view.addBandwidth(fetchers)
	view.addTTFT(matrix)
	view.addFamilies()
	view.Table = newCaseTable(&view.page, caseRows(&in.Run, in.Cases))
	view.setSections([]section{
		{"notes", len(in.Note) > 0},
		{"missing", len(in.Run.Excluded)+len(in.Run.Pending) > 0},
		{"bandwidth", len(view.Bandwidth) > 0},
		{"matrix", len(view.Matrix.Grids) > 0},
		{"ttft", len(view.TTFT) > 0},
		{"repeats", len(view.Families) > 0},
		{"cases", len(in.Cases) > 0},
		{"conditions", always},
	})

	options, err := view.charts.Encode()
	if err != nil {
		return nil, err
	}
	data := view.addScript(chartScript, "mkCharts", options)
	view.Charts = len(view.charts) > 0 || in.Note.HasCharts()
	pages, err := view.render("run.html", view)
	return append(pages, data), err
}

func highlights(fetchers []analysis.Case) []highlight {
	_, fastest := extremes(fetchers, catalog.EffectiveGbps)
	least, greatest := extremes(fetchers, catalog.TTFTSpeedup)
	all := []highlight{{"best_bandwidth", catalog.EffectiveGbps, fastest}, {"best_speedup", catalog.TTFTSpeedup, greatest}}
	if least != nil && least.Path != greatest.Path {
		all = append(all, highlight{"least_speedup", catalog.TTFTSpeedup, least})
	}
	return where(all, func(h highlight) bool { return h.Case != nil })
}

// Pooled returns one of the Bandwidths over all main cases.
func (v *runView) Pooled(id catalog.MetricID) catalog.Pooled {
	if id == catalog.GetActiveGbps {
		return catalog.Pool(v.Run.Cases, catalog.GetActiveUnionS)
	}
	return catalog.Pool(v.Run.Cases, catalog.GetWindowS)
}

// Gbps words a bandwidth.
func (*runView) Gbps(pooled catalog.Pooled) quantity { return measure(pooled.Gbps, catalog.Gbps) }

// addFigure appends a plot's figure, unless it would be empty.
func (v *runView) addFigure(figures []figure, f figure, p *chart.Plot) []figure {
	if len(p.Values()) == 0 {
		return figures
	}
	v.charts[f.ID] = p.Option()
	return append(figures, f)
}

func (v *runView) addBandwidth(cases []analysis.Case) {
	v.Bandwidths = where(bandwidths, func(id catalog.MetricID) bool { return worthShowing(id, cases) })
	panels, letter := byShare, "f"
	if firstVarying(cases, byConcurrency, bySize, byShare) != byConcurrency {
		panels, letter = byConcurrency, "c"
	}
	for _, choice := range slices.Backward(panels.values(cases)) {
		p := panel{Choice: plain(choice)}
		for _, id := range v.Bandwidths {
			plot, fixed := linkPlot(panels.at(choice, cases), id, v.Run.Network)
			p.Figures = v.addFigure(p.Figures, figure{string(id) + "-" + letter + p.Choice, id, fixed}, plot)
		}
		if len(p.Figures) > 0 {
			v.Bandwidth = append(v.Bandwidth, p)
		}
	}
}
