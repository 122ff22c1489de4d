package vocab

import (
	"slices"

	"mkcatalog/generator/internal/finding"
)

// Reading tells how one file was understood. It quotes the file's names, so it is for `check` alone.
type Reading struct {
	File      string
	Encoding  string
	Separator string
	// Fields pairs each name that was used with our spelling of it.
	Fields []Pair
	// PassedOver are further spellings of a field in Fields.
	PassedOver []string
	Unknown    []string
	// Dropped are the columns that the published copy leaves out.
	Dropped []string
}

// Pair is a name in a file and the spelling it was read as.
type Pair struct{ Theirs, Ours string }

// maxListed bounds the unknown names kept for one file.
const maxListed = 100

// Describe adds a binding to the reading. A JSON file has one for each level that is read.
func (r *Reading) Describe(b *Binding) {
	for _, field := range b.File.Fields {
		for i, column := range b.Columns(field) {
			theirs := finding.Excerpt(b.Names[column.Index])
			switch {
			case i > 0:
				r.PassedOver = addOnce(r.PassedOver, theirs)
			case field.Type == Time, column.Converted(): // the spelling decides the reading
				r.Fields = addOnce(r.Fields, Pair{theirs, column.As})
			default:
				r.Fields = addOnce(r.Fields, Pair{theirs, field.Name})
			}
		}
	}
	for _, i := range b.Unknown {
		if b.Names[i] != "" && len(r.Unknown) < maxListed {
			r.Unknown = addOnce(r.Unknown, finding.Excerpt(b.Names[i]))
		}
	}
}

func addOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
