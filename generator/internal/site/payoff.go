package site

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// payoffView is the page that says when fetching KV beats recomputing it.
type payoffView struct {
	page
	// Panels has one panel for each concurrency.
	Panels []payoffPanel
	// BreakEven has a chart for each network.
	BreakEven []breakEvenChart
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
	// BreakEven is the estimated rate of a tie. Its Text is empty where there is none.
	BreakEven markedValue
	Loses     bool
	// Heat is the distance from a tie, from 0 to 100.
	Heat       int
	Factors    string
	Unrecorded []string
	// Count is the number of speed-ups. Where there are several, Range spans them, and Query finds their cases on the home page.
	Count        int
	Range, Query string
	AnyLoses     bool
}

type breakEvenChart struct {
	figure
	Network catalog.Network
}

// payoffGroup holds all speed-ups of one cell on one network, the newest first.
type payoffGroup []analysis.Case

// groupPayoffs returns the groups in the order of their networks, the fastest first, and then of their cells.
func groupPayoffs(all *analysis.Conclusions) []payoffGroup {
	var payoffs []analysis.Case
	for _, run := range all.Runs {
		payoffs = append(payoffs, where(run.Cases, func(c analysis.Case) bool {
			return c.IsMain() && analysis.Fetched(c) && c.Metrics.Get(catalog.TTFTSpeedup).Valid
		})...)
	}
	order := func(a, b analysis.Case) int {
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

func (g payoffGroup) newest() analysis.Case { return g[0] }

func (s *Site) payoffPage(all *analysis.Conclusions) ([]Output, error) {
	groups := groupPayoffs(all)
	view := &payoffView{page: s.newPage("payoff", "payoff")}
	for _, concurrency := range byConcurrency.values(mapped(groups, payoffGroup.newest)) {
		shown := where(groups, func(g payoffGroup) bool { return byConcurrency.value(g.newest()) == concurrency })
		view.Panels = append(view.Panels, newPayoffPanel(concurrency, shown))
	}
	options, err := view.addBreakEven(mapped(groups, payoffGroup.newest)).Encode()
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
	trusted := where(g, func(p analysis.Case) bool { return p.Trusted(catalog.TTFTSpeedup).Valid })
	cell := &payoffCell{
		Case: linkTo(p), Baseline: linkTo(*p.Baseline), Speedup: marked(p.Entry, catalog.TTFTSpeedup, times(speedup)),
		Loses:      p.Loses(),
		Unrecorded: analysis.Unrecorded(p, *p.Baseline),
		Count:      len(trusted), AnyLoses: slices.ContainsFunc(trusted, analysis.Case.Loses),
	}
	if p.Trusted(catalog.TTFTSpeedup).Valid {
		cell.Heat = int(100 * min(1, math.Abs(math.Log(speedup.V))/math.Log(hottest)))
	}
	if rate := p.Metrics.Get(catalog.BreakEvenGbps); rate.Valid {
		cell.BreakEven = marked(p.Entry, catalog.BreakEvenGbps, measure(rate, catalog.Gbps).String())
	}
	if all := mapped(trusted, func(p analysis.Case) float64 { return p.Metrics[catalog.TTFTSpeedup] }); len(g) > 1 && len(all) > 0 {
		cell.Range = decimals(slices.Min(all), 2) + "–" + decimals(slices.Max(all), 2) + "×"
		cell.Query = url.Values{
			"network": {p.Network.Label.V}, "size": {plain(bySize.value(p))},
			"concurrency": {plain(byConcurrency.value(p))}, "prefix": {plain(byShare.value(p))},
		}.Encode()
	}
	return cell
}

// addBreakEven draws the estimates of cases that are in the order of their networks.
func (v *payoffView) addBreakEven(cases []analysis.Case) chart.Set {
	cases = where(cases, func(c analysis.Case) bool { return c.Metrics.Get(catalog.BreakEvenGbps).Valid })
	charts := chart.Set{}
	for i, label := range slices.Compact(mapped(cases, func(c analysis.Case) string { return c.Network.Label.V })) {
		drawn := where(cases, func(c analysis.Case) bool { return c.Network.Label.V == label })
		f := breakEvenChart{figure{ID: "break-even-" + strconv.Itoa(i+1), Metric: catalog.BreakEvenGbps}, networkOf(drawn)}
		charts[f.ID] = breakEvenPlot(drawn, f.Network).Option()
		v.BreakEven, v.Charts = append(v.BreakEven, f), true
	}
	return charts
}

// networkOf returns the network of cases that share its label. It counts as verified only if it was for all of them.
func networkOf(cases []analysis.Case) catalog.Network {
	unverified := slices.ContainsFunc(cases, func(c analysis.Case) bool { return !c.Network.Verified })
	return catalog.Network{Label: cases[0].Network.Label, Verified: !unverified}
}

// breakEvenPlot draws one network's estimates against size. A line joins those of a prefix share if one run measured them all.
func breakEvenPlot(cases []analysis.Case, network catalog.Network) *chart.Plot {
	p, sizes, shares := newPlot(bySize, cases, catalog.BreakEvenGbps), bySize.values(cases), byShare.values(cases)
	p.Log = true
	for _, share := range shares {
		line := byShare.at(share, cases)
		for _, c := range line {
			style := shareStyle(c, shares)
			style.Joined = !slices.ContainsFunc(line, func(other analysis.Case) bool { return other.RunID != c.RunID })
			addPoint(p, style, slices.Index(sizes, bySize.value(c)), c, catalog.BreakEvenGbps)
		}
	}
	// A declared rate far above the estimates would squeeze them against the axis.
	if rate := catalog.DeclaredRate(network.Label.V); rate.V <= 4*slices.Max(p.Values()) {
		p.Limit, p.LimitName = rate, networkLabel(network)
	}
	return p
}
