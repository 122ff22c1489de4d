package number

import (
	"bytes"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The years 2000 to 2100, in nanoseconds.
const earliestEpoch, latestEpoch = 946_684_800e9, 4_102_444_800e9

// IsEpoch reports whether ns is a plausible wall-clock time, and not a reading of a monotonic clock.
func IsEpoch(ns int64) bool { return ns >= earliestEpoch && ns < latestEpoch }

// Timestamp reads a wall-clock time in s, ms, µs, ns or ISO 8601 as epoch nanoseconds.
// A number's size gives its unit, so one that is no plausible epoch is Invalid.
func Timestamp(text []byte, style Style, zone *time.Location) (int64, Status) {
	if digits, decimals, ok := readPlain(text); ok && decimals == 0 {
		v := int64(digits)
		for range 4 {
			if IsEpoch(v) {
				return v, OK
			}
			if v >= latestEpoch/1000 {
				break
			}
			v *= 1000
		}
		return 0, Invalid
	}
	if t, ok := Date(string(text), zone); ok {
		if t.Year() < 2000 || t.Year() >= 2100 {
			return 0, Invalid
		}
		return t.UnixNano(), OK
	}
	d, status := parseDecimal(text, style, false)
	if status != OK {
		return 0, status
	}
	for shift := 0; shift <= 9; shift += 3 {
		if ns, status := d.scaled(shift, true); status == Rounded || IsEpoch(ns) {
			return ns, status
		}
	}
	return 0, Invalid
}

// dateForm takes the year first: 01/02/2026 could be either of two days.
var dateForm = regexp.MustCompile(
	`^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[Tt ]+(\d\d?:\d\d)(:\d\d(?:[.,]\d+)?)? ?([Zz]|UTC|[+-]\d\d(?::?\d\d)?)?)?$`)

// Date reads an ISO 8601 time, also with a space, slashes or "+0800". One without a zone is in zone.
func Date(text string, zone *time.Location) (time.Time, bool) {
	text = strings.TrimSpace(text)
	if len(text) < 8 || text[4] != '-' && text[4] != '/' {
		return time.Time{}, false
	}
	m := dateForm.FindStringSubmatch(text)
	if m == nil {
		return time.Time{}, false
	}
	clock, seconds, offset := m[4], m[5], strings.ReplaceAll(m[6], ":", "")
	if clock == "" {
		clock = "0:00"
	}
	if seconds == "" {
		seconds = ":00"
	}
	layout := "2006-1-2 15:04:05"
	switch {
	case offset == "":
	case offset[0] == '+' || offset[0] == '-':
		layout, offset = layout+"-0700", (offset + "00")[:5]
	default:
		offset, zone = "", time.UTC
	}
	t, err := time.ParseInLocation(layout, m[1]+"-"+m[2]+"-"+m[3]+" "+clock+seconds+offset, zone)
	return t, err == nil
}

// Resolution returns the nanoseconds that one unit in the last place of a time stands for.
// ns is what the text was read as.
func Resolution(text []byte, ns int64) int64 {
	if m := dateForm.FindSubmatch(bytes.TrimSpace(text)); m != nil {
		seconds := m[5] // ":00" or ":00.123"
		if len(seconds) == 0 {
			return int64(time.Minute)
		}
		return int64(math.Pow10(9 - max(len(seconds)-len(":00."), 0)))
	}
	d, status := parseDecimal(text, DecimalComma, false)
	if status != OK {
		return 0
	}
	return int64(math.Pow10(len(strconv.FormatInt(ns, 10)) - len(d.digits)))
}
