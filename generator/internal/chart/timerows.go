package chart

import (
	"bytes"
	"encoding/json"
	"strconv"

	"mkcatalog/generator/internal/null"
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
	*r = append(strconv.AppendFloat(*r, v, 'g', digits, 64), ',')
	return r
}

func (r *rows) integer(v null.Int) *rows {
	if !v.Valid {
		*r = append(*r, "null,"...)
		return r
	}
	*r = append(strconv.AppendInt(*r, v.V, 10), ',')
	return r
}

// fixed adds v ÷ 10^places, for at least one place.
func (r *rows) fixed(v int64, places int) *rows {
	var buffer [24]byte
	text := strconv.AppendInt(buffer[:0], v, 10)
	if v < 0 {
		*r, text = append(*r, '-'), text[1:]
	}
	if whole := len(text) - places; whole > 0 {
		*r = append(append(append(*r, text[:whole]...), '.'), text[whole:]...)
	} else {
		*r = append(append(append(*r, "0."...), "000000000"[:-whole]...), text...)
	}
	*r = append(bytes.TrimSuffix(bytes.TrimRight(*r, "0"), []byte(".")), ',')
	return r
}

// json closes the array, which must have a row.
func (r *rows) json() json.RawMessage { return json.RawMessage(append((*r)[:len(*r)-1], "]]"...)) }
