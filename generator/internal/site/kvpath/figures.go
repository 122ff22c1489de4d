package kvpath

import (
	"math"
	"slices"
	"strconv"
	"strings"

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
	// Marks holds the words "doubted" and "corrected", where they apply.
	Marks []string
	// stage is the stage beside whose text the figure also stands, if any.
	stage string
}

func (t *Topology) figures(s *Sample) []figure {
	count := func(word, unit, stage string, v null.Int) figure {
		return figure{Word: word, Value: whole(v), Unit: unit, stage: stage}
	}
	// metric gives one metric, or the range between two.
	metric := func(word, unit, stage string, ids ...catalog.MetricID) figure {
		values := collect(ids, func(id catalog.MetricID) string { return number(s.Entry.Metrics.Get(id)) })
		f := figure{Word: word, Value: strings.Join(slices.Compact(values), " – "), Unit: unit, stage: stage}
		if slices.ContainsFunc(ids, func(id catalog.MetricID) bool { return len(s.Entry.Doubts[id]) > 0 }) {
			f.Marks = append(f.Marks, "doubted")
		}
		if slices.ContainsFunc(ids, func(id catalog.MetricID) bool { return slices.Contains(s.Entry.Corrected, id) }) {
			f.Marks = append(f.Marks, "corrected")
		}
		return f
	}
	figures := []figure{
		count("input_tokens", "", "warmup", s.Entry.Plan.InputTokens),
		count("concurrency", "", "", s.Entry.Plan.Concurrency),
		metric("nominal_hit", "%", "warmup", catalog.NominalHitPct),
		metric("matched_tokens", "", "lookup", catalog.MatchedTokensMin, catalog.MatchedTokensMax),
		metric("actual_hit", "%", "lookup", catalog.ActualHitPctMin, catalog.ActualHitPctMax),
		metric("get_count", "", getStage, catalog.GetCount),
		metric("payload", "B", getStage, catalog.PayloadBytes),
		count("mac_tx", "B", "", s.MACBytes[t.Hosts.Source.Name].Tx),
		count("mac_rx", "B", "", s.MACBytes[t.Hosts.Target.Name].Rx),
		metric("effective", "Gbit/s", "", catalog.EffectiveGbps),
		metric("requests", "", "writeback", catalog.SuccessfulRequests),
		metric("ttft", "s", "writeback", catalog.TTFTMeanS),
		metric("remaining_keys", "", "cleanup", catalog.CacheRemainingKeys),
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
