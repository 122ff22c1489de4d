package vocab

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Names is the user's `names:` block for one file: {one of our spellings: theirs}.
type Names map[string]Theirs

// Theirs lists the user's names for one field. Runners of different ages may each have their own.
type Theirs []string

// OneOrMany lets mkcatalog.yaml give a single name without brackets.
func (Theirs) OneOrMany() {}

// Column is a name in a file that spells a field.
type Column struct {
	// Index is the name's position among those bound, and -1 for a field that the file lacks.
	Index int
	// As is our spelling that the name matched or was mapped to. It decides how the values are read.
	As string
	// Rank orders a field's columns: the lower, the more it is preferred.
	Rank int
	// Inferred marks a name that matched by its words, and Vague one that might mean something else.
	Inferred, Vague bool
	// from and to are the sizes of the spelling's unit and of the field's.
	from, to float64
	// ratio marks a share whose name does not say whether it is a fraction or in percent.
	ratio bool
}

// mappedRank puts a name that the user mapped before all others.
const mappedRank = -2

// Found reports whether the file has the column.
func (c Column) Found() bool { return c.Index >= 0 }

// Aligned reports whether a time column has had its host's clock offset taken out already.
func (c Column) Aligned() bool { return strings.Contains(c.As, "aligned") }

// Nanoseconds reports whether a time column's name fixes its unit.
func (c Column) Nanoseconds() bool { return strings.HasSuffix(c.As, "_ns") }

// Binding says which of a file's names spell which fields.
type Binding struct {
	File *Schema
	// Names are the file's own, as written.
	Names []string
	// Unknown holds the positions of the names that spell nothing.
	Unknown []int
	columns map[*Field][]Column
	// accepted holds the matches by words that were read, and inferred their positions.
	accepted map[*Field][]Column
	inferred []int
	paths    []path
}

// Bind matches a file's names to its fields. A mapped name wins, then the canonical one, then the others in order.
func (f *Schema) Bind(names []string, mapped Names) *Binding {
	b := &Binding{File: f, Names: names, columns: map[*Field][]Column{}, accepted: map[*Field][]Column{}, paths: make([]path, len(names))}
	for i, name := range names {
		matches := f.match(name, mapped)
		for _, s := range matches {
			b.columns[s.field] = append(b.columns[s.field], Column{Index: i, As: s.name, Rank: s.rank, from: s.from, to: s.to})
		}
		if len(matches) == 0 {
			b.Unknown = append(b.Unknown, i)
		}
	}
	for _, columns := range b.columns {
		slices.SortStableFunc(columns, func(a, b Column) int { return cmp.Compare(a.Rank, b.Rank) })
	}
	return b
}

// Lookup returns the first field that a name in this file spells, or nil.
func (f *Schema) Lookup(name string, mapped Names) *Field {
	if matches := f.match(name, mapped); len(matches) > 0 {
		return matches[0].field
	}
	return nil
}

// match returns more than one spelling only where the user mapped one name to several fields.
func (f *Schema) match(name string, mapped Names) []spelling {
	folded := Fold(name)
	var matches []spelling
	if len(mapped) > 0 {
		for _, ours := range slices.Sorted(maps.Keys(mapped)) {
			named := slices.ContainsFunc(mapped[ours], func(theirs string) bool {
				return Fold(theirs) == folded && MeansBytes(theirs) == MeansBytes(name)
			})
			if s, ok := f.ours(ours); ok && named {
				s.rank = mappedRank
				matches = append(matches, s)
			}
		}
	}
	if s, ok := f.bySpelling[folded]; ok && matches == nil && !MeansBytes(name) {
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
