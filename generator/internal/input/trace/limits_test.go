package trace

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

func TestEachFileHasOneLimitOnRows(t *testing.T) {
	defer func(limit int) { maxRows = limit }(maxRows)
	maxRows = 4
	const long, wide = "key,operation,host,aligned_wall_ns,rx_gbps,tx_gbps\n", "key,operation,host,aligned_wall_ns,npu0_rx_gbps,npu1_rx_gbps\n"
	for _, tt := range []struct {
		file        *vocab.Schema
		read        func(*Sheet)
		header      string
		rows, limit int
	}{
		{vocab.Tasks, func(s *Sheet) { ReadTasks(s) }, long, 4, 4},
		{vocab.Handlers, func(s *Sheet) { ReadHandlers(s) }, long, 4, 4},
		{vocab.Keys, func(s *Sheet) { ReadKeys(s) }, long, 8, 8},
		{vocab.Traffic, func(s *Sheet) { ReadTraffic(s) }, long, 4, 4},
		{vocab.Traffic, func(s *Sheet) { ReadTraffic(s) }, wide, 2, 4},
	} {
		for _, rows := range []int{tt.rows, tt.rows + 1, tt.rows + 9} {
			text := tt.header + strings.Repeat("k,get,156,1792129400000000000,1,1\n", rows)
			out, err := Read(strings.NewReader(text), tt.file, Options{Planned: catalog.Hosts{Warmup: null.Of("40")}}, tt.read)
			if err != nil || out.Usable != (rows == tt.rows) {
				t.Fatalf("%s with %d rows: %+v, %v", tt.file.Name, rows, out, err)
			}
			if want := finding.TooManyRows.In(tt.file.Name).At(tt.rows+2).With("limit", tt.limit); !out.Usable && !out.Findings[0].Equal(want) {
				t.Errorf("%s: %+v", tt.file.Name, out.Findings)
			}
		}
	}
}
