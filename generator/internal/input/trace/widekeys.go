package trace

import (
	"cmp"
	"fmt"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/number"
)

// replicas checks that the keys that were read came from the warm-up host, in a file that names their replicas.
type replicas struct {
	*Sheet
	column        *column
	seen, unknown bool
	// wrong describes the first replica on another host.
	wrong string
}

func (s *Sheet) replicas() *replicas {
	r := &replicas{Sheet: s, column: absent}
	for _, c := range s.binding.Best(vocab.KeyReplica) {
		if s.first != nil && s.couldBe(vocab.SourceHost, c, s.first.Cells[c.Index]) && !r.column.Found() {
			s.binding.Accept(vocab.KeyReplica, c)
			r.column = &column{Column: c, field: vocab.SourceHost}
		}
	}
	return r
}

// add takes the current row, which is a key that was read.
func (r *replicas) add() {
	cell := r.cell(r.column)
	if number.IsMissing(cell) {
		return // only a sample of the keys may have their replica noted
	}
	r.seen = true
	switch source := r.host(r.column); {
	case r.opts.Planned.Warmup.Is(source.id):
	case source.understood:
		r.wrong = cmp.Or(r.wrong, fmt.Sprintf("the key on line %d of key_timestamps.csv came from %s, read as host %s",
			r.row.Line, finding.Quote(string(cell)), source.id))
	default:
		r.unknown = true
	}
}

func (r *replicas) verdict() catalog.Result {
	switch {
	case r.wrong != "":
		return r.failForWarmupHost(r.wrong)
	case r.unknown, r.seen && !r.complete():
		return notUnderstood
	case r.seen:
		return catalog.PassIf(true)
	}
	return catalog.Result{}
}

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
