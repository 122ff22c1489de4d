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

// linkCard shows how full one network gets, by one of its runs at a time.
type linkCard struct {
	// Param names the card's choice in the URL.
	Param, Label string
	Runs         []linkRun
	// Default is the run with the most points, and the newest of those.
	Default string
}

type linkRun struct {
	runSummary
	Figures []figure
	points  int
}

func (v *homeView) addLinks() chart.Set {
	charts := chart.Set{}
	for _, run := range v.Runs {
		label := run.Network.Label.V
		at := slices.IndexFunc(v.Links, func(card linkCard) bool { return card.Label == label })
		if at < 0 && len(v.Links) == drawnNetworks || at >= 0 && len(v.Links[at].Runs) == runsPerNetwork {
			continue
		}
		drawn := drawRun(run, charts)
		if drawn.points == 0 {
			continue
		}
		if at < 0 {
			at, v.Links = len(v.Links), append(v.Links, linkCard{Param: "link-" + label, Label: label})
		}
		v.Links[at].Runs = append(v.Links[at].Runs, drawn)
	}
	for i, card := range v.Links {
		v.Links[i].Default = slices.MaxFunc(card.Runs, func(a, b linkRun) int { return a.points - b.points }).RunID
	}
	slices.SortStableFunc(v.Links, func(a, b linkCard) int { return compareNetworks(a.Label, b.Label) })
	return charts
}

func drawRun(run runSummary, charts chart.Set) linkRun {
	cases := where(analysis.Matrix(run.Run), analysis.Fetched)
	if len(cases) == 0 {
		return linkRun{}
	}
	if firstVarying(cases, byConcurrency, bySize, byShare) == byConcurrency {
		cases = byShare.at(slices.Max(byShare.values(cases)), cases)
	}
	drawn := linkRun{runSummary: run}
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
