package chart

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/timeline"
)

// idleGbps is the rate below which a port carries only background traffic, which a map would show in full colour.
const idleGbps = 0.001

// ports returns the heat map, and the size of its data. It has no option unless several ports have rates, and one was busy.
// Each port is a series of its rates, one for each bucket, and assets/js/timeline-ports.js draws them.
func (f *timeFrame) ports(all []analysis.Port) (TimeChart, int) {
	c := TimeChart{ID: PortsChart, Grid: f.PortGrid, Total: len(all)}
	var series []charts.SingleSeries
	var labels []Label
	size := 0
	for _, own := range analysis.ByHost(all) {
		var surplus float64 // of RX over TX
		for _, port := range own {
			surplus += float64(port.RxBytes.V) - float64(port.TxBytes.V)
		}
		for _, port := range own {
			name, color, rates := Word("chart.time.tx"), ColorTx, port.Tx.Gbps
			if surplus > 0 {
				name, color, rates = Word("chart.time.rx"), ColorRx, port.Rx.Gbps
			}
			if rates == nil || !port.NPU.Valid {
				continue
			}
			for _, rate := range rates {
				if !math.IsNaN(rate) {
					c.Peak = max(c.Peak, rate)
				}
			}
			data := json.RawMessage(timeline.AppendNumbers(nil, rates))
			series = append(series, charts.SingleSeries{
				Type: "custom", RenderItem: "port", Id: "port" + strconv.Itoa(len(labels)), Name: string(name), Color: color, Data: data,
			})
			labels, size = append(labels, Verbatim(RowName(port.Host.V, port.NPU.V))), size+len(data)
		}
	}
	if len(labels) < 2 || c.Peak < idleGbps {
		return c, 0
	}
	c.Option, c.Shown = f.finish(f.inRows(labels), "item", series), len(labels)
	return c, size
}
