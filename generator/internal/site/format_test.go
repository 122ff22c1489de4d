package site

import (
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// measured serves the test of assets/js/format.js too.
var measured = []struct {
	value float64
	unit  catalog.Unit
	want  string
}{
	{8.902314, catalog.Gbps, "8.90 Gbit/s"},
	{0.00041, catalog.Gbps, "0.00041 Gbit/s"},
	{0.0998, catalog.Gbps, "0.10 Gbit/s"},
	{0, catalog.Seconds, "0.000 s"},
	{1234.5678, catalog.Seconds, "1,234.568 s"},
	{-123456.5, catalog.Seconds, "-123,456.500 s"},
	{75, catalog.Percent, "75%"},
	{100, catalog.Percent, "100%"},
	{0, catalog.Percent, "0%"},
	{99.993896484375, catalog.Percent, "99.99%"},
	{99.99847412109375, catalog.Percent, "99.998%"},
	{99.99999999999999, catalog.Percent, "100.000000000000%"},
	{0, catalog.Bytes, "0 B"},
	{999, catalog.Bytes, "999 B"},
	{999_999, catalog.Bytes, "1.00 MB"},
	{1_005_387_776, catalog.Bytes, "1.01 GB"},
	{8.1e15, catalog.Bytes, "8,100.00 TB"},
	{1_024_000, catalog.Count, "1,024,000"},
}

func TestMeasure(t *testing.T) {
	for _, m := range measured {
		if got := measure(null.Of(m.value), m.unit).String(); got != m.want {
			t.Errorf("%v %s shows as %q, want %q", m.value, m.unit, got, m.want)
		}
	}
	if got := measure(null.Float{}, catalog.Gbps).String(); got != "—" {
		t.Errorf("null shows as %q", got)
	}
}

func TestDeclaredRate(t *testing.T) {
	for label, want := range map[string]null.Float{
		"10G": null.Of(10.0), "100 GbE": null.Of(100.0), "2.5g": null.Of(2.5),
		"10GB": {}, "2x100G": {}, "0G": {}, "": {},
	} {
		if got := catalog.DeclaredRate(label); got != want {
			t.Errorf("catalog.DeclaredRate(%q) = %v, want %v", label, got, want)
		}
	}
}

func TestTimeKeepsTheRunsOffset(t *testing.T) {
	if got := minute(null.Of("2026-10-20T00:30:00+08:00")); got != "2026-10-20 00:30" {
		t.Errorf("got %q", got)
	}
}
