package trace

import (
	"bufio"
	"errors"
	"io"
	"slices"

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
	// lastText is what lastCell was published as.
	lastCell, lastText []byte
}

type copier struct {
	Copy
	sheet    *Sheet
	host     *column
	columns  []outColumn
	names    []string
	dropped  []string
	out      *bufio.Writer
	withheld []finding.Finding
}

const copyBufferSize = 64 << 10

func newCopier(s *Sheet, request Copy) *copier {
	c := &copier{Copy: request, sheet: s, host: s.column(vocab.Host), out: bufio.NewWriterSize(request.To, copyBufferSize)}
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
			misleading := slices.Contains(c.names, vocab.Fold(name)) || vocab.MeansBytes(name)
			c.add(&column{Column: vocab.Column{Index: i}}, name, otherCell, !misleading && c.Allows(name))
		}
	}
	header := []byte("\ufeff")
	for i, name := range c.names {
		header = append(c.appendText(header, []byte(name)), separatorAfter(i, len(c.names)))
	}
	_, s.err = c.out.Write(header)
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

// publishable is false for a file with a damaged row, where a private column may have slipped into an allowed one's place.
func (c *copier) publishable() bool {
	return c.withheld == nil && len(c.columns) > 0 && c.sheet.complete()
}

// publishes reports whether the copy, now that every row has been read, is published with a field's column.
func (s *Sheet) publishes(field *vocab.Field) bool {
	return s.copier != nil && s.copier.publishable() && slices.Contains(s.copier.names, field.Name)
}

func (c *copier) finish(out *Outcome) error {
	out.Reading.Dropped = c.dropped
	out.Findings = append(out.Findings, c.withheld...)
	out.Copied = c.publishable()
	return c.out.Flush()
}
