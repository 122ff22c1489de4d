package timeline

import (
	"math"

	"mkcatalog/generator/internal/sample"
)

// cursor reads a step function from left to right. Neither the starts nor the ends of its steps ever fall.
type cursor struct {
	steps []step
	// next is the first step that had not ended when the last tick began.
	next int
}

// over returns the area under the function during tick, how much of tick it observed, and a time
// up to which later ticks would read the same.
func (c *cursor) over(tick sample.Interval) (area float64, observed, steady int64) {
	steps, i := c.steps, c.next
	for i < len(steps) && steps[i].End <= tick.Start {
		i++
	}
	c.next, steady = i, math.MaxInt64
	for ; i < len(steps); i++ {
		s := &steps[i]
		if s.Start >= tick.End {
			return area, observed, min(steady, s.Start)
		}
		overlap := s.Clip(tick).Length()
		area += float64(s.value * float64(overlap))
		observed += overlap
		steady = min(steady, s.End)
		if s.Start > tick.Start {
			steady = tick.End
		}
	}
	return area, observed, steady
}

// combination is a way to make one value of several components.
type combination uint8

const (
	sumOfRates combination = iota
	sumOfGauges
	meanOfGauges
)

// combiner is the components of one series. A component is a list of ranks, which report the same thing.
type combiner struct {
	how        combination
	components [][]cursor
}

// rewind lets the components be read again from the left.
func (m *combiner) rewind() {
	for _, ranks := range m.components {
		for i := range ranks {
			ranks[i].next = 0
		}
	}
}

// reading is a series during one tick.
type reading struct {
	// value is NaN if nobody observed the tick.
	value   float64
	partial bool
	// steady is a time up to which later ticks read the same.
	steady int64
}

// minObserved returns how much of a tick a rate must observe. One that missed over a tenth reads visibly low.
func minObserved(tick sample.Interval) int64 { return tick.Length() - tick.Length()/10 }

func (m *combiner) at(tick sample.Interval) reading {
	enough := int64(1) // a gauge needs only to have been seen
	if m.how == sumOfRates {
		enough = minObserved(tick)
	}
	sum, observers, least, until := 0.0, 0, enough, int64(math.MaxInt64)
	for _, ranks := range m.components {
		value, observed, steady := m.averageRanks(ranks, tick)
		sum, least, until = sum+value, min(least, observed), min(until, steady)
		if observed > 0 {
			observers++
		}
	}
	switch {
	case observers == 0:
		sum = math.NaN()
	case m.how == sumOfRates:
		sum /= float64(tick.Length())
	case m.how == meanOfGauges:
		sum /= float64(observers)
	}
	return reading{sum, least < enough, until}
}

// averageRanks averages the ranks that observed tick: their areas for a rate, and their means for a gauge.
func (m *combiner) averageRanks(ranks []cursor, tick sample.Interval) (value float64, longest, until int64) {
	seen, until := 0, int64(math.MaxInt64)
	for i := range ranks {
		area, observed, steady := ranks[i].over(tick)
		longest, until = max(longest, observed), min(until, steady)
		if observed == 0 {
			continue
		}
		if m.how != sumOfRates {
			area /= float64(observed)
		}
		value, seen = value+area, seen+1
	}
	return value / float64(max(seen, 1)), longest, until
}

// sweep visits the grid's observed ticks in order. Ticks of one bucket that read alike come as one run,
// so the cost follows the number of samples, however many ticks there are.
func (g Grid) sweep(at func(tick sample.Interval) reading, visit func(bucket int, r reading, ticks float64)) {
	now := g.Origin
	for bucket := range g.Buckets {
		for end := now + g.Step; now < end; {
			r := at(sample.Interval{Start: now, End: now + g.Tick})
			ticks := int64(1)
			if steady := min(r.steady, end) - now; steady >= 2*g.Tick {
				ticks = steady / g.Tick
			}
			if !math.IsNaN(r.value) {
				visit(bucket, r, float64(ticks))
			}
			now += ticks * g.Tick
		}
	}
}
