package timeline

import (
	"maps"
	"slices"
	"time"
)

const (
	second = 1e9
	day    = int64(24 * time.Hour)
)

// thinkable runs from 1896 to 2116. Within it no difference of two times overflows.
var thinkable = Interval{-1 << 61, 1 << 62}

// stamps visits the times of one source: the tasks, the traffic or the engine metrics.
type stamps func(visit func(Interval))

func trackStamps(tracks []*track) stamps {
	return func(visit func(Interval)) {
		for _, t := range tracks {
			for i := range t.rows {
				visit(*t.time(i))
			}
		}
	}
}

// mainPeriod returns the stretch of time that the case took. Whatever lies outside is over a day away.
func mainPeriod(sources ...stamps) Interval {
	all := nothing
	for _, each := range sources {
		each(func(v Interval) {
			if v.Start == NoTime {
				v.Start = v.End
			}
			all = all.hull(Interval{min(v.Start, v.End), max(v.Start, v.End)})
		})
	}
	if thinkable.holds(all.Start) && thinkable.holds(all.End) && all.Length() <= day {
		return all
	}
	return heaviest(weighDays(sources))
}

// cluster is a run of times with no gap of over a day.
type cluster struct {
	Interval
	weight float64
}

// weighDays returns the times of each day as a cluster. A source weighs the same however many rows it has,
// so that a long file from another day cannot displace the others; an earlier source weighs a little more.
func weighDays(sources []stamps) map[int64]cluster {
	days := map[int64]cluster{}
	for rank, each := range sources {
		rows := 0
		each(func(Interval) { rows++ })
		weight := float64(2*len(sources)-rank) / float64(rows)
		each(func(v Interval) {
			if v.Start == NoTime {
				v.Start = v.End
			}
			for _, t := range [...]int64{v.Start, v.End} {
				if !thinkable.holds(t) {
					continue
				}
				key := (t - thinkable.Start) / day
				c, seen := days[key]
				if !seen {
					c.Interval = nothing
				}
				days[key] = cluster{c.hull(Interval{t, t}), c.weight + weight}
			}
		})
	}
	return days
}

// heaviest joins neighbouring days and returns the cluster that weighs most: the latest, if several do,
// because a clock that was never set reads 1970.
func heaviest(days map[int64]cluster) Interval {
	best, run := cluster{Interval: nothing}, cluster{}
	for i, key := range slices.Sorted(maps.Keys(days)) {
		if c := days[key]; i > 0 && c.Start-run.End <= day {
			run = cluster{run.hull(c.Interval), run.weight + c.weight}
		} else {
			run = c
		}
		if run.weight >= best.weight {
			best = run
		}
	}
	return best.Interval
}
