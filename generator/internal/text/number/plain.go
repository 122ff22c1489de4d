package number

import "math"

// readPlain reads the form that nearly every cell of a trace has: digits, with at most one point between them.
// The value is digits ÷ 10^decimals. It declines a text of more than 19 characters, which might overflow.
//
// strconv reads the same form, but makes a cold build about a tenth slower.
func readPlain(text []byte) (digits uint64, decimals int, ok bool) {
	if len(text) == 0 || len(text) > 19 {
		return 0, 0, false
	}
	for i, c := range text {
		switch {
		case c-'0' <= 9:
			digits = digits*10 + uint64(c-'0')
		case c == '.' && decimals == 0 && i < len(text)-1:
			decimals = len(text) - 1 - i
		default:
			return 0, 0, false
		}
	}
	return digits, decimals, digits <= math.MaxInt64
}

// IsDigits reports whether text holds nothing but digits.
func IsDigits(text []byte) bool {
	for _, c := range text {
		if c-'0' > 9 {
			return false
		}
	}
	return true
}

// IsDigitsAndPoints reports whether text holds nothing but digits and points.
func IsDigitsAndPoints(text []byte) bool {
	for _, c := range text {
		if c-'0' > 9 && c != '.' {
			return false
		}
	}
	return true
}
