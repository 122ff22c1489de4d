package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// show leaves the run's id out of the name of one of the page's own cases.
func (v *runView) show(c analysis.Case) *shownCase {
	shown := showCase(c)
	if c.RunID == v.Run.RunID {
		shown.Name = c.CaseID
	}
	return shown
}

// ttftRow sets one case against one baseline, or against none.
type ttftRow struct {
	*shownCase
	Against *shownCase
	// NoGets says that the case fetched no KV, and Rivals that several baselines match it.
	NoGets, Rivals bool
	// Unrecorded names the conditions in which the baseline may differ from the case.
	Unrecorded []string
}

func (v *runView) addTTFT(matrix []analysis.Case) {
	shares := byShare.values(matrix)
	for _, concurrency := range byConcurrency.values(matrix) {
		p := panel{Choice: plain(concurrency)}
		drawn, borrowed := byConcurrency.at(concurrency, matrix), map[string]bool{}
		for _, c := range where(drawn, analysis.WantsBaseline) {
			baselines := v.In.RivalBaselines[c.CaseID]
			if c.Baseline != nil {
				baselines = []analysis.Case{*c.Baseline}
			} else if len(baselines) == 0 {
				p.Rows = append(p.Rows, ttftRow{shownCase: v.show(c), NoGets: !analysis.Fetched(c)})
				v.CannotBorrow = !analysis.CanBorrow(c)
			}
			for _, b := range baselines {
				p.Rows = append(p.Rows, ttftRow{v.show(analysis.Against(c, b)), v.show(b), !analysis.Fetched(c), len(baselines) > 1, analysis.Unrecorded(c, b)})
				if b.RunID != c.RunID && !borrowed[b.Path] {
					drawn, borrowed[b.Path] = append(drawn, b), true
				}
			}
		}
		p.Figures = v.addFigure(nil, figure{ID: "ttft-c" + p.Choice, Metric: catalog.TTFTMeanS}, ttftPlot(drawn, v.Run.RunID, shares))
		if len(p.Figures) > 0 {
			v.TTFT = append(v.TTFT, p)
		}
	}
}

// familyRows are an original's row, where there is one, and its companions'.
type familyRows struct {
	analysis.Family
	Rows []familyRow
}

type familyRow struct {
	*shownCase
	Kind string
	// original is nil for a case without one.
	original *analysis.Case
	// Differs holds the conditions that are not the original's, and Unrecorded those that may not be.
	Differs    lang.Text
	Unrecorded []string
	OtherSetup bool
}

// Difference says how far a value is from the original's. That is no verdict, so it has no colour.
func (r familyRow) Difference(m metricColumn) string {
	if r.original == nil || m.NeedsBaseline() || repeatsEffective(m.ID, r.Entry) { // a ratio beside a speed-up would read as one
		return ""
	}
	ratio := catalog.Ratio(r.Metrics.Get(m.ID), r.original.Trusted(m.ID))
	if r.OtherSetup && ratio.Valid { // a signed percentage would read as a change
		return times(ratio)
	}
	return change(ratio)
}

func (v *runView) addFamilies() {
	var members []analysis.Case
	var drawn []analysis.Family
	for _, f := range v.In.Families {
		group := familyRows{Family: f}
		if members = append(members, f.Companions...); f.Original != nil {
			members, group.Rows = append(members, *f.Original), []familyRow{{shownCase: v.show(*f.Original), Kind: "original"}}
		}
		for _, c := range f.Companions {
			row := familyRow{shownCase: v.show(c), Kind: kind(c.Entry), original: f.Original}
			if f.Original != nil {
				differences, unrecorded := catalog.Liken(f.Original.Conditions(), c.Conditions())
				row.Differs, row.OtherSetup = v.describeDifferences(differences), c.SetupID != f.Original.SetupID
				if c.RunID != f.Original.RunID {
					row.Unrecorded = unrecorded
				}
			}
			group.Rows = append(group.Rows, row)
		}
		v.Families = append(v.Families, group)
		if own, worthDrawing := f.Within(v.In.Cases[0].SetupID); worthDrawing {
			drawn = append(drawn, own)
		}
	}
	v.FamilyColumns = metricColumns(catalog.RepeatTable, members)
	if slices.ContainsFunc(members, func(c analysis.Case) bool { return c.Baseline != nil }) {
		v.FamilyColumns = append(v.FamilyColumns, columnOf(catalog.TTFTSpeedup))
	}
	for _, id := range []catalog.MetricID{catalog.EffectiveGbps, catalog.TTFTMeanS} {
		v.FamilyCharts = v.addFigure(v.FamilyCharts, figure{ID: "repeats-" + string(id), Metric: id}, familyPlot(drawn, id))
	}
}
