package catalog

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// assessed returns a 16K case on 10G with 512 output tokens, of which the lab recorded some values.
func assessed(recorded Metrics, change func(*Case, *Evidence)) *Case {
	c := &Case{BlockTokens: 4096, Network: Network{Label: null.Of("10G")}}
	c.Plan = Plan{InputTokens: null.Of[int64](16384), OutputTokens: null.Of[int64](512)}
	e := Evidence{Recorded: map[MetricID][]Reading{}}
	for id, v := range recorded {
		e.Recorded[id] = []Reading{{Value: v}}
	}
	if change != nil {
		change(c, &e)
	}
	c.SetFindings(Assess(c, e))
	return c
}

func correct(id MetricID, v null.Float) func(*Case, *Evidence) {
	return func(c *Case, e *Evidence) {
		c.Correction, e.Corrected = &Correction{Replaced: map[MetricID]null.Float{}}, map[MetricID]null.Float{id: v}
	}
}

func TestWhatCannotBeIsDoubted(t *testing.T) {
	engineHit := func(share float64) func(*Case, *Evidence) {
		return func(_ *Case, e *Evidence) { e.EngineHitShare = null.Of(share) }
	}
	for name, test := range map[string]struct {
		recorded Metrics
		change   func(*Case, *Evidence)
		code     finding.Code
		doubted  string
	}{
		"p99 below the median": {Metrics{TTFTMeanS: 2, TTFTMedianS: 3, TTFTP99S: 0.5}, nil, finding.OutOfOrder, "ttft_median_s ttft_p99_s"},
		"equal percentiles":    {recorded: Metrics{TTFTMeanS: 2, TTFTMedianS: 2, TTFTP95S: 2, TTFTP99S: 2}},
		"a TTFT in ms": {
			Metrics{TTFTMeanS: 1200, TTFTP99S: 1500, E2EMeanS: 1.9}, nil, finding.OutOfOrder, "ttft_mean_s ttft_p99_s e2e_mean_s",
		},
		"a percentile left in ms": {
			Metrics{TTFTMeanS: 1200, TTFTP99S: 1500, E2EMeanS: 1.9}, correct(TTFTMeanS, null.Of(1.2)), finding.OutOfOrder, "ttft_p99_s",
		},
		"a union above its window": {
			Metrics{GetWindowS: 1, GetActiveUnionS: 8, PayloadBytes: 1e9}, nil,
			finding.OutOfOrder, "get_window_s effective_gbps get_active_union_s get_active_gbps",
		},
		"a rounded window": {
			recorded: Metrics{GetActiveUnionS: 1.04},
			change:   func(_ *Case, e *Evidence) { e.Recorded[GetWindowS] = []Reading{{Value: 1, Rounding: 0.05}} },
		},
		"a p95 by nearest rank": {
			recorded: Metrics{TTFTP95S: 3},
			change:   func(_ *Case, e *Evidence) { e.PerRequest = map[RequestValue][]float64{RequestTTFT: {1, 2, 3}} },
		},
		"a match above the input": {Metrics{MatchedTokensMax: 16385}, nil, finding.OutOfOrder, "matched_tokens_max actual_hit_pct_max"},
		"a match of all N":        {recorded: Metrics{MatchedTokensMax: 16384}},
		"not streamed":            {Metrics{TTFTMeanS: 30, E2EMeanS: 30}, nil, finding.TTFTIsE2E, "ttft_mean_s"},
		"a long prefill":          {recorded: Metrics{TTFTMeanS: 6000, E2EMeanS: 6003}},
		"one output token": {
			recorded: Metrics{TTFTMeanS: 30, E2EMeanS: 30}, change: func(c *Case, _ *Evidence) { c.Plan.OutputTokens = null.Of[int64](1) },
		},
		"0% that matched":     {Metrics{NominalHitPct: 0, TTFTMeanS: 1, MatchedTokensMax: 4096}, nil, finding.BaselineHit, "ttft_mean_s"},
		"0% with engine hits": {Metrics{NominalHitPct: 0, TTFTMeanS: 1}, engineHit(0.25), finding.BaselineHit, "ttft_mean_s"},
		"0% with a template":  {recorded: Metrics{NominalHitPct: 0, TTFTMeanS: 1}, change: engineHit(0.01)},
		"100% with hits":      {recorded: Metrics{NominalHitPct: 100, TTFTMeanS: 1}, change: engineHit(1)},
		"the label":           {Metrics{EffectiveGbps: 10, PayloadBytes: 1e9}, nil, finding.LabelAsMeasured, "effective_gbps"},
		"the label, measured": {recorded: Metrics{EffectiveGbps: 10, PayloadBytes: 1e9, GetWindowS: 0.8}},
		"near the label":      {recorded: Metrics{EffectiveGbps: 9.99}},
	} {
		c := assessed(test.recorded, test.change)
		if got := strings.Trim(fmt.Sprint(c.Doubts.IDs()), "[]"); got != test.doubted {
			t.Errorf("%s: doubts %q, want %q", name, got, test.doubted)
		}
		if slices.ContainsFunc(c.Warnings, func(f finding.Finding) bool { return f.Code != test.code }) || (test.code == "") != (len(c.Warnings) == 0) {
			t.Errorf("%s: warns of %v", name, c.Warnings)
		}
	}
}

func TestAFullPrefixMayMatchItsWholeBlocksAlone(t *testing.T) {
	for _, test := range []struct {
		input, matched int64
		want           Verdict
	}{
		{10000, 9999, Pass}, {10000, 10000, Pass}, {10000, 8192, Pass}, {10000, 4096, Fail}, {10000, 9000, Fail},
		{16384, 12288, Fail}, {2000, 0, Fail},
	} {
		c := assessed(Metrics{MatchedTokensMin: float64(test.matched), MatchedTokensMax: float64(test.matched)}, func(c *Case, _ *Evidence) {
			c.Plan.InputTokens, c.Plan.ExpectedMatchedTokens = null.Of(test.input), null.Of(test.input-1)
		})
		if got := c.Checks[CheckMatch]; got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestACorrectionListsWhatItEmpties(t *testing.T) {
	c := assessed(nil, func(c *Case, e *Evidence) {
		e.PerRequest = map[RequestValue][]float64{RequestTTFT: {1100, 1300}}
		correct(TTFTMeanS, null.Of(1.2))(c, e)
	})
	if want := []MetricID{TTFTMedianS, TTFTP95S, TTFTP99S}; !slices.Equal(c.Correction.Emptied, want) {
		t.Errorf("a corrected mean empties %v", c.Correction.Emptied)
	}
	c = assessed(Metrics{PayloadBytes: 1e9, GetWindowS: 1}, correct(GetWindowS, null.Float{}))
	if want := []MetricID{EffectiveGbps}; !slices.Equal(c.Correction.Emptied, want) {
		t.Errorf("a window taken away empties %v", c.Correction.Emptied)
	}
}
