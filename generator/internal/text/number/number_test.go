package number

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"
)

func TestInt(t *testing.T) {
	for _, tt := range []struct {
		text   string
		style  Style
		want   int64
		status Status
	}{
		{"1792129400123456789", DecimalPoint, 1792129400123456789, OK},
		{" -704 ", DecimalPoint, -704, OK},
		{"+16384.0", DecimalPoint, 16384, OK},
		{"16384,0", DecimalComma, 16384, OK},
		{"1.6384e4", DecimalPoint, 16384, OK},
		{"16,384", DecimalPoint, 16384, OK},
		{"1.005.387.776", DecimalComma, 1005387776, OK},
		{"1 005 387 776", DecimalComma, 1005387776, OK},
		{`="1792129400123456789"`, DecimalPoint, 1792129400123456789, OK},
		{"１６", DecimalPoint, 16, OK},
		{"1.7921294001234568e+18", DecimalPoint, 1792129400123456800, Approximate},
		{"1.79213E+18", DecimalPoint, 0, Rounded},
		{"8,07084E+13", DecimalComma, 0, Rounded},
		{"9.43E+07", DecimalPoint, 0, Rounded},
		{"16,000", DecimalComma, 0, Ambiguous},
		{"16.000", DecimalComma, 0, Ambiguous},
		{"1.5", DecimalPoint, 0, Fraction},
		{"1e-30", DecimalPoint, 0, Fraction},
		{"9223372036854775808", DecimalPoint, 0, Invalid},
		{"0x10", DecimalPoint, 0, Invalid},
		{"12 ms", DecimalPoint, 0, Invalid},
		{"NaN", DecimalPoint, 0, Missing},
		{" n/a", DecimalPoint, 0, Missing},
		{"", DecimalPoint, 0, Missing},
	} {
		if got, status := Int([]byte(tt.text), tt.style); got != tt.want || status != tt.status {
			t.Errorf("Int(%q) = %d, %d; want %d, %d", tt.text, got, status, tt.want, tt.status)
		}
	}
}

func TestFloat(t *testing.T) {
	for _, tt := range []struct {
		text   string
		style  Style
		want   float64
		status Status
	}{
		{"0.000203", DecimalPoint, 0.000203, OK},
		{"2.03E-04", DecimalPoint, 0.000203, OK},
		{"0,203", DecimalPoint, 0.203, OK},
		{"1,234", DecimalComma, 1.234, OK},
		{"1.234", DecimalComma, 1.234, OK},
		{"1.234,5", DecimalComma, 1234.5, OK},
		{"1,234.5", DecimalPoint, 1234.5, OK},
		{"1,234", DecimalPoint, 0, Ambiguous},
		{"1e999", DecimalPoint, 0, Invalid},
		{".", DecimalPoint, 0, Invalid},
		{"0x1p4", DecimalPoint, 0, Invalid},
		{"1_2", DecimalPoint, 0, Invalid},
		{"-Infinity", DecimalPoint, 0, Missing},
	} {
		if got, status := Float([]byte(tt.text), tt.style); got != tt.want || status != tt.status {
			t.Errorf("Float(%q) = %v, %d; want %v, %d", tt.text, got, status, tt.want, tt.status)
		}
	}
}

func TestTimestamp(t *testing.T) {
	const second = 1_792_459_800e9 // 2026-10-20T09:30:00+08:00
	for text, want := range map[string]int64{
		"1792459800":                     second,
		"1792459800.123456789":           second + 123_456_789,
		"1792459800123":                  second + 123e6,
		"1792459800123456":               second + 123_456e3,
		"1792459800123456789":            second + 123_456_789,
		"2026-10-20 09:30:00.5":          second + 5e8,
		"2026-10-20T01:30:00.000000001Z": second + 1,
		"2026-10-20T10:30:00+09":         second,
		"12.5":                           0,
		"1.79246E+12":                    0,
		"2026-02-30 00:00":               0,
	} {
		got, status := Timestamp([]byte(text), DecimalPoint, time.FixedZone("", 8*3600))
		if got != want || status.Usable() != (want != 0) {
			t.Errorf("Timestamp(%q) = %d, %d; want %d", text, got, status, want)
		}
	}
}

func TestPlainDecimalsAgreeWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 50_000 {
		digits := strconv.FormatUint(random.Uint64()>>random.IntN(64), 10)
		point := random.IntN(len(digits) + 1)
		text := digits[:point] + "." + digits[point:]
		want, _ := strconv.ParseFloat(text, 64)
		if got, status := Float([]byte(text), DecimalPoint); got != want || status != OK {
			t.Fatalf("Float(%q) = %v, %d", text, got, status)
		}
		whole, err := strconv.ParseInt(digits, 10, 64)
		if got, status := Int([]byte(digits), DecimalPoint); (status == OK) != (err == nil) || err == nil && got != whole {
			t.Fatalf("Int(%q) = %v, %d", digits, got, status)
		}
	}
}

// Whatever strconv reads as a plain decimal must be read the same.
func FuzzNumbers(f *testing.F) {
	for _, seed := range []string{"1792129400123456789", "0.000203", "1.5e3", "1,234.5", "2026-10-20 09:30", "-7", "40,0,17921,0.25,\xff", "40,0,17921=,0.25"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, status := Int([]byte(text), DecimalPoint); status == OK {
			if want, err := strconv.ParseInt(text, 10, 64); err == nil && got != want {
				t.Errorf("Int = %d, want %d", got, want)
			}
		}
		got, status := Float([]byte(text), DecimalPoint)
		if want, err := strconv.ParseFloat(text, 64); status == OK && (err == nil && got != want || math.IsInf(got, 0) || math.IsNaN(got)) {
			t.Errorf("Float = %v, want %v", got, want)
		}
		if ns, status := Timestamp([]byte(text), DecimalComma, time.UTC); status.Usable() && !IsEpoch(ns) {
			t.Errorf("Timestamp = %d, which is no epoch", ns)
		}
	})
}

func TestResolution(t *testing.T) {
	for text, want := range map[string]int64{
		"1792459800": 1e9, "1792459800.25": 1e7, "1792459800123": 1e6, "1792459800000000000": 1, "1.7924598001234568e+18": 100,
		"2026-10-20 09:30": 60e9, "2026-10-20 09:30:00": 1e9, "2026-10-20T09:30:00.123+08:00": 1e6,
	} {
		if got := Resolution([]byte(text), 1_792_459_800e9); got != want {
			t.Errorf("Resolution(%q) = %d, want %d", text, got, want)
		}
	}
}
