package site

import (
	"cmp"
	"math"
	"net/url"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// payoffView is the page that says when fetching KV beats recomputing it.
type payoffView struct {
	page
	// Panels has one panel for each concurrency.
	Panels    []payoffPanel
	BreakEven []breakEvenRow
	Chart     figure
}

type payoffPanel struct {
	Choice string
	Grids  []payoffGrid
}

// payoffGrid holds one network's speed-ups by size and prefix share.
type payoffGrid struct {
	Network catalog.Network
	Shares  []string
	Rows    []payoffRow
}

type payoffRow struct {
	Size string
	// Cells holds nil for a cell that was not measured.
	Cells []*payoffCell
}

// payoffCell shows the newest speed-up of a cell, and the range of all. Speed-ups are never averaged.
type payoffCell struct {
	Case, Baseline caseLink
	Speedup        markedValue
	Loses          bool
	// Heat is the distance from a tie, from 0 to 100.
	Heat       int
	Factors    string
	Unrecorded []string
	// Count is the number of speed-ups. Where there are several, Range spans them, and Query finds their cases on the home page.
	Count        int
	Range, Query string
	AnyLoses     bool
}

type breakEvenRow struct {
	cellLabels
	Network catalog.Network
	Case    caseLink
	// Fetched is the rate at which the case did fetch, to set against BreakEven.
	BreakEven, Fetched markedValue
	Loses              bool
}

// payoffGroup holds all speed-ups of one cell on one network, the newest first.
type payoffGroup []analysis.Payoff

// groupPayoffs returns the groups in the order of their networks, the fastest first, and then of their cells.
func groupPayoffs(payoffs []analysis.Payoff) []payoffGroup {
	payoffs = slices.Clone(payoffs)
	order := func(a, b analysis.Payoff) int {
		return cmp.Or(compareNetworks(a.Network.Label.V, b.Network.Label.V), analysis.CellOf(a.Entry).Compare(analysis.CellOf(b.Entry)))
	}
	slices.SortStableFunc(payoffs, order)
	var groups []payoffGroup
	for i, p := range payoffs {
		if i == 0 || order(payoffs[i-1], p) != 0 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], p)
	}
	return groups
}

// compareNetworks orders labels by their declared rates, the fastest first.
func compareNetworks(a, b string) int {
	return cmp.Or(cmp.Compare(catalog.DeclaredRate(b).V, catalog.DeclaredRate(a).V), cmp.Compare(a, b))
}

func (g payoffGroup) newest() analysis.Case { return g[0].Case }

func (s *Site) payoffPage(groups []payoffGroup) ([]Output, error) {
	view := &payoffView{page: s.newPage("payoff", "payoff")}
	for _, concurrency := range byConcurrency.values(mapped(groups, payoffGroup.newest)) {
		shown := where(groups, func(g payoffGroup) bool { return byConcurrency.value(g.newest()) == concurrency })
		view.Panels = append(view.Panels, newPayoffPanel(concurrency, shown))
	}
	estimated := where(groups, func(g payoffGroup) bool { return g.newest().Metrics.Get(catalog.BreakEvenGbps).Valid })
	view.BreakEven = mapped(estimated, newBreakEvenRow)
	charts := chart.Set{}
	if len(estimated) > 0 {
		view.Chart, view.Charts = figure{ID: "break-even", Metric: catalog.BreakEvenGbps}, true
		charts[view.Chart.ID] = breakEvenPlot(mapped(estimated, payoffGroup.newest)).Option()
	}
	options, err := charts.Encode()
	if err != nil {
		return nil, err
	}
	data := view.addScript("payoff.js", "mkCharts", options)
	view.setSections([]section{{"speedups", always}, {"break_even", always}})
	pages, err := view.render("payoff.html", view)
	return append(pages, data), err
}

