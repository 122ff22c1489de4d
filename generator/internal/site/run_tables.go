package site

import (
	"math"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// caseLink leads to a case's page.
type caseLink struct {
	// Folder is the escaped path from the site's root.
	Folder string
	// Name includes the run's id where that is not the page's.
	Name string
}

func (v *runView) link(c RunCase) caseLink {
	if c.RunID == v.Run.RunID {
		return caseLink{escapePath(c.Path), c.CaseID}
	}
	return caseLink{escapePath(c.Path), c.ref()}
}

type ttftPanel struct {
	panel
	Rows []ttftRow
}

// ttftRow sets one case against one baseline, or against none.
type ttftRow struct {
	cellLabels
	Case, Baseline              caseLink
	TTFT, BaselineTTFT, Speedup string
	// Tone is "better", "worse" or empty.
	Tone string
}

func (v *runView) addTTFT(main []RunCase, baselines map[cell][]RunCase) {
	shares := distinct(main, shareOf)
	for _, concurrency := range distinct(main, concurrencyOf) {
		p := ttftPanel{panel: panel{Choice: strconv.FormatInt(concurrency, 10)}}
		cases := where(main, func(c RunCase) bool { return concurrencyOf(c) == concurrency })
		drawn := slices.Clone(cases)
		for _, c := range cases {
			if !wantsBaseline(c.Entry) {
				continue
			}
			against := baselines[baselineCell(cellOf(c.Entry))]
			if len(against) == 0 && !identified(c.Conditions) {
				v.CannotBorrow = true
			}
			p.Rows = append(p.Rows, v.ttftRows(c, against)...)
			for _, b := range against {
				if !slices.ContainsFunc(drawn, func(d RunCase) bool { return d.Path == b.Path }) {
					drawn = append(drawn, b)
				}
			}
		}
		p.Figures = v.addFigure(nil, "ttft-c"+p.Choice, catalog.TTFTMeanS, ttftPlot(drawn, v.Run.RunID, shares))
		if len(p.Figures) > 0 {
			v.TTFT = append(v.TTFT, p)
		}
	}
}

func (v *runView) ttftRows(c RunCase, baselines []RunCase) []ttftRow {
	row := ttftRow{
		cellLabels: cellOf(c.Entry).labels(), Case: v.link(c),
		TTFT: metric(c.Metrics, catalog.TTFTMeanS).Value, Speedup: missing,
	}
	if len(baselines) == 0 {
		return []ttftRow{row}
	}
	return mapped(baselines, func(b RunCase) ttftRow {
		factor := againstBaseline(c.Entry, b.Entry).Get(catalog.TTFTSpeedup)
		row.Baseline, row.BaselineTTFT = v.link(b), metric(b.Metrics, catalog.TTFTMeanS).Value
		row.Speedup, row.Tone = times(factor), tone(factor, catalog.Higher)
		return row
	})
}

// tone judges a ratio of new to old. Within 1% there is nothing to judge.
func tone(factor null.Float, better catalog.Direction) string {
	switch {
	case !factor.Valid || math.Abs(factor.V-1) < 0.01 || better == catalog.Neither:
		return ""
	case (factor.V > 1) == (better == catalog.Higher):
		return "better"
	}
	return "worse"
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
	// Differs names the conditions that are not the original's.
	Differs []string
	Values  []difference
}

// difference is a value, and how far it is from the original's.
type difference struct{ Value, Change, Tone string }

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
		v.FamilyCharts = v.addFigure(v.FamilyCharts, "repeats-"+string(id), id, familyPlot(families, id))
	}
}

func (v *runView) familyRow(c RunCase, kind string, original *RunCase) familyRow {
	row := familyRow{cellLabels: cellOf(c.Entry).labels(), Case: v.link(c), Kind: kind}
	for _, m := range v.FamilyColumns {
		d := difference{Value: m.text(c.Metrics)}
		if original != nil {
			factor := catalog.Ratio(c.Metrics.Get(m.ID), original.Metrics.Get(m.ID))
			d.Change, d.Tone = change(factor), tone(factor, m.Better)
		}
		row.Values = append(row.Values, d)
	}
	if original != nil {
		row.Differs = catalog.Differing(catalog.ForRepeats, original.setup(), c.setup())
	}
	return row
}

// change shows a ratio as a signed percentage.
func change(factor null.Float) string {
	if !factor.Valid {
		return ""
	}
	sign := "+"
	if factor.V < 1 {
		sign = "−"
	}
	return sign + strconv.FormatFloat(math.Abs(factor.V-1)*100, 'f', 1, 64) + "%"
}
