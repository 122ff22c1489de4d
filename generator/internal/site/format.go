package site

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// missing stands for null.
const missing = "—"

// maxPlaces bounds the digits after the point.
const maxPlaces = 12

func orMissing(s null.String) string {
	if !s.Valid {
		return missing
	}
	return s.V
}

// quantity is a number ready to show. A missing one has no unit.
type quantity struct{ Value, Unit string }

func (q quantity) String() string {
	if q.Unit == "" || q.Unit == "%" || q.Unit == "×" || strings.HasPrefix(q.Unit, "/") {
		return q.Value + q.Unit
	}
	return q.Value + " " + q.Unit
}

// measure rounds a value to the digits that its unit deserves. assets/js/format.js does the same.
func measure(v null.Float, unit catalog.Unit) quantity {
	if !v.Valid {
		return quantity{Value: missing}
	}
	switch unit {
	case catalog.Bytes:
		return byteSize(v.V)
	case catalog.Percent:
		return quantity{percent(v.V), "%"}
	case catalog.Seconds:
		return quantity{decimals(v.V, 3), "s"}
	case catalog.Gbps:
		return quantity{decimals(v.V, 2), "Gbit/s"}
	case catalog.Times:
		return quantity{decimals(v.V, 2), "×"}
	}
	return quantity{exact(v.V), string(unit)}
}

// metric measures one of a case's metrics.
func metric(metrics catalog.Metrics, id catalog.MetricID) quantity {
	m, _ := catalog.LookupMetric(id)
	return measure(metrics.Get(id), m.Unit)
}

// decimals rounds to a fixed number of places, or to two digits where that would leave fewer.
func decimals(v float64, places int) string {
	if v != 0 { // From 0.0995 on, two digits round up to 0.10.
		places = min(max(places, 1-int(math.Floor(math.Log10(math.Abs(v)/0.995)))), maxPlaces)
	}
	return catalog.Grouped(toFixed(v, places))
}

// toFixed rounds a half away from zero, as people and JavaScript do. strconv would round it to the even digit.
func toFixed(v float64, places int) string {
	if exact := new(big.Rat).SetFloat64(v); exact != nil {
		return exact.FloatString(places)
	}
	return missing
}

// percent adds digits until a share short of the whole no longer reads as 100.
func percent(v float64) string {
	text := decimals(v, 1)
	for places := 2; v < 100 && strings.HasPrefix(text, "100") && places <= maxPlaces; places++ {
		text = decimals(v, places)
	}
	return strings.TrimSuffix(text, ".0")
}

// byteSize uses decimal units, as Gbit/s does.
func byteSize(v float64) quantity {
	if math.Abs(v) < 1000 {
		return quantity{exact(v), "B"}
	}
	var unit string
	for _, unit = range []string{"kB", "MB", "GB", "TB"} {
		v /= 1000
		if math.Abs(v) < 999.995 {
			break
		}
	}
	return quantity{decimals(v, 2), unit}
}

// plain writes every digit, for machines.
func plain(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// exact writes every digit, for people.
func exact(v float64) string { return catalog.Grouped(plain(v)) }

func count(n null.Int) string {
	if !n.Valid {
		return missing
	}
	return catalog.Grouped(strconv.FormatInt(n.V, 10))
}

func sizeLabel(tokens null.Int) string {
	if !tokens.Valid {
		return missing
	}
	return catalog.SizeLabel(tokens.V)
}

func times(factor null.Float) string { return measure(factor, catalog.Times).String() }

// change shows a ratio as a signed percentage, or as a factor from twofold on.
func change(factor null.Float) string {
	switch {
	case !factor.Valid:
		return ""
	case factor.V >= 2:
		return times(factor)
	}
	sign := "+"
	if factor.V < 1 {
		sign = "−"
	}
	return sign + toFixed(math.Abs(factor.V-1)*100, 1) + "%"
}

// minute shows an RFC 3339 time on the run's own clock.
func minute(stamp null.String) string {
	t, err := time.Parse(time.RFC3339, stamp.V)
	if err != nil {
		return orMissing(stamp)
	}
	return t.Format("2006-01-02 15:04")
}

// duration writes nanoseconds to three digits, in the unit that suits them.
func duration(ns int64) string {
	v, unit := float64(ns), "ns"
	for _, larger := range []string{"µs", "ms", "s"} {
		if math.Abs(v) >= 999.5 {
			v, unit = v/1000, larger
		}
	}
	return rounded(v, 3) + " " + unit
}

// rounded keeps so many significant digits, but all of those before the point.
func rounded(v float64, digits int) string {
	if math.Abs(v) >= math.Pow10(digits) {
		return exact(math.Round(v))
	}
	return exact(catalog.Significant(v, digits))
}
