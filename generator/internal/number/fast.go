package number

import (
	"bytes"
	"encoding/binary"
	"math"
)

// The forms below are nearly every cell of a trace, so they are read without a detour.

// digits reads 1 to 19 plain digits.
func digits(text []byte) (int64, bool) {
	if len(text) == 0 || len(text) > 19 {
		return 0, false
	}
	var v uint64
	for ; len(text) >= 8; text = text[8:] {
		eight, ok := eightDigits(binary.LittleEndian.Uint64(text))
		if !ok {
			return 0, false
		}
		v = v*1e8 + eight
	}
	for _, c := range text {
		if c-'0' > 9 {
			return 0, false
		}
		v = v*10 + uint64(c-'0')
	}
	return int64(v), v <= math.MaxInt64
}

// eightDigits reads the eight ASCII digits in word at once, joining neighbours into pairs, fours and the whole.
func eightDigits(word uint64) (uint64, bool) {
	const zeros, toOverflow, highBits = 0x3030303030303030, 0x4646464646464646, 0x8080808080808080
	if ((word+toOverflow)|(word-zeros))&highBits != 0 {
		return 0, false
	}
	word -= zeros
	word = (word*10 + word>>8) & 0x00ff00ff00ff00ff
	word = (word*100 + word>>16) & 0x0000ffff0000ffff
	return (word*10000 + word>>32) & 0xffffffff, true
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// shortDecimal reads up to 15 digits with an optional point. Both operands of its one division
// are exact doubles, so the result is correctly rounded.
func shortDecimal(text []byte) (float64, bool) {
	if len(text) == 0 || len(text) >= len(powersOfTen) {
		return 0, false
	}
	var mantissa int64
	decimals := 0
	for i, c := range text {
		switch {
		case c-'0' <= 9:
			mantissa = mantissa*10 + int64(c-'0')
		case c == '.' && decimals == 0 && i < len(text)-1:
			decimals = len(text) - 1 - i
		default:
			return 0, false
		}
	}
	return float64(mantissa) / powersOfTen[decimals], true
}

// OnlyNumerals reports whether text holds nothing but digits, points, commas and slashes,
// which are neighbours in ASCII if the minus sign is left out.
func OnlyNumerals(text []byte) bool {
	const commas, toOverflow, highBits = 0x2c2c2c2c2c2c2c2c, 0x4646464646464646, 0x8080808080808080
	var outside uint64
	rest := text
	for ; len(rest) >= 8; rest = rest[8:] {
		word := binary.LittleEndian.Uint64(rest)
		outside |= (word + toOverflow) | (word - commas)
	}
	for _, c := range rest {
		if c < ',' || c > '9' {
			return false
		}
	}
	return outside&highBits == 0 && bytes.IndexByte(text, '-') < 0
}
