package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

const (
	// statedSetups is how many setups get sentences. More get a table.
	statedSetups = 2
	// statedChanges is how many changes the page shows before it folds the rest away.
	statedChanges = 4
	// statedCrossovers is how many crossovers it shows. The page on when fetching pays has them all.
	statedCrossovers = 4
)

// statements is what the home page says that the catalog shows. Each is about one setup.
type statements struct {
	// Newest is nil where the catalog has only historical and withdrawn runs.
	Newest          *newestStatement
	Changes, Folded []changeStatement
	Crossovers      []crossoverStatement
	Setups          []setupStatement
	// GainsMost and GainsLeast are the setups with the greatest and the least speed-up, or nil.
	GainsMost, GainsLeast *setupStatement
}

// InTable reports whether the setups are too many for sentences.
func (s statements) InTable() bool { return len(s.Setups) > statedSetups }

// newestStatement says how the newest run went, and how it stands against its previous cases.
type newestStatement struct {
	Run      runSummary
	Setup    lang.Text
	Previous string
	// Lacking counts the planned or tried cases that are not published.
	Lacking int
	// Worse and Better count values beyond noise, drifts included. Suspect counts the Unjudged ones that may be worse.
	Worse, Better, Judged, Unjudged, Suspect int
}

// changeStatement gives one run's worst loss or largest gain that still holds.
type changeStatement struct {
	analysis.Change
	Case               *shownCase
	Amount             markedValue
	Run                runSummary
	Setup, Differences lang.Text
	// Others counts the run's other such changes.
	Others int
	// Cell names the case's cell in a URL.
	Cell string
}

// setupStatement says how fast one setup gets, and whether fetching pays on it.
type setupStatement struct {
	*analysis.Setup
	Name lang.Text
	// Peak has the best effective bandwidth, and OfRate is that as a share of the rate that the network's label states.
	Peak   *shownCase
	OfRate string
	// Least and Greatest are among the newest speed-ups of so many Cells, of which some are Losing.
	Least, Greatest *shownCase
	Cells, Losing   int
}

func (o Options) newStatements(all *analysis.Conclusions) statements {
	s := statements{Newest: o.newNewestStatement(all)}
	s.Changes, s.Folded = o.changeStatements(all)
	chief := all.ChiefCrossovers()
	s.Crossovers = o.stateCrossovers(all, chief[:min(len(chief), statedCrossovers)])
	for _, setup := range all.Setups {
		if len(setup.Tracks) > 0 {
			s.Setups = append(s.Setups, o.newSetupStatement(all, setup))
		}
	}
	const id = catalog.TTFTSpeedup
	for _, setup := range where(s.Setups, func(one setupStatement) bool { return one.Cells > 0 }) {
		if s.GainsMost == nil || setup.Greatest.Metrics[id] > s.GainsMost.Greatest.Metrics[id] {
			s.GainsMost = &setup
		}
		if s.GainsLeast == nil || setup.Least.Metrics[id] < s.GainsLeast.Least.Metrics[id] {
			s.GainsLeast = &setup
		}
	}
	return s
}

func (o Options) newSetupStatement(all *analysis.Conclusions, setup *analysis.Setup) setupStatement {
	s := setupStatement{Setup: setup, Name: o.setupName(setup)}
	if _, s.Peak = extremes(setup.Cases(), catalog.EffectiveGbps); s.Peak != nil {
		if share := catalog.Ratio(s.Peak.Metrics.Get(catalog.EffectiveGbps), catalog.DeclaredRate(s.Peak.Network.Label.V)); share.Valid {
			s.OfRate = percent(share.V*100) + "%"
		}
	}
	payoffs, _ := all.Payoffs(setup)
	payoffs = where(payoffs, func(p analysis.Payoff) bool { return len(p.ByBaseline) == 1 })
	sure := analysis.Ranked(mapped(payoffs, func(p analysis.Payoff) analysis.Case { return p.Case }), catalog.TTFTSpeedup)
	s.Least, s.Greatest = extremes(sure, catalog.TTFTSpeedup)
	s.Cells, s.Losing = len(sure), len(where(sure, analysis.Case.Loses))
	return s
}

func (o Options) newNewestStatement(all *analysis.Conclusions) *newestStatement {
	at := slices.IndexFunc(all.Runs, func(run *analysis.Run) bool { return !run.Record.Withdrawn && run.Record.Status != catalog.Historical })
	if at < 0 {
		return nil
	}
	run := all.Runs[at]
	s := &newestStatement{Run: summarize(run.Record), Previous: run.Previous}
	s.Lacking = max(int(run.Record.Planned.V-run.Record.Fulfilled.V), len(run.Record.Failures()))
	s.Setup = o.describe(all.Telling(run).Where(func(c catalog.Condition) bool { return c.Part != catalog.InVersion }))
	for _, step := range run.Steps {
		for _, j := range step.Counted() {
			if j.Verdict != analysis.Unknown {
				s.Judged++
			} else if s.Unjudged++; j.MayBeWorse {
				s.Suspect++
			}
		}
	}
	s.Worse = len(where(run.Changes, func(c analysis.Change) bool { return c.Verdict == analysis.Worse }))
	s.Better = len(run.Changes) - s.Worse
	return s
}

// changeStatements gives each run's worst loss and largest gain that still hold. The worst and the largest of all
// are shown whatever their age, and then the newest of the others.
func (o Options) changeStatements(all *analysis.Conclusions) (shown, folded []changeStatement) {
	var newestFirst []changeStatement
	for _, run := range all.Runs {
		standing := byImportance(run.Standing())
		for _, verdict := range []analysis.Verdict{analysis.Worse, analysis.Better} {
			if changes := where(standing, func(c analysis.Change) bool { return c.Verdict == verdict }); len(changes) > 0 {
				newestFirst = append(newestFirst, o.stateChange(run, changes[0], len(changes)-1))
			}
		}
	}
	ranked := byImportance(mapped(newestFirst, func(s changeStatement) analysis.Change { return s.Change }))
	largest := slices.CompactFunc(ranked, func(a, b analysis.Change) bool { return a.Verdict == b.Verdict })
	room := statedChanges - len(largest)
	for _, s := range newestFirst {
		if slices.Contains(largest, s.Change) {
			shown = append(shown, s)
		} else if room--; room >= 0 {
			shown = append(shown, s)
		} else {
			folded = append(folded, s)
		}
	}
	return shown, folded
}

func (o Options) stateChange(run *analysis.Run, c analysis.Change, others int) changeStatement {
	amount := markedValue{Text: change(c.Ratio), Corrected: slices.Contains(slices.Concat(c.A.Corrected, c.B.Corrected), c.Metric)}
	return changeStatement{
		Change: c, Case: showCase(*c.B), Amount: amount, Run: summarize(run.Record), Others: others, Cell: cellKey(analysis.CellOf(c.B.Entry)),
		Setup: o.setupName(run.Setup), Differences: o.describeDifferences(analysis.Pair{A: c.A, B: c.B}.Differences()),
	}
}
