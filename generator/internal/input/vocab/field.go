// Package vocab says which field a name in the lab's files means. The readers, `check`, the validation of
// mkcatalog.yaml and docs/input.md all follow it.
//
//  1. A [Schema] lists the fields of a kind of file, and [Schema.Bind] sets a file's names against them.
//  2. A name that the user mapped, or that is a field's own, is bound at once.
//  3. Any other name is split into words, and the thesaurus turns those into concepts. It is among a field's
//     [Binding.Matches] only if every word of its whole path is understood, and has a place in one of the field's phrases.
//  4. A name that nearly fits is among the [Binding.Candidates], which `check` suggests and nothing reads.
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
	// Flag is true or false, 1 or 0, or a word for either.
	Flag
	// Mapping is a JSON list, or an object whose keys are data, such as host names.
	Mapping
)

// Field is one thing that a file can say.
type Field struct {
	Name string
	Type Type
	// Phrases say which other names mean this field, by the concepts in them. The first that finds a name decides.
	// Optional holds the concepts that each of them allows. The type phrase describes how both are written.
	Phrases  []string
	Optional string
}

// Spellings returns the field's own name, and those that are mapped to it in every workspace.
func (f *Field) Spellings() []string { return append([]string{f.Name}, builtInNames[f]...) }

// Schema lists what is read from one kind of file.
type Schema struct {
	Name   string
	Fields []*Field

	// subject is the concept that the whole file is about, so that its names need not repeat it.
	subject string
	// harmless lists the concepts that may stand in any name.
	harmless     []string
	bySpelling   map[string]spelling
	phrases      map[*Field][]phrase
	inferredOnly []*Field
}

// spelling is a field, and how it is read under one of its names.
type spelling struct {
	field *Field
	Column
}

// A document is about the whole case, so "case" or "benchmark" adds nothing to a name in it.
// In a row it does: case_start_ns is not the start of the row's task.
var (
	harmlessInRows      = []string{"in", "result"}
	harmlessInDocuments = []string{"in", "result", "attempt", "benchmark", "case", "run"}
)

// NewSchema returns a kind of file. Without fields, it is one of which nothing is known.
func NewSchema(name string, groups ...[]*Field) *Schema {
	file := &Schema{
		Name: name, Fields: slices.Concat(groups...), harmless: harmlessInRows,
		bySpelling: map[string]spelling{}, phrases: map[*Field][]phrase{},
	}
	if strings.HasSuffix(name, ".json") {
		file.harmless = harmlessInDocuments
	}
	for _, field := range file.Fields {
		for rank, s := range field.Spellings() {
			file.bySpelling[Fold(s)] = spelling{field, Column{As: s, Rank: rank}}
		}
		file.phrases[field] = field.phrases()
	}
	return file
}

func (f *Schema) about(subject string) *Schema {
	f.subject = subject
	return f
}

// inferring adds fields that are found by their words alone. They have no name of their own, and cannot be mapped.
func (f *Schema) inferring(fields ...*Field) *Schema {
	for _, field := range fields {
		f.inferredOnly, f.phrases[field] = append(f.inferredOnly, field), field.phrases()
	}
	return f
}

// borrowing adds fields that some runners put in this file instead of in their usual one. Here their vague phrases
// do not count: in a validation file, "failed_count" need not count requests.
func (f *Schema) borrowing(fields ...*Field) *Schema {
	f.inferring(fields...)
	for _, field := range fields {
		f.phrases[field] = slices.DeleteFunc(f.phrases[field], func(ph phrase) bool { return ph.vague })
	}
	return f
}

// In returns the schema under another file's name, for a list that several files may hold.
func (f *Schema) In(name string) *Schema {
	renamed := *f
	renamed.Name = name
	return &renamed
}

// ours looks up the left side of a line under `names:`, which is any name that means a field, such as ttft_p95_ms.
// A time must have one of its spellings, since those say which clock it is on.
func (f *Schema) ours(name string) spelling {
	if s, known := f.bySpelling[Fold(name)]; known {
		return s
	}
	for _, field := range f.Fields {
		if column, quality := f.fit(parsePath(name), field); quality >= vagueFit && field.Type != Time {
			column.Inferred, column.Vague = false, false
			return spelling{field, column}
		}
	}
	return spelling{}
}

// Field returns the field that the left side of a line under `names:` means, or nil.
func (f *Schema) Field(name string) *Field { return f.ours(name).field }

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
	added := slices.DeleteFunc(slices.Clone(schema.Fields), func(f *Field) bool { return slices.Contains(Files[at].Fields, f) })
	Files[at] = NewSchema(name, Files[at].Fields, added)
	return schema
}

// Fold returns the form in which names and words are compared: lower case, trimmed, words joined by "_".
func Fold(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) })
	return strings.ToLower(strings.Join(words, "_"))
}
