package site

import (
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
)

// sweepView is the page that draws any metric against one axis. assets/js/sweep.js fills it.
type sweepView struct{ page }

func (s *Site) sweepPage(all *analysis.Conclusions) ([]Output, error) {
	view := &sweepView{s.newPage("sweep", "sweep")}
	data := s.options.newSweepData(all, all.Sweeps, sweptMetrics())
	data.Opening = openingQuery(all, all.Sweeps).Encode()
	script := view.addScript("sweep.js", "mkSweep", mustJSON(data))
	view.Charts = len(all.Sweeps) > 0
	pages, err := view.render("sweep.html", view)
	return append(pages, script), err
}

// sweptMetrics leaves out the break-even rate, which misleads unless the achieved rate stands beside it.
func sweptMetrics() []catalog.Metric {
	return where(slices.Concat(catalog.BaselineMetrics, catalog.MetricTable), func(m catalog.Metric) bool { return m.ID != catalog.BreakEvenGbps })
}

// filtersOf returns the conditions by which a case's lines can be chosen. Their ids are those of [filterParam].
func filtersOf(c *analysis.Case) catalog.ConditionList {
	return c.Conditions().In(catalog.InCell, catalog.InSetup, catalog.InVersion)
}

// linesThrough returns the lines on which some point passes all filters of a query.
// So a filter may name a setup, although a line along the link or a factor joins several.
func linesThrough(lines []analysis.Line, query url.Values) []analysis.Line {
	passes := func(stop analysis.Stop) bool {
		own := sweepQuery("", "", filtersOf(stop.Cases[0]))
		own.Set("setup", stop.Cases[0].SetupID)
		for name := range query {
			if value := query.Get(name); name != "x" && name != "y" && value != "" && own.Get(name) != value {
				return false
			}
		}
		return true
	}
	return where(lines, func(l analysis.Line) bool { return slices.ContainsFunc(l.Stops, passes) })
}

// openingQuery returns the most telling view of some sweeps: that of the chief crossover, or else that of the longest line
// of the first metric that has one. It has only the filters that it takes to leave a few lines.
func openingQuery(all *analysis.Conclusions, sweeps []analysis.Sweep) url.Values {
	const few = 8
	var sweep analysis.Sweep
	var through *analysis.Case
	y, longest := catalog.TTFTSpeedup, 0
	for _, crossover := range slices.Backward(all.ChiefCrossovers()) {
		if i := slices.IndexFunc(sweeps, func(s analysis.Sweep) bool { return s.Axis == crossover.Axis }); i >= 0 {
			sweep, through = sweeps[i], crossover.Winning.Case
		}
	}
	for _, id := range []catalog.MetricID{catalog.TTFTSpeedup, catalog.EffectiveGbps, catalog.TTFTMeanS, catalog.NominalHitPct} {
		if through != nil {
			break
		}
		for _, s := range sweeps {
			for _, line := range s.Lines {
				if stops := measuring(line, id); len(stops) > max(longest, 1) {
					sweep, through, y, longest = s, stops[len(stops)-1].Cases[0], id, len(stops)
				}
			}
		}
	}
	if through == nil {
		return url.Values{}
	}

	plan := catalog.PlanConditions(through.Entry)
	narrowing := slices.Concat(plan.Pick([]string{analysis.ConcurrencyAxis}), tellingApart(all, *through, sweep.Axis),
		plan.Pick([]string{analysis.PrefixAxis, analysis.SizeAxis}))
	lines, chosen := sweep.Lines, catalog.ConditionList{}
	for _, c := range narrowing {
		if len(lines) <= few {
			break
		}
		if fewer := linesThrough(lines, sweepQuery(sweep.Axis, y, catalog.ConditionList{c})); len(fewer) < len(lines) {
			lines, chosen = fewer, append(chosen, c)
		}
	}
	return sweepQuery(sweep.Axis, y, chosen)
}

// measuring returns the stops of a line that have a metric.
func measuring(line analysis.Line, id catalog.MetricID) []analysis.Stop {
	return where(line.Stops, func(stop analysis.Stop) bool {
		newest, _ := stop.Newest(id)
		return newest != nil
	})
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
	if len(all.Sweeps) == 0 {
		return sweepEmbed{}, errors.New("no two main cases differ in one axis alone, so there is no sweep to draw")
	}
	sweeps := where(all.Sweeps, func(s analysis.Sweep) bool { return query.Get("x") == "" || s.Axis == query.Get("x") })
	if len(sweeps) == 0 {
		axes := mapped(all.Sweeps, func(s analysis.Sweep) string { return s.Axis })
		return sweepEmbed{}, fmt.Errorf("x is not an axis that varies in this catalog; use one of %s", strings.Join(axes, ", "))
	}
	view := openingQuery(all, sweeps)
	if len(query) > 0 {
		view = url.Values{"x": view["x"], "y": view["y"]}
		maps.Copy(view, query)
	}
	sweep := sweeps[max(0, slices.IndexFunc(sweeps, func(s analysis.Sweep) bool { return s.Axis == view.Get("x") }))]
	metrics := where(sweptMetrics(), func(m catalog.Metric) bool { return string(m.ID) == view.Get("y") })
	if len(metrics) == 0 {
		return sweepEmbed{}, errors.New("y is not a metric that sweep.html offers, such as ttft_speedup")
	}
	y := metrics[0].ID

	lines := linesThrough(sweep.Lines, view)
	sweep.Lines = nil
	for _, line := range lines {
		if line.Stops = measuring(line, y); len(line.Stops) > 0 {
			sweep.Lines = append(sweep.Lines, line)
		}
	}
	if len(sweep.Lines) == 0 {
		return sweepEmbed{}, errors.New("no line has this metric and passes these filters; choose the view on sweep.html, and copy its line")
	}
	options := Options{Factors: all.Catalog.Factors}
	data := options.newSweepData(all, []analysis.Sweep{sweep}, metrics)
	data.keepShownFilters()
	words, err := lang.Site()
	title := fill(words["sweep.caption"], words.Term("metric", y), data.Axes[0].Name)
	return sweepEmbed{title, template.URL(view.Encode()), string(mustJSON(data))}, err
}
