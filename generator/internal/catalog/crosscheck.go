package catalog

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"time"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// CrossCheck compares one part of a case's evidence with another. It is a row of [CrossChecks].
// If it can doubt a value, its reason on the pages is the key "doubt.<code>" in templates/locales.
type CrossCheck struct {
	// Code is the warning that it raises.
	Code finding.Code
	// Evidence says, for the manual, what is compared and how much is let pass.
	Evidence string
	// Find is nil where a reader, or the choice of a metric's value, raises the warning.
	Find func(*Case, Evidence) []finding.Finding
	// Subjects, unless it is nil, limits the row to the warnings about these metrics.
	Subjects []MetricID
	Effect   Effect
	// Metrics are what the effect applies to. If it is nil, that is the metric which the warning is about,
	// and the one that it is set against.
	Metrics []MetricID
}

// The tolerances.
const (
	// stepAllowance is for the two clocks being read a moment apart, perhaps with a thread switch between them.
	stepAllowance = 10 * time.Millisecond
	// slewDivisor allows for the wall clock being slewed, which NTP does by up to 0.05%.
	slewDivisor = 1000
	ttftMargin  = 100
	linkMargin  = 1.2
	portMargin  = 1.5
	// An answer of manyTokens or more takes at least fastestTokenS for each after the first.
	manyTokens, fastestTokenS = 16, 1e-4
	// strayHitShare allows for what all prompts of a 0% case share, such as a chat template.
	strayHitShare = 0.05
	// StaleAfter is how long before its run was created a trace may end. No mistake of time zone is that large.
	StaleAfter = 24 * time.Hour
)

// StepTolerance returns how far, in nanoseconds, a task's length by the wall clock may lie from its monotonic duration.
func StepTolerance(elapsedNS int64) int64 { return int64(stepAllowance) + elapsedNS/slewDivisor }

// The groups of metrics that the cross-checks affect. Those that are computed from them follow.
var (
	getTimes     = []MetricID{GetWindowS, GetActiveUnionS}
	getTotals    = slices.Concat([]MetricID{PayloadBytes, GetCount, TransferMeanS, OtherGetsMeanS}, getTimes)
	traceMetrics = slices.Concat([]MetricID{MatchedTokensMin, MatchedTokensMax, LookupMeanS}, getTotals)
	bandwidths   = []MetricID{EffectiveGbps, GetActiveGbps}
	ttfts        = metricsWhere(func(m Metric) bool { return m.Summarises == RequestTTFT })
)

// CrossChecks lists the cross-checks of one case. After a change, `go test ./generator/internal/catalog -update` rewrites the manual's table.
var CrossChecks = []CrossCheck{
	{
		Code: finding.RowsRepeated, Effect: Mended,
		Evidence: "A task row repeats an earlier one whole, task id included",
	},
	{
		Code: finding.ClockStep, Effect: SpoilsTrace, Metrics: getTimes,
		Evidence: "Among the GETs, a task's length is not its `elapsed_ms`, by 10 ms + 0.1%",
	},
	{
		Code: finding.TraceCut, Effect: SpoilsTrace, Metrics: traceMetrics,
		Evidence: "The trace stops within its last cell",
	},
	{
		Code: finding.NULBytes, Effect: SpoilsTrace, Metrics: traceMetrics,
		Evidence: "The trace holds NUL bytes, as concurrent appends on NFS leave",
	},
	{
		Code: finding.TraceShort, Find: findShortTrace, Effect: SpoilsTrace, Metrics: traceMetrics,
		Evidence: "The trace has fewer GETs than the recorded `get_count`",
	},
	{
		Code: finding.TraceStale, Effect: DoubtsDerived, Metrics: traceMetrics,
		Evidence: "The trace ends a day before the run's `created_at`",
	},
	{
		Code: finding.TTFTZero, Find: findZeroTTFT, Effect: DropsZeros, Metrics: ttfts,
		Evidence: "A TTFT is recorded as 0",
	},
	{
		Code: finding.TTFTUnit, Find: findTTFTUnit,
		Evidence: "A TTFT is 100 times the span of the port counters",
	},
	{
		Code: finding.TTFTBelowTransfer, Find: findTTFTBelowTransfer,
		Evidence: "The mean TTFT is shorter than the mean transfer",
	},
	{
		Code: finding.OutOfOrder, Find: findOutOfOrder,
		Evidence: "Percentiles, TTFT and end-to-end time, union and window, or match and input are out of order, or a percentile is impossibly far above the mean",
	},
	{
		Code: finding.TTFTIsE2E, Find: findTTFTIsE2E,
		Evidence: "With 16 or more output tokens, each took under 0.1 ms",
	},
	{
		Code: finding.BaselineHit, Find: findBaselineHit, Metrics: []MetricID{TTFTMeanS},
		Evidence: "A 0% case matched tokens, or its engine hit over 5%",
	},
	{
		Code: finding.LabelAsMeasured, Find: findLabelAsMeasured,
		Evidence: "A bandwidth is exactly the label's rate, without its payload or time",
	},
	{
		Code: finding.AboveLink, Find: findAboveLink,
		Evidence: "A bandwidth is over 1.2 times the label's rate",
	},
	{
		Code: finding.NotOverLink, Find: findNotOverLink, Metrics: []MetricID{PayloadBytes},
		Evidence: "The payload is over 1.5 times what the receiver's ports took in",
	},
	{
		Code:     finding.RecordsDisagree,
		Evidence: "Two files differ by more than rounding and 0.1%, or at all in a count",
	},
	{
		Code:     finding.MetricMismatch,
		Evidence: "A recorded and a derived value differ in the same way",
	},
	{
		Code: finding.MetricMismatch, Subjects: []MetricID{GetCount, PayloadBytes}, Effect: DoubtsDerived, Metrics: getTotals,
		Evidence: "The trace's GETs do not add up to the recorded count or payload",
	},
}

