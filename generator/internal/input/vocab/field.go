// Package vocab is the one table of the names and words that the lab's files may use.
// The readers, `check`, the validation of mkcatalog.yaml and docs/input.md all follow it.
package vocab

import (
	"slices"
	"strings"
	"unicode"
)

// Type is what a field holds.
type Type uint8

// The types.
const (
	Text Type = iota
	Integer
	Real
	// Time is a point in time. The name it stands under tells its unit and whether it is aligned.
	Time
	HostName
	// Mapping is a JSON list, or an object whose keys are data, such as host names.
	Mapping
)

// Field is one thing that a file can say.
type Field struct {
	Name string
	Type Type
	// Also lists the other spellings, the preferred first. In JSON, dots lead into objects.
	Also []string
	// Hints are parts of an unknown name that suggest this field. They only ever suggest.
	Hints []string
}

// Spellings returns every accepted name, the preferred first.
func (f *Field) Spellings() []string { return append([]string{f.Name}, f.Also...) }

// Schema lists what is read from one kind of file.
type Schema struct {
	Name   string
	Fields []*Field

	bySpelling map[string]spelling
}

type spelling struct {
	field *Field
	name  string
	rank  int
	// from and to are equal unless the spelling is in another unit than its field.
	from, to float64
}

// NewSchema returns a kind of file. Without fields, it is one of which nothing is known.
func NewSchema(name string, groups ...[]*Field) *Schema {
	file := &Schema{Name: name, Fields: slices.Concat(groups...), bySpelling: map[string]spelling{}}
	for _, field := range file.Fields {
		for rank, s := range field.Spellings() {
			entry := spelling{field: field, name: s, rank: rank}
			if from, to := unitOf(s), unitOf(field.Name); field.Type != Time && from.kind == to.kind {
				entry.from, entry.to = from.size, to.size
			}
			file.bySpelling[Fold(s)] = entry
		}
	}
	return file
}

// Files holds a schema for each file whose names can be mapped, sorted by name.
// The schema of a run's file has the fields of both its levels.
var Files []*Schema

// declare returns a new schema, and adds its fields to [Files].
func declare(name string, groups ...[]*Field) *Schema {
	schema := NewSchema(name, groups...)
	at, declared := slices.BinarySearchFunc(Files, name, func(s *Schema, name string) int { return strings.Compare(s.Name, name) })
	if !declared {
		Files = slices.Insert(Files, at, schema)
		return schema
	}
	other := Files[at]
	added := slices.DeleteFunc(slices.Clone(schema.Fields), func(f *Field) bool { return other.Field(f.Name) != nil })
	Files[at] = NewSchema(name, other.Fields, added)
	return schema
}

// Field returns the field that a name spells, or nil.
func (f *Schema) Field(name string) *Field { return f.bySpelling[Fold(name)].field }

// Spelling returns our own form of a name, or "".
func (f *Schema) Spelling(name string) string { return f.bySpelling[Fold(name)].name }

// Fold returns the form in which names and words are compared: lower case, trimmed, words joined by "_".
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r < '.' || r > 'z' || r >= 'A' && r <= 'Z' }) {
		return name // already folded, as most are
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) })
	return strings.ToLower(strings.Join(words, "_"))
}

// File is the former name of [Schema].
type File = Schema
