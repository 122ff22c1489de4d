package vocab

import (
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/text/number"
)

// NumberCode returns the finding for a text that gave no exact number.
func NumberCode(status number.Status) finding.Code {
	switch status {
	case number.Approximate:
		return finding.ValueApproximate
	case number.Rounded:
		return finding.ValueRounded
	}
	return finding.ValueUnreadable
}

// ExplainNumber says what is wrong with such a text.
func ExplainNumber(text string, status number.Status) string {
	found := "found " + finding.Quote(text)
	switch status {
	case number.Ambiguous:
		return found + ", whose separator may mark decimals or thousands"
	case number.Fraction:
		return found + ", which is not a whole number"
	case number.Invalid:
		return found + ", which is not a possible value"
	}
	return found
}
