package analysis

import (
	"math"
	"slices"
	"sync"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Verdict says whether a difference is a change.
type Verdict string

// The verdicts.
const (
	Better Verdict = "better"
	Worse  Verdict = "worse"
	// Same is a small difference within noise.
	Same Verdict = "same"
	// Unknown is for unlike cases, too few repeats, too much noise, and a value that is missing or in doubt.
	Unknown Verdict = "unknown"
)

// LargestSame is the largest relative difference that is called [Same], however wide the band.
const LargestSame = 0.10

// IsChange reports whether the difference is beyond noise.
func (v Verdict) IsChange() bool { return v == Better || v == Worse }

// JudgedMetrics returns the metrics that get verdicts, in the order of display.
var JudgedMetrics = sync.OnceValue(func() []catalog.Metric { return catalog.ShownIn(catalog.PairTable) })

// Judgement is one metric of a pair.
type Judgement struct {
	Metric catalog.MetricID
	// Ratio is After ÷ Before. Band is null unless the cases are alike, both values are sure, and the noise is known.
	Before, After, Ratio, Band null.Float
	Verdict                    Verdict
	// MayBeWorse says that the verdict is unknown, although the value moved to the bad side by more than [LargestSame].
	MayBeWorse bool
	// Duplicate says that this active bandwidth equals the effective one on both sides. It is neither shown nor counted.
	Duplicate bool
}

// TooNoisy reports whether only the width of the band prevents a verdict.
func (j Judgement) TooNoisy() bool { return j.Band.Valid && j.Verdict == Unknown }

// Pair is two cases of one cell, with B judged against A.
type Pair struct {
	A, B *Case
	// Judgements holds each judged metric that at least one of the two has.
	Judgements []Judgement
}

// judge sets b against a, with b's bands made so many times as wide. assets/js/pairs.js applies the bands in the same way.
func judge(a, b *Case, widening float64) Pair {
	pair := Pair{A: a, B: b}
	alike := a.SetupID == b.SetupID && SameLoad(*a, *b)
	for _, m := range JudgedMetrics() {
		j := Judgement{Metric: m.ID, Before: a.Metrics.Get(m.ID), After: b.Metrics.Get(m.ID), Verdict: Unknown}
		if !j.Before.Valid && !j.After.Valid {
			continue
		}
		j.Ratio = catalog.Ratio(j.After, j.Before)
		j.Duplicate = m.ID == catalog.GetActiveGbps && OneBandwidth(a.Metrics) && OneBandwidth(b.Metrics)
		if band, known := b.Bands[m.ID]; known && alike && j.Ratio.Valid && !a.Doubts.Has(m.ID) {
			j.Band = null.Of(band * widening)
		}
		beyond, large := math.Abs(math.Log(j.Ratio.V)) > j.Band.V, j.Ratio.V > 1+LargestSame || j.Ratio.V < 1-LargestSame
		gained := (j.Ratio.V > 1) == (m.Better == catalog.Higher)
		switch {
		case !j.Band.Valid || large && !beyond:
			j.MayBeWorse = j.Ratio.Valid && large && !gained
		case !beyond:
			j.Verdict = Same
		case gained:
			j.Verdict = Better
		default:
			j.Verdict = Worse
		}
		pair.Judgements = append(pair.Judgements, j)
	}
	return pair
}

// Counted returns the judgements that are shown and counted.
func (p Pair) Counted() []Judgement {
	return slices.DeleteFunc(slices.Clone(p.Judgements), func(j Judgement) bool { return j.Duplicate })
}

// Differences returns the conditions in which the pair's cases are known to differ.
func (p Pair) Differences() []catalog.Difference {
	differences, _ := catalog.Liken(p.A.Conditions(), p.B.Conditions())
	return differences
}

// CountVerdicts counts the pairs' values by their verdicts.
func CountVerdicts(pairs []Pair) map[Verdict]int {
	counts := map[Verdict]int{}
	for _, p := range pairs {
		for _, j := range p.Counted() {
			counts[j.Verdict]++
		}
	}
	return counts
}
