package timeline

import (
	"math"
	"slices"
	"strconv"
)

// digits is the number of significant digits that are published.
const digits = 6

// Numbers is a list of values that JSON shows as [AppendNumber] writes them.
type Numbers []float64

// MarshalJSON implements [encoding/json.Marshaler].
func (n Numbers) MarshalJSON() ([]byte, error) { return AppendNumbers(nil, n), nil }

// AppendNumbers appends a JSON array of values, as [AppendNumber] writes them.
func AppendNumbers(b []byte, values []float64) []byte {
	b = append(slices.Grow(b, len(values)*len("0.000123456,")), '[')
	for i, v := range values {
		if i > 0 {
			b = append(b, ',')
		}
		b = AppendNumber(b, v)
	}
	return append(b, ']')
}

// AppendNumber appends v as JSON, to six significant digits. NaN becomes null.
// Only a very small or very large number has an exponent.
func AppendNumber(b []byte, v float64) []byte {
	switch {
	case v == 0:
		return append(b, '0')
	case math.IsNaN(v) || math.IsInf(v, 0):
		return append(b, "null"...)
	case v < 1e-4 || v >= 1e10:
		return strconv.AppendFloat(b, v, 'g', digits, 64)
	}
	places := digits - 1 - int(math.Floor(math.Log10(v)))
	if places < 0 {
		unit := math.Pow10(-places)
		return AppendFixed(b, int64(math.RoundToEven(v/unit)*unit), 0)
	}
	return AppendFixed(b, int64(math.RoundToEven(v*math.Pow10(places))), places)
}

// AppendFixed appends n ÷ 10^places exactly, without trailing zeros.
func AppendFixed(b []byte, n int64, places int) []byte {
	for places > 0 && n%10 == 0 {
		n, places = n/10, places-1
	}
	first := len(b) // where the first digit goes
	if n < 0 {
		first++
	}
	b = strconv.AppendInt(b, n, 10)
	if places == 0 {
		return b
	}
	for len(b)-first <= places {
		b = slices.Insert(b, first, '0')
	}
	return slices.Insert(b, len(b)-places, '.')
}