func metricsWhere(wanted func(Metric) bool) []MetricID {
	var ids []MetricID
	for _, m := range AllMetrics() {
		if wanted(m) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// PortEvidence is what a case's NPU port counters say.
type PortEvidence struct {
	// SpanS is the time from their first sample to their last.
	SpanS null.Float
	// ReceivedBytes is what the receiver's ports took in. It is null unless they were sampled throughout the GETs.
	ReceivedBytes null.Float
}

// TraceIsShort reports whether the trace has fewer GETs, failed ones included, than the lab says succeeded.
func (e Evidence) TraceIsShort() bool {
	return e.Transfers.Valid && float64(e.Transfers.V) < e.stated(GetCount).V
}

func findShortTrace(_ *Case, e Evidence) []finding.Finding {
	if !e.TraceIsShort() {
		return nil
	}
	return []finding.Finding{finding.TraceShort.In("kv_tasks.csv").With("traced", e.Transfers.V).With("recorded", count(e.stated(GetCount)))}
}

func isZero(r Reading) bool { return r.Value == 0 }

func findZeroTTFT(_ *Case, e Evidence) []finding.Finding {
	for _, id := range ttfts {
		_, corrected := e.Corrected[id]
		if i := slices.IndexFunc(e.Recorded[id], isZero); i >= 0 && !corrected {
			return []finding.Finding{finding.TTFTZero.In(e.Recorded[id][i].File)}
		}
	}
	if _, corrected := e.Corrected[TTFTMeanS]; e.OnlyZeroTTFTs && !corrected {
		return []finding.Finding{finding.TTFTZero.In("")}
	}
	return nil
}

// findTTFTUnit suspects the end-to-end latency only together with a TTFT, since a long answer may outlast the counters.
func findTTFTUnit(c *Case, e Evidence) (findings []finding.Finding) {
	span := e.Ports.SpanS
	for _, id := range append(slices.Clip(ttfts), E2EMeanS) {
		if span.V > 0 && c.Metrics[id] > ttftMargin*span.V && (id != E2EMeanS || len(findings) > 0) {
			findings = append(findings, finding.TTFTUnit.About(string(id)).With("value", rounded(c.Metrics[id])).With("span", rounded(span.V)))
		}
	}
	return findings
}

func findTTFTBelowTransfer(c *Case, e Evidence) []finding.Finding {
	if transferOverTTFT(c.Metrics, e.ServedRequests).V <= wholeShare {
		return nil
	}
	f := finding.TTFTBelowTransfer.About(string(TTFTMeanS))
	return []finding.Finding{f.With("ttft", rounded(c.Metrics[TTFTMeanS])).With("transfer", rounded(c.Metrics[TransferMeanS]))}
}

// orders lists the metrics that cannot be above so many times another. The last three are Markov's inequality,
// which catches percentiles that are left in the wrong unit when the mean is corrected.
var orders = []struct {
	low   MetricID
	times float64
	high  MetricID
}{
	{TTFTMedianS, 1, TTFTP95S}, {TTFTMedianS, 1, TTFTP99S}, {TTFTP95S, 1, TTFTP99S},
	{TTFTMeanS, 1, E2EMeanS}, {GetActiveUnionS, 1, GetWindowS},
	{MatchedTokensMin, 1, MatchedTokensMax}, {ActualHitPctMin, 1, ActualHitPctMax},
	{TTFTMedianS, 2, TTFTMeanS}, {TTFTP95S, 20, TTFTMeanS}, {TTFTP99S, 100, TTFTMeanS},
}

func findOutOfOrder(c *Case, e Evidence) (findings []finding.Finding) {
	rounding := func(id MetricID) float64 {
		if c.Provenance[id] != Recorded {
			return 0
		}
		return e.Recorded[id][0].Rounding
	}
	check := func(low MetricID, times float64, high string, limit null.Float) {
		metric, _ := LookupMetric(low)
		slack := rounding(low) + float64(times*rounding(MetricID(high)))
		if most := float64(times * limit.V); limit.Valid && c.Metrics[low] > most && differ(metric, c.Metrics[low], most, slack) {
			findings = append(findings, finding.OutOfOrder.About(string(low)).
				With("value", shown(metric, c.Metrics[low])).With("against", high).With("limit", shown(metric, limit.V)))
		}
	}
	// A recorded value that can be measured too has been set against its own measurement, which says more.
	measuredToo := func(recorded, other MetricID) bool {
		metric, _ := LookupMetric(recorded)
		return c.Provenance[recorded] == Recorded && c.Provenance[other] == Derived && e.Measure(metric, c.Plan).Valid
	}
	for _, o := range orders {
		if !measuredToo(o.low, o.high) && !measuredToo(o.high, o.low) {
			check(o.low, o.times, string(o.high), c.Metrics.Get(o.high))
		}
	}
	for _, id := range []MetricID{MatchedTokensMin, MatchedTokensMax} {
		check(id, 1, "input_tokens", null.AsFloat(c.Plan.InputTokens))
	}
	return findings
}

func findTTFTIsE2E(c *Case, _ Evidence) []finding.Finding {
	ttft, e2e, tokens := c.Metrics.Get(TTFTMeanS), c.Metrics.Get(E2EMeanS), c.Plan.OutputTokens.V
	if !ttft.Valid || !e2e.Valid || tokens < manyTokens || math.Abs(e2e.V-ttft.V) >= fastestTokenS*float64(tokens-1) {
		return nil
	}
	return []finding.Finding{finding.TTFTIsE2E.About(string(TTFTMeanS)).With("value", rounded(ttft.V)).With("tokens", tokens)}
}

func findBaselineHit(c *Case, e Evidence) []finding.Finding {
	matched := max(c.Metrics[MatchedTokensMin], c.Metrics[MatchedTokensMax], c.Metrics[ActualHitPctMin], c.Metrics[ActualHitPctMax]) > 0
	if !c.Metrics.Get(NominalHitPct).Is(0) || !matched && e.EngineHitShare.V <= strayHitShare {
		return nil
	}
	return []finding.Finding{finding.BaselineHit.About(string(TTFTMeanS))}
}

func findLabelAsMeasured(c *Case, _ Evidence) (findings []finding.Finding) {
	link := DeclaredRate(c.Network.Label.V)
	for _, id := range bandwidths {
		metric, _ := LookupMetric(id)
		unfounded := slices.ContainsFunc(metric.Inputs, func(input MetricID) bool { return !c.Metrics.Get(input).Valid })
		if link.Valid && c.Metrics.Get(id) == link && unfounded {
			findings = append(findings, finding.LabelAsMeasured.About(string(id)).With("link", rounded(link.V)))
		}
	}
	return findings
}

func findAboveLink(c *Case, _ Evidence) (findings []finding.Finding) {
	link := DeclaredRate(c.Network.Label.V)
	for _, id := range bandwidths {
		if link.Valid && c.Metrics[id] > linkMargin*link.V {
			findings = append(findings, finding.AboveLink.About(string(id)).With("value", rounded(c.Metrics[id])).With("link", rounded(link.V)))
		}
	}
	return findings
}

func findNotOverLink(c *Case, e Evidence) []finding.Finding {
	payload, received := c.Metrics[PayloadBytes], e.Ports.ReceivedBytes
	if !received.Valid || payload <= portMargin*received.V {
		return nil
	}
	return []finding.Finding{finding.NotOverLink.About(string(PayloadBytes)).With("payload", int64(payload)).With("received", int64(received.V))}
}

// rounded writes a number with at most four significant digits, and no exponent.
func rounded(v float64) string {
	return strconv.FormatFloat(Significant(v, 4), 'f', -1, 64)
}

var rateLabel = regexp.MustCompile(`^(\d{1,4}(?:\.\d+)?) ?[Gg](?:E|bE|bps|bit/s)?$`)

// DeclaredRate reads a network's label, such as "100G", as Gbit/s. Any other label gives no rate.
func DeclaredRate(label string) null.Float {
	match := rateLabel.FindStringSubmatch(label)
	if match == nil {
		return null.Float{}
	}
	rate, _ := strconv.ParseFloat(match[1], 64)
	return null.Float{V: rate, Valid: rate > 0}
}
