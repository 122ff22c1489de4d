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

func newStatements(runs []runSummary, payoffs []payoffGroup, history analysis.History) statements {
	return statements{peakStatements(runs), newPayoffStatement(payoffs), newNewestStatement(runs, history)}
}

// peakStatements covers the networks that were measured last, the fastest first.
func peakStatements(runs []runSummary) []peakStatement {
	var labels []string
	byLabel := map[string][]analysis.Case{}
	for _, run := range runs {
		label := run.Network.Label.V
		labels = analysis.AppendNew(labels, label)
		byLabel[label] = append(byLabel[label], where(analysis.Cases(run.Run), analysis.Case.IsMain)...)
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
	newest := where(mapped(groups, func(g payoffGroup) analysis.Payoff { return g[0] }),
		func(p analysis.Payoff) bool { return p.Trusted(catalog.TTFTSpeedup).Valid })
	if len(newest) == 0 {
		return payoffStatement{}
	}
	least := slices.MinFunc(newest, func(a, b analysis.Payoff) int {
		return cmp.Compare(a.Metrics[catalog.TTFTSpeedup], b.Metrics[catalog.TTFTSpeedup])
	})
	return payoffStatement{
		Cells: len(newest), Losing: len(where(newest, analysis.Payoff.Loses)),
		Least:      marked(least.Entry, catalog.TTFTSpeedup, times(least.Metrics.Get(catalog.TTFTSpeedup))),
		cellLabels: labelsOf(least.Entry), Network: least.Network.Label.V, Choice: plain(byConcurrency.value(least.Case)),
	}
}

func newNewestStatement(runs []runSummary, history analysis.History) *newestStatement {
	at := slices.IndexFunc(runs, func(run runSummary) bool { return slices.ContainsFunc(analysis.Cases(run.Run), analysis.Case.IsMain) })
	if at < 0 {
		return nil
	}
	step := history.Steps[runs[at].RunID]
	s := &newestStatement{
		stepView: newStepView(runs[at], step),
		Better:   step.Count(analysis.Better), Worse: step.Count(analysis.Worse),
		Same: step.Count(analysis.Same), Unknown: step.Count(analysis.Unknown),
	}
	if earlier := slices.Compact(mapped(step.Pairs, func(p analysis.Pair) string { return p.A.RunID })); len(earlier) == 1 {
		s.Against = earlier[0]
	}
	return s
}

// Judged counts the differences that have a verdict.
func (s *newestStatement) Judged() int { return s.Better + s.Worse + s.Same }
