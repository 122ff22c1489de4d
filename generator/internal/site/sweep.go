package site

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// sweepPage draws any metric against one axis. assets/js/sweep.js fills it.
func (s *Site) sweepPage(all *analysis.Conclusions) ([]Output, error) {
	view := new(s.newPage("sweep", "sweep"))
	data := s.options.newSweepData(all, all.Sweeps, sweptMetrics())
	data.Opening = openingQuery(all).Encode()
	script := view.addScript("sweep.js", "mkSweep", mustJSON(data))
	view.Charts = len(all.Sweeps) > 0
	pages, err := view.render("sweep.html", view)
	return append(pages, script), err
}

// sweptMetrics leaves out the break-even rate, which misleads unless the achieved rate stands beside it.
func sweptMetrics() []catalog.Metric {
	return where(slices.Concat(catalog.BaselineMetrics, catalog.MetricTable), func(m catalog.Metric) bool { return m.ID != catalog.BreakEvenGbps })
}

// filtersOf returns the conditions by which a case's lines can be chosen, and last its setup.
func filtersOf(c *analysis.Case) catalog.ConditionList {
	return append(c.Conditions().In(catalog.InCell, catalog.InSetup, catalog.InVersion), catalog.Condition{ID: "setup", Value: null.Of(c.SetupID)})
}

// filterParam names a condition's filter in a URL, as the home page does.
func filterParam(id string) string {
	return cmp.Or(map[string]string{analysis.SizeAxis: "size", analysis.PrefixAxis: "prefix"}[id], id)
}

// sweepQuery returns the address of the lines along an axis that have some conditions.
func sweepQuery(axis string, id catalog.MetricID, conditions catalog.ConditionList) url.Values {
	query := url.Values{"x": {axis}, "y": {string(id)}}
	for _, c := range conditions {
		if c.ID != analysis.ConditionOf(axis) && c.Value.Valid {
			query.Set(filterParam(c.ID), c.Value.V)
		}
	}
	return query
}

// linesOf returns the lines on which some point passes all filters of a query, with the stops that have its metric.
// So a filter may name a setup, although a line along the link or a factor joins several.
func linesOf(all *analysis.Conclusions, query url.Values) (lines []analysis.Line) {
	passes := func(stop analysis.Stop) bool {
		own := sweepQuery("", "", filtersOf(stop.Cases[0]))
		for name := range query {
			if value := query.Get(name); name != "x" && name != "y" && value != "" && own.Get(name) != value {
				return false
			}
		}
		return true
	}
	for _, sweep := range where(all.Sweeps, func(s analysis.Sweep) bool { return s.Axis == query.Get("x") }) {
		for _, line := range sweep.Lines {
			if stops := line.Measuring(catalog.MetricID(query.Get("y"))); len(stops) > 0 && slices.ContainsFunc(line.Stops, passes) {
				lines = append(lines, analysis.Line{Stops: stops, Crossovers: line.Crossovers})
			}
		}
	}
	return lines
}

// openingQuery returns the most telling view, with only the filters that it takes to leave a few lines.
func openingQuery(all *analysis.Conclusions) url.Values {
	const few = 8
	axis, y, through := all.MostTelling()
	if through == nil {
		return url.Values{}
	}
	plan := catalog.PlanConditions(through.Entry).Pick([]string{analysis.ConcurrencyAxis, analysis.PrefixAxis, analysis.SizeAxis})
	query := sweepQuery(axis, y, nil)
	count := len(linesOf(all, query))
	for _, c := range slices.Insert(plan, 1, all.Telling(all.Run(through.RunID))...) {
		if count <= few {
			break
		}
		narrower := sweepQuery(axis, y, catalog.ConditionList{c})
		maps.Copy(narrower, query)
		if fewer := len(linesOf(all, narrower)); fewer < count {
			query, count = narrower, fewer
		}
	}
	return query
}

// sweepEmbed is one view for another page. The template "sweep-embed" draws it.
type sweepEmbed struct {
	Title lang.Text
	// Query opens the same view on the sweep page.
	Query template.URL
	// Data is a [sweepData] with the view's points alone.
	Data string
}

// embedSweep returns the view that a query of sweep.html names, or for an empty query the most telling one.
// Its error says why the query names none.
func embedSweep(all *analysis.Conclusions, query url.Values) (sweepEmbed, error) {
	if len(query) == 0 {
		query = openingQuery(all)
	} else {
		axis, y, _ := all.MostTelling()
		given := query
		query = sweepQuery(axis, y, nil)
		maps.Copy(query, given)
	}
	axes := mapped(all.Sweeps, func(s analysis.Sweep) string { return s.Axis })
	metrics := where(sweptMetrics(), func(m catalog.Metric) bool { return string(m.ID) == query.Get("y") })
	sweep := analysis.Sweep{Axis: query.Get("x"), Lines: linesOf(all, query)}
	switch {
	case !slices.Contains(axes, sweep.Axis):
		return sweepEmbed{}, fmt.Errorf("x is not among the axes that vary in this catalog: %s", cmp.Or(strings.Join(axes, ", "), "none"))
	case len(metrics) == 0:
		return sweepEmbed{}, errors.New("y is not a metric that sweep.html offers, such as ttft_speedup")
	case len(sweep.Lines) == 0:
		return sweepEmbed{}, errors.New("no line has this metric and passes these filters; choose the view on sweep.html, and copy its line")
	}
	data := Options{Factors: all.Catalog.Factors}.newSweepData(all, []analysis.Sweep{sweep}, metrics)
	data.Filters = where(data.Filters, func(f sweepFilter) bool { return f.Param != "setup" && (f.Telling || len(f.Words) > 1) })
	words, err := lang.Site()
	title := fill(words["sweep.caption"], words["metric."+string(metrics[0].ID)], data.Axes[0].Name)
	return sweepEmbed{title, template.URL(query.Encode()), string(mustJSON(data))}, err
}
