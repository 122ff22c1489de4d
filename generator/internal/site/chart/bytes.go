package chart

import (
	"maps"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Volume is one count of bytes that crossed the link.
type Volume struct {
	// Host is empty for the KV payload.
	Host string
	// Name is "MAC TX" or "MAC RX", and empty for the KV payload.
	Name  string
	Bytes null.Int
	color string
}

// Volumes lists a case's payload and then each host's MAC counters, the sender's first.
// It is empty where no counter was recorded.
func Volumes(c *catalog.Case) []Volume {
	if len(c.MACBytes) == 0 {
		return nil
	}
	payload := c.Metrics.Get(catalog.PayloadBytes)
	volumes := []Volume{{Bytes: null.Int{V: int64(payload.V), Valid: payload.Valid}, color: ColorGet}}
	hosts := slices.Sorted(maps.Keys(c.MACBytes))
	if i := slices.IndexFunc(hosts, c.Conditions.Hosts.Warmup.Is); i > 0 {
		sender := hosts[i]
		hosts = slices.Insert(slices.Delete(hosts, i, i+1), 0, sender)
	}
	for _, host := range hosts {
		mac := c.MACBytes[host]
		volumes = append(volumes, Volume{host, "MAC TX", mac.Tx, ColorTx}, Volume{host, "MAC RX", mac.Rx, ColorRx})
	}
	return volumes
}

// Bytes draws a case's [Volumes] as horizontal bars, in GB.
func Bytes(volumes []Volume, record *catalog.Case) Option {
	names := make([]Label, len(volumes))
	bars := make([]opts.BarData, len(volumes))
	for i, v := range volumes {
		names[i] = Word("chart.payload")
		if v.Host != "" {
			names[i] = Join(Verbatim(v.Host), Verbatim(v.Name))
		}
		bars[i] = opts.BarData{Value: "-", ItemStyle: &opts.ItemStyle{Color: v.color}}
		if v.Bytes.Valid {
			bars[i].Value = float64(v.Bytes.V) / 1e9
		}
	}
	names[0] = doubted(names[0], record.Doubts[catalog.PayloadBytes])
	if record.Provenance[catalog.PayloadBytes] == catalog.Corrected {
		names[0] += " *"
	}
	c := charts.NewBar()
	c.SetGlobalOptions(
		charts.WithLegendOpts(opts.Legend{Show: opts.Bool(false)}),
		charts.WithTooltipOpts(opts.Tooltip{Trigger: "item"}),
		charts.WithGridOpts(opts.Grid{Left: "8", Right: "40", Top: "8", Bottom: "24"}),
		charts.WithXAxisOpts(opts.XAxis{Type: "value", Name: "GB"}),
		charts.WithYAxisOpts(opts.YAxis{
			Type: "category", Data: names, Inverse: opts.Bool(true),
			AxisLabel: &opts.AxisLabel{Width: 120, Overflow: "truncate"},
		}),
	)
	c.AddSeries("GB", bars, func(s *charts.SingleSeries) { s.BarMaxWidth = "16" })
	return finish(&c.RectChart)
}
