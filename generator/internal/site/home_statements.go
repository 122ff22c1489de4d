package site

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// statedNetworks leaves room for the two other statements, in five.
const statedNetworks = 3

// statements is what the home page says that the catalog shows.
type statements struct {
	Peaks  []peakStatement
	Payoff payoffStatement
	// Newest is nil where no run has a main case.
	Newest *newestStatement
}

// peakStatement gives the best effective bandwidth on one network.
type peakStatement struct {
	cellLabels
	Network catalog.Network
	Case    caseLink
	Value   markedValue
	// OfRate is the value as a percentage of the rate that the network's label states, or empty where it states none.
	OfRate string
}

// payoffStatement counts the cells in which fetching loses, by the newest speed-up of each that is not in doubt.
type payoffStatement struct {
	Cells, Losing int
	// Least is the smallest of those speed-ups, and the rest is where it was measured.
	Least markedValue
	cellLabels
	Network, Choice string
}

// newestStatement says what the newest run changed.
type newestStatement struct {
	stepView
	Better, Worse, Same, Unknown int
	// Against is the run that all its earlier cases belong to, and empty where they belong to several.
	Against string
}

func (s *Site) newStatements(all *analysis.Conclusions) statements {
	return statements{peakStatements(all.Runs), newPayoffStatement(groupPayoffs(all)), s.newNewestStatement(all.Runs)}
}

// peakStatements covers the networks that were measured last, the fastest first.
func peakStatements(runs []*analysis.Run) []peakStatement {
	var labels []string
	byLabel := map[string][]analysis.Case{}
	for _, run := range runs {
		label := run.Record.Network.Label.V
		labels = analysis.AppendNew(labels, label)
		byLabel[label] = append(byLabel[label], where(run.Cases, analysis.Case.IsMain)...)
	}
	bandwidth, _ := catalog.LookupMetric(catalog.EffectiveGbps)
	var peaks []peakStatement
	for _, label := range labels {
		top, candidates := best(byLabel[label], bandwidth)
		if candidates == 0 || len(peaks) == statedNetworks {
			continue
		}
		peak := peakStatement{
			cellLabels: labelsOf(top.Entry), Network: top.Network, Case: linkTo(top),
			Value: marked(top.Entry, bandwidth.ID, metric(top.Metrics, bandwidth.ID).String()),
		}
		if share := catalog.Ratio(top.Metrics.Get(bandwidth.ID), catalog.DeclaredRate(label)); share.Valid {
			peak.OfRate = percent(share.V*100) + "%"
		}
		peaks = append(peaks, peak)
	}
	slices.SortFunc(peaks, func(a, b peakStatement) int { return compareNetworks(a.Network.Label.V, b.Network.Label.V) })
	return peaks
}

func newPayoffStatement(groups []payoffGroup) payoffStatement {
	newest := where(mapped(groups, func(g payoffGroup) analysis.Case { return g[0] }),
		func(p analysis.Case) bool { return p.Trusted(catalog.TTFTSpeedup).Valid })
	if len(newest) == 0 {
		return payoffStatement{}
	}
	least := slices.MinFunc(newest, func(a, b analysis.Case) int {
		return cmp.Compare(a.Metrics[catalog.TTFTSpeedup], b.Metrics[catalog.TTFTSpeedup])
	})
	return payoffStatement{
		Cells: len(newest), Losing: len(where(newest, analysis.Case.Loses)),
		Least:      marked(least.Entry, catalog.TTFTSpeedup, times(least.Metrics.Get(catalog.TTFTSpeedup))),
		cellLabels: labelsOf(least.Entry), Network: least.Network.Label.V, Choice: plain(byConcurrency.value(least)),
	}
}

func (s *Site) newNewestStatement(runs []*analysis.Run) *newestStatement {
	at := slices.IndexFunc(runs, func(run *analysis.Run) bool { return slices.ContainsFunc(run.Cases, analysis.Case.IsMain) })
	if at < 0 {
		return nil
	}
	counts := analysis.CountVerdicts(runs[at].Steps)
	return &newestStatement{
		stepView: s.newStepView(runs[at], analysis.Step), Against: runs[at].Previous,
		Better: counts[analysis.Better], Worse: counts[analysis.Worse], Same: counts[analysis.Same], Unknown: counts[analysis.Unknown],
	}
}

// Judged counts the differences that have a verdict.
func (s *newestStatement) Judged() int { return s.Better + s.Worse + s.Same }
