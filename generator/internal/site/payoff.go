package site

import (
	"cmp"
	"html/template"
	"math"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// payoffView is the page that says when fetching KV beats recomputing it.
type payoffView struct {
	page
	// Chief crossovers are in view, and the Others folded away.
	Chief, Others []crossoverStatement
	Setups        []payoffSetup
	// Default is the id of the setup with the most speed-ups, and is empty where none has any.
	Default       string
	Concurrencies []int64
	Fits          []fitRow
	Estimable     []estimateSetup
}

// payoffSetup holds one setup's speed-ups, with all that they have in common.
type payoffSetup struct {
	ID               string
	Name, Conditions lang.Text
	Network          catalog.Network
	// Older names the earlier versions of the cells that the newest one did not measure.
	Older      []lang.Text
	Unrecorded []string
	// Grids has one for each concurrency.
	Grids    []payoffGrid
	Controls []payoffCell
	cells    int
}

type payoffGrid struct {
	Concurrency int64
	Shares      []string
	Rows        []payoffRow
}

type payoffRow struct {
	Size string
	// Cells holds nil for a cell that was not measured.
	Cells []*payoffCell
}

// payoffCell shows one case's speed-up. Speed-ups are never averaged.
type payoffCell struct {
	cellLabels
	Case, Baseline caseLink
	// Speedup is a range where several Baselines match.
	Speedup   markedValue
	Baselines int
	Loses     bool
	// Heat is the distance from a tie, from 0 to 100.
	Heat int
	// Older names the case's version, unless that is the setup's newest.
	Older lang.Text
	// Range spans the speed-ups of Count repeats, and Query finds them on the history page.
	Count    int
	Range    string
	Query    template.URL
	AnyLoses bool
}

func (s *Site) payoffPage(all *analysis.Conclusions) ([]Output, error) {
	view := &payoffView{page: s.newPage("payoff", "payoff")}
	chief := all.ChiefCrossovers()
	view.Chief = s.options.stateCrossovers(all, chief)
	view.Others = s.options.stateCrossovers(all, where(all.Crossovers(), func(c analysis.Crossover) bool { return !slices.Contains(chief, c) }))

	most := 0
	for _, setup := range all.Setups {
		shown := s.options.newPayoffSetup(all, setup)
		if count := shown.cells + len(shown.Controls); count > most {
			view.Default, most = setup.ID, count
		}
		for _, grid := range shown.Grids {
			view.Concurrencies = analysis.AppendNew(view.Concurrencies, grid.Concurrency)
		}
		view.Setups = append(view.Setups, shown)
	}
	slices.Sort(view.Concurrencies)

	view.Fits, view.Estimable = s.options.fits(all)
	data := view.addScript("payoff.js", "mkEstimate", mustJSON(view.Estimable))
	view.Charts = len(view.Estimable) > 0
	view.setSections([]section{
		{"crossovers", len(view.Chief)+len(view.Others) > 0}, {"speedups", always}, {"estimate", view.Charts}, {"constants", len(view.Fits) > 0},
	})
	pages, err := view.render("payoff.html", view)
	return append(pages, data), err
}

func (o Options) newPayoffSetup(all *analysis.Conclusions, setup *analysis.Setup) payoffSetup {
	cases, controls := all.Payoffs(setup)
	shown := payoffSetup{ID: setup.ID, Name: o.setupName(setup), cells: len(cases)}
	both := slices.Concat(cases, controls)
	newest := slices.IndexFunc(setup.Runs, func(run *analysis.Run) bool {
		return slices.ContainsFunc(both, func(p analysis.Payoff) bool { return p.RunID == run.Record.RunID })
	})
	current := setup.Runs[max(newest, 0)].Cases[0]
	stated := current.Stated.Where(func(c catalog.Condition) bool { return c.Value.Valid && c.ID != catalog.NetworkID })
	shown.Conditions, shown.Network = o.describe(stated.In(catalog.InSetup, catalog.InVersion)), current.Network

	cellOf := func(p analysis.Payoff) payoffCell {
		cell := newPayoffCell(p)
		if p.Version() != current.Version() {
			cell.Older = o.describe(p.Stated.In(catalog.InVersion))
			shown.Older = analysis.AppendNew(shown.Older, cell.Older)
		}
		shown.Unrecorded = analysis.AppendNew(shown.Unrecorded, analysis.Unrecorded(p.Case, *p.Baseline)...)
		shown.Network.Verified = shown.Network.Verified && p.Network.Verified
		return cell
	}
	shares := byShare.values(mapped(cases, func(p analysis.Payoff) analysis.Case { return p.Case }))
	slices.SortStableFunc(cases, func(a, b analysis.Payoff) int { return cmp.Compare(a.Plan.Concurrency.V, b.Plan.Concurrency.V) })
	for i, p := range cases {
		if i == 0 || p.Plan.Concurrency != cases[i-1].Plan.Concurrency {
			shown.Grids = append(shown.Grids, payoffGrid{Concurrency: p.Plan.Concurrency.V, Shares: mapped(shares, byShare.label)})
		}
		grid := &shown.Grids[len(shown.Grids)-1]
		if len(grid.Rows) == 0 || p.Plan.InputTokens != cases[i-1].Plan.InputTokens {
			grid.Rows = append(grid.Rows, payoffRow{sizeLabel(p.Plan.InputTokens), make([]*payoffCell, len(shares))})
		}
		grid.Rows[len(grid.Rows)-1].Cells[slices.Index(shares, byShare.value(p.Case))] = new(cellOf(p))
	}
	shown.Controls = mapped(controls, cellOf)
	return shown
}

func newPayoffCell(p analysis.Payoff) payoffCell {
	const hottest = 30 // the speed-up that gets the strongest shade
	span := func(values []float64) string {
		return decimals(slices.Min(values), 2) + "–" + times(null.Of(slices.Max(values)))
	}
	speedup := p.Metrics.Get(catalog.TTFTSpeedup)
	cell := payoffCell{
		cellLabels: labelsOf(p.Entry), Case: linkTo(p.Case), Baseline: linkTo(*p.Baseline), Baselines: len(p.ByBaseline),
		Speedup: marked(p.Entry, catalog.TTFTSpeedup, times(speedup)), Loses: p.Loses(),
	}
	if cell.Baselines > 1 {
		cell.Speedup.Text = span(p.ByBaseline)
	} else if p.Trusted(catalog.TTFTSpeedup).Valid && len(p.FailedChecks) == 0 {
		cell.Heat = int(100 * min(1, math.Abs(math.Log(speedup.V))/math.Log(hottest)))
	}
	if len(p.Repeats) > 0 {
		cell.Count, cell.Range, cell.AnyLoses = len(p.Repeats), span(p.Repeats), slices.Min(p.Repeats) < 1
		cell.Query = historyQuery(p.Case, catalog.TTFTMeanS)
	}
	return cell
}