// newPayoffPanel gives all its grids the same rows and columns, so that a cell is in the same place in each.
func newPayoffPanel(concurrency float64, groups []payoffGroup) payoffPanel {
	cases := mapped(groups, payoffGroup.newest)
	sizes, shares := bySize.values(cases), byShare.values(cases)
	p := payoffPanel{Choice: plain(concurrency)}
	for i, g := range groups {
		c := g.newest()
		if i == 0 || c.Network.Label != cases[i-1].Network.Label {
			p.Grids = append(p.Grids, payoffGrid{c.Network, mapped(shares, byShare.label), mapped(sizes, func(size float64) payoffRow {
				return payoffRow{bySize.label(size), make([]*payoffCell, len(shares))}
			})})
		}
		grid := &p.Grids[len(p.Grids)-1]
		grid.Network.Verified = grid.Network.Verified && c.Network.Verified
		grid.Rows[slices.Index(sizes, bySize.value(c))].Cells[slices.Index(shares, byShare.value(c))] = newPayoffCell(g)
	}
	return p
}

func newPayoffCell(g payoffGroup) *payoffCell {
	const hottest = 30 // the speed-up that gets the strongest shade
	p := g[0]
	speedup := p.Metrics.Get(catalog.TTFTSpeedup)
	trusted := where(g, func(p analysis.Payoff) bool { return p.Trusted(catalog.TTFTSpeedup).Valid })
	cell := &payoffCell{
		Case: linkTo(p.Case), Baseline: linkTo(p.Baseline), Speedup: marked(p.Entry, catalog.TTFTSpeedup, times(speedup)),
		Loses: p.Loses(), Heat: int(100 * min(1, math.Abs(math.Log(speedup.V))/math.Log(hottest))),
		Factors: p.Conditions.Factors.String(), Unrecorded: analysis.Unrecorded(p.Case, p.Baseline),
		Count: len(trusted), AnyLoses: slices.ContainsFunc(trusted, analysis.Payoff.Loses),
	}
	if all := mapped(trusted, func(p analysis.Payoff) float64 { return p.Metrics[catalog.TTFTSpeedup] }); len(g) > 1 && len(all) > 0 {
		cell.Range = decimals(slices.Min(all), 2) + "–" + decimals(slices.Max(all), 2) + "×"
		cell.Query = url.Values{
			"network": {p.Network.Label.V}, "size": {plain(bySize.value(p.Case))},
			"concurrency": {plain(byConcurrency.value(p.Case))}, "prefix": {plain(byShare.value(p.Case))},
		}.Encode()
	}
	return cell
}

func newBreakEvenRow(g payoffGroup) breakEvenRow {
	c := g.newest()
	rate := func(id catalog.MetricID) markedValue {
		return marked(c.Entry, id, measure(c.Metrics.Get(id), catalog.Gbps).Value)
	}
	return breakEvenRow{labelsOf(c.Entry), c.Network, linkTo(c), rate(catalog.BreakEvenGbps), rate(catalog.GetActiveGbps), g[0].Loses()}
}

// breakEvenPlot draws the estimates against size: a colour for each prefix share, and a symbol for each network.
// They come from several runs, so no line joins them.
func breakEvenPlot(cases []analysis.Case) *chart.Plot {
	sizes := bySize.values(cases)
	networks := slices.Compact(mapped(cases, func(c analysis.Case) string { return c.Network.Label.V }))
	p := newPlot(bySize, cases, catalog.Gbps)
	p.Log = true
	for _, share := range byShare.values(cases) {
		for _, c := range byShare.at(share, cases) {
			addPoint(p, chart.Series{
				Name:  chart.Join(chart.Verbatim(byShare.label(share)), chart.Verbatim(c.Network.Label.V)),
				Color: shareColor(share), Symbol: plainSymbols[slices.Index(networks, c.Network.Label.V)%len(plainSymbols)],
			}, slices.Index(sizes, bySize.value(c)), c, catalog.BreakEvenGbps)
		}
	}
	return p
}
