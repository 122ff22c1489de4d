package vocab

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/text/number"
)

// BindTable binds a table's header. A field that no name spells exactly gets the one column whose name means it,
// if fits finds that the column's cells could be the field's.
func (f *Schema) BindTable(names []string, mapped Names, fits func(*Field, Column) bool) *Binding {
	b := f.Bind(names, mapped)
	for _, field := range f.Fields {
		if b.Column(field).Found() {
			continue
		}
		matches := slices.DeleteFunc(b.Matches(field), func(c Column) bool {
			return !slices.Contains(b.Unknown, c.Index) || b.isBeyondTheRow(field, names[c.Index]) || !fits(field, c)
		})
		matches = slices.DeleteFunc(slices.Clone(matches), func(c Column) bool { return c.Rank > matches[0].Rank })
		if field.Type == Time && len(matches) > 1 { // one time in several forms, of which whole nanoseconds are the best
			matches = matches[max(slices.IndexFunc(matches, Column.Nanoseconds), 0):][:1]
		}
		if len(matches) == 1 || len(matches) > 1 && (field == Worker || field == Port || field == Host) { // either of two labels will do
			b.Accept(field, matches[0])
			b.columns[field] = matches[:1]
		}
	}
	return b
}

// isBeyondTheRow reports whether a name speaks of more than a row does:
// of a window in the row of one task, or of a whole host in the row of one port.
func (b *Binding) isBeyondTheRow(field *Field, name string) bool {
	if b.File != Traffic {
		return field.Type == Time && Says(name, "interval", "window", "sample")
	}
	sumOfPorts := Says(name, "host", "overall") || Says(name, "total") && (field.Type == Real || Says(name, "npu", "port"))
	return isTraffic(field) && b.Column(Port).Found() && sumOfPorts
}

// Unbind makes a field's names unknown again.
func (b *Binding) Unbind(field *Field) {
	for _, c := range b.columns[field] {
		b.Unknown = append(b.Unknown, c.Index)
	}
	delete(b.columns, field)
	delete(b.accepted, field)
}

// Every returns each column that spells or means a field, and notes that all are read.
func (b *Binding) Every(field *Field) []Column {
	columns := slices.Clone(b.Columns(field))
	for _, c := range b.Matches(field) {
		if slices.Contains(b.Unknown, c.Index) {
			b.Accept(field, c)
			columns = append(columns, c)
		}
	}
	return columns
}

// SaysLocal reports whether a time's name puts it on its host's own clock.
func (b *Binding) SaysLocal(c Column) bool { return Says(b.Names[c.Index], "local") }

// MayAccumulate reports whether a name leaves open whether its values are each row's own, as total_bytes does.
func (b *Binding) MayAccumulate(c Column) bool { return c.Inferred && Says(b.Names[c.Index], "total") }

// UnitBeside returns the position of the column that states the unit of a column of sizes or rates, or -1.
func (b *Binding) UnitBeside(field *Field, c Column) int {
	if kind := field.unit().kind; !c.Found() || kind != sizeUnit && kind != rateUnit {
		return -1
	}
	return slices.IndexFunc(b.Names, func(name string) bool {
		subject, isUnit := strings.CutSuffix(strings.TrimSuffix(Fold(name), "s"), "_unit")
		return Is(name, "unit") || isUnit && strings.Contains(Fold(b.Names[c.Index]), subject)
	})
}

// Contradicts reports whether a text states another unit for the same kind of value than a column is read in.
func (c Column) Contradicts(text string) bool {
	stated, own := unitOf(text), unitOf(c.As)
	return stated.kind == own.kind && stated.size != own.size
}

// IsMarked reports whether a cell of a column such as error or is_warmup marks its row: with a flag, a count, a code or a message.
func (b *Binding) IsMarked(c Column, cell []byte) bool {
	switch v, status := number.Float(cell, number.DecimalComma); status {
	case number.Missing:
		return false
	case number.OK:
		return v != 0 && (v == 1 || !Is(b.Names[c.Index], "timeout")) // a timeout of 30 is a setting
	}
	return !MeansNoError(strings.Trim(string(cell), "[]{} "))
}

// NamesATime reports whether a name has a word for a point in time.
func NamesATime(name string) bool { return Says(name, "time", "start", "end") }
