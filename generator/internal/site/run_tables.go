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
}

func (v *runView) addTTFT(matrix []analysis.Case, baselines map[string][]analysis.Case) {
	for _, concurrency := range byConcurrency.values(matrix) {
		p := ttftPanel{panel: panel{Choice: plain(concurrency)}}
		cases := byConcurrency.at(concurrency, matrix)
		drawn := slices.Clone(cases)
		for _, c := range where(cases, analysis.WantsBaseline) {
			against := baselines[c.CaseID]
			if len(against) == 0 && !analysis.CanBorrow(c) {
				v.CannotBorrow = true
			}
			p.Rows = append(p.Rows, v.ttftRows(c, against)...)
			for _, b := range against {
				if !slices.ContainsFunc(drawn, func(d analysis.Case) bool { return d.Path == b.Path }) {
					drawn = append(drawn, b)
				}
			}
		}
		p.Figures = v.addFigure(nil, figure{ID: "ttft-c" + p.Choice, Metric: catalog.TTFTMeanS}, ttftPlot(drawn, v.Run.RunID, byShare.values(matrix)))
		if len(p.Figures) > 0 {
			v.TTFT = append(v.TTFT, p)
		}
	}
}

func (v *runView) ttftRows(c analysis.Case, baselines []analysis.Case) []ttftRow {
	ttft := func(c analysis.Case) markedValue {
		return marked(c.Entry, catalog.TTFTMeanS, metric(c.Metrics, catalog.TTFTMeanS).Value)
	}
	row := ttftRow{
		cellLabels: labelsOf(c.Entry), Case: v.link(c), NoGets: !analysis.Fetched(c),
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
	Orphan bool
	Rows   []familyRow
}

type familyRow struct {
	cellLabels
	Case caseLink
	Kind string
	// Differs holds the conditions that are not the original's, and Unrecorded those that may not be.
	Differs    lang.Text
	Unrecorded []string
	Values     []familyValue
}

// familyValue is a value, and how far it is from the original's. That is no verdict, so it has no colour.
type familyValue struct {
	Value  markedValue
	Change string
}

func (v *runView) addFamilies(families []Family) {
	v.FamilyColumns = metricColumns(catalog.RepeatTable)
	for _, f := range families {
		group := familyRows{Orphan: f.Original == nil}
		if f.Original != nil {
			group.Rows = append(group.Rows, v.familyRow(*f.Original, "original", nil))
		}
		for _, c := range f.Companions {
			group.Rows = append(group.Rows, v.familyRow(c, kind(c.Entry), f.Original))
		}
		v.Families = append(v.Families, group)
	}
	for _, id := range []catalog.MetricID{catalog.EffectiveGbps, catalog.TTFTMeanS} {
		v.FamilyCharts = v.addFigure(v.FamilyCharts, figure{ID: "repeats-" + string(id), Metric: id}, familyPlot(families, id))
	}
}

func (v *runView) familyRow(c analysis.Case, kind string, original *analysis.Case) familyRow {
	row := familyRow{cellLabels: labelsOf(c.Entry), Case: v.link(c), Kind: kind}
	for _, m := range v.FamilyColumns {
		value := familyValue{Value: marked(c.Entry, m.ID, m.text(c.Metrics))}
		if original != nil {
			value.Change = change(catalog.Ratio(c.Metrics.Get(m.ID), original.Trusted(m.ID)))
		}
		row.Values = append(row.Values, value)
	}
	if original != nil {
		differences, unrecorded := catalog.Liken(original.Conditions(), c.Conditions())
		row.Differs = v.describeDifferences(differences)
		if c.RunID != original.RunID {
			row.Unrecorded = unrecorded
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
