package trace

import (
	"bytes"
	"cmp"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/number"
)

// dictionary works out the meaning of each different cell of a column once.
type dictionary[T any] struct {
	sheet   *Sheet
	field   *vocab.Field
	define  func(cell string) T
	entries map[string]T
	// lastCell and last are the latest lookup. Most cells repeat the one above.
	lastCell []byte
	last     T
}

func (d *dictionary[T]) lookup(cell []byte) T {
	if d.entries != nil && bytes.Equal(cell, d.lastCell) {
		return d.last
	}
	meaning, known := d.entries[string(cell)]
	if !known {
		meaning = d.define(strings.TrimSpace(string(cell)))
		if d.entries == nil {
			d.entries = map[string]T{}
		}
		d.entries[string(cell)] = meaning
		d.sheet.limitDistinct(d.field, len(d.entries))
	}
	d.lastCell, d.last = append(d.lastCell[:0], cell...), meaning
	return meaning
}

// words reads a column whose cells are words.
type words struct {
	*column
	meanings dictionary[string]
	// ifEmpty is what an empty cell means, unless `values:` says otherwise.
	ifEmpty string
}

func (s *Sheet) words(c *column) *words {
	w := &words{column: c}
	w.meanings = dictionary[string]{sheet: s, field: c.field, define: func(word string) string {
		if number.IsMissing([]byte(word)) {
			return cmp.Or(s.opts.Hosts.Values.Meaning(c.field, ""), w.ifEmpty)
		}
		return s.opts.Hosts.Values.Meaning(c.field, word)
	}}
	return w
}

// meaning returns "" for a word that is not understood.
func (s *Sheet) meaning(w *words) string { return w.meanings.lookup(s.cell(w.column)) }

// inOtherUnit reports whether the unit beside a cell is not the one that the cell is read in, and notes that.
func (s *Sheet) inOtherUnit(c *column) bool {
	if c.unit < 0 || !c.otherUnit.lookup(s.row.Cells[c.unit]) {
		return false
	}
	s.note(finding.ValueUnreadable, c.field).explain("it is read as %s, but its unit is %s", c.As, finding.Quote(string(s.row.Cells[c.unit])))
	return true
}

// count reads a whole number that cannot be negative.
func (s *Sheet) count(c *column) null.Int {
	cell := s.cell(c)
	if len(cell) == 0 || s.inOtherUnit(c) {
		return null.Int{}
	}
	v, status := number.Int(cell, s.style)
	if v < 0 {
		status = number.Invalid
	}
	s.noteNumber(c, status)
	return null.Int{V: v, Valid: status.Usable()}
}

// amount reads a rate or a duration.
func (s *Sheet) amount(c *column) null.Float {
	const largest = 1e12 // beyond any rate or duration, yet safe to turn into nanoseconds or to sum
	cell := s.cell(c)
	if len(cell) == 0 || s.inOtherUnit(c) {
		return null.Float{}
	}
	v, status := number.Float(cell, s.style)
	v = c.ToFieldUnit(v)
	if v < 0 || v > largest {
		status = number.Invalid
	}
	s.noteNumber(c, status)
	return null.Float{V: v, Valid: status == number.OK}
}

// label returns a worker's or a port's name, the same for "3" and "3.0", and safe to publish.
func (s *Sheet) label(field *vocab.Field, cell string) string {
	if number.IsMissing([]byte(cell)) {
		return ""
	}
	if _, status := number.Int([]byte(cell), number.DecimalComma); status == number.OK {
		cell, _, _ = strings.Cut(strings.ReplaceAll(cell, ",", "."), ".")
	}
	return s.opts.Labels.Of(s.binding.File.Name, field.Name, finding.Excerpt(cell))
}
