package site

import (
	"bytes"
	"html/template"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// RunPage is all that a run's page depends on, beside the [Options]. Its JSON serves as a cache key.
type RunPage struct {
	Run catalog.Run
	// Notes is the run's NOTES.md.
	Notes []byte
	// Baselines are the 0% cases that the run's TTFTs are measured against, its own or borrowed.
	Baselines []RunCase
	Families  []Family
}

// NewRunPage takes from the catalog what one run's page shows.
func NewRunPage(c *catalog.Catalog, run *catalog.Run, notesMarkdown []byte) RunPage {
	in := RunPage{Run: *run, Notes: notesMarkdown, Families: families(c, run)}
	byCell := baselines(c, run)
	for _, at := range slices.SortedFunc(maps.Keys(byCell), cell.compare) {
		in.Baselines = append(in.Baselines, byCell[at]...)
	}
	return in
}

type runView struct {
	page
	Run     runSummary
	Caption chart.Label
	Pooled  []pooledTile
	// Bandwidth has a panel for each prefix share, and TTFT one for each concurrency.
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
	notes  []byte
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
}

// Run returns a run's pages and their charts.
func (s *Site) Run(in RunPage) ([]Output, error) {
	run := &in.Run
	view := &runView{
		page: s.newPage(catalog.RunPath(run.RunID)+"index", "run"), Run: summarize(run),
		Caption: caption(run.RunID, run.Network, run.Conditions), charts: chart.Set{}, notes: in.Notes,
	}
	view.Heading = view.Run.Name
	byCell := map[cell][]RunCase{}
	for _, b := range in.Baselines {
		byCell[cellOf(b.Entry)] = append(byCell[cellOf(b.Entry)], b)
	}
	main := where(placed(runCases(run)), RunCase.InMatrix)
	view.addPooled(run)
	view.addBandwidth(main, in.Families)
	view.Matrix = newMatrixView(main)
	view.addTTFT(main, byCell)
	view.addFamilies(in.Families)
	view.Table = &caseTable{page: &view.page, rows: caseRows(run, byCell)}
	view.setSections(view.sections())

	options, err := view.charts.Encode()
	if err != nil {
		return nil, err
	}
	data := view.addScript(chartScript, "mkCharts", options)
	view.Charts = len(view.charts) > 0
	pages, err := view.render("run.html", view)
	return append(pages, data), err
}

func (v *runView) addPooled(run *catalog.Run) {
	for i, basis := range []catalog.MetricID{catalog.GetWindowS, catalog.GetActiveUnionS} {
		pooled := catalog.Pool(run.Cases, basis)
		v.Pooled = append(v.Pooled, pooledTile{labelled{string(bandwidths[i]), measure(pooled.Gbps, catalog.Gbps)}, pooled.Cases})
	}
}

// addFigure appends a plot's figure, unless it would be empty.
func (v *runView) addFigure(figures []figure, id string, m catalog.MetricID, p *chart.Plot) []figure {
	if len(p.Values()) == 0 {
		return figures
	}
	v.charts[id] = p.Option()
	return append(figures, figure{id, m})
}

// addBandwidth draws the main cases, and beside them the companions that ran under the same conditions.
func (v *runView) addBandwidth(main []RunCase, families []Family) {
	cases, own, seen := slices.Clone(main), v.Run.Setup(catalog.Entry{}), map[string]bool{}
	for _, f := range families {
		for _, c := range f.Companions {
			if !seen[c.ref()] && len(catalog.Differing(catalog.ForRepeats, own, c.setup())) == 0 {
				seen[c.ref()] = true
				cases = append(cases, c)
			}
		}
	}
	cases = placed(cases)
	for _, share := range slices.Backward(distinct(cases, shareOf)) {
		p := panel{Choice: plain(share)}
		shown := where(cases, func(c RunCase) bool { return shareOf(c) == share })
		for _, id := range bandwidths {
			p.Figures = v.addFigure(p.Figures, string(id)+"-f"+p.Choice, id, bandwidthPlot(shown, id, v.Run.Network))
		}
		if len(p.Figures) > 0 {
			v.Bandwidth = append(v.Bandwidth, p)
		}
	}
}

func (v *runView) sections() []section {
	return []section{
		{"missing", len(v.Run.Excluded)+len(v.Run.Pending) > 0},
		{"bandwidth", len(v.Bandwidth) > 0},
		{"matrix", len(v.Matrix.Grids) > 0},
		{"ttft", len(v.TTFT) > 0},
		{"repeats", len(v.Families) > 0},
		{"cases", len(v.Run.Cases) > 0},
		{"conditions", always},
		{"notes", len(bytes.TrimSpace(v.notes)) > 0},
	}
}

// RunNotes renders the run's NOTES.md, whose links may lead to the run's published cases.
func (v *runView) RunNotes() (template.HTML, error) {
	notes := parseMarkdown(v.notes, v.Sections)
	return notes.html(2, func(target, _ string) string {
		id := strings.TrimSuffix(target, "/index.html")
		if !slices.ContainsFunc(v.Run.Cases, func(e catalog.Entry) bool { return e.CaseID == id }) {
			return ""
		}
		return escapePath(id) + "/index" + v.Ext
	})
}
