package site

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
)

// bandwidths are the two ways to time a transfer.
var bandwidths = []catalog.MetricID{catalog.EffectiveGbps, catalog.GetActiveGbps}

// kindSymbols mark the cases that are not main ones. assets/js/plot.js sets them a little to the side.
var kindSymbols = map[string]string{repeat: "diamond", catalog.Control: "triangle"}

// The axes of the matrix.
func sizeOf(c RunCase) int64        { return c.Plan.InputTokens.V }
func concurrencyOf(c RunCase) int64 { return c.Plan.Concurrency.V }
func shareOf(c RunCase) float64     { return c.Metrics[catalog.NominalHitPct] }

// distinct returns the values that cases have on one axis, in rising order.
func distinct[T cmp.Ordered](cases []RunCase, axis func(RunCase) T) []T {
	values := mapped(cases, axis)
	slices.Sort(values)
	return slices.Compact(values)
}

// placed keeps the accepted cases whose cell is known, in the order of their cells.
func placed(cases []RunCase) []RunCase {
	cases = where(cases, func(c RunCase) bool { return c.Status == catalog.Accepted && cellOf(c.Entry).known() })
	slices.SortStableFunc(cases, func(a, b RunCase) int { return cellOf(a.Entry).compare(cellOf(b.Entry)) })
	return cases
}

// addPoint puts a point into the series of that name, which starts as a copy of style.
func addPoint(p *chart.Plot, style chart.Series, category int, c RunCase, id catalog.MetricID) {
	at := slices.IndexFunc(p.Series, func(s chart.Series) bool { return s.Name == style.Name })
	if at < 0 {
		at, p.Series = len(p.Series), append(p.Series, style)
	}
	p.Series[at].Points = append(p.Series[at].Points, chart.Point{Category: category, Value: c.Metrics.Get(id), Ref: c.ref()})
}

// bandwidthPlot draws placed cases of one prefix share by concurrency. The main ones, which must be of one run,
// make a line for each size.
func bandwidthPlot(cases []RunCase, id catalog.MetricID, network catalog.Network) *chart.Plot {
	concurrencies, sizes := distinct(cases, concurrencyOf), distinct(cases, sizeOf)
	p := &chart.Plot{
		Categories: mapped(concurrencies, func(n int64) chart.Label { return chart.Verbatim(strconv.FormatInt(n, 10)) }),
		XName:      chart.Word("chart.concurrency"), Unit: "Gbit/s",
		Limit: declaredRate(network.Label.V), LimitName: networkLabel(network),
	}
	for _, c := range cases {
		style := chart.Series{Name: sizeName(sizeOf(c)), Color: sizeColor(sizeOf(c), sizes), Joined: c.InMatrix()}
		if !style.Joined {
			style.Name = chart.Join(style.Name, kindName(c))
			style.Symbol = kindSymbols[kind(c.Entry)]
		}
		addPoint(p, style, slices.Index(concurrencies, concurrencyOf(c)), c, id)
	}
	return p
}

// ttftPlot draws placed main cases of one concurrency by size, with a line for each prefix share.
// Baselines from other runs stay points.
func ttftPlot(cases []RunCase, runID string, shares []float64) *chart.Plot {
	sizes := distinct(cases, sizeOf)
	p := &chart.Plot{Categories: mapped(sizes, sizeName), XName: chart.Word("chart.input_tokens"), Unit: "s", Log: true}
	slices.SortStableFunc(cases, func(a, b RunCase) int { return cmp.Compare(shareOf(a), shareOf(b)) })
	for _, c := range cases {
		share := shareOf(c)
		style := chart.Series{Name: chart.Verbatim(plain(share) + "%"), Color: shareColor(share), Joined: c.RunID == runID}
		if share == 0 {
			style.Name = chart.Join(style.Name, chart.Word("chart.recomputed"))
		} else { // Neighbouring shares may get one shade.
			style.Symbol = []string{"circle", "rect", "roundRect"}[(len(shares)-1-slices.Index(shares, share))%3]
		}
		if !style.Joined {
			style.Name = chart.Join(style.Name, chart.Word("chart.other_run"))
		}
		addPoint(p, style, slices.Index(sizes, sizeOf(c)), c, catalog.TTFTMeanS)
	}
	return p
}

// familyPlot draws each original and its companions above one another.
func familyPlot(families []Family, id catalog.MetricID) *chart.Plot {
	m, _ := catalog.LookupMetric(id)
	p := &chart.Plot{XName: chart.Word("chart.cell"), Unit: string(m.Unit), Log: m.Unit == catalog.Seconds}
	for i, f := range families {
		labels := cellOf(f.Companions[0].Entry).labels()
		p.Categories = append(p.Categories, chart.Verbatim(labels.Size+" / "+labels.Concurrency+" / "+labels.Share))
		if f.Original != nil {
			addPoint(p, chart.Series{Name: chart.Word("chart.original"), Color: chart.ColorGet}, i, *f.Original, id)
		}
		for _, c := range f.Companions {
			addPoint(p, chart.Series{Name: kindName(c), Color: chart.ColorMuted, Symbol: kindSymbols[kind(c.Entry)]}, i, c, id)
		}
	}
	return p
}

func sizeName(size int64) chart.Label { return chart.Verbatim(catalog.SizeLabel(size)) }

// kindName names a case that is not a main one.
func kindName(c RunCase) chart.Label {
	k := kind(c.Entry)
	if kindSymbols[k] == "" {
		return chart.Verbatim(k)
	}
	return chart.Word("chart." + k)
}

// networkLabel gives a network's label, and how far it can be relied on.
func networkLabel(network catalog.Network) chart.Label {
	return chart.Join(chart.Verbatim(network.Label.V), chart.Word("chart."+standing(network)))
}

// sizeColor gives each of the lab's sizes the same colour on every page.
func sizeColor(size int64, sizes []int64) string {
	named := []string{"16K", "64K", "256K", "1M"}
	if i := slices.Index(named, catalog.SizeLabel(size)); i >= 0 {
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

var rateLabel = regexp.MustCompile(`^(\d{1,4}(?:\.\d+)?) ?[Gg](?:E|bE|bps|bit/s)?$`)

// declaredRate reads a label such as "100G" as Gbit/s. Any other label gives no rate.
func declaredRate(label string) null.Float {
	match := rateLabel.FindStringSubmatch(label)
	if match == nil {
		return null.Float{}
	}
	rate, _ := strconv.ParseFloat(match[1], 64)
	return null.Float{V: rate, Valid: rate > 0}
}

// standing says how far a network's label can be relied on.
func standing(network catalog.Network) string {
	if network.Verified {
		return "verified"
	}
	return "declared"
}
