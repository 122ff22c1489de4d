package timeline

import (
	"cmp"
	"regexp"

	"mkcatalog/generator/internal/sample"
)

// Definition declares a time series. timeline.json, its schema, the manual's table and the charts follow from it.
type Definition struct {
	// Name says what is measured. The locale key "series.<Name>" names it in the page's tables.
	Name Name
	// Pattern is the published id. A part in angle brackets stands for [Series.Of].
	Pattern string
	Unit    string
	Kind    Kind
	source  source
	combine combination
	Look
}

// Look says where and how a series is drawn.
type Look struct {
	// Chart is one of [Charts].
	Chart string
	// Label is the locale key of the line's name, or "" if [Series.Of] says it all.
	Label string
	// Color is a role of the palette, or "" if each line needs a colour of its own.
	Color  string
	Dashed bool
}

// Name says what a series measures.
type Name string

// The names that other code asks for.
const (
	SourceTPS      Name = "source_tps"
	ComputedTokens Name = "computed_tokens"
)

// The units that other code asks for.
const (
	Gbps = "Gbit/s"
	// Share is the unit of the series that run from 0 to 1.
	Share = "ratio"
)

// Charts lists the line charts in the order of the page. The locale key "time_chart.<id>" is a chart's title.
var Charts = []string{"npu_gbps", "npu_pps", "prefill", "sources", "computed", "decode", "hit_ratio", "queue", "kv_usage"}

var cacheUsage = firstOf{sample.CacheUsage, sample.OldCacheUsage}

// Definitions lists every series, in the order of timeline.json.
// After a change, run this package's tests with -update to bring the manual and the schema up to date.
var Definitions = []*Definition{
	{
		Name: "tx_gbps", Pattern: "npu/<host>/tx_gbps", Unit: Gbps, Kind: Rate,
		source: portColumn{sample.TxBytes, 8}, combine: sumOfRates,
		Look: Look{Chart: "npu_gbps", Label: "chart.time.tx", Color: "tx"},
	},
	{
		Name: "rx_gbps", Pattern: "npu/<host>/rx_gbps", Unit: Gbps, Kind: Rate,
		source: portColumn{sample.RxBytes, 8}, combine: sumOfRates,
		Look: Look{Chart: "npu_gbps", Label: "chart.time.rx", Color: "rx"},
	},
	{
		Name: "tx_pps", Pattern: "npu/<host>/tx_pps", Unit: "packets/s", Kind: Rate,
		source: portColumn{sample.TxPackets, second}, combine: sumOfRates,
		Look: Look{Chart: "npu_pps", Label: "chart.time.tx", Color: "tx"},
	},
	{
		Name: "rx_pps", Pattern: "npu/<host>/rx_pps", Unit: "packets/s", Kind: Rate,
		source: portColumn{sample.RxPackets, second}, combine: sumOfRates,
		Look: Look{Chart: "npu_pps", Label: "chart.time.rx", Color: "rx"},
	},
	{
		Name: "prefill_tps", Pattern: "engine/prefill_tps", Unit: "tokens/s", Kind: Rate,
		source: firstOf{sample.PromptTokens}, combine: sumOfRates,
		Look: Look{Chart: "prefill", Label: "chart.time.prompt", Color: "series-1"},
	},
	{
		Name: "decode_tps", Pattern: "engine/decode_tps", Unit: "tokens/s", Kind: Rate,
		source: firstOf{sample.GeneratedTokens}, combine: sumOfRates,
		Look: Look{Chart: "decode", Label: "chart.time.generated", Color: "series-5"},
	},
	{
		Name: "prefix_hit_tps", Pattern: "engine/prefix_hit_tps", Unit: "tokens/s", Kind: Rate,
		source: hitTokens{}, combine: sumOfRates,
		Look: Look{Chart: "prefill", Label: "chart.time.hits", Color: "lookup"},
	},
	{
		Name: "external_hit_tps", Pattern: "engine/external_hit_tps", Unit: "tokens/s", Kind: Rate,
		source: externalHits{firstOf{sample.ExternalHits}}, combine: sumOfRates,
		Look: Look{Chart: "prefill", Label: "chart.time.external_hits", Color: "series-4"},
	},
	{
		Name: "prefix_hit_ratio", Pattern: "engine/prefix_hit_ratio", Unit: Share, Kind: Ratio,
		source: hitRatio{}, combine: sumOfRates,
		Look: Look{Chart: "hit_ratio", Label: "chart.time.hit_ratio", Color: "lookup"},
	},
	{
		Name: "running", Pattern: "engine/running", Unit: "requests", Kind: Gauge,
		source: firstOf{sample.RunningRequests}, combine: sumOfGauges,
		Look: Look{Chart: "queue", Label: "chart.time.running", Color: "series-1"},
	},
	{
		Name: "waiting", Pattern: "engine/waiting", Unit: "requests", Kind: Gauge,
		source: firstOf{sample.WaitingRequests}, combine: sumOfGauges,
		Look: Look{Chart: "queue", Label: "chart.time.waiting", Color: "series-4"},
	},
	{
		Name: "kv_usage", Pattern: "engine/kv_usage", Unit: Share, Kind: Gauge,
		source: cacheUsage, combine: meanOfGauges,
		Look: Look{Chart: "kv_usage", Label: "chart.time.mean", Color: "ink"},
	},
	{
		Name: "host_kv_usage", Pattern: "engine/host_kv_usage", Unit: Share, Kind: Ratio,
		source: quotient{firstOf{sample.HostTokensUsed}, firstOf{sample.HostTokensTotal}}, combine: sumOfGauges,
		Look: Look{Chart: "kv_usage", Label: "chart.time.host", Color: "muted", Dashed: true},
	},
	{
		Name: ComputedTokens, Pattern: "engine/computed_tokens", Unit: "tokens", Kind: RunningTotal,
		source: notReused{}, combine: sumOfRates,
		Look: Look{Chart: "computed", Label: "chart.time.computed", Color: "muted"},
	},
	{
		Name: SourceTPS, Pattern: "engine/source/<name>_tps", Unit: "tokens/s", Kind: Rate,
		source: eachTokenSource{}, combine: sumOfRates,
		Look: Look{Chart: "sources"},
	},
	{
		Name: "engine_kv_usage", Pattern: "engine/kv_usage/<engine>", Unit: Share, Kind: Gauge,
		source: eachEngine{cacheUsage}, combine: meanOfGauges,
		Look: Look{Chart: "kv_usage"},
	},
}

// IsPort reports whether d is a series of a host's ports, rather than of the engines.
func (d *Definition) IsPort() bool {
	_, ok := d.source.(portColumn)
	return ok
}

var placeholder = regexp.MustCompile(`<\w+>`)

// newSeries returns the series of a host, a source or an engine, still without values.
func (d *Definition) newSeries(of string) Series {
	return Series{Definition: d, ID: placeholder.ReplaceAllLiteralString(d.Pattern, cmp.Or(of, "unknown")), Of: of}
}
