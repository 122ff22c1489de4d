package trace

import (
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/number"
	"mkcatalog/generator/internal/text/table"
)

// inferColumns binds each field that no name spells exactly to the one column whose name means it.
// The first row, which may be nil, rules out a column that holds something else, such as relative times.
func (s *Sheet) inferColumns(b *vocab.Binding, first *table.Row) {
	for _, field := range b.File.Fields {
		if b.Column(field).Found() {
			continue
		}
		matches := slices.DeleteFunc(b.Matches(field), func(c vocab.Column) bool {
			return !slices.Contains(b.Unknown, c.Index) || first != nil && !s.couldBe(field, c, first.Cells[c.Index])
		})
		if field.Type == vocab.Time {
			matches = bestTime(b, field, matches)
		}
		if len(matches) == 1 || len(matches) > 1 && matches[0].Rank < matches[1].Rank {
			b.Adopt(field, matches[0])
		}
	}
}

// couldBe reports whether a cell fits the field that its column's name suggests.
func (s *Sheet) couldBe(field *vocab.Field, c vocab.Column, cell []byte) bool {
	if number.IsMissing(cell) {
		return true
	}
	switch {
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

// missing returns the finding for a field that the file lacks.
// It offers no mapping for a time if the file's only times are relative, since none could work.
func (s *Sheet) missing(field *vocab.Field) finding.Finding {
	f := s.binding.Missing(field)
	if field.Type != vocab.Time || s.first == nil {
		return f
	}
	var relative []string
	for _, i := range s.binding.Unknown {
		const leastClock = 1e8 // below any epoch in seconds, and any monotonic clock in nanoseconds
		name, cell := s.binding.Names[i], s.first.Cells[i]
		v, status := number.Float(cell, s.style)
		switch {
		case status == number.OK && v >= leastClock, status != number.OK && s.couldBe(field, vocab.Column{}, cell):
			return f
		case status == number.OK && vocab.Says(name, "time", "start", "end"):
			relative = append(relative, name)
		}
	}
	if len(relative) == 0 {
		return f
	}
	return finding.TimesRelative.In(s.binding.File.Name).Found("found %s", finding.Quote(relative...))
}

// bestTime chooses among columns that all hold the same time, and prefers whole nanoseconds.
// Beside an aligned start, an end that does not say so is not taken: the two might be on different clocks.
func bestTime(b *vocab.Binding, field *vocab.Field, matches []vocab.Column) []vocab.Column {
	otherEnd := map[*vocab.Field]*vocab.Field{vocab.Start: vocab.End, vocab.End: vocab.Start}[field]
	if other := b.Best(otherEnd); len(other) > 0 {
		matches = slices.DeleteFunc(matches, func(c vocab.Column) bool { return c.Aligned() != other[0].Aligned() })
	}
	if len(matches) == 0 {
		return nil
	}
	i := slices.IndexFunc(matches, func(c vocab.Column) bool { return c.Rank == matches[0].Rank && c.Nanoseconds() })
	return matches[max(i, 0):][:1]
}
