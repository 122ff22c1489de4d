package trace

import (
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/number"
)

// column is a field's place in this file.
type column struct {
	vocab.Column
	field *vocab.Field
	// aligned and nanoseconds are what the name says of a time.
	aligned, nanoseconds bool
	// unit is the position of the column that states this one's unit, or -1. otherUnit says whether that is another than the name's.
	unit      int
	otherUnit dictionary[bool]
}

var absent = &column{Column: vocab.Column{Index: -1}}

func (s *Sheet) column(field *vocab.Field) *column {
	return s.newColumn(field, s.binding.Column(field))
}

func (s *Sheet) newColumn(field *vocab.Field, c vocab.Column) *column {
	saidAligned := s.opts.Clocks == vocab.Aligned && field.Type == vocab.Time && c.Found() && !s.binding.SaysLocal(c)
	return &column{
		Column: c, field: field, aligned: c.Aligned() || saidAligned, nanoseconds: c.Nanoseconds(),
		unit: s.binding.UnitBeside(field, c), otherUnit: dictionary[bool]{sheet: s, field: field, define: c.Contradicts},
	}
}

// cell returns nothing for a column that the file lacks.
func (s *Sheet) cell(c *column) []byte {
	if c.Index < 0 {
		return nil
	}
	return s.row.Cells[c.Index]
}

// couldBe reports whether a column's first cell fits the field that its name means. That rules out relative times, for one.
func (s *Sheet) couldBe(field *vocab.Field, c vocab.Column) bool {
	if s.first == nil || number.IsMissing(s.first.Cells[c.Index]) {
		return true
	}
	switch cell := s.first.Cells[c.Index]; {
	case field.Type == vocab.Time:
		_, status := number.Timestamp(cell, s.style, s.opts.Zone)
		return status.Usable()
	case field.Type == vocab.Integer, field.Type == vocab.Real:
		_, status := number.Float(cell, s.style)
		return status.Usable()
	case field == vocab.SourceHost, field == vocab.Host && c.Vague:
		_, recognised := s.opts.Hosts.Recognise(string(cell))
		return recognised
	case field == vocab.Operation && c.Vague:
		return s.opts.Hosts.Values.Meaning(field, string(cell)) != ""
	}
	return true
}

// require returns a field's column. Its absence is a warning, unless `values:` says what every row holds.
func (s *Sheet) require(field *vocab.Field) *column {
	c := s.column(field)
	_, mapped := s.opts.Hosts.Values.Mapped(field, "")
	switch {
	case c.Found(), mapped:
	case field.Type == vocab.Time && s.hasOnlyRelativeTimes():
		s.ifAnyRows = append(s.ifAnyRows, finding.TimesRelative.In(s.binding.File.Name).Found("the file has: %s", finding.Quote(s.binding.Names...)))
	default:
		s.ifAnyRows = append(s.ifAnyRows, s.binding.Missing(field))
	}
	return c
}

// hasOnlyRelativeTimes reports whether the file has what looks like a time, and no unknown column that a mapping could make one.
func (s *Sheet) hasOnlyRelativeTimes() bool {
	const leastClock = 1e8 // below any epoch in seconds, and any monotonic clock in nanoseconds
	isClock := func(i int) bool {
		v, status := number.Float(s.first.Cells[i], s.style)
		return v >= leastClock || status != number.OK && s.couldBe(vocab.Instant, vocab.Column{Index: i})
	}
	namesATime := func(i int) bool { return vocab.NamesATime(s.binding.Names[i]) }
	return s.first != nil && slices.ContainsFunc(s.binding.Unknown, namesATime) && !slices.ContainsFunc(s.binding.Unknown, isClock)
}

// optional returns the column of a field that a file may well lack. A likely name for it is pointed out.
func (s *Sheet) optional(field *vocab.Field) *column {
	if s.mayBeMisnamed(field) {
		s.ifAnyRows = append(s.ifAnyRows, s.binding.Suggested(field, s.binding.Candidates(field)...))
	}
	return s.column(field)
}

// requireIf is require for a field that is needed, and optional for one that is not.
func (s *Sheet) requireIf(needed bool, field *vocab.Field) *column {
	if needed {
		return s.require(field)
	}
	return s.optional(field)
}

// mayBeMisnamed reports whether the file lacks a field's column, but has a name that comes near it.
func (s *Sheet) mayBeMisnamed(field *vocab.Field) bool {
	return !s.binding.Column(field).Found() && len(s.binding.Candidates(field)) > 0
}
