// Package csvcell writes a cell of a CSV file so that a spreadsheet shows it and never runs it.
package csvcell

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// Append appends one CSV cell, quoted if it needs to be.
//
// Text that a spreadsheet would run gets a leading apostrophe; a signed number does not. Invalid UTF-8, and
// control characters other than tabs and line ends, become U+FFFD.
func Append(dst, cell []byte) []byte {
	// Excel splits on semicolons in some regions, so an unquoted one could start a formula in mid-cell.
	quoted := bytes.ContainsAny(cell, "\",;\t\r\n")
	if quoted {
		dst = append(dst, '"')
	}
	if isFormula(cell) {
		dst = append(dst, '\'')
	}
	for len(cell) > 0 {
		r, size := utf8.DecodeRune(cell)
		if r == '"' {
			dst = append(dst, '"')
		} else if isHarmful(r) {
			r = utf8.RuneError
		}
		dst, cell = utf8.AppendRune(dst, r), cell[size:]
	}
	if quoted {
		dst = append(dst, '"')
	}
	return dst
}

func isHarmful(r rune) bool {
	return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r' || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

func isFormula(cell []byte) bool {
	for len(cell) > 0 {
		r, size := utf8.DecodeRune(cell)
		switch r {
		case '=', '@', '\t', '\r', '＝', '＠', '＋', '－', '﹦', '﹫', '﹢', '﹣':
			return true
		case '+', '-':
			return !isUnsignedNumber(bytes.TrimRight(cell[1:], " "))
		}
		if ' ' < r && r < utf8.RuneSelf || !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) {
			return false
		}
		cell = cell[size:]
	}
	return false
}

func isUnsignedNumber(text []byte) bool {
	whole, text := cutDigits(text)
	fraction := 0
	if len(text) > 0 && text[0] == '.' {
		fraction, text = cutDigits(text[1:])
	}
	if whole+fraction == 0 || len(text) == 0 {
		return whole+fraction > 0
	}
	if text[0] != 'e' && text[0] != 'E' {
		return false
	}
	text = text[1:]
	if len(text) > 0 && (text[0] == '+' || text[0] == '-') {
		text = text[1:]
	}
	exponent, text := cutDigits(text)
	return exponent > 0 && len(text) == 0
}

func cutDigits(text []byte) (count int, rest []byte) {
	for count < len(text) && '0' <= text[count] && text[count] <= '9' {
		count++
	}
	return count, text[count:]
}
