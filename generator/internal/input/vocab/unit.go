package vocab

import (
	"slices"
	"strings"
)

// unit is what a name says that its values are counted in.
type unit struct {
	// kind is empty for a name that does not say.
	kind string
	// size is in the smallest unit of the kind.
	size float64
}

var units = map[string]unit{
	"ns": {"time", 1}, "us": {"time", 1e3}, "ms": {"time", 1e6}, "s": {"time", 1e9}, "sec": {"time", 1e9}, "seconds": {"time", 1e9},
	"bps": {"rate", 1}, "kbps": {"rate", 1e3}, "mbps": {"rate", 1e6}, "gbps": {"rate", 1e9}, "pps": {"packet rate", 1},
	"bytes": {"size", 1}, "nbytes": {"size", 1}, "kb": {"size", 1e3}, "mb": {"size", 1e6}, "gb": {"size", 1e9},
	"kib": {"size", 1 << 10}, "mib": {"size", 1 << 20}, "gib": {"size", 1 << 30},
}

// wordsOf splits a name, or a dotted path, into its folded words.
func wordsOf(name string) []string {
	return strings.FieldsFunc(Fold(name), func(r rune) bool { return strings.ContainsRune("_.()[]", r) })
}

// unitOf returns the last unit among a name's words.
func unitOf(name string) unit {
	for _, word := range slices.Backward(wordsOf(name)) {
		if u, ok := units[word]; ok {
			return u
		}
	}
	return unit{}
}

// MeansBytes reports whether a name states bytes a second, as GBps does. Only letter case tells it from bits.
func MeansBytes(name string) bool {
	return strings.Contains(name, "Bps") || strings.Contains(name, "B/s")
}

// Fits reports whether their name may be read as one of a field's spellings: not if the two state different units.
func (f *Field) Fits(spelling, theirs string) bool {
	stated, expected := unitOf(theirs), unitOf(spelling)
	switch {
	case MeansBytes(theirs):
		return false
	case stated.kind == "" || stated == expected:
		return true
	case f.Type == Time:
		return stated.kind == "time" && expected.kind == "" // such a spelling takes any unit
	}
	return expected.kind == "" && f.Type == Integer && stated.kind == "size" && stated.size == 1
}

// Fitting returns the spellings that their name may be read as.
func (f *Field) Fitting(theirs string) []string {
	return slices.DeleteFunc(f.Spellings(), func(spelling string) bool { return !f.Fits(spelling, theirs) })
}

// ToFieldUnit converts a value from the unit of a column's spelling to that of its field.
func (c Column) ToFieldUnit(v float64) float64 {
	switch {
	case c.from > c.to:
		return v * (c.from / c.to)
	case c.from < c.to:
		return v / (c.to / c.from) // dividing by 1000 is exact where multiplying by 0.001 is not
	}
	return v
}

// Converted reports whether the column is in another unit than its field.
func (c Column) Converted() bool { return c.from != c.to }
