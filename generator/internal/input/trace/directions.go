package trace

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/table"
)

// directedRows is a traffic table with a row for each direction, shown as one with a column for each.
// So "rate_gbps" becomes "tx_rate_gbps" and "rx_rate_gbps", and each row fills one of the two.
type directedRows struct {
	table.Rows
	header table.Header
	// direction is the column that says which way, and values are those that it speaks of.
	// They stay in place for tx, and are added at the end for rx.
	direction int
	values    []int
	ways      map[string]string
}

// splitDirections returns rows as they are, unless they have a column for the direction and values without one.
func splitDirections(rows table.Rows, mapped vocab.Names) table.Rows {
	header := rows.Header()
	direction, values := vocab.Undirected(header.Names, mapped)
	if values == nil {
		return rows
	}
	header.Names = slices.Clone(header.Names)
	for _, i := range values {
		header.Names = append(header.Names, "rx_"+header.Names[i])
		header.Names[i] = "tx_" + header.Names[i]
	}
	return &directedRows{Rows: rows, header: header, direction: direction, values: values, ways: map[string]string{}}
}

func (d *directedRows) Header() table.Header { return d.header }

// Next leaves the values out of a row for any other direction, such as "both".
func (d *directedRows) Next() *table.Row {
	row := d.Rows.Next()
	if row == nil {
		return nil
	}
	way, known := d.ways[string(row.Cells[d.direction])]
	if !known && len(d.ways) < sample.MaxParts {
		way = vocab.Direction(string(row.Cells[d.direction]))
		d.ways[string(row.Cells[d.direction])] = way
	}
	for _, i := range d.values {
		values := map[string][]byte{way: row.Cells[i]}
		row.Cells = append(row.Cells, values["rx"])
		row.Cells[i] = values["tx"]
	}
	return row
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
