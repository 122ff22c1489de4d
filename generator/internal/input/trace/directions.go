package trace

import (
	"math"
	"slices"
	"strings"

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
	row       table.Row
}

// splitDirections returns rows as they are, unless they have a column for the direction and values without one.
func splitDirections(rows table.Rows, mapped vocab.Names) table.Rows {
	header := rows.Header()
	direction := slices.IndexFunc(header.Names, func(name string) bool { return vocab.Is(name, "direction") || vocab.Fold(name) == "dir" })
	if direction < 0 {
		return rows
	}
	d := &directedRows{Rows: rows, header: header, direction: direction, ways: map[string]string{}}
	d.header.Names = slices.Clone(header.Names)
	for i, name := range header.Names {
		if vocab.Traffic.Lookup(name, mapped) == nil && !vocab.Says(name, "tx", "rx") && isQuantity("tx_"+name, mapped) {
			d.values, d.header.Names[i] = append(d.values, i), "tx_"+name
			d.header.Names = append(d.header.Names, "rx_"+name)
		}
	}
	if d.values == nil {
		return rows
	}
	return d
}

func isQuantity(name string, mapped vocab.Names) bool {
	return slices.ContainsFunc(quantityFields[:], func(fields [forms]*vocab.Field) bool {
		return slices.ContainsFunc(fields[:], func(f *vocab.Field) bool { return vocab.Traffic.Lookup(name, mapped) == f || f.Means(name) })
	})
}

func (d *directedRows) Header() table.Header { return d.header }

// Next leaves the values out of a row for any other direction, such as "both".
func (d *directedRows) Next() *table.Row {
	row := d.Rows.Next()
	if row == nil {
		return nil
	}
	cells := d.row.Cells[:0]
	cells = append(cells, row.Cells...)
	way := d.way(cells[d.direction])
	for _, i := range d.values {
		var tx, rx []byte
		switch way {
		case "tx":
			tx = cells[i]
		case "rx":
			rx = cells[i]
		}
		cells = append(cells, rx)
		cells[i] = tx
	}
	d.row = *row
	d.row.Cells = cells
	return &d.row
}

// way returns "tx", "rx" or "".
func (d *directedRows) way(cell []byte) string {
	way, known := d.ways[string(cell)]
	if known || len(d.ways) == maxDistinct {
		return way
	}
	switch word := strings.TrimSpace(string(cell)); {
	case vocab.Is(word, "tx", "output"):
		way = "tx"
	case vocab.Is(word, "rx", "in"):
		way = "rx"
	}
	d.ways[string(cell)] = way
	return way
}

// directionsShareTimes reports whether each port's rows for tx and for rx come in pairs of one time.
// Otherwise a row would seem to cover only the moment since the row for the other direction.
func (t *trafficReader) directionsShareTimes() bool {
	shared := true
	t.eachPort(func(_ *port, rows *sample.Port) {
		var tx, rx, times int
		last := int64(sample.NoTime)
		for _, row := range rows.Rows {
			switch values := row.Values; {
			case !math.IsNaN(values[sample.TxBytes]), !math.IsNaN(values[sample.TxPackets]):
				tx++
			case !math.IsNaN(values[sample.RxBytes]), !math.IsNaN(values[sample.RxPackets]):
				rx++
			default:
				continue
			}
			if end := row.End; end != last {
				last, times = end, times+1
			}
		}
		shared = shared && times <= max(tx, rx)+min(tx, rx)/10
	})
	return shared
}
