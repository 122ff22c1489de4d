package timeline

import (
	"maps"
	"slices"
	"time"

	"mkcatalog/generator/internal/sample"
)

const (
	second = 1e9
	day    = int64(24 * time.Hour)
)

// validTimeRange runs from 1896 to 2116. Within it no difference of two times overflows.
var validTimeRange = sample.Interval{Start: -1 << 61, End: 1 << 62}

// timeSource visits the times of one source: the tasks, the traffic or the engine metrics.
type timeSource func(visit func(sample.Interval))

func trackTimes(tracks []*track) timeSource {
	return func(visit func(sample.Interval)) {
		for _, t := range tracks {
			for i := range t.rows {
				visit(t.rows[i].Interval)
			}
		}
	}
}

// mainPeriod returns the stretch of time that the case took. Whatever lies outside is over a day away.
func mainPeriod(sources ...timeSource) sample.Interval {
	all := sample.Empty
	for _, each := range sources {
		each(func(v sample.Interval) {
			if v.Start == sample.NoTime {
				v.Start = v.End
			}
			all = all.Hull(sample.Interval{Start: min(v.Start, v.End), End: max(v.Start, v.End)})
		})
	}
	if validTimeRange.Holds(all.Start) && validTimeRange.Holds(all.End) && all.Length() <= day {
		return all
	}
	return largestCluster(timesByDay(sources))
}

// cluster is a run of times with no gap of over a day.
type cluster struct {
	sample.Interval
	weight float64
}

// timesByDay returns the times of each day as a cluster. A source weighs the same however many rows it has,
// so that a long file from another day cannot displace the others; an earlier source weighs a little more.
func timesByDay(sources []timeSource) map[int64]cluster {
	days := map[int64]cluster{}
	for rank, each := range sources {
		rows := 0
		each(func(sample.Interval) { rows++ })
		weight := float64(2*len(sources)-rank) / float64(rows)
		each(func(v sample.Interval) {
			if v.Start == sample.NoTime {
				v.Start = v.End
			}
			for _, t := range [...]int64{v.Start, v.End} {
				if !validTimeRange.Holds(t) {
					continue
				}
				key := (t - validTimeRange.Start) / day
				c, seen := days[key]
				if !seen {
					c.Interval = sample.Empty
				}
				days[key] = cluster{c.Hull(sample.Interval{Start: t, End: t}), c.weight + weight}
			}
		})
	}
	return days
}

// largestCluster joins neighbouring days and returns the cluster that weighs most: the latest, if several do,
// because a clock that was never set reads 1970.
func largestCluster(days map[int64]cluster) sample.Interval {
	best, run := cluster{Interval: sample.Empty}, cluster{}
	for i, key := range slices.Sorted(maps.Keys(days)) {
		if c := days[key]; i > 0 && c.Start-run.End <= day {
			run = cluster{run.Hull(c.Interval), run.weight + c.weight}
		} else {
			run = c
		}
		if run.weight >= best.weight {
			best = run
		}
	}
	return best.Interval
}
