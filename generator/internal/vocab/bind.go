package vocab

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
)

// Names is the user's `names:` block for one file: {one of our spellings: theirs}.
type Names map[string]string

// Column is a name in a file that spells a field.
type Column struct {
	// Index is the name's position among those bound, and -1 for a field that the file lacks.
	Index int
	// As is our spelling that the name matched or was mapped to. It decides how the values are read.
	As   string
	rank int
}

// Found reports whether the file has the column.
func (c Column) Found() bool { return c.Index >= 0 }

// Aligned reports whether a time column has had its host's clock offset taken out already.
func (c Column) Aligned() bool { return strings.Contains(c.As, "aligned") }

// Nanoseconds reports whether a time column's name fixes its unit.
func (c Column) Nanoseconds() bool { return strings.HasSuffix(c.As, "_ns") }

// Milliseconds reports whether a column's name says ms.
func (c Column) Milliseconds() bool { return strings.HasSuffix(c.As, "_ms") }

// Binding says which of a file's names spell which fields.
type Binding struct {
	File *File
	// Names are the file's own, as written.
	Names []string
	// Unknown holds the positions of the names that spell nothing.
	Unknown []int
	columns map[*Field][]Column
}

// Bind matches a file's names to its fields. A mapped name wins, then the canonical one, then the others in order.
func (f *File) Bind(names []string, mapped Names) *Binding {
	b := &Binding{File: f, Names: names, columns: make(map[*Field][]Column, len(names))}
	for i, name := range names {
		matches := f.match(name, mapped)
		for _, s := range matches {
			b.columns[s.field] = append(b.columns[s.field], Column{i, s.name, s.rank})
		}
		if len(matches) == 0 {
			b.Unknown = append(b.Unknown, i)
		}
	}
	for _, columns := range b.columns {
		slices.SortStableFunc(columns, func(a, b Column) int { return cmp.Compare(a.rank, b.rank) })
	}
	return b
}

// Lookup returns the first field that a name in this file spells, or nil.
func (f *File) Lookup(name string, mapped Names) *Field {
	if matches := f.match(name, mapped); len(matches) > 0 {
		return matches[0].field
	}
	return nil
}

// match returns more than one spelling only where the user mapped one name to several fields.
func (f *File) match(name string, mapped Names) []spelling {
	if MeansBytes(name) {
		return nil
	}
	folded := Fold(name)
	var matches []spelling
	if len(mapped) > 0 {
		for _, ours := range slices.Sorted(maps.Keys(mapped)) {
			if s, ok := f.bySpelling[Fold(ours)]; ok && Fold(mapped[ours]) == folded {
				matches = append(matches, spelling{s.field, s.name, -1})
			}
		}
	}
	if s, ok := f.bySpelling[folded]; ok && matches == nil {
		return []spelling{s}
	}
	return matches
}

// Column returns the column that a field is read from.
func (b *Binding) Column(field *Field) Column {
	if all := b.columns[field]; len(all) > 0 {
		return all[0]
	}
	return Column{Index: -1}
}

// Columns returns every column that spells a field, the preferred first.
func (b *Binding) Columns(field *Field) []Column { return b.columns[field] }

// Candidates returns the unknown names that look as if they might be a field.
func (b *Binding) Candidates(field *Field) []string {
	var names []string
	for _, i := range b.Unknown {
		name := b.Names[i]
		folded := "_" + strings.ReplaceAll(Fold(name), ".", "_")
		hinted := slices.ContainsFunc(field.Hints, func(hint string) bool { return strings.Contains(folded, "_"+hint) })
		if hinted && !MeansBytes(name) {
			names = append(names, name)
		}
	}
	return names
}

// Placeholder stands in a line to paste where only the user knows the answer.
const Placeholder = "FILL_IN"

// Missing returns the finding for a field that the file lacks, with the `names:` line that would map it.
func (b *Binding) Missing(field *Field) finding.Finding {
	ours, theirs := field.Name, Placeholder
	if candidates := b.Candidates(field); len(candidates) == 1 {
		theirs = candidates[0]
		ours = spellingFor(field, theirs)
	}
	f := finding.FieldMissing.In(b.File.Name).With("field", field.Name).Found("the file has: %s", finding.Quote(b.Names...))
	f.Paste = []finding.Mapping{{Block: "names", Group: b.File.Name, Key: ours, Value: theirs}}
	return f
}

// spellingFor keeps a suggestion from turning milliseconds into seconds.
func spellingFor(field *Field, theirs string) string {
	if strings.HasSuffix(Fold(theirs), "_ms") && field.Type == Real {
		for _, s := range field.Spellings() {
			if strings.HasSuffix(s, "_ms") {
				return s
			}
		}
	}
	return field.Name
}

// InBytes returns a finding for the names that would be a bandwidth if they did not say gigabytes.
func (b *Binding) InBytes() []finding.Finding {
	var findings []finding.Finding
	for _, i := range b.Unknown {
		name := b.Names[i]
		if !MeansBytes(name) {
			continue
		}
		if field := b.File.Field(strings.ReplaceAll(name, "GB/s", "gbps")); field != nil && !b.Column(field).Found() {
			findings = append(findings, finding.BytesUnit.In(b.File.Name).With("field", field.Name).Found("found %s", finding.Quote(name)))
		}
	}
	return findings
}
