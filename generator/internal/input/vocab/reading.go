package vocab

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
)

// Reading tells how one file was understood. It quotes the file's names, so it is for `check` alone.
type Reading struct {
	File      string
	Encoding  string
	Separator string
	// Fields pairs each name that was used with our spelling of it.
	Fields []Pair
	// PassedOver are names that are understood, and whose value was not needed or not used.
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
// paths, if given, are shown in place of the binding's names.
func (r *Reading) Describe(b *Binding, paths ...string) {
	if paths == nil {
		paths = b.Names
	}
	for _, field := range slices.Concat(b.File.Fields, b.File.inferredOnly) {
		for _, column := range b.accepted[field] {
			r.addField(paths[column.Index], field, column)
		}
		for i, column := range b.Columns(field) {
			if i == 0 {
				r.addField(paths[column.Index], field, column)
			} else if len(r.PassedOver) < maxListed {
				r.PassedOver = addOnce(r.PassedOver, finding.Excerpt(paths[column.Index]))
			}
		}
	}
	for _, i := range slices.Concat(b.Unknown, b.dismissed) {
		list := &r.Unknown
		if b.meansANumber(i) || slices.Contains(b.dismissed, i) {
			list = &r.PassedOver
		}
		if paths[i] != "" && len(*list) < maxListed && !slices.Contains(*list, paths[i]) {
			*list = addOnce(*list, finding.Excerpt(paths[i]))
		}
	}
	r.forgetWhatWasRead()
}

func (r *Reading) addField(theirs string, field *Field, column Column) {
	pair := Pair{theirs, field.Name}
	if field.Type == Time || column.Converted() { // the spelling decides the reading
		pair.Ours = column.As
	}
	if len(r.Fields) < 2*maxListed && !slices.Contains(r.Fields, pair) {
		r.Fields = addOnce(r.Fields, Pair{finding.Excerpt(theirs), pair.Ours})
	}
}

// Add takes in what was read of the same file elsewhere: each case reads its own entries in the run's files.
func (r *Reading) Add(other *Reading) {
	for _, pair := range other.Fields {
		r.Fields = addOnce(r.Fields, pair)
	}
	r.forgetWhatWasRead()
}

// forgetWhatWasRead takes a name off the unknown ones once it, or a part of its value, has been read at another level.
func (r *Reading) forgetWhatWasRead() {
	wasRead := func(name string) bool {
		return slices.ContainsFunc(r.Fields, func(pair Pair) bool {
			rest, found := strings.CutPrefix(pair.Theirs, name)
			return found && (rest == "" || rest[0] == '.' || rest[0] == '[')
		})
	}
	r.Unknown, r.PassedOver = slices.DeleteFunc(r.Unknown, wasRead), slices.DeleteFunc(r.PassedOver, wasRead)
}

func addOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
