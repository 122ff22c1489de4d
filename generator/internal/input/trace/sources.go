package trace

import (
	"fmt"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/number"
)

// sourceCheck checks that what was read came from the warm-up host, in a file that names where it came from.
type sourceCheck struct {
	*Sheet
	column *column
	// rowName is what a message calls a row.
	rowName       string
	seen, unknown bool
	// wrong describes the first row that names another host.
	wrong string
}

// replicas returns the check for a file of keys.
func (s *Sheet) replicas() *sourceCheck {
	r := &sourceCheck{Sheet: s, column: absent, rowName: "key"}
	for _, c := range s.binding.Best(vocab.KeyReplica) {
		if s.first != nil && s.couldBe(vocab.SourceHost, c, s.first.Cells[c.Index]) && !r.column.Found() {
			s.binding.Accept(vocab.KeyReplica, c)
			r.column = &column{Column: c, field: vocab.SourceHost}
		}
	}
	return r
}

// add takes the current row, which is a GET or a key that was read.
func (r *sourceCheck) add() {
	cell := r.cell(r.column)
	if number.IsMissing(cell) {
		return // the runner may note the source of only a sample
	}
	r.seen = true
	switch source := r.host(r.column); {
	case r.opts.Planned.Warmup.Is(source.id):
	case !source.understood:
		r.unknown = true
	case r.wrong == "":
		r.wrong = fmt.Sprintf("the %s on line %d of %s came from %s, read as host %s",
			r.rowName, r.row.Line, r.binding.File.Name, finding.Quote(string(cell)), source.id)
	}
}

func (r *sourceCheck) verdict() catalog.Result {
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

// failForWarmupHost fails a check only if the plan's own name for the host is understood.
func (s *Sheet) failForWarmupHost(found string) catalog.Result {
	if _, understood := s.opts.Hosts.Resolve(s.opts.Planned.Warmup.V); !understood {
		return notUnderstood
	}
	return catalog.Result{Verdict: catalog.Fail, Detail: found + "; the warm-up host is " + s.opts.Planned.Warmup.V}
}
