package site

import (
	"cmp"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

// CasePage is all that a case's page depends on, beside the [Options].
type CasePage struct {
	RunTitle null.String
	// RunCreated is RFC 3339, for a citation's year.
	RunCreated null.String
	Case       *catalog.Case
	// History holds the superseded records, oldest first.
	History []*catalog.Case
	// Hides reports whether a text in the history must not be shown. It may be nil.
	Hides func(text string) bool
	// Files are the other published files in the case's folder.
	Files []catalog.FileDigest
	// Timeline and Explanation may be nil.
	Timeline    *timeline.Timeline
	Explanation *analysis.Explanation
}

type caseView struct {
	page
	Case     *catalog.Case
	RunTitle string
	Cell     cellLabels
	// Setup names the model and the factors, and OtherConditions the rest of the setup and version. The network has a badge.
	// The page cannot pick those that vary in the catalog, since it depends on no other case.
	Setup, OtherConditions lang.Text
	Plan                   []planRow
	// CellMarks are those of the size, concurrency and prefix share in the heading.
	CellMarks markedValue

	Headline  []tile
	Explain   *explainView
	Spread    *spreadView
	Match     matchView
	Timeline  *timelineView
	Volumes   []volumeRow
	Images    []string
	Metrics   []metricRow
	Checks    []catalog.CheckID
	Clocks    []clockRow
	Revisions []revisionRow
	// LostRevisions are those that a link may name and the index no longer has.
	LostRevisions []int
	Cite          citation
	Downloads     []fileRow
	Sources       []fileRow
}

type planRow struct {
	Code string
	markedValue
}

// Case returns a case's pages, its charts.json and the script that carries the same charts.
func (s *Site) Case(in CasePage) ([]Output, error) {
	c := in.Case
	folder := catalog.CasePath(c.RunID, c.CaseID)
	view := newCaseView(s.newPage(folder+"index", "case"), in)

	charts := chart.Set{}
	if volumes := chart.Volumes(c); len(volumes) > 0 {
		charts["bytes"] = chart.Bytes(volumes, c)
		view.Volumes = volumeRows(c, volumes)
	}
	explanation := cmp.Or(in.Explanation, &analysis.Explanation{})
	var err error
	view.Timeline, err = addTimeCharts(charts, in.Timeline, explanation)
	if err != nil {
		return nil, err
	}
	view.Spread = addSpread(charts, c, explanation)
	view.Explain, err = newExplainView(c, explanation, charts)
	if err != nil {
		return nil, err
	}
	// The speed-up is read from the run's partners. Their URL has no version, so that this page depends on no other case.
	view.Scripts = append(view.Scripts, "../"+PartnersScript)

	options, err := charts.Encode()
	if err != nil {
		return nil, err
	}
	portable, err := chart.Portable(options)
	if err != nil {
		return nil, err
	}
	files := []Output{{folder + "charts.json", portable}, view.addScript(chartScript, "mkCharts", options), overlayOutput(c, in.Timeline, explanation)}
	files = append(files, earlierTTFTs(in)...)
	view.Charts = len(charts) > 0
	view.Downloads = fileRows(append([]catalog.FileDigest{describe("charts.json", portable)}, withoutRevisions(in.Files)...))
	view.setSections(view.sections())
	pages, err := view.render("case.html", view)
	return append(pages, files...), err
}

func newCaseView(p page, in CasePage) *caseView {
	c := in.Case
	view := &caseView{
		page: p, Case: c, RunTitle: in.RunTitle.Or(null.Of(c.RunID)).V, Cell: labelsOf(c.Entry()),
		Match: newMatchView(c), Images: images(in.Files), Metrics: metricRows(c), Checks: catalog.CheckIDs,
		Clocks: clockRows(c), Revisions: revisionRows(in), Sources: fileRows(c.Sources),
		LostRevisions: lostRevisions(in), Cite: newCitation(p.Options, in), Headline: headline(c),
	}
	for _, field := range catalog.PlanFields {
		view.Plan = append(view.Plan, planRow{field.Name, planValue(c, field.Name, count(*field.In(&c.Plan)))})
	}
	view.CellMarks = marked(c.Entry(), catalog.NominalHitPct, "")
	view.CellMarks.Corrected = view.CellMarks.Corrected || planValue(c, "input_tokens", "").Corrected || planValue(c, "concurrency", "").Corrected
	var chief, others catalog.ConditionList
	for _, condition := range catalog.RunConditions(c.Network, c.Conditions, p.Factors).In(catalog.InSetup, catalog.InVersion) {
		if _, isFactor := condition.Factor(); isFactor || condition.ID == catalog.ModelID && condition.Value.Valid {
			chief = append(chief, condition)
		} else if condition.Value.Valid && condition.ID != catalog.NetworkID {
			others = append(others, condition)
		}
	}
	view.Setup, view.OtherConditions = p.describe(chief), p.describe(others)
	view.Heading = c.CaseID
	return view
}

func (v *caseView) sections() []section {
	return []section{
		{"explain", always},
		{"timeline", v.Timeline != nil},
		{"spread", v.Spread != nil},
		{"match", always},
		{"bytes", len(v.Volumes) > 0},
		{"images", len(v.Images) > 0},
		{"metrics", always},
		{"checks", always},
		{"conditions", always},
		{"revisions", always},
		{"cite", always},
		{"downloads", always},
	}
}
