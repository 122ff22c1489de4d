package catalog

import (
	"encoding/json"
	"strings"
	"testing"

	"mkcatalog/generator/internal/null"
)

func TestExpectedMatch(t *testing.T) {
	for _, tt := range []struct {
		size         string
		nominal, pct float64
	}{
		{"16K", 80, 75}, {"64k", 80, 75}, {"256K", 80, 79.6875}, {"1M", 80, 80},
		{"16K", 20, 0}, {"1m", 2.8, 2.8}, {"100", 100, 99},
	} {
		n, err := ParseSize(tt.size)
		if got := float64(ExpectedMatch(n, tt.nominal, 4096)) * 100 / float64(n); err != nil || got != tt.pct {
			t.Errorf("nominal %v%% of %s is %v%%, want %v%%; error %v", tt.nominal, tt.size, got, tt.pct, err)
		}
	}
}

func TestOneMIsNotAMebibyte(t *testing.T) {
	if a, b := SizeLabel(1_024_000), SizeLabel(1_048_576); a != "1M" || b != "1048576" {
		t.Errorf("got %s and %s", a, b)
	}
}

func TestPoolDividesSums(t *testing.T) {
	entry := func(seconds float64) Entry {
		return Entry{Status: Accepted, Role: Main, Metrics: Metrics{PayloadBytes: 1e9, GetWindowS: seconds}}
	}
	control, repeat, historical, untimed := entry(0.1), entry(0.1), entry(0.1), entry(0)
	control.Role, repeat.RepeatOf, historical.Status = Control, null.Of("r/c"), Historical
	entries := []Entry{entry(1), entry(9), control, repeat, historical, untimed}
	if got := Pool(entries, GetWindowS); !got.Gbps.Is(1.6) || got.Cases != 2 {
		t.Errorf("got %+v, want 1.6 Gbit/s over 2 cases", got)
	}
	if got := Pool(entries, GetActiveUnionS); got.Gbps.Valid {
		t.Errorf("got %+v on a basis that no case has", got)
	}
}

func TestMissingIsAnExplicitNull(t *testing.T) {
	c := Case{
		Metrics: Metrics{PayloadBytes: 16086204416, GetCount: 0}, Checks: map[CheckID]Verdict{CheckKeys: ""},
		ClockOffsets: map[string]ClockOffset{"40": {OffsetNS: null.Of(null.NS(-4210550))}},
	}
	data := Encode(c)
	for _, want := range []string{
		`"payload_bytes": 16086204416,`, `"get_count": 0,`, `"effective_gbps": null`, `"keys": null`, `"offset_ns": "-4210550"`, `"uncertainty_ns": null`,
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("the record lacks %s", want)
		}
	}
	var back Case
	if err := json.Unmarshal(data, &back); err != nil || string(Encode(back)) != string(data) {
		t.Errorf("the record does not read back as it was: %v", err)
	}
}
