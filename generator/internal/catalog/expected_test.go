package catalog

import (
	"slices"
	"testing"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

func TestACorrectedShareThatContradictsThePlanWarns(t *testing.T) {
	for _, test := range []struct {
		share             float64
		planned, expected null.Int
		warns             bool
	}{
		{80, null.Of[int64](8192), null.Of[int64](8192), true},
		{55, null.Of[int64](8192), null.Of[int64](8192), false}, // still two whole blocks
		{100, null.Of[int64](16384), null.Of[int64](16384), false},
		{80, null.Int{}, null.Of[int64](12288), false},
		{0.8, null.Int{}, null.Int{}, false},
	} {
		c := &Case{BlockTokens: 4096, Correction: &Correction{Replaced: map[MetricID]null.Float{}}}
		c.Plan = Plan{InputTokens: null.Of[int64](16384), ExpectedMatchedTokens: test.planned}
		findings := Assess(c, Evidence{Corrected: map[MetricID]null.Float{NominalHitPct: null.Of(test.share)}})
		warns := slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Code == finding.ExpectedMatchDiffers })
		if got := c.ExpectedTokens(); got != test.expected || warns != test.warns {
			t.Errorf("%+v: expects %v, warns %t", test, got, warns)
		}
	}
}
