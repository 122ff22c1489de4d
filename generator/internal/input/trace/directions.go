package trace

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/table"
)

// splitDirections shows a table with a row for each direction as one with a column for each. So "rate_gbps" becomes
// "tx_rate_gbps" and "rx_rate_gbps", and split makes a row fill one of the two, or neither for a direction such as "both".
// For any other table, split is nil.
func (s *Sheet) splitDirections() (names []string, split func(*table.Row)) {
	names = slices.Clone(s.table.Names)
	direction, values := vocab.Undirected(names, s.opts.Names)
	if values == nil {
		return names, nil
	}
	for _, i := range values {
		names = append(names, "rx_"+names[i])
		names[i] = "tx_" + names[i]
	}
	ways := dictionary[string]{sheet: s, field: vocab.Port, define: vocab.Direction}
	return names, func(row *table.Row) {
		way := ways.lookup(row.Cells[direction])
		for _, i := range values {
			cells := map[string][]byte{way: row.Cells[i]}
			row.Cells = append(row.Cells, cells["rx"])
			row.Cells[i] = cells["tx"]
		}
	}
}

// directionsWerePolledApart reports whether a port's rows for tx and for rx fail to come in pairs of one time.
// A row would then seem to cover only the moment since the row for the other direction.
func (p *port) directionsWerePolledApart() bool {
	var tx, rx, times int
	last := int64(sample.NoTime)
	for _, row := range p.rows {
		switch {
		case !math.IsNaN(row.Values[sample.TxBytes]), !math.IsNaN(row.Values[sample.TxPackets]):
			tx++
		case !math.IsNaN(row.Values[sample.RxBytes]), !math.IsNaN(row.Values[sample.RxPackets]):
			rx++
		default:
			continue
		}
		if row.End != last {
			last, times = row.End, times+1
		}
	}
	return times > max(tx, rx)+min(tx, rx)/10
}
