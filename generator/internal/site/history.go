package site

import (
	"cmp"
	"html/template"
	"math"
	"net/url"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// historyView is the page that follows the cells of one setup at a time through its versions.
type historyView struct {
	page
	Setups []setupHistory
	// Default is the id of the setup that is shown first.
	Default string
}

// setupHistory is what happened in one setup.
type setupHistory struct {
	ID               string
	Name, Conditions lang.Text
	// Steps has a table for each run's steps and one for its drifts, the newest run's first.
	Steps []stepView
	// Changes counts the rows of those tables. Judged and Unjudged count the steps with a verdict, and without.
	Changes, Judged, Unjudged int
}

// stepView is one run's changes of one kind.
type stepView struct {
	Run         runSummary
	Kind        analysis.Kind
	Differences lang.Text
	Changes     []changeView
}

// changeView is one difference beyond noise.
type changeView struct {
	cellLabels
	Metric      catalog.MetricID
	Verdict     analysis.Verdict
	A, B        caseLink
	Before, Now markedValue
	Change      string
	// Query opens the history page on this cell and metric.
	Query template.URL
}

// setupData is a setup in history.js, which assets/js/history.js draws. The values come from catalog.js.
type setupData struct {
	// Cell and Metric are drawn first.
	Cell   string           `json:"cell"`
	Metric catalog.MetricID `json:"metric,omitempty"`
	// Tracks holds each cell's measurements, the oldest first.
	Tracks [][]pointData `json:"tracks"`
}

type pointData struct {
	Ref string `json:"ref"`
	// Differences holds the conditions that changed since the point before.
	Differences []catalog.Difference `json:"differences,omitempty"`
	// Verdicts lacks the metrics that were not judged. It may also hold "noisy", and "drift_better" or "drift_worse".
	Verdicts map[catalog.MetricID]string `json:"verdicts,omitempty"`
}

func (s *Site) historyPage(all *analysis.Conclusions, catalogScripts []string) ([]Output, error) {
	view := &historyView{page: s.newPage("history", "history")}
	data := map[string]setupData{}
	for _, setup := range all.Setups {
		if len(setup.Tracks) > 0 {
			view.Setups, data[setup.ID] = append(view.Setups, s.newSetupHistory(setup)), newSetupData(setup)
		}
	}
	// The page opens on the setup that changed last, or else on the one with the most to show.
	if at := slices.IndexFunc(all.Runs, func(run *analysis.Run) bool { return len(run.Changes) > 0 }); at >= 0 {
		view.Default = all.Runs[at].Setup.ID
	} else if len(view.Setups) > 0 {
		view.Default = slices.MaxFunc(view.Setups, func(a, b setupHistory) int { return a.Judged + a.Unjudged - b.Judged - b.Unjudged }).ID
	}
	view.Scripts, view.Charts = slices.Clone(catalogScripts), len(data) > 0
	script := view.addScript("history.js", "mkHistory", mustJSON(data))
	view.setSections([]section{{"over_time", always}, {"changes", len(data) > 0}})
	pages, err := view.render("history.html", view)
	return append(pages, script), err
}

func (s *Site) newSetupHistory(setup *analysis.Setup) setupHistory {
	h := setupHistory{ID: setup.ID, Name: s.options.setupName(setup), Conditions: s.options.describe(setup.Conditions)}
	for _, run := range setup.Runs {
		counts := analysis.CountVerdicts(run.Steps)
		h.Judged += counts[analysis.Better] + counts[analysis.Worse] + counts[analysis.Same]
		h.Unjudged += counts[analysis.Unknown]
		h.Changes += len(run.Changes)
		for _, kind := range []analysis.Kind{analysis.Step, analysis.Drift} {
			if step := s.newStepView(run, kind); len(step.Changes) > 0 {
				h.Steps = append(h.Steps, step)
			}
		}
	}
	return h
}

// newSetupData starts with the cell that changed last, or else with the longest track that fetched KV.
func newSetupData(setup *analysis.Setup) setupData {
	var data setupData
	verdicts := map[*analysis.Case]map[catalog.MetricID]string{}
	for _, run := range slices.Backward(setup.Runs) {
		for _, step := range run.Steps {
			verdicts[step.B] = map[catalog.MetricID]string{}
			for _, j := range step.Judgements {
				if j.TooNoisy() {
					verdicts[step.B][j.Metric] = "noisy"
				} else if j.Verdict != analysis.Unknown {
					verdicts[step.B][j.Metric] = string(j.Verdict)
				}
			}
		}
		for _, c := range slices.Backward(byImportance(run.Changes)) {
			data.Cell, data.Metric = cellKey(analysis.CellOf(c.B.Entry)), c.Metric
			if c.Kind == analysis.Drift {
				verdicts[c.B][c.Metric] = "drift_" + string(c.Verdict)
			}
		}
	}
	longest := -1
	for _, track := range setup.Tracks {
		points, fetching := make([]pointData, len(track.Cases)), 0
		for i, c := range track.Cases {
			points[i] = pointData{c.Ref(), analysis.Pair{A: track.Cases[max(i-1, 0)], B: c}.Differences(), verdicts[c]}
			if analysis.Fetched(*c) {
				fetching++
			}
		}
		data.Tracks = append(data.Tracks, points)
		if data.Metric == "" && fetching > longest {
			data.Cell, longest = cellKey(track.Cell), fetching
		}
	}
	return data
}

// byImportance puts the losses first, and the largest of each kind first.
func byImportance(changes []analysis.Change) []analysis.Change {
	size := func(c analysis.Change) float64 { return math.Max(c.Ratio.V, 1/c.Ratio.V) }
	return slices.SortedStableFunc(slices.Values(changes), func(a, b analysis.Change) int {
		return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(size(b), size(a)))
	})
}

// newStepView lists a run's changes of one kind, the most important first.
func (s *Site) newStepView(run *analysis.Run, kind analysis.Kind) stepView {
	view := stepView{Run: summarize(run.Record), Kind: kind}
	var differences []catalog.Difference
	for _, c := range byImportance(where(run.Changes, func(c analysis.Change) bool { return c.Kind == kind })) {
		view.Changes = append(view.Changes, changeView{
			cellLabels: labelsOf(c.B.Entry), Metric: c.Metric, Verdict: c.Verdict, A: linkTo(*c.A), B: linkTo(*c.B),
			Before: showCase(*c.A).Value(c.Metric), Now: showCase(*c.B).Value(c.Metric), Change: change(c.Ratio), Query: historyQuery(*c.B, c.Metric),
		})
		differences = analysis.AppendNew(differences, analysis.Pair{A: c.A, B: c.B}.Differences()...)
	}
	view.Differences = s.options.describeDifferences(differences)
	return view
}

// historyQuery opens the history page on one metric of a case's setup and cell.
func historyQuery(c analysis.Case, id catalog.MetricID) template.URL {
	return template.URL(url.Values{"setup": {c.SetupID}, "cell": {cellKey(analysis.CellOf(c.Entry))}, "metric": {string(id)}}.Encode())
}
