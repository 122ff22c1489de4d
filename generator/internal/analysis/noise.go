package analysis

import (
	"math"
	"sync"

	"github.com/aclements/go-moremath/stats"

	"mkcatalog/generator/internal/catalog"
)

// The constants of a band. The seeded simulations in the tests show what they achieve.
const (
	// MinDegrees is the fewest degrees of freedom from which noise is estimated.
	MinDegrees = 3
	// falseAlarms is the chance of a false verdict that all judged values of a run share.
	falseAlarms = 0.03
	// minBand and minTypical keep values that were rounded, and so agree exactly, from making the last digit a change.
	minBand, minTypical = 0.01, 0.001
	// medianToSD turns the median size of a normal variable into its standard deviation.
	medianToSD = 1.48
	// A gap over stepFactor times the usual one is a step or an outlier, and no noise.
	stepFactor = 6
	// mostBorrowed is the weight of the other cells' noise, in degrees of freedom.
	mostBorrowed = 6
)

// Noise is how much one metric varies between like measurements.
type Noise struct {
	// SD is the standard deviation of the logarithms, which for small values is the relative one: 0.02 is 2%.
	SD      float64 `json:"sd"`
	Degrees int     `json:"degrees"`
}

// setBands estimates the noise once without each run, whose own regression would otherwise pass for noise.
// That gives the run its pooled noise, and its cases their bands.
func setBands(runs []*Run) {
	series, judged := repeatSeries(runs), make([]int, len(runs))
	for i, run := range runs {
		run.Noise, judged[i] = map[catalog.MetricID]Noise{}, countJudged(run.Cases)
	}
	for _, m := range JudgedMetrics() {
		gaps := measureGaps(series, m.ID)
		for i, run := range runs {
			all, byCell := gaps.without(run.Record.RunID)
			typical := max(medianToSD*all.median(), minTypical)
			pool := all.upTo(stepFactor * typical)
			run.Noise[m.ID] = pool.noise()
			for j := range run.Cases {
				c := &run.Cases[j]
				if !c.IsComparable() || !c.Trusted(m.ID).Valid {
					continue
				}
				if noise := cellNoise(byCell(loadedCellOf(*c)), pool, typical); noise.Degrees >= MinDegrees {
					if c.Bands == nil {
						c.Bands = map[catalog.MetricID]float64{}
					}
					c.Bands[m.ID] = noise.band(judged[i])
				}
			}
		}
	}
}

// countJudged counts the values of a run that can get a verdict.
func countJudged(cases []Case) int {
	n := 0
	for _, m := range JudgedMetrics() {
		for _, c := range cases {
			if c.IsComparable() && c.Trusted(m.ID).Valid && (m.ID != catalog.GetActiveGbps || !OneBandwidth(c.Metrics)) {
				n++
			}
		}
	}
	return n
}

// cellNoise lets a cell with few repeats borrow from the pool. It is never less than the cell's own noise.
func cellNoise(cell gapSet, pool squares, typical float64) Noise {
	own := cell.upTo(stepFactor * max(typical, medianToSD*cell.lowerMedian()))
	borrowed := min(max(pool.n-own.n, 0), mostBorrowed)
	both := squares{own.n + borrowed, own.sum + float64(float64(borrowed)*pool.mean())}
	return Noise{max(both.noise().SD, own.noise().SD), both.n}
}

// band returns the largest |ln(b ÷ a)| that noise explains, in a run with so many judged values.
func (n Noise) band(judged int) float64 {
	// Both values of a pair are noisy. Four digits keep the pages' data small.
	return max(catalog.Significant(criticalT(n.Degrees, max(judged, 1))*n.SD*math.Sqrt2, 4), minBand)
}

// knownT caches criticalT, which the library finds by a slow search.
var knownT sync.Map

// criticalT gives each judged value an equal part of the chance of a false alarm, and each sign half of that (Bonferroni).
func criticalT(degrees, judged int) float64 {
	key := [2]int{degrees, judged}
	t, known := knownT.Load(key)
	if !known {
		t = sixDigits(stats.InvCDF(stats.TDist{V: float64(degrees)})(1 - falseAlarms/2/float64(judged)))
		knownT.Store(key, t)
	}
	return t.(float64)
}

// sixDigits drops the last bits, in which processors' logarithms differ, so that all publish the same.
func sixDigits(v float64) float64 { return catalog.Significant(v, 6) }
