package kvpath

import (
	"math"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// missing stands for a value that was not recorded.
const missing = "—"

// figure is one value of a sample.
type figure struct {
	// Word is the label's key in words.yaml.
	Word        string
	Value, Unit string
	// stage is the stage beside whose text the figure also stands, if any.
	stage string
}

func (t *Topology) figures(s *Sample) []figure {
	metric := func(id catalog.MetricID) string { return number(s.Entry.Metrics.Get(id)) }
	span := func(low, high catalog.MetricID) string {
		if metric(low) == metric(high) {
			return metric(low)
		}
		return metric(low) + " – " + metric(high)
	}
	figures := []figure{
		{"input_tokens", whole(s.Entry.Plan.InputTokens), "", "warmup"},
		{"concurrency", whole(s.Entry.Plan.Concurrency), "", ""},
		{"nominal_hit", metric(catalog.NominalHitPct), "%", "warmup"},
		{"matched_tokens", span(catalog.MatchedTokensMin, catalog.MatchedTokensMax), "", "lookup"},
		{"actual_hit", span(catalog.ActualHitPctMin, catalog.ActualHitPctMax), "%", "lookup"},
		{"get_count", metric(catalog.GetCount), "", getStage},
		{"payload", metric(catalog.PayloadBytes), "B", getStage},
		{"mac_tx", whole(s.MACBytes[t.Hosts.Source.Name].Tx), "B", ""},
		{"mac_rx", whole(s.MACBytes[t.Hosts.Target.Name].Rx), "B", ""},
		{"effective", metric(catalog.EffectiveGbps), "Gbit/s", ""},
		{"requests", metric(catalog.SuccessfulRequests), "", "writeback"},
		{"ttft", metric(catalog.TTFTMeanS), "s", "writeback"},
		{"remaining_keys", metric(catalog.CacheRemainingKeys), "", "cleanup"},
	}
	for i := range figures {
		if figures[i].Value == missing {
			figures[i].Unit = ""
		}
	}
	return figures
}

func whole(v null.Int) string {
	if !v.Valid {
		return missing
	}
	return catalog.Grouped(strconv.FormatInt(v.V, 10))
}

// number gives an integer in full, and anything else to four significant digits, or to more
// where four would pass for an integer: a full prefix is 99.99% of its input, and never 100%.
func number(v null.Float) string {
	if !v.Valid {
		return missing
	}
	if v.V == math.Trunc(v.V) && math.Abs(v.V) < 1<<62 {
		return whole(null.Of(int64(v.V)))
	}
	for digits := 4; ; digits++ {
		rounded := catalog.Significant(v.V, digits)
		if rounded != math.Trunc(rounded) || digits == 17 {
			return strconv.FormatFloat(rounded, 'f', -1, 64)
		}
	}
}
