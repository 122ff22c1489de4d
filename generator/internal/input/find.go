package input

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
)

// find reads a field from the first object that has it under its own name, or else from the first in which
// the names that mean it agree. It returns null if there is none.
func find[T comparable](field *vocab.Field, read func(value) null.Value[T], objects ...*object) null.Value[T] {
	return read(findValue(field, read, objects...))
}

// findValue is find, but returns the value unread. Where there is none, its Value is nil.
func findValue[T comparable](field *vocab.Field, read func(value) null.Value[T], objects ...*object) value {
	if v := named(field, objects...); v.Value != nil {
		return v
	}
	for _, o := range objects {
		rivals := worded(field, func(v value) bool { return read(v).Valid }, o)
		if len(rivals) > 0 && agree(rivals, func(a, b value) bool { return read(a) == read(b) }) {
			accept(rivals...)
			return rivals[0]
		}
	}
	return value{field: field}
}

// named returns the first value under a field's own name, or one that is mapped to it. Where there is none, its Value is nil.
func named(field *vocab.Field, objects ...*object) value {
	return append(allNamed(field, objects...), value{field: field})[0]
}

// allNamed returns every such value that is not null, the preferred first.
func allNamed(field *vocab.Field, objects ...*object) []value {
	var all []value
	for _, o := range objects {
		values := o.values(field, (*vocab.Binding).Columns)
		// Of a repeated name the last counts, as in Python.
		slices.SortFunc(values, func(a, b value) int { return cmp.Or(a.column.Rank-b.column.Rank, b.column.Index-a.column.Index) })
		all = append(all, values...)
	}
	return all
}

// worded returns the usable values whose names mean a field by their words, and only those of the best rank.
// A value that is not usable is passed over in silence, since its name may well mean something else.
func worded(field *vocab.Field, usable func(value) bool, objects ...*object) []value {
	var best []value
	for _, o := range objects {
		for _, v := range o.values(field, (*vocab.Binding).Matches) {
			switch {
			case len(best) > 0 && v.column.Rank > best[0].column.Rank, !usable(v):
			case len(best) > 0 && v.column.Rank < best[0].column.Rank:
				best = []value{v}
			default:
				best = append(best, v)
			}
		}
	}
	return best
}

// every returns the values under all names that mean a field, whatever their rank.
func (o *object) every(field *vocab.Field) []value {
	return append(allNamed(field, o), o.values(field, (*vocab.Binding).Matches)...)
}

// unexplained returns the usable values under names that are not understood, as if each were the field's.
func (o *object) unexplained(field *vocab.Field, usable func(value) bool) []value {
	return slices.DeleteFunc(o.values(field, (*vocab.Binding).Unexplained), func(v value) bool { return !usable(v) })
}

// values returns the values in some of an object's columns, apart from the blank ones.
func (o *object) values(field *vocab.Field, columns func(*vocab.Binding, *vocab.Field) []vocab.Column) []value {
	if o == nil {
		return nil
	}
	var values []value
	for _, column := range columns(o.binding, field) {
		if v := o.leaves[column.Index].value; strings.TrimSpace(v.Text()) != "" || !v.IsScalar() && !v.Is(jsondoc.Null) {
			values = append(values, value{v, column, field, o})
		}
	}
	return values
}

// agree reports whether rival values are all the same. If they are not, it logs them for `check`.
func agree(rivals []value, same func(a, b value) bool) bool {
	if !slices.ContainsFunc(rivals, func(v value) bool { return !same(rivals[0], v) }) {
		return true
	}
	const maxShown = 4
	var shown []string
	for _, v := range rivals[:min(len(rivals), maxShown)] {
		shown = append(shown, finding.Excerpt(cmp.Or(v.owner.leaves[v.column.Index].shownAs, v.name())+" = "+v.Text()))
	}
	first := rivals[0]
	first.owner.folder.add(finding.CandidatesDisagree.In(first.file()).With("field", first.field.Name).Found("%s", strings.Join(shown, ", ")))
	return false
}

// accept notes that values were used, so that `check` shows where they came from.
func accept(values ...value) {
	for _, v := range values {
		if v.column.Inferred {
			v.owner.binding.Accept(v.field, v.column)
		}
	}
}
