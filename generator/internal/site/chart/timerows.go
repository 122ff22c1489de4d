package chart

import (
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/timeline"
)

// rows builds a JSON array of arrays of numbers, without the reflection and boxing that a point would cost otherwise.
// Each number is followed by a comma, which the next row or json takes back.
type rows []byte

// add starts a row.
func (r *rows) add() *rows {
	if len(*r) == 0 {
		*r = append(*r, "[["...)
	} else {
		*r = append((*r)[:len(*r)-1], "],["...)
	}
	return r
}

func (r *rows) number(v float64) *rows {
	*r = append(timeline.AppendNumber(*r, v), ',')
	return r
}

func (r *rows) optional(v null.Int) *rows {
	if !v.Valid {
		*r = append(*r, "null,"...)
		return r
	}
	return r.fixed(v.V, 0)
}

// fixed adds v ÷ 10^places.
func (r *rows) fixed(v int64, places int) *rows {
	*r = append(timeline.AppendFixed(*r, v, places), ',')
	return r
}

// json closes the array, which must have a row.
func (r *rows) json() numbers { return numbers(append((*r)[:len(*r)-1], "]]"...)) }
