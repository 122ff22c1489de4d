// Package vocab is the one table of the names and words that the lab's files may use.
// The readers, `check`, the validation of mkcatalog.yaml and docs/input.md all follow it.
package vocab

import (
	"slices"
	"strings"
	"sync"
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
	// Flag is true or false, or a word for either.
	Flag
	// Mapping is a JSON list, or an object whose keys are data, such as host names.
	Mapping
)

// Field is one thing that a file can say.
type Field struct {
	Name string
	Type Type
	// Also lists the other spellings, the preferred first. In JSON, dots lead into objects.
	Also []string
	// Preferred is a spelling that wins even over Name.
	Preferred string
	// Phrases say which other names mean this field, by the concepts in them. The first that finds a name decides.
	// Optional holds the concepts that each of them allows. The type phrase describes how both are written.
	Phrases  []string
	Optional string
	// Hints are parts of an unknown name that suggest this field. They only ever suggest.
	Hints []string

	parseOnce sync.Once
	parsed    []phrase
	ownUnit   unit
}

// Spellings returns every accepted name, the preferred first.
func (f *Field) Spellings() []string { return append([]string{f.Name}, f.Also...) }

// Schema lists what is read from one kind of file.
type Schema struct {
	Name   string
	Fields []*Field
	// Subject is the concept that the whole file is about, so that its names need not repeat it.
	Subject string

	bySpelling   map[string]spelling
	phrases      map[*Field][]phrase
	inferredOnly []*Field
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
	file := &Schema{Name: name, Fields: slices.Concat(groups...), bySpelling: map[string]spelling{}, phrases: map[*Field][]phrase{}}
	for _, field := range file.Fields {
		for rank, s := range field.Spellings() {
			entry := spelling{field: field, name: s, rank: rank}
			if from, to := unitOf(s), unitOf(field.Name); field.Type != Time && from.kind == to.kind {
				entry.from, entry.to = from.size, to.size
			}
			if s == field.Preferred {
				entry.rank = -1
			}
			file.bySpelling[Fold(s)] = entry
		}
		file.phrases[field] = field.phrases()
	}
	return file
}

// about sets the schema's subject.
func (f *Schema) about(subject string) *Schema {
	f.Subject = subject
	return f
}

// inferring adds fields that are found by their words alone. They have no exact spelling, and cannot be mapped.
func (f *Schema) inferring(fields ...*Field) *Schema {
	for _, field := range fields {
		f.inferredOnly = append(f.inferredOnly, field)
		f.phrases[field] = field.phrases()
	}
	return f
}

// borrowing is inferring for fields that are at home in another file. Here their vague phrases do not count:
// in a validation file, "failed_count" need not count requests.
func (f *Schema) borrowing(fields ...*Field) *Schema {
	for _, field := range fields {
		f.inferring(field)
		f.phrases[field] = slices.DeleteFunc(slices.Clone(f.phrases[field]), func(ph phrase) bool { return ph.vague })
	}
	return f
}

// In returns the schema under another file's name, for a list that several files may hold.
func (f *Schema) In(name string) *Schema {
	renamed := *f
	renamed.Name = name
	return &renamed
}

// ours looks up the left side of a line under `names:`. It may be a field's name in any unit that the field takes.
func (f *Schema) ours(name string) (spelling, bool) {
	if s, known := f.bySpelling[Fold(name)]; known {
		return s, true
	}
	stated := unitOf(name)
	for _, field := range f.Fields {
		if stated.kind != "" && field.Type != Time && field.takes(stated) && field.spellingIn(stated) == Fold(name) {
			return spelling{field: field, name: Fold(name), from: stated.size, to: field.unit().size}, true
		}
	}
	return spelling{}, false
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
func (f *Schema) Field(name string) *Field {
	s, _ := f.ours(name)
	return s.field
}

// Spelling returns our own form of a name, or "".
func (f *Schema) Spelling(name string) string {
	s, _ := f.ours(name)
	return s.name
}

// Fold returns the form in which names and words are compared: lower case, trimmed, words joined by "_".
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r < '.' || r > 'z' || r >= 'A' && r <= 'Z' }) {
		return name // already folded, as most are
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) })
	return strings.ToLower(strings.Join(words, "_"))
}
