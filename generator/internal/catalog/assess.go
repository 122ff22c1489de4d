package catalog

import (
	"math"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Evidence is what a case's files say, before any of it is weighed.
type Evidence struct {
	// Recorded holds every place where the lab wrote a metric down, the preferred first.
	Recorded map[MetricID][]Reading
	// Measured holds what the trace, the per-request values and the case's id work out to.
	Measured Metrics
	// Corrected holds the values of a `correct:` entry. A null one takes a wrong value away.
	Corrected map[MetricID]null.Float
	// Transfers counts the trace's GETs, failed ones too.
	Transfers null.Int
	// Results holds the checks that one file settles alone. For the others,
	// it says why the file that they need gave nothing.
	Results map[CheckID]Result
	Waivers map[CheckID]string
}

// Reading is a recorded value.
type Reading struct {
	Value float64
	// Rounding is how far the true value may lie from the digits written.
	Rounding float64
	File     string
}

// Assess fills in the metrics and checks of a case whose plan is set, and returns what it noticed.
func Assess(c *Case, e Evidence) []finding.Finding {
	c.Metrics, c.Provenance = Metrics{}, map[MetricID]Provenance{}
	var findings []finding.Finding
	for _, metric := range MetricTable { // the table lists a formula's inputs before the formula
		findings = append(findings, settle(c, e, metric)...)
	}
	return append(findings, runChecks(c, e)...)
}

// settle chooses one metric's value: a correction, else the lab's record, else what can be derived.
func settle(c *Case, e Evidence, metric Metric) []finding.Finding {
	id := metric.ID
	derived, slack := derive(c, e, metric)
	value, provenance := derived, Derived
	var findings []finding.Finding
	switch readings := e.Recorded[id]; {
	case needsTransfers(id) && noTransfers(c, e):
		value = null.Float{} // old runners wrote 0 here
	case len(readings) > 0:
		value, provenance = null.Of(readings[0].Value), Recorded
		findings = crossCheck(metric, readings, derived, slack)
	case isTransferTotal(id) && e.Transfers.Is(0) && recordsTransfers(e):
		value = null.Float{} // the trace has lost the GETs, and its 0 would be a wrong number
	}
	if corrected, ok := e.Corrected[id]; ok {
		c.Correction.Replaced[id] = value
		c.Metrics.Set(id, corrected)
		c.Provenance[id] = Corrected
		return nil
	}
	if value.Valid {
		c.Metrics[id], c.Provenance[id] = value.V, provenance
	}
	return findings
}

// derive works a metric out without its own record. slack is the doubt that rounded inputs add.
func derive(c *Case, e Evidence, metric Metric) (value null.Float, slack float64) {
	if (metric.ID == TTFTMedianS || metric.ID == TTFTP99S) && c.Provenance[TTFTMeanS] == Corrected &&
		differ(metric, c.Metrics[TTFTMeanS], e.Measured[TTFTMeanS], 0) {
		return null.Float{}, 0 // the correction says that the per-request values are wrong
	}
	if len(metric.Inputs) == 0 {
		return e.Measured.Get(metric.ID), 0
	}
	corrected := slices.ContainsFunc(metric.Inputs, func(id MetricID) bool { return c.Provenance[id] == Corrected })
	if measured := evaluate(metric, e.Measured, c.Plan); measured.Valid && !corrected {
		return measured, 0
	}
	value = evaluate(metric, c.Metrics, c.Plan)
	for _, id := range metric.Inputs {
		if input, _ := LookupMetric(id); c.Provenance[id] == Recorded && !input.Unit.Whole() && value.Valid {
			slack += value.V * e.Recorded[id][0].Rounding / c.Metrics[id]
		}
	}
	return value, slack
}

func evaluate(metric Metric, m Metrics, plan Plan) null.Float {
	first := m.Get(metric.Inputs[0])
	if metric.Unit == Gbps {
		return bandwidth(first, m.Get(metric.Inputs[1]))
	}
	if !first.Valid || plan.InputTokens.V <= 0 {
		return null.Float{}
	}
	return null.Of(first.V / float64(plan.InputTokens.V) * 100)
}

func crossCheck(metric Metric, readings []Reading, derived null.Float, slack float64) []finding.Finding {
	var findings []finding.Finding
	used := readings[0]
	for _, other := range readings[1:] {
		if differ(metric, used.Value, other.Value, max(used.Rounding, other.Rounding)) {
			f := finding.RecordsDisagree.About(string(metric.ID)).
				With("used", shown(metric, used.Value)).With("used_in", used.File).With("other", shown(metric, other.Value))
			f.File = other.File
			findings = append(findings, f)
		}
	}
	// A case's id is only a label. It counts against a recorded prefix share only if that looks like a fraction.
	onlyALabel := metric.ID == NominalHitPct && differ(metric, used.Value*100, derived.V, 0)
	if derived.Valid && !onlyALabel && differ(metric, used.Value, derived.V, used.Rounding+slack) {
		f := finding.MetricMismatch.About(string(metric.ID)).
			With("recorded", shown(metric, used.Value)).With("derived", shown(metric, derived.V))
		f.File = used.File
		findings = append(findings, f)
	}
	return findings
}

// differ holds counts to be equal, and times and rates to within 0.1% or their rounding.
func differ(metric Metric, a, b, rounding float64) bool {
	if metric.Unit.Whole() {
		return a != b
	}
	gap := math.Abs(a - b)
	return gap > 0.001*max(a, b) && gap > rounding*(1+1e-9)
}

func shown(metric Metric, v float64) string {
	if metric.Unit.Whole() {
		return strconv.FormatFloat(v, 'f', 0, 64)
	}
	return strconv.FormatFloat(v, 'g', 7, 64)
}

func isTransferTotal(id MetricID) bool { return id == PayloadBytes || id == GetCount }

func needsTransfers(id MetricID) bool {
	return id == GetWindowS || id == EffectiveGbps || id == GetActiveUnionS || id == GetActiveGbps
}

// noTransfers reports whether the case is known to have had no GET at all.
func noTransfers(c *Case, e Evidence) bool {
	count, payload := c.Metrics.Get(GetCount), c.Metrics.Get(PayloadBytes)
	return (count.Valid || payload.Valid) && count.V == 0 && payload.V == 0 && e.Transfers.V == 0
}

func recordsTransfers(e Evidence) bool {
	return e.stated(GetCount).V > 0 || e.stated(PayloadBytes).V > 0 || e.stated(EffectiveGbps).V > 0
}

// stated returns the lab's own word on a metric.
func (e Evidence) stated(id MetricID) null.Float {
	if corrected, ok := e.Corrected[id]; ok {
		return corrected
	}
	if readings := e.Recorded[id]; len(readings) > 0 {
		return null.Of(readings[0].Value)
	}
	return null.Float{}
}

// MeasureTTFT adds the statistics of per-request TTFTs. Percentiles interpolate linearly, as NumPy's and vLLM's do.
func (m Metrics) MeasureTTFT(seconds []float64) {
	if len(seconds) == 0 {
		return
	}
	sorted := slices.Sorted(slices.Values(seconds))
	var sum float64
	for _, s := range sorted {
		sum += s
	}
	percentile := func(share float64) float64 {
		low, part := math.Modf(share * float64(len(sorted)-1))
		below, above := sorted[int(low)], sorted[min(int(low)+1, len(sorted)-1)]
		return below + float64((above-below)*part) // the conversion keeps arm64 from fusing, and so rounding differently
	}
	m[TTFTMeanS], m[TTFTMedianS], m[TTFTP99S] = sum/float64(len(sorted)), percentile(0.5), percentile(0.99)
}
