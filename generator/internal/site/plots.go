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

// newPlot starts a plot whose categories are the cases' values on one axis.
func newPlot(x *axis, cases []analysis.Case, id catalog.MetricID) *chart.Plot {
	m, _ := catalog.LookupMetric(id)
	categories := mapped(x.values(cases), func(v float64) chart.Label { return chart.Verbatim(x.label(v)) })
	return &chart.Plot{Categories: categories, XName: chart.Word("axis." + x.Code), YName: chart.Word("metric." + string(id)), Unit: string(m.Unit)}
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

// sizeStyle and shareStyle give a series the name and the look of its size, or of its prefix share.
func sizeStyle(c analysis.Case, sizes []float64) chart.Series {
	size := bySize.value(c)
	return chart.Series{Name: chart.Verbatim(bySize.label(size)), Color: sizeColor(size, sizes)}
}

func shareStyle(c analysis.Case, shares []float64) chart.Series {
	share := byShare.value(c)
	style := chart.Series{Name: chart.Verbatim(byShare.label(share)), Color: shareColor(share)}
	if share == 0 {
		style.Name = chart.Join(style.Name, chart.Word("chart.recomputed"))
	} else {
		style.Symbol = plainSymbols[(len(shares)-1-slices.Index(shares, share))%len(plainSymbols)]
	}
	return style
}

// bandwidthPlot draws cases that share a prefix or a concurrency, against the first axis on which they differ.
// The cases of the matrix make lines, and their companions stay points.
func bandwidthPlot(matrix, companions []analysis.Case, id catalog.MetricID, network catalog.Network) (*chart.Plot, fixedValue) {
	cases := slices.Concat(matrix, companions)
	x := firstVarying(cases, byConcurrency, bySize, byShare)
	p, categories := newPlot(x, cases, id), x.values(cases)
	sizes, shares := bySize.values(cases), byShare.values(cases)
	p.Limit, p.LimitName = catalog.DeclaredRate(network.Label.V), networkLabel(network)
	for i, c := range cases {
		style := sizeStyle(c, sizes)
		if x == bySize {
			style = shareStyle(c, shares)
		}
		style.Joined = i < len(matrix)
		if !style.Joined {
			style.Name, style.Symbol = chart.Join(style.Name, kindName(c)), kindSymbols[kind(c.Entry)]
		}
		addPoint(p, style, slices.Index(categories, x.value(c)), c, id)
	}
	if x == byConcurrency {
		return p, byShare.fixed(byShare.value(cases[0]))
	}
	return p, byConcurrency.fixed(byConcurrency.value(cases[0]))
}

// ttftPlot draws cases of one concurrency by size, with a line for each prefix share, or by prefix share where
// they have one size. Baselines from other runs stay points.
func ttftPlot(cases []analysis.Case, runID string, shares []float64) *chart.Plot {
	x := firstVarying(cases, bySize, byShare)
	p, categories, sizes := newPlot(x, cases, catalog.TTFTMeanS), x.values(cases), bySize.values(cases)
	p.Log = true
	slices.SortStableFunc(cases, func(a, b analysis.Case) int { return cmp.Compare(byShare.value(a), byShare.value(b)) })
	for _, c := range cases {
		style := shareStyle(c, shares)
		if x == byShare {
			style = sizeStyle(c, sizes)
		}
		style.Joined = c.RunID == runID
		if !style.Joined {
			style.Name = chart.Join(style.Name, chart.Word("chart.other_run"))
		}
		addPoint(p, style, slices.Index(categories, x.value(c)), c, catalog.TTFTMeanS)
	}
	return p
}

// familyPlot draws each original and its companions above one another. A family without the metric takes no room.
func familyPlot(families []analysis.Family, id catalog.MetricID) *chart.Plot {
	m, _ := catalog.LookupMetric(id)
	p := &chart.Plot{XName: chart.Word("chart.cell"), YName: chart.Word("metric." + string(id)), Unit: string(m.Unit), Log: m.Unit == catalog.Seconds}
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
			addPoint(p, chart.Series{Name: kindName(c), Color: chart.ColorMuted, Symbol: kindSymbols[kind(c.Entry)]}, i, c, id)
		}
	}
	return p
}

// kindName names a case that is not a main one.
func kindName(c analysis.Case) chart.Label { return chart.Word("role." + kind(c.Entry)) }

// networkLabel gives a network's label, and how far it can be relied on.
func networkLabel(network catalog.Network) chart.Label {
	return chart.Join(chart.Verbatim(network.Label.V), chart.Word("chart."+standing(network)))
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
