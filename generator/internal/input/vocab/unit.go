package vocab

import (
	"slices"
	"strconv"
	"strings"
)

// unit is what a name says that its values are counted in.
type unit struct {
	// kind is empty for a name that does not say.
	kind string
	// size is in the smallest unit of the kind.
	size     float64
	synonyms string
	name     string
}

// The kinds of unit.
const (
	timeUnit       = "time"
	rateUnit       = "rate"
	packetRateUnit = "packet rate"
	sizeUnit       = "size"
	shareUnit      = "share"
)

// gigabyteRate is taken by no field. GBps and Gbps differ by one capital, which is too easily a slip.
const gigabyteRate = "gbytes_per_s"

var units = map[string]unit{
	"ns":     {kind: timeUnit, size: 1, synonyms: "nanos, nanosecond, 纳秒"},
	"us":     {kind: timeUnit, size: 1e3, synonyms: "µs, μs, micros, microsecond, 微秒"},
	"ms":     {kind: timeUnit, size: 1e6, synonyms: "msec, millis, millisecond, 毫秒"},
	"s":      {kind: timeUnit, size: 1e9, synonyms: "sec, second, 秒"},
	"minute": {kind: timeUnit, size: 60e9, synonyms: "分钟"},

	"bps":           {kind: rateUnit, size: 1, synonyms: "bit s, bits per s, bits per sec, bits per second"},
	"kbps":          {kind: rateUnit, size: 1e3, synonyms: "kbit s"},
	"mbps":          {kind: rateUnit, size: 1e6, synonyms: "mbit s, mbit per s, mbitps"},
	"gbps":          {kind: rateUnit, size: 1e9, synonyms: "gbit s, gbit per s, gbitps"},
	"bytes_per_s":   {kind: rateUnit, size: 8, synonyms: "bytes s, bytes per sec, bytes per second"},
	"kbytes_per_s":  {kind: rateUnit, size: 8e3},
	"mbytes_per_s":  {kind: rateUnit, size: 8e6},
	"mibytes_per_s": {kind: rateUnit, size: 8 << 20},
	gigabyteRate:    {kind: rateUnit, size: 8e9, synonyms: "gibytes per s"},
	"pps":           {kind: packetRateUnit, size: 1, synonyms: "packets per s, packets per sec, pkt s"},
	"kpps":          {kind: packetRateUnit, size: 1e3},
	"mpps":          {kind: packetRateUnit, size: 1e6},

	"bytes": {kind: sizeUnit, size: 1, synonyms: "byte, nbytes, oct, octet, 字节"},
	"kb":    {kind: sizeUnit, size: 1e3},
	"mb":    {kind: sizeUnit, size: 1e6},
	"gb":    {kind: sizeUnit, size: 1e9},
	"kib":   {kind: sizeUnit, size: 1 << 10},
	"mib":   {kind: sizeUnit, size: 1 << 20},
	"gib":   {kind: sizeUnit, size: 1 << 30},

	"pct":      {kind: shareUnit, size: 1, synonyms: "%, percent, percentage, 百分比"},
	"fraction": {kind: shareUnit, size: 100, synonyms: "frac"},
}

func unitOf(name string) unit { return parsePath(name).unit }

// unit returns the unit of the field's values.
func (f *Field) unit() unit { return unitOf(f.Name) }

// takes reports whether values in another unit can be read in this one. A size in megabytes has lost its last digits.
func (u unit) takes(stated unit) bool {
	return stated.kind == u.kind && stated.name != gigabyteRate && (stated.kind != sizeUnit || stated.size == 1)
}

// spellingIn returns our name for the field in one of the units that it takes, such as ttft_p95_ms.
func (f *Field) spellingIn(u unit) string {
	at := strings.LastIndex(f.Name, f.unit().name)
	return f.Name[:at] + u.name + f.Name[at+len(f.unit().name):]
}

// MeansBytes reports whether a name states bytes a second, as GBps does. Only letter case tells it from bits.
func MeansBytes(name string) bool {
	return strings.Contains(name, "Bps") || strings.Contains(name, "B/s")
}

// Fits reports whether their name may be read as one of a field's spellings: not if the two state different units.
func (f *Field) Fits(spelling, theirs string) bool {
	stated, expected := unitOf(theirs), unitOf(spelling)
	switch {
	case stated.kind == "", stated.kind == shareUnit, stated == expected: // a share is left to the user's word
		return true
	case f.Type == Time:
		return stated.kind == timeUnit && expected.kind == "" // such a spelling takes any unit
	}
	return expected.kind == "" && f.Type == Integer && stated.kind == sizeUnit && stated.size == 1
}

// Fitting returns the spellings that their name may be read as.
func (f *Field) Fitting(theirs string) []string {
	fitting := slices.DeleteFunc(f.Spellings(), func(spelling string) bool { return !f.Fits(spelling, theirs) })
	if stated := unitOf(theirs); stated.kind != "" && f.Type != Time && f.unit().takes(stated) && (len(fitting) == 0 || stated.kind == shareUnit) {
		return []string{f.spellingIn(stated)}
	}
	return fitting
}

// ToFieldUnit converts a value from the unit of a column's spelling to that of its field.
// A ratio up to 1 is a fraction, and above that it is in percent already.
func (c Column) ToFieldUnit(v float64) float64 {
	switch {
	case c.ratio && v <= 1, c.from == 100*c.to && c.Converted():
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'f', -1, 64)+"e2", 64) // 0.55 × 100 would be 55.00000000000001
	case c.from > c.to:
		v *= c.from / c.to
	case c.from < c.to:
		v /= c.to / c.from // dividing by 1000 is exact where multiplying by 0.001 is not
	}
	return v
}

// Converted reports whether the column is in another unit than its field.
func (c Column) Converted() bool { return c.from != c.to }
