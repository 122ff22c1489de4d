package catalog

import "mkcatalog/generator/internal/null"

// The metrics that the code refers to by name.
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
	TTFTP95S           MetricID = "ttft_p95_s"
	TTFTP99S           MetricID = "ttft_p99_s"
	E2EMeanS           MetricID = "e2e_mean_s"
	SuccessfulRequests MetricID = "successful_requests"
	FailedRequests     MetricID = "failed_requests"
	CacheRemainingKeys MetricID = "cache_remaining_keys"
	LookupMeanS        MetricID = "lookup_mean_s"
	TransferMeanS      MetricID = "transfer_mean_s"
	TransferSharePct   MetricID = "transfer_share_pct"
	OtherGetsMeanS     MetricID = "other_gets_mean_s"
	TTFTSpeedup        MetricID = "ttft_speedup"
	BreakEvenGbps      MetricID = "break_even_gbps"
)

// MetricTable lists the metrics of case.json, in the order of display.
// After a change, `go test ./generator/internal/catalog -update` rewrites the schemas and the manual's tables.
var MetricTable = []Metric{
	{
		ID: NominalHitPct, Unit: Percent,
	},
	{
		ID: MatchedTokensMin, Unit: Tokens,
		Formula: "min(lookup₁.matched_tokens)",
	},
	{
		ID: MatchedTokensMax, Unit: Tokens,
		Formula: "max(lookup₁.matched_tokens)",
	},
	{
		ID: ActualHitPctMin, Unit: Percent,
		Formula: "matched_tokens_min ÷ input_tokens × 100", Derive: shareOfInput(MatchedTokensMin),
		Inputs: []MetricID{MatchedTokensMin}, OfInputTokens: true,
		Shown: Positions{CaseTable: 1, Matrix: 6}, RangeTo: ActualHitPctMax,
	},
	{
		ID: ActualHitPctMax, Unit: Percent,
		Formula: "matched_tokens_max ÷ input_tokens × 100", Derive: shareOfInput(MatchedTokensMax),
		Inputs: []MetricID{MatchedTokensMax}, OfInputTokens: true,
	},
	{
		ID: PayloadBytes, Unit: Bytes,
		Formula: "Σ GET(ok).bytes",
		Shown:   Positions{Headline: 4, CaseTable: 2, Matrix: 5},
	},
	{
		ID: GetCount, Unit: Count,
		Formula: "count(GET(ok))",
	},
	{
		ID: GetWindowS, Unit: Seconds, Better: Lower,
		Formula: "max(GET.end) − min(GET.start)", NeedsGets: true,
		Shown: Positions{Headline: 5, Matrix: 4, RepeatTable: 3},
	},
	{
		ID: EffectiveGbps, Unit: Gbps, Better: Higher,
		Formula: "payload_bytes × 8 ÷ get_window_s ÷ 10⁹", Derive: payloadOver(GetWindowS), NeedsGets: true,
		Inputs: []MetricID{PayloadBytes, GetWindowS},
		Shown:  Positions{Headline: 1, CaseTable: 3, Matrix: 1, RepeatTable: 1, PairTable: 1},
	},
	{
		ID: GetActiveUnionS, Unit: Seconds, Better: Lower,
		Formula: "|⋃ [GET.start, GET.end]|", NeedsGets: true,
	},
	{
		ID: GetActiveGbps, Unit: Gbps, Better: Higher,
		Formula: "payload_bytes × 8 ÷ get_active_union_s ÷ 10⁹", Derive: payloadOver(GetActiveUnionS), NeedsGets: true,
		Inputs: []MetricID{PayloadBytes, GetActiveUnionS},
		Shown:  Positions{Headline: 2, CaseTable: 4, Matrix: 2, RepeatTable: 2, PairTable: 2},
	},
	{
		ID: TTFTMeanS, Unit: Seconds, Better: Lower,
		Formula: "mean(ttft_s)", Derive: meanOf(RequestTTFT), Summarises: RequestTTFT,
		Shown: Positions{Headline: 3, CaseTable: 5, Matrix: 3, RepeatTable: 4, PairTable: 3},
	},
	{
		ID: TTFTMedianS, Unit: Seconds, Better: Lower,
		Formula: "median(ttft_s)", Derive: quantileOf(RequestTTFT, 0.5), Summarises: RequestTTFT,
	},
	{
		ID: TTFTP95S, Unit: Seconds, Better: Lower,
		Formula: "p95(ttft_s)", Derive: quantileOf(RequestTTFT, 0.95), Summarises: RequestTTFT,
	},
	{
		ID: TTFTP99S, Unit: Seconds, Better: Lower,
		Formula: "p99(ttft_s)", Derive: quantileOf(RequestTTFT, 0.99), Summarises: RequestTTFT,
	},
	{
		ID: E2EMeanS, Unit: Seconds, Better: Lower,
		Formula: "mean(e2e_s)", Derive: meanOf(RequestE2E), Summarises: RequestE2E,
	},
	{
		ID: SuccessfulRequests, Unit: Count,
	},
	{
		ID: FailedRequests, Unit: Count, Better: Lower,
	},
	{
		ID: CacheRemainingKeys, Unit: Count, Better: Lower,
	},
	{
		ID: LookupMeanS, Unit: Seconds, Better: Lower,
		Formula: "mean(lookup_s)",
	},
	{
		ID: TransferMeanS, Unit: Seconds, Better: Lower,
		Formula: "mean(transfer_s)", NeedsGets: true,
	},
	{
		ID: TransferSharePct, Unit: Percent,
		Formula: "transfer_mean_s ÷ ttft_mean_s × 100", Derive: transferShare, NeedsGets: true,
		Inputs: []MetricID{TransferMeanS, TTFTMeanS},
	},
	{
		ID: OtherGetsMeanS, Unit: Seconds, Better: Lower,
		Formula: "mean(other_gets_s)",
	},
}

// BaselineMetrics lists the metrics that set a case against its 0% baseline. They are in catalog.csv and on the
// pages that show several cases. They are not in case.json, which must not depend on another case.
var BaselineMetrics = []Metric{
	{
		ID: TTFTSpeedup, Unit: Times, Better: Higher,
		Formula: "baseline.ttft_mean_s ÷ ttft_mean_s",
		Derive:  func(in Inputs) null.Float { return Ratio(in.Baseline.Get(TTFTMeanS), in.Get(TTFTMeanS)) },
		Inputs:  []MetricID{TTFTMeanS},
		Shown:   Positions{CaseTable: 6},
	},
	{
		ID: BreakEvenGbps, Unit: Gbps, Better: Lower,
		Formula: "payload_bytes ÷ successful_requests × 8 ÷ (baseline.ttft_mean_s − (ttft_mean_s − transfer_mean_s)) ÷ 10⁹",
		Derive:  breakEven,
		Inputs:  []MetricID{PayloadBytes, SuccessfulRequests, TTFTMeanS, TransferMeanS},
	},
}
