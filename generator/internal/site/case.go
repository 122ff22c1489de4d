package site

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/allowlist"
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
	Images    []fileRow
	Metrics   []metricRow
	CheckIDs  []catalog.CheckID
	Revisions []revisionRow
	// LostRevisions are those that a link may name and the index no longer has.
	LostRevisions []int
	// Year is the run's, for a citation.
	Year      string
	Downloads []fileRow
	Sources   []fileRow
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
	explanation := cmp.Or(in.Explanation, &analysis.Explanation{})
	view.Timeline = addTimeCharts(charts, in.Timeline, explanation)
	view.Spread = addSpread(charts, c, explanation)
	view.Explain = newExplainView(c, explanation, charts)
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
	view.Downloads = where(fileRows(append(slices.Clip(in.Files), describe("charts.json", portable))), func(f fileRow) bool {
		return !strings.HasPrefix(f.Name, revisionsFolder) || !strings.HasSuffix(f.Name, ".json") // each revision links to its own
	})
	view.Images = where(view.Downloads, func(f fileRow) bool { return allowlist.IsPicture(f.Name) })
	view.setSections([]section{
		{"explain", always}, {"timeline", view.Timeline != nil}, {"spread", view.Spread != nil}, {"match", always},
		{"bytes", len(c.MACBytes) > 0}, {"images", len(view.Images) > 0},
		{"metrics", always}, {"checks", always}, {"conditions", always}, {"revisions", always}, {"cite", always}, {"downloads", always},
	})
	pages, err := view.render("case.html", view)
	return append(pages, files...), err
}

func newCaseView(p page, in CasePage) *caseView {
	c := in.Case
	view := &caseView{
		page: p, Case: c, RunTitle: in.RunTitle.Or(null.Of(c.RunID)).V, Cell: labelsOf(c.Entry()),
		Match: newMatchView(c), Volumes: volumeRows(c), Metrics: metricRows(c), CheckIDs: catalog.CheckIDs,
		Revisions: revisionRows(in), Sources: fileRows(c.Sources), Headline: headline(c),
	}
	for number := 1; number < c.Revision.Number-len(in.History); number++ {
		view.LostRevisions = append(view.LostRevisions, number)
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
	view.Year, _, _ = strings.Cut(in.RunCreated.V, "-")
	view.Heading = c.CaseID
	return view
}
