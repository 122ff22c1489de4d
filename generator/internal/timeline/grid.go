package timeline

import "mkcatalog/generator/internal/sample"

const (
	// MaxBuckets is the most points that a series has.
	MaxBuckets = 1000
	// maxPoints bounds the buckets of all series and lanes together: past 256 of them, each gets fewer.
	maxPoints = 256 * MaxBuckets
)

// Grid is the time axis that all of a case's series share. Its lengths are in nanoseconds.
type Grid struct {
	// Origin is the time of the earliest sample or task.
	Origin int64
	// Tick is the resolution at which components are summed.
	Tick int64
	// Step is the length of a bucket, a whole number of ticks.
	Step int64
	// Buckets is the length of every series. It is 0 for a case with nothing to draw.
	Buckets int
}

// newGrid lays a grid over extent for so many series. With no samples, tick is 0 and a bucket is one tick.
func newGrid(extent sample.Interval, tick int64, series int) Grid {
	if extent == sample.Empty {
		return Grid{}
	}
	span := max(extent.Length(), 1)
	buckets := int64(min(MaxBuckets, maxPoints/max(series, 1)))
	if tick == 0 {
		tick = ceilDiv(span, buckets)
	}
	step := tick * ceilDiv(ceilDiv(span, tick), buckets)
	return Grid{Origin: extent.Start, Tick: tick, Step: step, Buckets: int(ceilDiv(span, step))}
}

// Downsampled reports whether a bucket holds more than one tick.
func (g Grid) Downsampled() bool { return g.Step > g.Tick }

func (g Grid) bucketOf(time int64) int { return min(max(int((time-g.Origin)/g.Step), 0), g.Buckets-1) }

func ceilDiv(a, b int64) int64 { return (a-1)/b + 1 }

// typicalSpacing returns the median of the tracks' spacings, or 0 if none has one. Tracks that were sampled
// together count once, so that splitting a component by one more label cannot move the grid.
func typicalSpacing(tracks []*track) int64 {
	type schedule struct {
		first, last, spacing int64
		rows                 int
	}
	seen := map[schedule]bool{}
	var spacings []int64
	for _, t := range tracks {
		if t.spacing == 0 || len(t.rows) == 0 {
			continue
		}
		if s := (schedule{t.rows[0].End, t.rows[len(t.rows)-1].End, t.spacing, len(t.rows)}); !seen[s] {
			seen[s] = true
			spacings = append(spacings, t.spacing)
		}
	}
	return median(spacings)
}

// finer returns the shorter of two spacings, where 0 is none.
func finer(a, b int64) int64 {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
