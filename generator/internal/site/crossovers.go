package site

import (
	"html/template"
	"net/url"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// kmPerMS is the length of fibre that one millisecond of RTT stands for: light covers 200 km of it, there and back.
const kmPerMS = 100

// crossoverStatement is a crossover in words.
type crossoverStatement struct {
	// Value is the place alone, such as "26 ms". Text is the whole sentence, and Where names the line that it is about.
	Value       string
	Text, Where lang.Text
	// Query opens that line on the sweep page.
	Query           template.URL
	Losing, Winning caseLink
	// Corrected says that it rests on a corrected value.
	Corrected bool
}

func (o Options) stateCrossover(all *analysis.Conclusions, c analysis.Crossover) crossoverStatement {
	words, _ := lang.Site() // no page is rendered if they do not load
	low, high, turn := c.Losing, c.Winning, "starts"
	if low.X > high.X {
		low, high, turn = high, low, "stops"
	}
	at := c.At // with two digits, or as many more as keep it between what was measured
	for digits := 9; digits >= 2; digits-- {
		if short := catalog.Significant(c.At, digits); low.X < short && short < high.X {
			at = short
		}
	}

	labels := labelsOf(c.Winning.Entry)
	kind, value, measured := "factor", o.conditionValue(c.Axis, null.Of(plain(at))).EN, [2]string{exact(low.X), exact(high.X)}
	switch c.Axis {
	case analysis.SizeAxis:
		kind, value, measured = "size", exact(at)+" tokens", [2]string{sizeLabel(low.Plan.InputTokens), sizeLabel(high.Plan.InputTokens)}
	case analysis.LinkAxis:
		kind, value, measured = "link", exact(at)+" Gbit/s", [2]string{low.Network.Label.V, high.Network.Label.V}
	case catalog.FactorPrefix + "rtt_ms":
		kind = "rtt"
	}
	text := fill(words["crossover."+kind], lang.Same(labels.Size), words["crossover."+turn], lang.Same(value),
		lang.Same(measured[0]), lang.Same(measured[1]), o.conditionName(c.Axis), lang.Same(exact(catalog.Significant(at*kmPerMS, 9))))

	conditions := tellingApart(all, *c.Winning.Case, c.Axis)
	where := []lang.Text{fill(words["fixed.concurrency"], lang.Same(labels.Concurrency)), fill(words["fixed.share"], lang.Same(labels.Share))}
	if len(conditions) > 0 {
		where = slices.Insert(where, 0, o.describe(conditions))
	}
	query := sweepQuery(c.Axis, catalog.TTFTSpeedup, append(conditions, catalog.PlanConditions(c.Winning.Entry).In(catalog.InCell)...))
	return crossoverStatement{
		Value: value, Text: text, Where: lang.Join(" · ", where...), Query: template.URL(query.Encode()),
		Losing: linkTo(*c.Losing.Case), Winning: linkTo(*c.Winning.Case),
		Corrected: slices.Contains(slices.Concat(low.Corrected, high.Corrected), catalog.TTFTSpeedup),
	}
}

// tellingApart returns the stated conditions, other than an axis, that tell a case's setup from the other setups,
// and its version from the other versions of that setup.
func tellingApart(all *analysis.Conclusions, c analysis.Case, axis string) catalog.ConditionList {
	setup := all.Run(c.RunID).Setup
	telling := slices.Concat(setup.Telling, c.Stated.Pick(setup.Versioned))
	return telling.Where(func(one catalog.Condition) bool { return one.Value.Valid && one.ID != analysis.ConditionOf(axis) })
}

// filterParam names a condition's filter in a URL, as the home page does.
func filterParam(id string) string {
	switch id {
	case analysis.SizeAxis:
		return "size"
	case analysis.PrefixAxis:
		return "prefix"
	}
	return id
}

// sweepQuery returns the address of the lines along an axis that have some conditions.
func sweepQuery(axis string, id catalog.MetricID, conditions catalog.ConditionList) url.Values {
	query := url.Values{"x": {axis}, "y": {string(id)}}
	for _, c := range conditions {
		if c.ID != analysis.ConditionOf(axis) {
			query.Set(filterParam(c.ID), c.Value.V)
		}
	}
	return query
}

// fill puts texts in place of {0}, {1} and so on, each in its own language.
func fill(pattern lang.Text, args ...lang.Text) lang.Text {
	zh, en := map[string]string{}, map[string]string{}
	for i, arg := range args {
		zh[strconv.Itoa(i)], en[strconv.Itoa(i)] = arg.ZH, arg.EN
	}
	return lang.Text{ZH: pattern.Fill(zh).ZH, EN: pattern.Fill(en).EN}
}
