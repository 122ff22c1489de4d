package trace

import (
	"errors"
	"io"
	"slices"
	"sync"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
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
	sheet   *Sheet
	host    *column
	columns []outColumn
	names   []string
	dropped []string
	// mirrors is set if the copy has the file's own separator and columns, and no time to shift.
	mirrors bool
	// lastWhole is the last column in which "40.0" would become "40".
	lastWhole int
	buffer    *[]byte
	withheld  []finding.Finding
}

// flushSize is written at a time. Writes that start and end on such a boundary are cheaper for the page cache.
const flushSize = 128 << 10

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
	c.mirrors = s.table.Separator == ',' && len(c.columns) == len(s.table.Header)
	for i, col := range c.columns {
		c.mirrors = c.mirrors && col.Index == i && col.kind != timeCell
		if col.kind == hostCell || col.kind == integerCell {
			c.lastWhole = i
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
	case known.Converted():
		return known.As, realCell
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

// flush writes the buffer's first size bytes.
func (c *copier) flush(size int) error {
	if c.withheld != nil {
		return nil
	}
	_, err := c.To.Write((*c.buffer)[:size])
	*c.buffer = append((*c.buffer)[:0], (*c.buffer)[size:]...)
	return err
}

func (c *copier) finish(out *Outcome) error {
	defer copyBuffers.Put(c.buffer)
	out.Reading.Dropped = c.dropped
	out.Findings = append(out.Findings, c.withheld...)
	// In a damaged row, a private column may have slipped into an allowed one's place.
	out.Copied = c.withheld == nil && len(c.columns) > 0 && c.sheet.complete()
	return c.flush(len(*c.buffer))
}
