package catalog

import (
	"encoding/json"
	"maps"
	"slices"

	"mkcatalog/generator/internal/finding"
)

// Doubts holds, for each published value that the case's own evidence contradicts, the codes of the warnings that say why.
type Doubts map[MetricID][]finding.Code

// Has reports whether any of the metrics is doubted.
func (d Doubts) Has(ids ...MetricID) bool {
	return slices.ContainsFunc(ids, func(id MetricID) bool { return len(d[id]) > 0 })
}

// IDs returns the doubted metrics, in the order of [AllMetrics].
func (d Doubts) IDs() []MetricID {
	return metricsWhere(func(m Metric) bool { return d.Has(m.ID) })
}

// MarshalJSON writes {} for no doubts, as a record of an earlier release has.
func (d Doubts) MarshalJSON() ([]byte, error) {
	if d == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[MetricID][]finding.Code(d))
}

// Effect says what a cross-check does to its metrics, and to those that are computed from them.
type Effect int

// The effects. None touches a metric that has been corrected.
const (
	// DoubtsValue publishes the values, and doubts them.
	DoubtsValue Effect = iota
	// DoubtsDerived does that only for values that were derived, and not recorded.
	DoubtsDerived
	// SpoilsTrace derives no value from the trace, and doubts the recorded ones.
	SpoilsTrace
	// DropsZeros treats a recorded 0 as missing.
	DropsZeros
	// Mended leaves the values right: the reader has undone the fault.
	Mended
)

// faultsInEvidence runs the cross-checks that must be known before any value is chosen.
// It returns the evidence without what they spoil, and their findings.
func faultsInEvidence(c *Case, e Evidence) (sound Evidence, findings []finding.Finding) {
	sound = e
	sound.Measured, sound.Recorded = maps.Clone(e.Measured), maps.Clone(e.Recorded)
	for _, check := range CrossChecks {
		if !check.precedesValues() {
			continue
		}
		if check.Find != nil {
			findings = append(findings, check.Find(c, e)...)
		}
		if !slices.ContainsFunc(slices.Concat(findings, e.Faults), check.matches) {
			continue
		}
		for _, id := range check.Metrics {
			if check.Effect == SpoilsTrace {
				delete(sound.Measured, id)
			} else {
				sound.Recorded[id] = slices.DeleteFunc(slices.Clone(e.Recorded[id]), isZero)
			}
		}
	}
	return sound, findings
}

// setDoubts runs the other cross-checks on the chosen values, and returns their findings.
// It doubts what those, and the findings that are known already, put in doubt.
func setDoubts(c *Case, e Evidence, known []finding.Finding) (findings []finding.Finding) {
	c.Doubts = Doubts{}
	for _, check := range CrossChecks {
		for _, f := range slices.Concat(e.Faults, known) {
			if check.matches(f) {
				check.doubt(c, f)
			}
		}
		if check.Find == nil || check.precedesValues() {
			continue
		}
		for _, f := range check.Find(c, e) {
			if check.doubt(c, f) { // otherwise a correction has settled it
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// CanDoubt reports whether the check may leave a value doubted. The others only mend it or take it away.
func (check CrossCheck) CanDoubt() bool { return check.Effect != DropsZeros && check.Effect != Mended }

func (check CrossCheck) precedesValues() bool {
	return check.Effect == SpoilsTrace || check.Effect == DropsZeros
}

func (check CrossCheck) matches(f finding.Finding) bool {
	return f.Code == check.Code && (check.Subjects == nil || slices.Contains(check.Subjects, MetricID(f.Subject)))
}

// doubt puts the check's metrics in doubt, and with them each metric that rests on one. It reports whether there were any.
func (check CrossCheck) doubt(c *Case, f finding.Finding) (doubted bool) {
	if !check.CanDoubt() {
		return false
	}
	listed := check.Metrics
	if listed == nil {
		listed = []MetricID{MetricID(f.Subject), MetricID(f.Args["against"])}
	}
	affected := map[MetricID]bool{}
	for _, m := range MetricTable {
		reached := slices.Contains(listed, m.ID) || slices.ContainsFunc(m.Inputs, func(id MetricID) bool { return affected[id] })
		// What puts the mean TTFT in doubt does the same to the list behind it.
		usesTTFTs := m.Summarises == RequestTTFT || m.ID == OtherGetsMeanS && c.Metrics[m.ID] > 0
		reached = reached || usesTTFTs && affected[TTFTMeanS]
		provenance := c.Provenance[m.ID]
		affected[m.ID] = reached && provenance != Corrected && (check.Effect != DoubtsDerived || provenance == Derived)
		if affected[m.ID] && c.Metrics.Get(m.ID).Valid {
			if !slices.Contains(c.Doubts[m.ID], f.Code) {
				c.Doubts[m.ID] = append(c.Doubts[m.ID], f.Code)
			}
			doubted = true
		}
	}
	return doubted
}
