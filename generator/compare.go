package generator

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/pipeline"
)

// Comparison is one run judged against another, as the site's compare page shows it.
type Comparison struct {
	// Differences holds the conditions that differ between the runs, or within any pair.
	Differences []ConditionDifference `json:"differences"`
	// Unrecorded names the conditions that may differ too, because one side does not record them.
	Unrecorded []string `json:"unrecorded"`
	// SameSetup is false for runs that were measured on different things. Their pairs have ratios, and no verdicts.
	SameSetup bool `json:"same_setup"`
	// NotAccepted holds the ids of those of the two runs that finalize does not accept.
	NotAccepted []string `json:"not_accepted"`
	// Failed holds the cases of A that B ran too, and that failed there, as "<run_id>/<case_id>" in B.
	Failed []string `json:"failed"`
	// Noise has an entry for each metric that is judged, in the order of display.
	Noise []MetricNoise  `json:"noise"`
	Pairs []ComparedPair `json:"pairs"`
	// Unmatched holds the cases of either run that are in no pair, as "<run_id>/<case_id>".
	Unmatched []string `json:"unmatched"`
}

// ConditionDifference is a condition with its two values. A factor is named "factors.<name>", and is nil where a run has none.
type ConditionDifference struct {
	Condition string  `json:"condition"`
	A         *string `json:"a"`
	B         *string `json:"b"`
}

// MetricNoise is how much a metric varies between like measurements, pooled over all cells without run B.
type MetricNoise struct {
	Metric string `json:"metric"`
	// SD is the relative standard deviation, and Band the widest of the pairs' bands.
	SD   *float64 `json:"sd"`
	Band *float64 `json:"band"`
	// Degrees counts the degrees of freedom. While RepeatsNeeded more are lacking, SD and Band are nil.
	Degrees       int `json:"degrees"`
	RepeatsNeeded int `json:"repeats_needed"`
}

// ComparedPair is two cases of the same size, concurrency and prefix share.
type ComparedPair struct {
	// A and B are "<run_id>/<case_id>".
	A string `json:"a"`
	B string `json:"b"`
	// Metrics holds, by id, each judged metric that at least one of the two has.
	Metrics map[string]MetricChange `json:"metrics"`
}

// MetricChange is one metric of a pair.
type MetricChange struct {
	A *float64 `json:"a"`
	B *float64 `json:"b"`
	// Ratio is B ÷ A.
	Ratio *float64 `json:"ratio"`
	// Verdict is "better", "worse", "same" for a small difference within noise, or "unknown".
	Verdict string `json:"verdict"`
	// Band is the largest |ln(ratio)| that the cell's noise explains, and nil where the pair cannot be judged.
	// A verdict of "unknown" that has a band means that the cell is too noisy.
	Band *float64 `json:"band"`
	// MayBeWorse says that the verdict is "unknown", although the value moved to the bad side by over 10%.
	MayBeWorse bool `json:"may_be_worse"`
	// Duplicate marks an active bandwidth that equals the effective one on both sides. Do not count it again.
	Duplicate bool `json:"duplicate"`
	// Doubted and Corrected say so of either value. A doubted value gets no verdict.
	Doubted   bool `json:"doubted"`
	Corrected bool `json:"corrected"`
}

// Compare judges run b against run a, from the catalog of the built site in the folder site.
func Compare(site, a, b string) (Comparison, error) {
	c, _, err := pipeline.PublishedRuns(site, a, b)
	if err != nil {
		return Comparison{}, err
	}
	all := analysis.Conclude(c)
	runA, runB := all.Run(a), all.Run(b)
	judged := analysis.Compare(runA, runB)
	result := Comparison{Unrecorded: judged.Unrecorded, SameSetup: judged.SameSetup, Failed: judged.Failed, Unmatched: judged.Unmatched}
	for _, run := range []*analysis.Run{runA, runB} {
		if run.Record.Accepted.Is(false) {
			result.NotAccepted = append(result.NotAccepted, run.Record.RunID)
		}
	}
	for _, d := range judged.Differences {
		result.Differences = append(result.Differences, ConditionDifference{d.Condition, orNil(d.A), orNil(d.B)})
	}
	widest := map[catalog.MetricID]float64{}
	for _, p := range judged.Pairs {
		pair := ComparedPair{A: p.A.Ref(), B: p.B.Ref(), Metrics: map[string]MetricChange{}}
		for _, j := range p.Judgements {
			widest[j.Metric] = max(widest[j.Metric], j.Band.V)
			pair.Metrics[string(j.Metric)] = MetricChange{
				A: orNil(j.Before), B: orNil(j.After), Ratio: orNil(j.Ratio), Verdict: string(j.Verdict),
				Band: orNil(j.Band), MayBeWorse: j.MayBeWorse, Duplicate: j.Duplicate,
				Doubted:   p.A.Doubts.Has(j.Metric) || p.B.Doubts.Has(j.Metric),
				Corrected: slices.Contains(p.A.Corrected, j.Metric) || slices.Contains(p.B.Corrected, j.Metric),
			}
		}
		result.Pairs = append(result.Pairs, pair)
	}
	for _, m := range analysis.JudgedMetrics() {
		noise := runB.Noise[m.ID]
		needed := max(0, analysis.MinDegrees-noise.Degrees)
		result.Noise = append(result.Noise, MetricNoise{
			Metric: string(m.ID), SD: orNil(null.Float{V: noise.SD, Valid: needed == 0}),
			Band: orNil(null.Float{V: widest[m.ID], Valid: widest[m.ID] > 0}), Degrees: noise.Degrees, RepeatsNeeded: needed,
		})
	}
	return result, nil
}

func orNil[T comparable](v null.Value[T]) *T {
	if !v.Valid {
		return nil
	}
	return &v.V
}
