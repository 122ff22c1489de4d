package chart

import (
	"encoding/json"
	"math"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/timeline"
)

// rows builds a JSON array of arrays of numbers, written as timeline.json writes them.
// Each number is followed by a comma, and the last one of a row is removed when the row ends.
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

func (r *rows) optionalInt(v null.Int) *rows {
	if !v.Valid {
		*r = append(*r, "null,"...)
		return r
	}
	return r.fixed(v.V, 0)
}

func (r *rows) optionalFloat(v null.Float) *rows { return r.number(v.Or(null.Of(math.NaN())).V) }

// fixed adds v ÷ 10^places.
func (r *rows) fixed(v int64, places int) *rows {
	*r = append(timeline.AppendFixed(*r, v, places), ',')
	return r
}

// json closes the array, which must have a row.
func (r *rows) json() json.RawMessage { return json.RawMessage(append((*r)[:len(*r)-1], "]]"...)) }
