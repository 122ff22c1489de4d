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
	list := func(names *[]string, i int) {
		if paths[i] != "" && len(*names) < maxListed && !slices.Contains(*names, paths[i]) {
			*names = addOnce(*names, finding.Excerpt(paths[i]))
		}
	}
	fields := slices.Concat(b.File.Fields, b.File.inferredOnly)
	for _, field := range fields {
		exact := b.Columns(field)
		for _, column := range slices.Concat(b.accepted[field], exact[:min(len(exact), 1)]) {
			pair := Pair{paths[column.Index], field.Name}
			if field.Type == Time || column.Converted() { // the spelling decides the reading
				pair.Ours = column.As
			}
			if len(r.Fields) < 2*maxListed && !slices.Contains(r.Fields, pair) {
				r.Fields = addOnce(r.Fields, Pair{finding.Excerpt(pair.Theirs), pair.Ours})
			}
		}
		for _, column := range exact[min(len(exact), 1):] {
			list(&r.PassedOver, column.Index)
		}
	}
	for _, i := range b.Unknown {
		meansANumber := slices.ContainsFunc(fields, func(f *Field) bool {
			return (f.Type == Integer || f.Type == Real) && b.fitting([]int{i}, f, vagueFit, clearFit) != nil
		})
		if meansANumber || b.paths[i].has(dismissed) {
			list(&r.PassedOver, i)
		} else {
			list(&r.Unknown, i)
		}
	}
	r.Add(nil)
}

// Add takes in what was read of the same file elsewhere: each case reads its own entries in the run's files.
// A name is no longer unknown once it, or a part of its value, has been read at any level.
func (r *Reading) Add(read []Pair) {
	for _, pair := range read {
		r.Fields = addOnce(r.Fields, pair)
	}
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
