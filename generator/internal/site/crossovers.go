package site

import (
	"html/template"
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
	At float64 `json:"at"`
	// Value is the place in short, such as "26 ms", and Text the whole sentence.
	Value string    `json:"value"`
	Text  lang.Text `json:"text"`
	// Corrected says that it rests on a corrected value.
	Corrected bool `json:"corrected,omitempty"`
	// Where names the line that it lies on, and Query opens that on the sweep page.
	Where           lang.Text    `json:"-"`
	Query           template.URL `json:"-"`
	Losing, Winning caseLink     `json:"-"`
}

func (o Options) stateCrossovers(all *analysis.Conclusions, crossovers []analysis.Crossover) []crossoverStatement {
	return mapped(crossovers, func(c analysis.Crossover) crossoverStatement { return o.stateCrossover(all, c) })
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

	conditions := all.Telling(all.Run(c.Winning.RunID)).Where(func(one catalog.Condition) bool {
		return one.Value.Valid && one.ID != analysis.ConditionOf(c.Axis)
	})
	where := []lang.Text{fill(words["fixed.concurrency"], lang.Same(labels.Concurrency)), fill(words["fixed.share"], lang.Same(labels.Share))}
	if len(conditions) > 0 {
		where = slices.Insert(where, 0, o.describe(conditions))
	}
	query := sweepQuery(c.Axis, catalog.TTFTSpeedup, append(conditions, catalog.PlanConditions(c.Winning.Entry).In(catalog.InCell)...))
	return crossoverStatement{
		At: c.At, Value: value, Text: text, Where: lang.Join(" · ", where...), Query: template.URL(query.Encode()),
		Losing: linkTo(*c.Losing.Case), Winning: linkTo(*c.Winning.Case),
		Corrected: slices.Contains(slices.Concat(low.Corrected, high.Corrected), catalog.TTFTSpeedup),
	}
}

// fill puts texts in place of {0}, {1} and so on, each in its own language.
func fill(pattern lang.Text, args ...lang.Text) lang.Text {
	zh, en := map[string]string{}, map[string]string{}
	for i, arg := range args {
		zh[strconv.Itoa(i)], en[strconv.Itoa(i)] = arg.ZH, arg.EN
	}
	return lang.Text{ZH: pattern.Fill(zh).ZH, EN: pattern.Fill(en).EN}
}
