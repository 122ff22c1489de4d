package number

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// The forms below are nearly every cell of a trace, so they are read without a detour.

// These work on the eight bytes of a word at once.
const (
	ones     = 0x0101010101010101
	highBits = ones * 0x80
	// pastNine carries any byte above '9' into its high bit.
	pastNine = ones * (0x7f - '9')
)

// notDigits sets the high bit of the first byte that is no digit, and of none before it.
func notDigits(word uint64) uint64 { return ((word + pastNine) | (word - ones*'0')) & highBits }

// join reads eight digits, joining neighbours into pairs, fours and the whole.
func join(word uint64) uint64 {
	word = (word & (ones * 0x0f)) * (10<<8 + 1) >> 8
	word = (word & 0x00ff00ff00ff00ff) * (100<<16 + 1) >> 16
	return (word & 0x0000ffff0000ffff) * (10000<<32 + 1) >> 32
}

// Digits is [Int] for the commonest form alone: 1 to 19 plain digits.
func Digits(text []byte) (int64, bool) {
	if len(text) == 0 || len(text) > 19 {
		return 0, false
	}
	var v, wrong uint64
	for ; len(text) >= 8; text = text[8:] {
		word := binary.LittleEndian.Uint64(text)
		v, wrong = v*1e8+join(word), wrong|notDigits(word)
	}
	for _, c := range text {
		if c-'0' > 9 {
			return 0, false
		}
		v = v*10 + uint64(c-'0')
	}
	return int64(v), wrong == 0 && v <= math.MaxInt64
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

// PlainDecimal is [Float] for the commonest form alone: one to seven digits, a point, and one to eight more.
// It takes each half as one word, so it declines a text without sixteen bytes of capacity.
func PlainDecimal(text []byte) (float64, bool) {
	if cap(text) < 16 {
		return 0, false
	}
	padded := (*[16]byte)(text[:16])
	first := binary.LittleEndian.Uint64(padded[:])
	point := uint(bits.TrailingZeros64(notDigits(first))) / 8
	decimals := uint(len(text)) - point - 1
	if point-1 >= 7 || decimals-1 >= 8 || padded[point] != '.' {
		return 0, false
	}
	// Shifting drops what follows the digits, and brings in leading zeros.
	second := binary.LittleEndian.Uint64(padded[point+1:])
	wholeShift, fractionShift := (64-8*point)&63, (64-8*decimals)&63
	whole, fraction := join(first<<wholeShift), join(second<<fractionShift)
	scale := powersOfTen[decimals]
	return (float64(int64(whole))*scale + float64(int64(fraction))) / scale, notDigits(second)<<fractionShift == 0
}

// OnlyNumerals reports whether text holds nothing but digits, points, commas and slashes,
// which are neighbours in ASCII if the minus sign is left out.
func OnlyNumerals(text []byte) bool {
	if len(text) < 8 {
		return !slices.ContainsFunc(text, func(c byte) bool { return c < ',' || c > '9' || c == '-' })
	}
	outside := func(word uint64) uint64 { return (word + pastNine) | (word - ones*',') | ((word ^ ones*'-') - ones) }
	found := outside(binary.LittleEndian.Uint64(text[len(text)-8:]))
	for ; len(text) > 8; text = text[8:] {
		found |= outside(binary.LittleEndian.Uint64(text))
	}
	return found&highBits == 0
}
