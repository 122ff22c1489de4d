package site

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// link leaves the run's id out of the name of one of the page's own cases.
func (v *runView) link(c analysis.Case) caseLink {
	link := linkTo(c)
	if c.RunID == v.Run.RunID {
		link.Name = c.CaseID
	}
	return link
}

type ttftPanel struct {
	panel
	Rows []ttftRow
}

// ttftRow sets one case against one baseline, or against none.
type ttftRow struct {
	cellLabels
	Case, Baseline              caseLink
	TTFT, BaselineTTFT, Speedup markedValue
	// Loses says that the case fetched KV, and that recomputing was faster. NoGets says that it fetched none.
	Loses, NoGets bool
	// Unrecorded names the conditions in which the baseline may differ from the case.
	Unrecorded []string
	// Among counts the baselines that match equally well, where the rows show only the fastest and the slowest.
	Among int
}

func (v *runView) addTTFT(matrix []analysis.Case, choices map[string]analysis.BaselineChoice) {
	shares := byShare.values(matrix)
	for _, concurrency := range byConcurrency.values(matrix) {
		p := ttftPanel{panel: panel{Choice: plain(concurrency)}}
		drawn, borrowed := byConcurrency.at(concurrency, matrix), map[string]bool{}
		for _, c := range where(drawn, analysis.WantsBaseline) {
			var baselines []analysis.Case
			choice, several := choices[c.CaseID]
			switch {
			case several:
				baselines = []analysis.Case{choice.Slowest, choice.Fastest}
			case c.Baseline != nil:
				baselines = []analysis.Case{*c.Baseline}
			case !analysis.CanBorrow(c):
				v.CannotBorrow = true
			}
			p.Rows = append(p.Rows, v.ttftRows(c, baselines, choice.Count)...)
			for _, b := range baselines {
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

func (v *runView) ttftRows(c analysis.Case, baselines []analysis.Case, among int) []ttftRow {
	ttft := func(c analysis.Case) markedValue {
		return marked(c.Entry, catalog.TTFTMeanS, metric(c.Metrics, catalog.TTFTMeanS).Value)
	}
	row := ttftRow{
		cellLabels: labelsOf(c.Entry), Case: v.link(c), NoGets: !analysis.Fetched(c), Among: among,
		TTFT: ttft(c), BaselineTTFT: markedValue{Text: missing}, Speedup: markedValue{Text: missing},
	}
	if len(baselines) == 0 {
		return []ttftRow{row}
	}
	return mapped(baselines, func(b analysis.Case) ttftRow {
		against := analysis.Against(c, b)
		speedup := against.Metrics.Get(catalog.TTFTSpeedup)
		row.Baseline, row.BaselineTTFT, row.Unrecorded = v.link(b), ttft(b), analysis.Unrecorded(c, b)
		row.Speedup = marked(against.Entry, catalog.TTFTSpeedup, times(speedup))
		row.Loses = against.Loses() && !row.NoGets
		return row
	})
}

// familyRows are an original's row, where there is one, and its companions'.
type familyRows struct {
	analysis.Family
	Rows []familyRow
}

type familyRow struct {
	cellLabels
	Case caseLink
	Kind string
	// Differs holds the conditions that are not the original's, and Unrecorded those that may not be.
	Differs    lang.Text
	Unrecorded []string
	OtherSetup bool
	Values     []familyValue
}

// familyValue is a value, and how far it is from the original's. That is no verdict, so it has no colour.
type familyValue struct {
	Value      markedValue
	Difference string
}

func (v *runView) addFamilies(run *analysis.Run) {
	var members []analysis.Case
	for _, f := range run.Families {
		if members = append(members, f.Companions...); f.Original != nil {
			members = append(members, *f.Original)
		}
	}
	v.FamilyColumns = metricColumns(catalog.RepeatTable, members)
	if slices.ContainsFunc(members, func(c analysis.Case) bool { return c.Baseline != nil }) {
		v.FamilyColumns = append(v.FamilyColumns, columnOf(catalog.TTFTSpeedup))
	}
	for _, f := range run.Families {
		group := familyRows{Family: f}
		if f.Original != nil {
			group.Rows = append(group.Rows, v.familyRow(*f.Original, "original", nil))
		}
		for _, c := range f.Companions {
			group.Rows = append(group.Rows, v.familyRow(c, kind(c.Entry), f.Original))
		}
		v.Families = append(v.Families, group)
	}
	for _, id := range []catalog.MetricID{catalog.EffectiveGbps, catalog.TTFTMeanS} {
		v.FamilyCharts = v.addFigure(v.FamilyCharts, figure{ID: "repeats-" + string(id), Metric: id}, familyPlot(run.FamiliesInSetup(), id))
	}
}

func (v *runView) familyRow(c analysis.Case, kind string, original *analysis.Case) familyRow {
	row := familyRow{cellLabels: labelsOf(c.Entry), Case: v.link(c), Kind: kind}
	row.Values = mapped(v.FamilyColumns, func(m metricColumn) familyValue { return familyValue{Value: m.value(c.Entry)} })
	if original == nil {
		return row
	}
	differences, unrecorded := catalog.Liken(original.Conditions(), c.Conditions())
	row.Differs, row.OtherSetup = v.describeDifferences(differences), c.SetupID != original.SetupID
	if c.RunID != original.RunID {
		row.Unrecorded = unrecorded
	}
	for i, m := range v.FamilyColumns {
		switch ratio := catalog.Ratio(c.Metrics.Get(m.ID), original.Trusted(m.ID)); {
		case !ratio.Valid || m.NeedsBaseline() || repeatsEffective(m.ID, c.Entry): // a ratio beside a speed-up would read as one
		case row.OtherSetup: // a signed percentage would read as a change
			row.Values[i].Difference = times(ratio)
		default:
			row.Values[i].Difference = change(ratio)
		}
	}
	return row
}

// change shows a ratio as a signed percentage, or as a factor from twofold on.
func change(factor null.Float) string {
	switch {
	case !factor.Valid:
		return ""
	case factor.V >= 2:
		return times(factor)
	}
	sign := "+"
	if factor.V < 1 {
		sign = "−"
	}
	return sign + toFixed(math.Abs(factor.V-1)*100, 1) + "%"
}
