package trace

import (
	"bufio"
	"bytes"
	"errors"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/csvcell"
	"mkcatalog/generator/internal/text/number"
)

// ErrUnaligned ends a copy whose header promised aligned times. Read the file again with RawTimes.
var ErrUnaligned = errors.New("a time cannot be aligned")

// copier writes a file's published form.
type copier struct {
	*Sheet
	out     *bufio.Writer
	host    *column
	columns []copiedColumn
	dropped []string
	// withheld is set once a cell has looked like a secret.
	withheld []finding.Finding
}

// numberOrText is the kind of a column of which nothing is known.
const numberOrText = vocab.Mapping

type copiedColumn struct {
	*column
	name string
	// kind says how the cells are written. A vocab.Time is aligned on the way.
	kind vocab.Type
	// lastText is what lastCell was published as. Most cells repeat the one above, and are not scanned again.
	lastCell, lastText []byte
}

func newCopier(s *Sheet) *copier {
	c := &copier{Sheet: s, host: s.column(vocab.Host), out: bufio.NewWriterSize(s.opts.CopyTo, 32<<10)}
	taken := map[int]bool{}
	add := func(source *column, name string, kind vocab.Type, allowed bool) {
		taken[source.Index] = true
		if allowed {
			c.columns = append(c.columns, copiedColumn{column: source, name: name, kind: kind})
		} else {
			c.dropped = append(c.dropped, finding.Excerpt(s.binding.Names[source.Index]))
		}
	}
	for _, field := range s.binding.File.Fields {
		known, name, kind := s.column(field), field.Name, field.Type
		switch {
		case !known.Found() && field == vocab.Phase && s.marks.warmups != nil:
			known.Column = s.marks.warmups[0]
		case !known.Found():
			continue
		case field == vocab.Status && known.As != field.Name:
			name = "success" // under "status", its 0 would mean the opposite
		case known.Converted():
			name, kind = known.As, vocab.Real
		case known.aligned && known.nanoseconds:
			kind = vocab.Integer
		case kind == vocab.Time && s.opts.RawTimes:
			name, kind = known.As, numberOrText
		}
		add(known, name, kind, s.opts.Allows(field.Name))
	}
	for i, name := range s.binding.Names {
		if !taken[i] && name != "" {
			// A name that we know must not appear over cells that were not read as that field.
			misleading := c.has(vocab.Fold(name)) || vocab.MeansBytes(name)
			add(&column{Column: vocab.Column{Index: i}}, name, numberOrText, !misleading && s.opts.Allows(name))
		}
	}
	header := []byte("\ufeff")
	for _, col := range c.columns {
		header = append(c.appendText(header, []byte(col.name)), ',')
	}
	s.err = c.writeLine(header)
	return c
}

func (c *copier) has(name string) bool {
	return slices.ContainsFunc(c.columns, func(col copiedColumn) bool { return col.name == name })
}

// publishable is false for a file with a damaged row, where a private column may have slipped into an allowed one's place.
func (c *copier) publishable() bool { return c.withheld == nil && len(c.columns) > 0 && c.complete() }

// publishes reports whether the copy, now that every row has been read, is published with a field's column.
func (s *Sheet) publishes(field *vocab.Field) bool {
	return s.copier != nil && s.copier.publishable() && s.copier.has(field.Name)
}

func (c *copier) copyRow() error {
	const longestInteger = 19
	out := c.out.AvailableBuffer()
	for i := range c.columns {
		col := &c.columns[i]
		switch cell := c.row.Cells[col.Index]; {
		case col.field == vocab.Status && c.failedElsewhere(): // the column that marks a row may not be published
			out = append(out, vocab.Failed...)
		case col.field == vocab.Phase && c.isMarked(c.marks.warmups):
			out = append(out, vocab.Warmup...)
		case len(cell) == 0, col.field == vocab.Phase && slices.Contains(c.marks.warmups, col.Column):
		case col.kind == vocab.Time:
			if t, status := c.parseTime(col.column, c.hosts.lookup(c.cell(c.host))); t.clock == sample.AlignedClock {
				out = strconv.AppendInt(out, t.ns, 10)
			} else if status != number.Missing {
				return ErrUnaligned
			}
		case col.kind == vocab.Real && number.IsDigitsAndPoints(cell), len(cell) <= longestInteger && number.IsDigits(cell):
			out = append(out, cell...) // a plain number can be neither a secret nor a formula
		default:
			if !bytes.Equal(cell, col.lastCell) {
				col.lastCell, col.lastText = append(col.lastCell[:0], cell...), c.appendCell(col.lastText[:0], col.kind, bytes.TrimSpace(cell))
			}
			out = append(out, col.lastText...)
		}
		out = append(out, ',')
	}
	return c.writeLine(out)
}

// writeLine writes cells that each end in a comma.
func (c *copier) writeLine(cells []byte) error {
	if c.withheld != nil || len(c.columns) == 0 {
		return nil
	}
	cells[len(cells)-1] = '\n'
	_, err := c.out.Write(cells)
	return err
}

// appendCell writes a number in its plain form and a host as its id. Anything else stays as it is, as text.
func (c *copier) appendCell(out []byte, kind vocab.Type, cell []byte) []byte {
	switch {
	case kind == vocab.Text:
	case kind == vocab.HostName:
		if h := c.hosts.lookup(cell); h.understood || h.id == "" {
			cell = []byte(h.id)
		}
	case number.IsMissing(cell):
		return out
	case kind == vocab.Integer:
		if v, status := number.Int(cell, c.style); status.Usable() {
			return strconv.AppendInt(out, v, 10)
		}
	default:
		if text, status := number.Tidy(cell, c.style); status == number.OK {
			return append(out, text...)
		}
	}
	return c.appendText(out, cell)
}

// appendText withholds the whole copy if the text looks like a secret.
func (c *copier) appendText(out, text []byte) []byte {
	hit, found := secret.Scan(text)
	if found && c.withheld == nil {
		c.withheld = []finding.Finding{finding.FileWithheld.In(c.binding.File.Name).With("rule", hit.Rule)}
		if c.row != nil {
			c.withheld[0] = c.withheld[0].At(c.row.Line)
		}
	}
	return csvcell.Append(out, text)
}
