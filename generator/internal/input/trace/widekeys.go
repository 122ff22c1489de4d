package trace

import (
	"fmt"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/number"
)

// readWideKeys reads a file with one row for each key, and the times of its PUT and of its GET in columns.
// The keys check passes only if the replicas show that the PUTs were the warm-up host's.
func readWideKeys(s *Sheet) Keys {
	timesOf := func(field *vocab.Field) []vocab.Column {
		columns := s.binding.Matches(field)
		for _, c := range columns {
			s.binding.Accept(field, c)
		}
		return columns
	}
	anyFilled := func(columns []vocab.Column) bool {
		return slices.ContainsFunc(columns, func(c vocab.Column) bool { return !number.IsMissing(s.row.Cells[c.Index]) })
	}
	puts, gets, sources := timesOf(vocab.KeyPutTime), timesOf(vocab.KeyGetTime), s.replicas()
	orphans := 0
	for s.next() {
		if !anyFilled(gets) {
			continue
		}
		sources.add()
		if !anyFilled(puts) {
			orphans++
		}
	}
	keys := Keys{Source: sources.verdict()}
	switch {
	case len(puts) == 0:
	case !s.complete():
		keys.Written = notUnderstood
	case orphans > 0:
		keys.Written = s.failForWarmupHost(fmt.Sprintf("keys in key_timestamps.csv that were read, and have no PUT: %d", orphans))
	case keys.Source.Verdict == catalog.Pass:
		keys.Written = catalog.PassIf(true)
	}
	return keys
}
