package generator

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/pipeline"
)

// Comparison is one run judged against another, as the site's compare page shows it.
type Comparison struct {
	// Differences holds the conditions that differ between the runs, or within any pair.
	Differences []ConditionDifference `json:"differences"`
	// Unrecorded names the conditions that may differ too, because one side does not record them.
	Unrecorded []string `json:"unrecorded"`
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

// MetricNoise is how much a metric varies between like measurements, estimated without run B.
type MetricNoise struct {
	Metric string `json:"metric"`
	// SD is the relative standard deviation, and Band the largest |ln(ratio)| that it explains.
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
	// Verdict is "better", "worse", "same" for a difference within noise, or "unknown".
	Verdict string `json:"verdict"`
	// Doubted and Corrected say so of either value. A doubted value gets no verdict.
	Doubted   bool `json:"doubted"`
	Corrected bool `json:"corrected"`
}

// Compare judges run b against run a, from the catalog of the built site in the folder site.
func Compare(site, a, b string) (Comparison, error) {
	c, runs, err := pipeline.PublishedRuns(site, a, b)
	if err != nil {
		return Comparison{}, err
	}
	judged := analysis.NewRepeats(c).CompareRuns(runs[0], runs[1])
	differences, unrecorded := analysis.ConditionsOf(runs[0], runs[1], judged.Pairs)
	result := Comparison{Unrecorded: unrecorded, Unmatched: judged.Unmatched(runs...)}
	for _, d := range differences {
		result.Differences = append(result.Differences, ConditionDifference{d.Condition, orNil(d.A), orNil(d.B)})
	}
	for _, m := range judged.Metrics {
		noise, band := judged.Noise[m.ID], judged.Bands[m.ID]
		result.Noise = append(result.Noise, MetricNoise{
			Metric: string(m.ID), SD: orNil(null.Float{V: noise.SD, Valid: band.Valid}), Band: orNil(band),
			Degrees: noise.Degrees, RepeatsNeeded: max(0, analysis.MinDegrees-noise.Degrees),
		})
	}
	for _, p := range judged.Pairs {
		result.Pairs = append(result.Pairs, comparedPair(p))
	}
	return result, nil
}

func comparedPair(p analysis.Pair) ComparedPair {
	pair := ComparedPair{A: p.A.Ref(), B: p.B.Ref(), Metrics: map[string]MetricChange{}}
	for id, c := range p.Changes {
		pair.Metrics[string(id)] = MetricChange{
			A: orNil(c.A), B: orNil(c.B), Ratio: orNil(c.Ratio), Verdict: string(c.Verdict),
			Doubted:   p.A.Doubts.Has(id) || p.B.Doubts.Has(id),
			Corrected: slices.Contains(p.A.Corrected, id) || slices.Contains(p.B.Corrected, id),
		}
	}
	return pair
}

func orNil[T comparable](v null.Value[T]) *T {
	if !v.Valid {
		return nil
	}
	return &v.V
}
