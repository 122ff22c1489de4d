package input

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// matching returns the usable values whose names mean a field by their words, and only those of the best rank.
// A value that is not usable is passed over in silence, since its name may well mean something else.
func matching(field *vocab.Field, usable func(value) bool, objects ...*object) []value {
	var best []value
	for _, o := range objects {
		if o == nil {
			continue
		}
		for _, column := range o.binding.Matches(field) {
			v := value{o.leaves[column.Index].value, column, field, o}
			switch {
			case len(best) > 0 && column.Rank > best[0].column.Rank, v.isBlank(), !usable(v):
			case len(best) > 0 && column.Rank < best[0].column.Rank:
				best = []value{v}
			default:
				best = append(best, v)
			}
		}
	}
	return best
}

// agree reports whether rival values are all the same. If they are not, it logs them for `check`.
func agree(rivals []value, same func(a, b value) bool) bool {
	if !slices.ContainsFunc(rivals, func(v value) bool { return !same(rivals[0], v) }) {
		return true
	}
	const maxShown = 4
	var shown []string
	for _, v := range rivals[:min(len(rivals), maxShown)] {
		shown = append(shown, finding.Excerpt(v.path()+" = "+v.Text()))
	}
	first := rivals[0]
	first.owner.folder.add(finding.CandidatesDisagree.In(first.file()).With("field", first.field.Name).Found("%s", strings.Join(shown, ", ")))
	return false
}

// inferValue returns the value that a field has by the words of its name, if all such values read the same.
func inferValue[T comparable](field *vocab.Field, read func(value) null.Value[T], objects ...*object) value {
	rivals := matching(field, func(v value) bool { return read(v).Valid }, objects...)
	if len(rivals) == 0 || !agree(rivals, func(a, b value) bool { return read(a) == read(b) }) {
		return value{field: field}
	}
	accept(rivals...)
	return rivals[0]
}

// infer is inferValue, read.
func infer[T comparable](field *vocab.Field, read func(value) null.Value[T], objects ...*object) null.Value[T] {
	v := inferValue(field, read, objects...)
	if v.Value == nil {
		return null.Value[T]{}
	}
	return read(v)
}

// inferFirst is infer, from the first object that gives a value.
func inferFirst[T comparable](field *vocab.Field, read func(value) null.Value[T], objects ...*object) null.Value[T] {
	for _, o := range objects {
		if found := infer(field, read, o); found.Valid {
			return found
		}
	}
	return null.Value[T]{}
}

// findText returns a field's value under an exact name, or else a string whose name means the field.
func (o *object) findText(field *vocab.Field) value {
	if v := o.get(field); v.Value != nil {
		return v
	}
	return inferValue(field, value.str, o)
}

// accept notes that inferred values were used, so that `check` shows where they came from.
func accept(values ...value) {
	for _, v := range values {
		if v.column.Inferred {
			v.owner.binding.Accept(v.field, v.column)
		}
	}
}

// unknownValues returns the usable values under names that are not understood, as if each were the field's.
// It leaves out the names that speak of something else, such as a failed attempt or a baseline.
func (o *object) unknownValues(field *vocab.Field, usable func(value) bool) []value {
	if o == nil {
		return nil
	}
	var values []value
	for _, column := range o.binding.Unexplained() {
		v := value{o.leaves[column.Index].value, column, field, o}
		if usable(v) {
			values = append(values, v)
		}
	}
	return values
}
