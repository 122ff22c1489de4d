package site

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// bandwidths are the two ways to time a transfer.
var bandwidths = []catalog.MetricID{catalog.EffectiveGbps, catalog.GetActiveGbps}

// kindSymbols mark the cases that are not main ones. assets/js/plot.js sets them a little to the side.
var kindSymbols = map[string]string{repeat: "diamond", catalog.Control: "triangle"}

// plainSymbols tell apart series whose colours may be alike.
var plainSymbols = []string{"circle", "rect", "roundRect"}

func newPlot(xName chart.Label, id catalog.MetricID) *chart.Plot {
	unit := columnOf(id).Unit
	return &chart.Plot{XName: xName, YName: chart.Word("metric." + string(id)), Unit: string(unit), Log: unit == catalog.Seconds}
}

// addPoint puts a point into the series of that name, which starts as a copy of style.
func addPoint(p *chart.Plot, style chart.Series, category int, c analysis.Case, id catalog.MetricID) {
	at := slices.IndexFunc(p.Series, func(s chart.Series) bool { return s.Name == style.Name })
	if at < 0 {
		at, p.Series = len(p.Series), append(p.Series, style)
	}
	point := chart.Point{Category: category, Value: c.Metrics.Get(id), Ref: c.Ref()}
	point.Corrected, point.Failed = slices.Contains(c.Corrected, id), len(c.FailedChecks) > 0
	for _, code := range c.Doubts[id] {
		point.Doubt = chart.Join(point.Doubt, chart.Word("doubt."+string(code)))
	}
	p.Series[at].Points = append(p.Series[at].Points, point)
}

// matrixPlot draws cases against one axis. It has a line for each prefix share along the sizes, and else one for each size.
// Cases from another run stay points.
func matrixPlot(x *axis, cases []analysis.Case, id catalog.MetricID, runID string, shares []float64) *chart.Plot {
	places, sizes := x.values(cases), bySize.values(cases)
	p := newPlot(chart.Word("axis."+x.Code), id)
	p.Categories = mapped(places, func(v float64) chart.Label { return chart.Verbatim(x.label(v)) })
	for _, c := range cases {
		size, share := bySize.value(c), byShare.value(c)
		style := chart.Series{Name: chart.Verbatim(byShare.label(share)), Color: shareColor(share), Joined: c.RunID == runID}
		switch {
		case x != bySize:
			style.Name, style.Color = chart.Verbatim(bySize.label(size)), sizeColor(size, sizes)
		case share == 0:
			style.Name = chart.Join(style.Name, chart.Word("chart.recomputed"))
		default:
			style.Symbol = plainSymbols[(len(shares)-1-slices.Index(shares, share))%len(plainSymbols)]
		}
		if !style.Joined {
			style.Name = chart.Join(style.Name, chart.Word("chart.other_run"))
		}
		addPoint(p, style, slices.Index(places, x.value(c)), c, id)
	}
	return p
}

// linkPlot draws a bandwidth under the link's declared rate. The cases are of one run, and share a prefix or a concurrency.
func linkPlot(cases []analysis.Case, id catalog.MetricID, network catalog.Network) (*chart.Plot, fixedValue) {
	x, other := firstVarying(cases, byConcurrency, bySize, byShare), byConcurrency
	if x == byConcurrency {
		other = byShare
	}
	p := matrixPlot(x, cases, id, cases[0].RunID, byShare.values(cases))
	p.Limit, p.LimitName = catalog.DeclaredRate(network.Label.V), chart.Join(chart.Verbatim(network.Label.V), chart.Word("chart."+standing(network)))
	return p, other.fixed(other.value(cases[0]))
}

// ttftPlot draws cases of one concurrency by size, or by prefix share where they have one size.
func ttftPlot(cases []analysis.Case, runID string, shares []float64) *chart.Plot {
	slices.SortStableFunc(cases, func(a, b analysis.Case) int { return cmp.Compare(byShare.value(a), byShare.value(b)) })
	return matrixPlot(firstVarying(cases, bySize, byShare), cases, catalog.TTFTMeanS, runID, shares)
}

// familyPlot draws each original and its companions above one another. A family without the metric takes no room.
func familyPlot(families []analysis.Family, id catalog.MetricID) *chart.Plot {
	p := newPlot(chart.Word("chart.cell"), id)
	has := func(c analysis.Case) bool { return c.Metrics.Get(id).Valid }
	drawn := where(families, func(f analysis.Family) bool {
		return f.Original != nil && has(*f.Original) || slices.ContainsFunc(f.Companions, has)
	})
	for i, f := range drawn {
		p.Categories = append(p.Categories, chart.Verbatim(labelsOf(f.Companions[0].Entry).Cell()))
		if f.Original != nil {
			addPoint(p, chart.Series{Name: chart.Word("role.original"), Color: chart.ColorGet}, i, *f.Original, id)
		}
		for _, c := range f.Companions {
			addPoint(p, chart.Series{Name: chart.Word("role." + kind(c.Entry)), Color: chart.ColorMuted, Symbol: kindSymbols[kind(c.Entry)]}, i, c, id)
		}
	}
	return p
}

// sizeColor gives each of the lab's sizes the same colour on every page.
func sizeColor(size float64, sizes []float64) string {
	named := []string{"16K", "64K", "256K", "1M"}
	if i := slices.Index(named, bySize.label(size)); i >= 0 {
		return chart.SeriesColors[i]
	}
	spare := chart.SeriesColors[len(named):]
	return spare[slices.Index(sizes, size)%len(spare)]
}

func shareColor(share float64) string {
	switch {
	case share <= 0:
		return chart.ColorOther
	case share <= 50:
		return chart.ShareColors[0]
	case share < 80:
		return chart.ShareColors[1]
	case share < 100:
		return chart.ShareColors[2]
	}
	return chart.ShareColors[3]
}

// standing says how far a network's label can be relied on.
func standing(network catalog.Network) string {
	if network.Verified {
		return "verified"
	}
	return "declared"
}
