package site

import (
	"cmp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
)

// tile is one of the headline figures.
type tile struct {
	ID catalog.MetricID
	markedValue
	Unit string
	// LinkShare is a bandwidth's share of the link's declared rate.
	LinkShare string
	// AlsoActive says that this bandwidth stands for the active one too.
	AlsoActive bool
}

func headline(c *catalog.Case) []tile {
	var tiles []tile
	entry := c.Entry()
	oneBandwidth := analysis.OneBandwidth(c.Metrics)
	for _, m := range catalog.ShownIn(catalog.Headline) {
		if m.ID == catalog.GetActiveGbps && oneBandwidth {
			continue
		}
		q := metric(c.Metrics, m.ID)
		t := tile{ID: m.ID, markedValue: marked(entry, m.ID, q.Value), Unit: q.Unit, AlsoActive: m.ID == catalog.EffectiveGbps && oneBandwidth}
		share := catalog.Ratio(c.Metrics.Get(m.ID), catalog.DeclaredRate(c.Network.Label.V))
		if m.Unit == catalog.Gbps && share.Valid && t.Doubts == nil {
			t.LinkShare = decimals(share.V*100, 0) + "%"
		}
		tiles = append(tiles, t)
	}
	return tiles
}

// explainView is the top of a case's page: what the mean TTFT is made of, and what stands out.
type explainView struct {
	TTFT markedValue
	// Parts is empty if the TTFT cannot be split, and NoParts is then the code of the reason.
	Parts   []ttftPart
	NoParts analysis.SplitGap
	// RestHint is the key of what the last part may hide, or "".
	RestHint     string
	Observations []observationView
	// WantsSpeedup says that the case is of those that are set against a 0% case.
	WantsSpeedup bool
	// PortsOverPayload holds the sender's TX and the receiver's RX over the payload, if both are as expected.
	PortsOverPayload []string
}

type ttftPart struct {
	Code, Width, Percent string
	Seconds              markedValue
	// Bound is the key of "at least" or "at most", or "".
	Bound string
}

type observationView struct {
	Key  string
	Args map[string]string
	// Anchor is the id of the chart that shows it.
	Anchor string
	// Corrected says that it rests on a corrected value.
	Corrected bool
}

// Text returns the observation in both languages.
func (v observationView) Text() (lang.Text, error) {
	words, _ := lang.Site() // Rendering the page reports the error.
	text, err := words.Say(v.Key)
	return text.Fill(v.Args), err
}

// observationKinds holds the time chart that shows each kind of observation, and the metrics that it quotes.
var observationKinds = map[analysis.ObservationCode]struct {
	chart  string
	quotes []catalog.MetricID
}{
	analysis.FailedGets:       {chart: chart.TasksChart},
	analysis.MostlyGets:       {chart.RequestsChart, []catalog.MetricID{catalog.TTFTMeanS, catalog.TransferMeanS, catalog.OtherGetsMeanS}},
	analysis.WeakPort:         {chart: chart.PortsChart},
	analysis.SlowFirstRequest: {chart: chart.RequestsChart},
	analysis.IdleLink:         {chart.TasksChart, []catalog.MetricID{catalog.GetActiveUnionS, catalog.GetWindowS}},
}

// newObservationView fills the text "observation.<code>", or the variant of it that suits the arguments.
func newObservationView(c *catalog.Case, o analysis.Observation, charts chart.Set) observationView {
	var variant string
	switch {
	case o.Code == analysis.SlowFirstRequest:
		variant = "." + o.Args["measure"]
	case o.Code == analysis.SlowWorker && o.Args["host"] != "":
		variant = ".of_host"
	case o.Code == analysis.FailedGets && o.Args["first"] != "":
		variant = ".named"
	case o.Code == analysis.MostlyGets && o.Args["others_s"] != "" && waitIsBound(c):
		variant = ".at_least"
	case o.Code == analysis.MostlyGets && o.Args["others_s"] != "":
		variant = ".shared"
	}
	kind := observationKinds[o.Code]
	v := observationView{"observation." + string(o.Code) + variant, map[string]string{}, "chart-" + kind.chart, anyCorrected(c, kind.quotes...)}
	for name, value := range o.Args {
		v.Args[name] = chart.Shorten(value)
	}
	if o.Code == analysis.SlowWorker {
		v.Anchor = "workers"
	} else if charts[kind.chart] == nil {
		v.Anchor = "metrics" // the case has the figures, but no trace to draw
	}
	return v
}

func newExplainView(c *catalog.Case, e *analysis.Explanation, charts chart.Set) *explainView {
	v := &explainView{
		TTFT:  marked(c.Entry(), catalog.TTFTMeanS, metric(c.Metrics, catalog.TTFTMeanS).String()),
		Parts: ttftParts(c, e), NoParts: cmp.Or(e.Split.WhyNot, "no_trace"),
		WantsSpeedup: analysis.WantsBaseline(analysis.Case{Entry: c.Entry()}), PortsOverPayload: portsOverPayload(c),
	}
	if waitIsBound(c) {
		v.RestHint = "explain.at_least_hint"
	} else if e.CanWait && !e.Split.OtherGets.Valid {
		v.RestHint = "explain.rest_hint"
	}
	for _, o := range e.Observations {
		v.Observations = append(v.Observations, newObservationView(c, o, charts))
	}
	return v
}

// waitIsBound reports whether the time in other requests' GETs is only a lower bound.
func waitIsBound(c *catalog.Case) bool { return slices.Contains(c.AtLeast, catalog.OtherGetsMeanS) }

func anyCorrected(c *catalog.Case, ids ...catalog.MetricID) bool {
	return slices.ContainsFunc(ids, func(id catalog.MetricID) bool { return c.Provenance[id] == catalog.Corrected })
}

func ttftParts(c *catalog.Case, e *analysis.Explanation) (parts []ttftPart) {
	add := func(code string, seconds null.Float, bound string, from ...catalog.MetricID) {
		if !seconds.Valid {
			return
		}
		share := seconds.V / e.Split.Whole() * 100
		part := ttftPart{Code: code, Width: strconv.FormatFloat(share, 'f', 2, 64), Percent: percent(share) + "%"}
		part.Seconds = markedValue{Text: measure(seconds, catalog.Seconds).String(), Corrected: anyCorrected(c, from...)}
		if waitIsBound(c) {
			part.Bound = bound
		}
		parts = append(parts, part)
	}
	add("lookup", e.Split.Lookup, "", catalog.LookupMeanS)
	add("transfer", e.Split.Transfer, "", catalog.TransferMeanS)
	add("other_gets", e.Split.OtherGets, "explain.least", catalog.OtherGetsMeanS)
	add("rest", e.Split.Rest, "explain.most", catalog.TTFTMeanS, catalog.LookupMeanS, catalog.TransferMeanS, catalog.OtherGetsMeanS)
	return parts
}

// portsOverPayload returns nil unless the counters of both ends are a little above the payload.
func portsOverPayload(c *catalog.Case) []string {
	const mostOverhead = 1.25
	hosts := c.Conditions.Hosts
	var factors []string
	for _, counted := range []null.Int{c.MACBytes[hosts.Warmup.V].Tx, c.MACBytes[hosts.Benchmark.V].Rx} {
		factor := catalog.Ratio(null.AsFloat(counted), c.Metrics.Get(catalog.PayloadBytes))
		if factor.V < 1 || factor.V > mostOverhead || c.Doubts.Has(catalog.PayloadBytes) {
			return nil
		}
		factors = append(factors, times(factor))
	}
	return factors
}
