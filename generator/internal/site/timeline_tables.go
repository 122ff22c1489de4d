package site

import (
	"math"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

// figureRow is the key figures of one line.
type figureRow struct {
	// Own is a host, source or engine, and Name the code of what was measured there.
	Own, Name string
	// Total is the area under a rate. Other series have a Mean instead, and a running total has no Peak.
	Total, Mean, Peak string
}

func figureRows(c chart.TimeChart) []figureRow {
	var rows []figureRow
	for _, s := range c.Lines {
		row := figureRow{Own: chart.Shorten(s.Of), Name: string(s.Name), Peak: rounded(s.Peak(), 4) + " " + s.Unit}
		switch {
		case s.Unit == timeline.Gbps:
			row.Total = byteSize(math.Round(s.Total * 1e9 / 8)).String()
		case s.Kind == timeline.Rate:
			row.Total = exact(math.Round(s.Total))
		case s.Kind == timeline.RunningTotal:
			row.Total, row.Peak = exact(math.Round(s.Total)), ""
		case s.Unit == timeline.Share:
			row.Mean, row.Peak = percent(s.Total*100)+"%", percent(s.Peak()*100)+"%"
		default:
			row.Mean, row.Peak = rounded(s.Total, 3), rounded(s.Peak(), 4)
		}
		rows = append(rows, row)
	}
	return rows
}

// opRow sums up the tasks of one operation.
type opRow struct{ Op, Count, Failed, Longest, Busy string }

func opRows(t *timeline.Tasks) []opRow {
	var rows []opRow
	for _, op := range []sample.Op{sample.Lookup, sample.Put, sample.Get, sample.Send, sample.Other} {
		if s := t.ByOp[op]; s.Count > 0 {
			rows = append(rows, opRow{op.String(), exact(float64(s.Count)), exact(float64(s.Failed)), duration(s.Longest), duration(s.Busy)})
		}
	}
	return rows
}

// portRow is what one port carried.
type portRow struct{ Name, Tx, Rx string }

func portRows(ports []analysis.Port) []portRow {
	var rows []portRow
	for _, p := range ports[:min(len(ports), timeline.MaxMappedPorts)] {
		rows = append(rows, portRow{
			Name: chart.RowName(p.Host.V, orMissing(p.NPU)),
			Tx:   measure(null.AsFloat(p.TxBytes), catalog.Bytes).String(),
			Rx:   measure(null.AsFloat(p.RxBytes), catalog.Bytes).String(),
		})
	}
	return rows
}
