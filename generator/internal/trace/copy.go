package trace

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"sync"

	"mkcatalog/generator/internal/allowlist"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/number"
	"mkcatalog/generator/internal/secret"
	"mkcatalog/generator/internal/vocab"
)

// Copy asks for a file's published form: UTF-8 with a BOM, canonical names, and only the allowed columns.
type Copy struct {
	To     io.Writer
	Allows func(column string) bool
	// RawTimes leaves unaligned times as they are, under names that do not claim otherwise.
	RawTimes bool
}

// ErrUnaligned ends a copy whose header promised aligned times. Read the file again with RawTimes.
var ErrUnaligned = errors.New("a time cannot be aligned")

type cellKind uint8

const (
	textCell cellKind = iota
	integerCell
	realCell
	// otherCell is in a column that only a pattern allows.
	otherCell
	hostCell
	timeCell
)

var cellKinds = map[vocab.Type]cellKind{
	vocab.Integer: integerCell, vocab.Real: realCell, vocab.HostName: hostCell, vocab.Time: integerCell,
}

type outColumn struct {
	*column
	kind cellKind
	// clean is the last text that passed the scan. Most cells repeat the one above.
	clean []byte
}

type copier struct {
	Copy
	sheet    *Sheet
	host     *column
	columns  []outColumn
	names    []string
	dropped  []string
	buffer   *[]byte
	withheld []finding.Finding
}

const flushSize = 256 << 10

var copyBuffers = sync.Pool{New: func() any { return new(make([]byte, 0, flushSize+4096)) }}

func newCopier(s *Sheet, request Copy) *copier {
	c := &copier{Copy: request, sheet: s, host: s.column(vocab.Host), buffer: copyBuffers.Get().(*[]byte)}
	taken := map[int]bool{}
	for _, field := range s.binding.File.Fields {
		if known := s.column(field); known.Found() {
			taken[known.Index] = true
			name, kind := c.publishedAs(known)
			c.add(known, name, kind, c.Allows(field.Name))
		}
	}
	for i, name := range s.binding.Names {
		if !taken[i] && name != "" {
			// A name that we know must not appear over cells that were not read as that field.
			impostor := slices.Contains(c.names, vocab.Fold(name)) || vocab.MeansBytes(name)
			c.add(&column{Column: vocab.Column{Index: i}}, name, otherCell, !impostor && c.Allows(name))
		}
	}
	header := (*c.buffer)[:0]
	header = append(header, "\ufeff"...)
	for i, name := range c.names {
		header = append(c.appendText(header, &outColumn{}, []byte(name)), separatorAfter(i, len(c.names)))
	}
	*c.buffer = header
	return c
}

func (c *copier) publishedAs(known *column) (string, cellKind) {
	switch field := known.field; {
	case field == vocab.Status && known.As != field.Name:
		return "success", textCell // under "status", its 0 would mean the opposite
	case field.Type != vocab.Time, known.aligned && known.nanoseconds:
		return field.Name, cellKinds[field.Type]
	case c.RawTimes:
		return known.As, otherCell
	}
	return known.field.Name, timeCell
}

func (c *copier) add(source *column, name string, kind cellKind, allowed bool) {
	if allowed {
		c.columns, c.names = append(c.columns, outColumn{column: source, kind: kind}), append(c.names, name)
	} else {
		c.dropped = append(c.dropped, finding.Excerpt(c.sheet.binding.Names[source.Index]))
	}
}

func separatorAfter(i, n int) byte {
	if i == n-1 {
		return '\n'
	}
	return ','
}

func (c *copier) copyRow() error {
	if c.withheld != nil {
		return nil
	}
	out, row := *c.buffer, c.sheet.table.Row
	for i := range c.columns {
		col := &c.columns[i]
		cell := row[col.Index]
		switch {
		case len(cell) == 0:
		case col.kind == timeCell:
			ns, kind, status := c.sheet.parseTime(col.column, c.sheet.hosts.lookup(c.sheet.cell(c.host)))
			if kind == sharedClock {
				out = strconv.AppendInt(out, ns, 10)
			} else if status != number.Missing {
				return ErrUnaligned
			}
		case number.IsDigits(cell), col.kind == realCell && number.IsPlain(cell):
			out = append(out, cell...)
		default:
			out = c.appendCell(out, col, trim(cell))
		}
		out = append(out, separatorAfter(i, len(c.columns)))
	}
	if *c.buffer = out; len(out) >= flushSize {
		return c.flush()
	}
	return nil
}

// appendCell writes a number in its plain form and a host as its id. Anything else stays as it is, as text.
func (c *copier) appendCell(out []byte, col *outColumn, cell []byte) []byte {
	switch style := c.sheet.style; col.kind {
	case hostCell:
		if h := c.sheet.hosts.lookup(cell); h.understood || h.id == "" {
			return c.appendText(out, col, []byte(h.id))
		}
	case integerCell:
		if v, status := number.Int(cell, style); status.Usable() {
			return strconv.AppendInt(out, v, 10)
		} else if status == number.Missing {
			return out
		}
	case realCell, otherCell:
		if text, status := number.Tidy(cell, style); status == number.OK {
			return append(out, text...)
		} else if status == number.Missing {
			return out
		}
	}
	return c.appendText(out, col, cell)
}

func (c *copier) appendText(out []byte, col *outColumn, cell []byte) []byte {
	if string(cell) != string(col.clean) {
		if hit, found := secret.Scan(cell); found {
			c.withheld = []finding.Finding{finding.FileWithheld.In(c.sheet.binding.File.Name).At(c.sheet.table.Line).With("rule", hit.Rule)}
			return out
		}
		col.clean = append(col.clean[:0], cell...)
	}
	return allowlist.AppendCell(out, cell)
}

func (c *copier) flush() error {
	if c.withheld != nil {
		return nil
	}
	_, err := c.To.Write(*c.buffer)
	*c.buffer = (*c.buffer)[:0]
	return err
}

func (c *copier) finish(out *Outcome) error {
	defer copyBuffers.Put(c.buffer)
	out.Reading.Dropped = c.dropped
	out.Findings = append(out.Findings, c.withheld...)
	// In a damaged row, a private column may have slipped into an allowed one's place.
	out.Copied = c.withheld == nil && len(c.columns) > 0 && c.sheet.complete()
	return c.flush()
}
