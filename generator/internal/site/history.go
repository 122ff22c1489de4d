package site

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// historyView is the page that follows each cell on each network through the runs.
type historyView struct {
	page
	Metrics  []catalog.Metric
	Networks []trackGroup
	// Default is the key of the track that is drawn first, and DefaultMetric its metric.
	Default       string
	DefaultMetric catalog.MetricID
	// Steps are the runs that changed something beyond noise, the newest first.
	Steps []stepView
	// Judged and Unjudged count the differences between successive measurements that have a verdict, and that have none.
	Judged, Unjudged int
}

type trackGroup struct {
	Network string
	Tracks  []choice
}

// stepView is what one run changed.
type stepView struct {
	Run         runSummary
	Differences []differenceView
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
	Query       string
	track       string
	// size is how far the ratio is from 1, in either direction.
	size float64
}

// trackData is a track in history.js, which assets/js/history.js draws. The values come from catalog.js.
type trackData struct {
	Key    string      `json:"key"`
	Points []pointData `json:"points"`
}

type pointData struct {
	Ref string `json:"ref"`
	// Differences holds the conditions that changed since the point before.
	Differences []catalog.Difference `json:"differences,omitempty"`
	// Verdicts holds the changes beyond noise.
	Verdicts map[catalog.MetricID]analysis.Verdict `json:"verdicts,omitempty"`
}

// trackKey names a track in the URL.
func trackKey(c analysis.Case) string {
	return strings.Join([]string{c.Network.Label.V, plain(bySize.value(c)), plain(byConcurrency.value(c)), plain(byShare.value(c))}, ":")
}

func (s *Site) historyPage(runs []runSummary, history analysis.History, catalogScripts []string) ([]Output, error) {
	view := &historyView{page: s.newPage("history", "history"), Metrics: catalog.ShownIn(catalog.PairTable)}
	view.Scripts, view.Charts = slices.Clone(catalogScripts), len(history.Tracks) > 0
	for _, run := range runs {
		step := history.Steps[run.RunID]
		view.Judged += step.Count(analysis.Better) + step.Count(analysis.Worse) + step.Count(analysis.Same)
		view.Unjudged += step.Count(analysis.Unknown)
		if shown := newStepView(run, step); len(shown.Changes) > 0 {
			view.Steps = append(view.Steps, shown)
		}
	}
	tracks := view.addTracks(history)
	data := view.addScript("history.js", "mkHistory", mustJSON(tracks))
	view.setSections([]section{{"over_time", always}, {"changes", len(tracks) > 0}})
	pages, err := view.render("history.html", view)
	return append(pages, data), err
}

// addTracks offers every track, and starts with the one that changed last, or else with the longest that fetched KV.
func (v *historyView) addTracks(history analysis.History) []trackData {
	verdicts := verdictsByCase(history)
	tracks := slices.Clone(history.Tracks)
	slices.SortStableFunc(tracks, func(a, b analysis.Track) int { return compareNetworks(a.Network, b.Network) })
	data, longest := []trackData{}, -1
	for i, track := range tracks {
		if i == 0 || track.Network != tracks[i-1].Network {
			v.Networks = append(v.Networks, trackGroup{Network: track.Network})
		}
		first, group := track.Cases[0], &v.Networks[len(v.Networks)-1]
		group.Tracks = append(group.Tracks, choice{trackKey(first), labelsOf(first.Entry).Cell()})
		data = append(data, newTrackData(track, verdicts))
		if fetching := len(where(track.Cases, analysis.Fetched)); fetching > longest {
			v.Default, longest = trackKey(first), fetching
		}
	}
	if len(v.Steps) > 0 {
		v.Default, v.DefaultMetric = v.Steps[0].Changes[0].track, v.Steps[0].Changes[0].Metric
	}
	return data
}

// verdictsByCase gathers the changes beyond noise. Against several earlier cases, a loss outweighs a gain.
func verdictsByCase(history analysis.History) map[string]map[catalog.MetricID]analysis.Verdict {
	verdicts := map[string]map[catalog.MetricID]analysis.Verdict{}
	for _, step := range history.Steps {
		for _, pair := range step.Pairs {
			ref := pair.B.Ref()
			for id, c := range pair.Changes {
				if !c.Verdict.IsChange() || verdicts[ref][id] == analysis.Worse {
					continue
				}
				if verdicts[ref] == nil {
					verdicts[ref] = map[catalog.MetricID]analysis.Verdict{}
				}
				verdicts[ref][id] = c.Verdict
			}
		}
	}
	return verdicts
}

func newTrackData(track analysis.Track, verdicts map[string]map[catalog.MetricID]analysis.Verdict) trackData {
	data := trackData{Key: trackKey(track.Cases[0])}
	for i, c := range track.Cases {
		point := pointData{Ref: c.Ref(), Verdicts: verdicts[c.Ref()]}
		if i > 0 {
			point.Differences = analysis.Pair{A: track.Cases[i-1], B: c}.Differences()
		}
		data.Points = append(data.Points, point)
	}
	return data
}

// newStepView lists a run's changes: the losses first, and the largest of each kind first.
func newStepView(run runSummary, step analysis.Comparison) stepView {
	view := stepView{Run: run}
	var differences []catalog.Difference
	for _, pair := range step.Pairs {
		before := len(view.Changes)
		for _, m := range step.Metrics {
			if c := pair.Changes[m.ID]; c.Verdict.IsChange() {
				view.Changes = append(view.Changes, newChangeView(pair, m))
			}
		}
		if len(view.Changes) > before {
			differences = analysis.AppendNew(differences, pair.Differences()...)
		}
	}
	view.Differences = differenceViews(differences)
	slices.SortStableFunc(view.Changes, func(a, b changeView) int {
		return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(b.size, a.size))
	})
	return view
}

func newChangeView(pair analysis.Pair, m catalog.Metric) changeView {
	c := pair.Changes[m.ID]
	return changeView{
		cellLabels: labelsOf(pair.B.Entry), Metric: m.ID, Verdict: c.Verdict, A: linkTo(pair.A), B: linkTo(pair.B),
		Before: marked(pair.A.Entry, m.ID, measure(c.A, m.Unit).String()), Now: marked(pair.B.Entry, m.ID, measure(c.B, m.Unit).String()),
		Change: change(c.Ratio), Query: url.Values{"cell": {trackKey(pair.B)}, "metric": {string(m.ID)}}.Encode(),
		track: trackKey(pair.B), size: math.Abs(math.Log(c.Ratio.V)),
	}
}
