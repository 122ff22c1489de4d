// Package number reads numbers and times as Python, pandas and spreadsheets write them.
//
// Integers are read digit by digit, so epoch nanoseconds never pass through a float.
// A form that could mean two values is refused.
package number

import (
	"bytes"
	"math"
	"strconv"
)

// Status says how a text was read.
type Status uint8

// The statuses. Only OK and Approximate come with a value.
const (
	OK Status = iota
	// Approximate is an integer that went through a double: its last digits are lost.
	Approximate
	// Missing is an empty text, or a word for one.
	Missing
	// Rounded is an integer that a spreadsheet cut to a few digits.
	Rounded
	// Ambiguous has a separator that may mark decimals or thousands.
	Ambiguous
	// Fraction is a number where a whole one is needed.
	Fraction
	Invalid
)

// Usable reports whether a value came with the status.
func (s Status) Usable() bool { return s <= Approximate }

// Style says what a comma means in a number.
type Style uint8

// The styles.
const (
	// DecimalPoint is for comma-separated files and JSON.
	DecimalPoint Style = iota
	// DecimalComma is for semicolon-separated files. A point marks decimals there too.
	DecimalComma
)

var missingWords = []string{"", "nan", "-nan", "inf", "-inf", "+inf", "infinity", "-infinity", "+infinity",
	"n/a", "#n/a", "na", "<na>", "nat", "null", "none", "-", "--", "—"}

// IsMissing reports whether text stands for no value.
func IsMissing(text []byte) bool {
	text = bytes.TrimSpace(text)
	if len(text) > len("-infinity") {
		return false
	}
	for _, word := range missingWords {
		if len(word) == len(text) && bytes.EqualFold(text, []byte(word)) {
			return true
		}
	}
	return false
}

// Int reads a whole number, also as "16384.0".
func Int(text []byte, style Style) (int64, Status) {
	if digits, decimals, ok := readPlain(text); ok && decimals == 0 {
		return int64(digits), OK
	}
	d, status := parseDecimal(text, style, true)
	if status != OK {
		return 0, status
	}
	return d.scaled(0, false)
}

// Float reads a finite number.
func Float(text []byte, style Style) (float64, Status) {
	if digits, decimals, ok := readPlain(text); ok && digits < 1<<53 {
		return float64(digits) / math.Pow10(decimals), OK
	}
	d, status := parseDecimal(text, style, false)
	if status != OK {
		return 0, status
	}
	v, err := strconv.ParseFloat(d.text, 64)
	if err != nil {
		return 0, Invalid
	}
	return v, OK
}

// Rounding returns half a unit in the last place that text writes: how far from its value the truth may lie.
func Rounding(text []byte) float64 {
	d, status := parseDecimal(text, DecimalPoint, false)
	if status != OK {
		return 0
	}
	return 0.5 * math.Pow10(d.exponent)
}

// Tidy returns a number in the form that every program reads: no spaces or grouping, and a decimal point.
func Tidy(text []byte, style Style) (string, Status) {
	d, status := parseDecimal(text, style, false)
	return d.text, status
}
