package catalog

import (
	"iter"
	"math"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Evidence is what a case's files say, before any value is chosen.
type Evidence struct {
	// Recorded holds every place where the lab wrote a metric down, the preferred first.
	Recorded map[MetricID][]Reading
	// Measured holds the metrics that the readers worked out from the trace, the list of errors and the case's id.
	Measured Metrics
	// AtLeast lists those of them that are only lower bounds.
	AtLeast []MetricID
	// PerRequest holds the values of the successful requests, sorted.
	PerRequest map[RequestValue][]float64
	// OnlyZeroTTFTs says that the requests' TTFTs are listed, and that none is above 0.
	OnlyZeroTTFTs bool
	// Corrected holds the values of a `correct:` entry. A null one takes a wrong value away.
	Corrected map[MetricID]null.Float
	// Transfers counts the trace's GETs, failed ones too.
	Transfers null.Int
	// Gets names the first of those, and FailedGets the first that failed, in case a check fails on them.
	Gets, FailedGets Culprits
	// ServedRequests counts the trace's requests. It is null if a GET failed.
	ServedRequests null.Float
	// Matches yields each traced request's id, if it may be published, and what its first lookup matched. It may be nil.
	Matches iter.Seq2[string, int64]
	// EngineHitShare is the share of the prompt tokens that the engines found in a cache.
	EngineHitShare null.Float
	// Faults holds what the readers found wrong with the task trace. They have reported it already.
	Faults []finding.Finding
	Ports  PortEvidence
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

// Agrees reports whether two records of a metric are the same, but for rounding.
func (r Reading) Agrees(other Reading, metric Metric) bool {
	return !differ(metric, r.Value, other.Value, max(r.Rounding, other.Rounding))
}

// Assess fills in the metrics, doubts and checks of a case whose plan is set, and returns what it noticed.
func Assess(c *Case, e Evidence) []finding.Finding {
	findings := chooseValues(c, e)
	if len(e.Corrected) > 0 {
		uncorrected, asRecorded := &Case{Plan: c.Plan}, e
		asRecorded.Corrected = nil
		chooseValues(uncorrected, asRecorded)
		c.Correction.RejectsTTFTs = e.CorrectionRejectsTTFTs()
		c.Correction.Emptied = metricsWhere(func(m Metric) bool {
			return uncorrected.Metrics.Get(m.ID).Valid && !c.Metrics.Get(m.ID).Valid && c.Provenance[m.ID] != Corrected
		})
	}
	findings = append(findings, setDoubts(c, e, findings)...)
	findings = append(findings, checkCorrectedShare(c)...)
	return append(findings, runChecks(c, e)...)
}

func chooseValues(c *Case, e Evidence) []finding.Finding {
	c.Metrics, c.Provenance, c.AtLeast = Metrics{}, map[MetricID]Provenance{}, nil
	sound, findings := faultsInEvidence(c, e)
	for _, metric := range MetricTable { // the table lists a metric's inputs before it
		findings = append(findings, chooseValue(c, sound, metric)...)
	}
	return findings
}

// chooseValue takes a correction, else the lab's record, else what can be derived.
func chooseValue(c *Case, e Evidence, metric Metric) []finding.Finding {
	id := metric.ID
	derived, slack := derive(c, e, metric)
	value, provenance := derived, Derived
	var findings []finding.Finding
	switch readings := e.Recorded[id]; {
	case metric.NeedsGets && noTransfers(c, e):
		value = null.Float{} // old runners wrote 0 here
	case len(readings) > 0:
		value, provenance = null.Of(readings[0].Value), Recorded
		findings = crossCheck(metric, readings, derived, slack)
	case (id == PayloadBytes || id == GetCount) && e.Transfers.Is(0) && max(e.stated(GetCount).V, e.stated(PayloadBytes).V, e.stated(EffectiveGbps).V) > 0:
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
		if provenance == Derived && slices.Contains(e.AtLeast, id) {
			c.AtLeast = append(c.AtLeast, id)
		}
	}
	return findings
}

// derive works a metric out without its own record. slack is the error that rounded inputs may add.
// Inputs that were all measured are preferred to the lab's records of them, unless one has been corrected.
func derive(c *Case, e Evidence, metric Metric) (value null.Float, slack float64) {
	if metric.Summarises == RequestTTFT && e.CorrectionRejectsTTFTs() {
		return null.Float{}, 0
	}
	corrected := slices.ContainsFunc(metric.Inputs, func(id MetricID) bool { return c.Provenance[id] == Corrected })
	if measured := e.Measure(metric, c.Plan); measured.Valid && !corrected || metric.Derive == nil {
		return measured, percentileLeeway(metric, e, measured.V)
	}
	value = metric.Derive(Inputs{Metrics: c.Metrics, Plan: c.Plan, PerRequest: e.PerRequest, ServedRequests: e.ServedRequests})
	for _, id := range metric.Inputs {
		if input, _ := LookupMetric(id); c.Provenance[id] == Recorded && !input.Unit.Whole() && value.Valid {
			slack += value.V * e.Recorded[id][0].Rounding / c.Metrics[id]
		}
	}
	return value, slack
}

// Measure returns a metric's value as the traces and the per-request values give it, using none of the lab's totals.
func (e Evidence) Measure(metric Metric, plan Plan) null.Float {
	if metric.Derive == nil {
		return e.Measured.Get(metric.ID)
	}
	return metric.Derive(Inputs{Metrics: e.Measured, Plan: plan, PerRequest: e.PerRequest})
}

// CorrectionRejectsTTFTs reports whether the mean TTFT was corrected to a value that the requests' TTFTs do not give.
func (e Evidence) CorrectionRejectsTTFTs() bool {
	metric, _ := LookupMetric(TTFTMeanS)
	mean, corrected := e.Corrected[TTFTMeanS]
	return corrected && len(e.PerRequest[RequestTTFT]) > 0 && differ(metric, mean.V, e.Measure(metric, Plan{}).V, 0)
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

// noTransfers reports whether the case is known to have had no GET at all.
func noTransfers(c *Case, e Evidence) bool {
	count, payload := c.Metrics.Get(GetCount), c.Metrics.Get(PayloadBytes)
	return (count.Valid || payload.Valid) && count.V == 0 && payload.V == 0 && e.Transfers.V == 0
}

// stated returns the value that the lab gave a metric, in a correction or else in its files.
func (e Evidence) stated(id MetricID) null.Float {
	if corrected, ok := e.Corrected[id]; ok {
		return corrected
	}
	return e.Record(id)
}

// Record returns the preferred record of a metric in the lab's files.
func (e Evidence) Record(id MetricID) null.Float {
	if readings := e.Recorded[id]; len(readings) > 0 {
		return null.Of(readings[0].Value)
	}
	return null.Float{}
}
