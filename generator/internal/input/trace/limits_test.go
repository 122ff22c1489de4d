package trace

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
)

func TestTheLimitOnRowsCountsTheCasesEarlierFiles(t *testing.T) {
	for file, read := range map[*vocab.Schema]func(*Sheet){
		vocab.Tasks: func(s *Sheet) { ReadTasks(s) }, vocab.Handlers: func(s *Sheet) { ReadHandlers(s) }, vocab.Traffic: func(s *Sheet) { ReadTraffic(s) },
	} {
		text := "operation,host,npu,aligned_wall_ns,elapsed_ms,status,bytes,rx_gbps\n" + strings.Repeat("get,156,0,1792129400000000000,1,ok,1,1\n", 3)
		rowBytes := 100
		if file == vocab.Traffic {
			rowBytes = 80 // all rows are of one host
		}
		for room, usable := range map[int]bool{3: true, 2: false} {
			s, err := Open(strings.NewReader(text), file, Options{BytesKept: 2_500_000_000 - room*rowBytes})
			if err != nil {
				t.Fatal(err)
			}
			read(s)
			out, err := s.Finish()
			if err != nil || out.Usable != usable {
				t.Fatalf("%s with room for %d rows: %+v, %v", file.Name, room, out, err)
			}
			if want := finding.TooManyRows.In(file.Name).At(4).With("limit", 2); !usable && !out.Findings[0].Equal(want) {
				t.Errorf("%s: %+v", file.Name, out.Findings)
			}
		}
	}
}
