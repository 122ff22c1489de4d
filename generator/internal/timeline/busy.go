package timeline

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/sample"
)

// busy returns the share of each bucket that at least one of the intervals covers. It reorders them.
func (g Grid) busy(intervals []sample.Interval) []float64 {
	covered := make([]int64, g.Buckets)
	sample.EachUnion(intervals, func(v sample.Interval) {
		v = v.Since(g.Origin)
		for bucket := v.Start / g.Step; bucket*g.Step < v.End; bucket++ {
			covered[bucket] += v.Clip(sample.Interval{Start: bucket * g.Step, End: (bucket + 1) * g.Step}).Length()
		}
	})
	shares := make([]float64, g.Buckets)
	for i, length := range covered {
		shares[i] = float64(length) / float64(g.Step)
	}
	return shares
}

// measure sets Busy and Mostly.
func (l *Lane) measure(g Grid, tasks []*sample.Task) {
	l.Busy = g.busy(intervalsOf(tasks, func(*sample.Task) bool { return true }))
	l.Mostly = make([]sample.Op, g.Buckets)
	most := make([]float64, g.Buckets)
	for op := range sample.Ops {
		for i, share := range g.busy(intervalsOf(tasks, func(t *sample.Task) bool { return t.Op == op })) {
			if share > most[i] {
				most[i], l.Mostly[i] = share, op
			}
		}
	}
}

func intervalsOf(tasks []*sample.Task, wanted func(*sample.Task) bool) []sample.Interval {
	var intervals []sample.Interval
	for _, t := range tasks {
		if wanted(t) {
			intervals = append(intervals, t.Interval)
		}
	}
	return intervals
}

// notable returns the longest failed tasks and the longest others, in order of start.
// Failures take half of the places, or more if there are too few others.
func notable(tasks []placedTask) []placedTask {
	slices.SortStableFunc(tasks, func(a, b placedTask) int { return cmp.Compare(b.Duration(), a.Duration()) })
	var failed, others []placedTask
	for _, t := range tasks {
		if t.Failed && len(failed) < maxNotable {
			failed = append(failed, t)
		} else if !t.Failed && len(others) < maxNotable {
			others = append(others, t)
		}
	}
	failed = failed[:min(len(failed), max(maxNotable/2, maxNotable-len(others)))]
	kept := append(failed, others...)[:maxNotable]
	slices.SortFunc(kept, comparePlaced)
	return kept
}
