package catalog

import (
	"strconv"
	"strings"
)

// Grouped puts commas between the thousands of a decimal number, as every page shows one.
func Grouped(number string) string {
	end := strings.IndexByte(number, '.')
	if end < 0 {
		end = len(number)
	}
	for i := end - 3; i > 0 && number[i-1] != '-'; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return number
}

// Significant rounds to so many significant decimal digits.
func Significant(v float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64) // it was a float a moment ago
	return rounded
}
