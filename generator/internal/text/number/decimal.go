package number

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// decimal is a number exactly as written: ±digits × 10^exponent.
type decimal struct {
	negative bool
	digits   string // no leading zeros; empty for 0
	exponent int
	mark     byte   // 'e' or 'E' in scientific notation, else 0
	text     string // tidied
}

var (
	spaceGroups = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([ \x{a0}\x{202f}'_]\d{3})+([.,]\d+)?$`)
	commaGroups = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	pointGroups = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	ungroup     = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "_", "")
)

// parseDecimal reads any accepted form. whole says that an integer is expected, which settles "16,384".
func parseDecimal(raw []byte, style Style, whole bool) (decimal, Status) {
	if IsMissing(raw) {
		return decimal{}, Missing
	}
	if len(raw) > 400 {
		return decimal{}, Invalid
	}
	text := unwrap(string(raw))
	if strings.Trim(text, "0123456789.eE+-") != "" || strings.Count(text, ".") > 1 || whole && style == DecimalComma {
		var status Status
		text, status = removeGrouping(text, style, whole)
		if status != OK {
			return decimal{}, status
		}
	}
	return splitDecimal(text)
}

// unwrap removes what keeps a number as text in a spreadsheet, and narrows full-width characters.
func unwrap(text string) string {
	text = strings.TrimSpace(width.Narrow.String(text))
	if quoted, ok := strings.CutPrefix(text, `="`); ok {
		text = strings.TrimSuffix(quoted, `"`)
	}
	return strings.Replace(strings.TrimPrefix(text, "'"), "−", "-", 1)
}

// removeGrouping drops the separators between thousands, and turns a decimal comma into a point.
func removeGrouping(text string, style Style, whole bool) (string, Status) {
	single := strings.Count(text, ",")+strings.Count(text, ".") == 1
	switch {
	case spaceGroups.MatchString(text):
		text = ungroup.Replace(text)
	case commaGroups.MatchString(text) && (!single || whole && style == DecimalPoint):
		text = strings.ReplaceAll(text, ",", "")
	case pointGroups.MatchString(text) && !single:
		text = strings.ReplaceAll(text, ".", "")
	case commaGroups.MatchString(text) && (whole || style == DecimalPoint),
		pointGroups.MatchString(text) && whole && style == DecimalComma:
		return "", Ambiguous
	}
	return strings.Replace(text, ",", ".", 1), OK
}

func splitDecimal(text string) (decimal, Status) {
	d := decimal{text: strings.TrimPrefix(text, "+")}
	if text != "" && (text[0] == '-' || text[0] == '+') {
		d.negative, text = text[0] == '-', text[1:]
	}
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		exponent, err := strconv.ParseInt(text[i+1:], 10, 16)
		if err != nil {
			return decimal{}, Invalid
		}
		d.mark, d.exponent, text = text[i], int(exponent), text[:i]
	}
	integer, fraction, _ := strings.Cut(text, ".")
	all := integer + fraction
	if all == "" || strings.Trim(all, "0123456789") != "" {
		return decimal{}, Invalid
	}
	d.digits = strings.TrimLeft(all, "0")
	d.exponent -= len(fraction)
	return d, OK
}

// magnitude is the number of digits before the point.
func (d decimal) magnitude() int { return len(d.digits) + d.exponent }

// scaled returns d × 10^shift as an integer. A remaining fraction is dropped if truncate is set.
func (d decimal) scaled(shift int, truncate bool) (int64, Status) {
	if d.digits == "" {
		return 0, OK
	}
	status := d.precision()
	size := d.magnitude() + shift
	switch {
	case status == Rounded:
		return 0, Rounded
	case size > 19:
		return 0, Invalid
	case size < len(d.digits) && !truncate && strings.Trim(d.digits[max(size, 0):], "0") != "":
		return 0, Fraction
	}
	v, err := strconv.ParseInt("0"+(d.digits + "0000000000000000000")[:max(size, 0)], 10, 64)
	if err != nil {
		return 0, Invalid
	}
	if d.negative {
		v = -v
	}
	return v, status
}

// precision tells a number that lost digits on its way from one that is merely short, such as 1.25e8.
func (d decimal) precision() Status {
	const (
		doubleDigits = 16 // a double holds every integer of fewer digits
		usableDigits = 13 // an epoch time to the millisecond
		generalWidth = 12 // from this many digits on, spreadsheets switch to scientific notation unasked
	)
	switch {
	case d.mark == 0 || d.exponent <= 0:
		return OK
	case len(d.digits) < usableDigits && (d.mark == 'E' || d.magnitude() >= generalWidth):
		return Rounded
	case d.magnitude() >= doubleDigits:
		return Approximate
	}
	return OK
}
