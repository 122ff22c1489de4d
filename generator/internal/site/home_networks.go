package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/site/chart"
)

// The home page draws a bounded part of a history that only grows. Every run's own page has all its charts.
const (
	drawnNetworks  = 4
	runsPerNetwork = 8
)

// networkCard shows how full one network gets, by one of its runs at a time.
type networkCard struct {
	// Param names the card's choice in the URL.
	Param, Label string
	Runs         []drawnRun
	// Default is the run with the most points, and the newest of those.
	Default string
}

type drawnRun struct {
	runSummary
	Figures []figure
	points  int
}

func (v *homeView) addNetworkCards() chart.Set {
	charts := chart.Set{}
	for _, run := range v.Runs {
		label := run.Network.Label.V
		at := slices.IndexFunc(v.Networks, func(card networkCard) bool { return card.Label == label })
		if at < 0 && len(v.Networks) == drawnNetworks || at >= 0 && len(v.Networks[at].Runs) == runsPerNetwork {
			continue
		}
		drawn := drawRun(run, v.all.Run(run.RunID).Matrix(), charts)
		if drawn.points == 0 {
			continue
		}
		if at < 0 {
			at, v.Networks = len(v.Networks), append(v.Networks, networkCard{Param: "link-" + label, Label: label})
		}
		v.Networks[at].Runs = append(v.Networks[at].Runs, drawn)
	}
	for i, card := range v.Networks {
		v.Networks[i].Default = slices.MaxFunc(card.Runs, func(a, b drawnRun) int { return a.points - b.points }).RunID
	}
	slices.SortStableFunc(v.Networks, func(a, b networkCard) int { return compareNetworks(a.Label, b.Label) })
	return charts
}

func drawRun(run runSummary, matrix []analysis.Case, charts chart.Set) drawnRun {
	cases := where(matrix, analysis.Fetched)
	if len(cases) == 0 {
		return drawnRun{}
	}
	if firstVarying(cases, byConcurrency, bySize, byShare) == byConcurrency {
		cases = byShare.at(slices.Max(byShare.values(cases)), cases)
	}
	drawn := drawnRun{runSummary: run}
	for _, id := range bandwidths {
		p, fixed := bandwidthPlot(cases, nil, id, run.Network)
		f := figure{Metric: id, Fixed: fixed} // Without an id, the page says that there is nothing to draw.
		if points := len(p.Values()); points > 0 {
			f.ID = run.RunID + "-" + string(id)
			charts[f.ID] = p.Option()
			drawn.points += points
		}
		drawn.Figures = append(drawn.Figures, f)
	}
	return drawn
}
