package timeline

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"
)

const (
	// digits is the number of significant digits that are published.
	digits = 6
	// A number rounded to those, and scaled to an integer, is at least leastMantissa.
	leastMantissa = 100_000
	// usualLength is that of a number and its comma.
	usualLength = digits + 2
)

// AppendNumbers appends a JSON array of values, as [AppendNumber] writes them.
func AppendNumbers(b []byte, values []float64) []byte {
	b = append(slices.Grow(b, len(values)*usualLength), '[')
	for i, v := range values {
		if i > 0 {
			b = append(b, ',')
		}
		b = AppendNumber(b, v)
	}
	return append(b, ']')
}

// AppendNumber appends v as JSON, to six significant digits. NaN becomes null.
// A case has tens of thousands of values, and for the usual ones this is several times as fast as strconv.
func AppendNumber(b []byte, v float64) []byte {
	switch {
	case v == 0:
		return append(b, '0')
	case math.IsNaN(v) || math.IsInf(v, 0):
		return append(b, "null"...)
	case v < 1e-4 || v >= 1e10:
		return strconv.AppendFloat(b, v, 'g', digits, 64)
	}
	// 77 ÷ 256 is log₁₀ 2, near enough that this is the right number of places or one too many.
	exponent := int(math.Float64bits(v)>>52) - 1023
	places := digits - 1 - exponent*77>>8
	mantissa := scaled(v, places)
	if mantissa > 10*leastMantissa {
		places--
		mantissa = scaled(v, places)
	}
	if places < 0 {
		return AppendFixed(b, mantissa*int64(math.Pow10(-places)), 0)
	}
	return AppendFixed(b, mantissa, places)
}

// scaled returns v × 10^places, rounded.
func scaled(v float64, places int) int64 {
	if places < 0 {
		return int64(math.RoundToEven(v / math.Pow10(-places)))
	}
	return int64(math.RoundToEven(v * math.Pow10(places)))
}

// AppendFixed appends n ÷ 10^places exactly, without trailing zeros. There may be up to 18 places.
func AppendFixed(b []byte, n int64, places int) []byte {
	rest := uint64(n)
	if n < 0 {
		b, rest = append(b, '-'), -rest
	}
	for places > 0 && rest%10 == 0 {
		rest, places = rest/10, places-1
	}
	if rest < 1e8 && places < 8 {
		return appendShort(b, rest, places)
	}
	var text [24]byte
	i := len(text)
	for ; rest > 0 || places >= 0; rest, places = rest/10, places-1 {
		if places == 0 && i < len(text) {
			i--
			text[i] = '.'
		}
		i--
		text[i] = '0' + byte(rest%10)
	}
	return append(b, text[i:]...)
}

// appendShort works out eight digits at once in the bytes of a word, splitting n into fours, pairs and ones.
func appendShort(b []byte, n uint64, places int) []byte {
	word := n/1e4 | n%1e4<<32
	high := word * 10486 >> 20 & 0x0000007f0000007f // ÷ 100
	word = high | (word-100*high)<<16
	high = word * 103 >> 10 & 0x000f000f000f000f // ÷ 10
	word = high | (word-10*high)<<8
	zeros := min(bits.TrailingZeros64(word)/8, 7-places)
	word |= 0x3030303030303030
	b = binary.LittleEndian.AppendUint64(b, word>>(8*zeros))[:len(b)+8-places-zeros]
	if places == 0 {
		return b
	}
	return binary.LittleEndian.AppendUint64(append(b, '.'), word>>(64-8*places))[:len(b)+1+places]
}
