package timeline

import (
	"cmp"
	"math"

	"mkcatalog/generator/internal/sample"
)

const (
	// counterTolerance is the share of a counter's total by which mirrors may differ, beyond one sample's growth.
	counterTolerance = 0.01
	// gaugeTolerance is the share by which the means of mirrors' gauges may differ.
	gaugeTolerance = 0.05
)

// mirrors guesses whether two endpoints report the same engines. Counters decide; gauges only if none moved.
func (e *endpoint) mirrors(other *endpoint) bool {
	if e.host == "" || e.host != other.host {
		return false
	}
	var counters, gauges verdict
	for m := range sample.MetricCount {
		if !eachPair(e.tracks[m], other.tracks[m], func(a, b *engineTrack) {
			if m.IsCounter() {
				counters = max(counters, compareCounters(a.steps, b.steps))
			} else {
				gauges = max(gauges, compareGauges(a.steps, b.steps))
			}
		}) || counters == different {
			return false
		}
	}
	return cmp.Or(counters, gauges) == alike
}

// eachPair visits the tracks that have the same labels, and reports whether all but idle ones have a partner.
// Both lists are in order of labels.
func eachPair(a, b []*engineTrack, visit func(a, b *engineTrack)) bool {
	for len(a) > 0 || len(b) > 0 {
		if len(a) == 0 || len(b) > 0 && b[0].labels < a[0].labels {
			a, b = b, a
		}
		if len(b) > 0 && a[0].labels == b[0].labels {
			visit(a[0], b[0])
			b = b[1:]
		} else if !a[0].idle {
			return false
		}
		a = a[1:]
	}
	return true
}

// verdict is what a pair of tracks says of their endpoints. A greater verdict overrules a lesser.
type verdict uint8

const (
	noEvidence verdict = iota
	alike
	different
)

func verdictOn(size, difference, allowed float64) verdict {
	switch {
	case size == 0:
		return noEvidence
	case difference > allowed:
		return different
	}
	return alike
}

// compareCounters follows the running totals of two rates while both are observed.
func compareCounters(a, b []step) verdict {
	var totalA, totalB, worst, atEdge float64
	reached := int64(sample.NoTime)
	eachOverlap(a, b, func(i, j int, both sample.Interval) {
		// Mirrors are scraped at different instants, so a burst reaches one of them a sample sooner.
		// One at the start of an observed stretch may never reach the other.
		nearby := max(growthNear(a, i), growthNear(b, j))
		if both.Start > reached {
			atEdge = max(atEdge, nearby)
		}
		reached = both.End
		totalA += step{both, a[i].value}.amount()
		totalB += step{both, b[j].value}.amount()
		worst = max(worst, math.Abs(totalA-totalB)-max(nearby, atEdge))
	})
	total := max(totalA, totalB)
	return verdictOn(total, worst, total*counterTolerance)
}

// growthNear returns the greatest growth of step i and its neighbours.
func growthNear(steps []step, i int) (most float64) {
	for _, s := range steps[max(i-1, 0):min(i+2, len(steps))] {
		most = max(most, s.amount())
	}
	return most
}

// compareGauges compares the means of two gauges while both are observed.
func compareGauges(a, b []step) verdict {
	var areaA, areaB float64
	eachOverlap(a, b, func(i, j int, both sample.Interval) {
		areaA += step{both, a[i].value}.amount()
		areaB += step{both, b[j].value}.amount()
	})
	area := max(areaA, areaB)
	return verdictOn(area, math.Abs(areaA-areaB), area*gaugeTolerance)
}

// eachOverlap visits, in order, the times at which a step of a and a step of b both hold.
func eachOverlap(a, b []step, visit func(i, j int, both sample.Interval)) {
	for i, j := 0, 0; i < len(a) && j < len(b); {
		if both := a[i].Clip(b[j].Interval); both.Start < both.End {
			visit(i, j, both)
		}
		if a[i].End < b[j].End {
			i++
		} else {
			j++
		}
	}
}
