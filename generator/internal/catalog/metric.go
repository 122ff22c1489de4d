package catalog

import (
	"encoding/json"
	"math"
	"strconv"

	"mkcatalog/generator/internal/null"
)

// MetricID is a metric's name in case.json.
type MetricID string

// The metrics.
const (
	NominalHitPct      MetricID = "nominal_hit_pct"
	MatchedTokensMin   MetricID = "matched_tokens_min"
	MatchedTokensMax   MetricID = "matched_tokens_max"
	ActualHitPctMin    MetricID = "actual_hit_pct_min"
	ActualHitPctMax    MetricID = "actual_hit_pct_max"
	PayloadBytes       MetricID = "payload_bytes"
	GetCount           MetricID = "get_count"
	GetWindowS         MetricID = "get_window_s"
	EffectiveGbps      MetricID = "effective_gbps"
	GetActiveUnionS    MetricID = "get_active_union_s"
	GetActiveGbps      MetricID = "get_active_gbps"
	TTFTMeanS          MetricID = "ttft_mean_s"
	TTFTMedianS        MetricID = "ttft_median_s"
	TTFTP99S           MetricID = "ttft_p99_s"
	SuccessfulRequests MetricID = "successful_requests"
	FailedRequests     MetricID = "failed_requests"
	CacheRemainingKeys MetricID = "cache_remaining_keys"
)

// Unit is what a metric counts.
type Unit string

// The units.
const (
	Count   Unit = ""
	Tokens  Unit = "tokens"
	Bytes   Unit = "B"
	Percent Unit = "%"
	Seconds Unit = "s"
	Gbps    Unit = "Gbit/s"
)

// Whole reports whether values in this unit are integers, and so compare exactly.
func (u Unit) Whole() bool { return u == Count || u == Tokens || u == Bytes }

// Holds reports whether a value is possible in this unit. Runners write -1 for "unknown".
func (u Unit) Holds(v float64) bool {
	const largestExact = 1 << 53
	const smallest = 1e-9 // no clock is finer, and dividing by much less would overflow
	return (v == 0 || v >= smallest) && v < largestExact && (u != Percent || v <= 100) && (!u.Whole() || v == math.Trunc(v))
}

// Direction says which way a metric is better.
type Direction int

// The directions.
const (
	Lower   Direction = -1
	Neither Direction = 0
	Higher  Direction = 1
)

// Metric describes one metric.
type Metric struct {
	ID     MetricID
	Unit   Unit
	Better Direction
	// Formula is in symbols, so that it serves both languages. It is empty for a plain reading.
	Formula string
	// Inputs are the metrics that Formula names.
	Inputs []MetricID
}

// MetricTable lists every metric, in the order of display.
var MetricTable = []Metric{
	{NominalHitPct, Percent, Neither, "", nil},
	{MatchedTokensMin, Tokens, Neither, "min(lookup₁.matched_tokens)", nil},
	{MatchedTokensMax, Tokens, Neither, "max(lookup₁.matched_tokens)", nil},
	{ActualHitPctMin, Percent, Neither, "matched_tokens_min ÷ input_tokens × 100", []MetricID{MatchedTokensMin}},
	{ActualHitPctMax, Percent, Neither, "matched_tokens_max ÷ input_tokens × 100", []MetricID{MatchedTokensMax}},
	{PayloadBytes, Bytes, Neither, "Σ GET(ok).bytes", nil},
	{GetCount, Count, Neither, "count(GET(ok))", nil},
	{GetWindowS, Seconds, Lower, "max(GET.end) − min(GET.start)", nil},
	{EffectiveGbps, Gbps, Higher, "payload_bytes × 8 ÷ get_window_s ÷ 10⁹", []MetricID{PayloadBytes, GetWindowS}},
	{GetActiveUnionS, Seconds, Lower, "|⋃ [GET.start, GET.end]|", nil},
	{GetActiveGbps, Gbps, Higher, "payload_bytes × 8 ÷ get_active_union_s ÷ 10⁹", []MetricID{PayloadBytes, GetActiveUnionS}},
	{TTFTMeanS, Seconds, Lower, "mean(ttft_s)", nil},
	{TTFTMedianS, Seconds, Lower, "median(ttft_s)", nil},
	{TTFTP99S, Seconds, Lower, "p99(ttft_s)", nil},
	{SuccessfulRequests, Count, Neither, "", nil},
	{FailedRequests, Count, Lower, "", nil},
	{CacheRemainingKeys, Count, Lower, "", nil},
}

// LookupMetric finds a metric in [MetricTable].
func LookupMetric(id MetricID) (Metric, bool) {
	for _, m := range MetricTable {
		if m.ID == id {
			return m, true
		}
	}
	return Metric{}, false
}

// Provenance says where a published value comes from.
type Provenance string

// The provenances.
const (
	Recorded  Provenance = "recorded"
	Derived   Provenance = "derived"
	Corrected Provenance = "corrected"
)

// Metrics holds the finite values that are known. JSON shows every other metric as null.
type Metrics map[MetricID]float64

// Get returns one value.
func (m Metrics) Get(id MetricID) null.Float {
	v, ok := m[id]
	return null.Float{V: v, Valid: ok}
}

// Set stores a value, or removes a missing one.
func (m Metrics) Set(id MetricID, v null.Float) {
	if v.Valid {
		m[id] = v.V
	} else {
		delete(m, id)
	}
}

// MarshalJSON implements [json.Marshaler].
func (m Metrics) MarshalJSON() ([]byte, error) {
	out := append(make([]byte, 0, 512), '{')
	for _, metric := range MetricTable {
		out = append(append(append(out, '"'), metric.ID...), `":`...)
		if v, ok := m[metric.ID]; ok {
			out = strconv.AppendFloat(out, v, 'f', -1, 64)
		} else {
			out = append(out, "null"...)
		}
		out = append(out, ',')
	}
	out[len(out)-1] = '}'
	return out, nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Metrics) UnmarshalJSON(data []byte) error {
	var values map[MetricID]null.Float
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	*m = Metrics{}
	for id, v := range values {
		m.Set(id, v)
	}
	return nil
}
