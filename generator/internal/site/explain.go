package site

import (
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
}

func headline(c *catalog.Case) []tile {
	var tiles []tile
	entry := c.Entry()
	for _, m := range catalog.ShownIn(catalog.Headline) {
		q := metric(c.Metrics, m.ID)
		t := tile{ID: m.ID, markedValue: marked(entry, m.ID, q.Value), Unit: q.Unit}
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
	TTFT string
	// Parts is empty if the TTFT cannot be split, and NoParts is then the code of the reason.
	Parts        []ttftPart
	NoParts      string
	Observations []observationView
	// Needs holds the codes of what the case would have to record, and publish, for the page to show more.
	Needs []string
	// WantsSpeedup says that the case is of those that are set against a 0% case.
	WantsSpeedup bool
	// PortsOverPayload holds the sender's TX and the receiver's RX over the payload, if both are as expected.
	PortsOverPayload []string
}

type ttftPart struct{ Code, Width, Seconds, Percent string }

type observationView struct {
	Text lang.Text
	// Anchor is the id of the chart that shows it.
	Anchor string
}

// observationCharts holds the time chart that shows each kind of observation.
var observationCharts = map[string]string{
	analysis.WeakPort:         chart.PortsChart,
	analysis.SlowFirstRequest: chart.RequestsChart,
	analysis.IdleLink:         chart.TasksChart,
}

func anchorOf(o analysis.Observation, charts chart.Set) string {
	switch id := observationCharts[o.Code]; {
	case o.Code == analysis.SlowWorker:
		return "workers"
	case charts[id] == nil:
		return "metrics" // the case has the figures, but no trace to draw
	default:
		return "chart-" + id
	}
}

// wordObservation fills the text "observation.<code>", or the variant of it that suits the arguments.
func wordObservation(words lang.Words, o analysis.Observation) lang.Text {
	key := o.Code
	switch {
	case o.Code == analysis.SlowFirstRequest:
		key += "." + o.Args["measure"]
	case o.Code == analysis.SlowWorker && o.Args["host"] != "":
		key += ".of_host"
	}
	args := map[string]string{}
	for name, value := range o.Args {
		args[name] = chart.Shorten(value)
	}
	return words.Term("observation", key).Fill(args)
}

func newExplainView(c *catalog.Case, e *analysis.Explanation, charts chart.Set) (*explainView, error) {
	words, err := lang.Site()
	if err != nil {
		return nil, err
	}
	v := &explainView{TTFT: metric(c.Metrics, catalog.TTFTMeanS).String(), Needs: needs(c, e)}
	v.WantsSpeedup = analysis.WantsBaseline(analysis.Case{Entry: c.Entry()})
	v.PortsOverPayload = portsOverPayload(c)
	v.Parts, v.NoParts = splitTTFT(c, e)
	for _, o := range e.Observations {
		v.Observations = append(v.Observations, observationView{wordObservation(words, o), anchorOf(o, charts)})
	}
	return v, nil
}

// splitTTFT returns the parts of the mean TTFT, or else why it has none.
func splitTTFT(c *catalog.Case, e *analysis.Explanation) (parts []ttftPart, whyNot string) {
	ttft, lookup := c.Metrics.Get(catalog.TTFTMeanS), c.Metrics.Get(catalog.LookupMeanS)
	transfer := c.Metrics.Get(catalog.TransferMeanS)
	onlyLookups := c.Metrics.Get(catalog.GetCount).Is(0) && c.Metrics.Get(catalog.SuccessfulRequests).Is(float64(e.TracedRequests))
	switch {
	case ttft.V <= 0:
		return nil, "no_ttft"
	case c.Doubts.Has(catalog.TTFTMeanS, catalog.LookupMeanS, catalog.TransferMeanS):
		return nil, "doubted"
	case !lookup.Valid || !transfer.Valid && !c.Metrics.Get(catalog.GetCount).Is(0):
		return nil, "no_trace"
	case !onlyLookups && !c.Metrics.Get(catalog.TransferSharePct).Valid:
		return nil, "other_requests"
	case lookup.V+transfer.V > ttft.V:
		return nil, "overlap"
	}
	part := func(code string, seconds float64) ttftPart {
		share := seconds / ttft.V * 100
		return ttftPart{code, strconv.FormatFloat(share, 'f', 2, 64), measure(null.Of(seconds), catalog.Seconds).String(), percent(share) + "%"}
	}
	parts = []ttftPart{part("lookup", lookup.V)}
	if transfer.Valid {
		parts = append(parts, part("transfer", transfer.V))
	}
	return append(parts, part("rest", ttft.V-lookup.V-transfer.V)), ""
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

func needs(c *catalog.Case, e *analysis.Explanation) []string {
	var codes []string
	if e.Requests.Len() == 0 {
		codes = append(codes, "requests")
	}
	hasWorkers := slices.ContainsFunc(e.Workers, func(w analysis.Worker) bool { return w.Name.Valid })
	if !hasWorkers && !c.Metrics.Get(catalog.GetCount).Is(0) {
		codes = append(codes, "workers")
	}
	if !slices.ContainsFunc(e.Ports, func(p analysis.Port) bool { return p.NPU.Valid }) {
		codes = append(codes, "ports")
	}
	return codes
}
