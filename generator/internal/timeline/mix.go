package timeline

import "math"

// cursor reads a step function from left to right. Neither the starts nor the ends of its steps ever fall.
type cursor []step

// over returns the area under the function during tick, how much of tick it observed, and a time
// up to which later ticks would read the same.
func (c *cursor) over(tick Interval) (area float64, observed, steady int64) {
	steps := *c
	for len(steps) > 0 && steps[0].End <= tick.Start {
		steps = steps[1:]
	}
	*c = steps
	steady = math.MaxInt64
	for i := range steps {
		s := &steps[i]
		if s.Start >= tick.End {
			return area, observed, min(steady, s.Start)
		}
		overlap := s.clip(tick).Length()
		area += float64(s.value * float64(overlap))
		observed += overlap
		if steady = min(steady, s.End); s.Start > tick.Start {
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

// mix is the components of one series. A component is a list of ranks, which report the same thing.
type mix struct {
	how        combination
	components [][]cursor
}

// reading is a series during one tick.
type reading struct {
	// value is NaN if nobody observed the tick.
	value   float64
	partial bool
	// steady is a time up to which later ticks read the same.
	steady int64
}

func (m *mix) at(tick Interval) reading {
	r := reading{steady: math.MaxInt64}
	length := tick.Length()
	// A rate that missed over a tenth of the tick reads visibly low. A gauge needs only to have been seen.
	enough := int64(1)
	if m.how == sumOfRates {
		enough = length - length/10
	}
	observers := 0
	for _, ranks := range m.components {
		var sum, seen float64
		var longest int64
		for i := range ranks {
			area, observed, steady := ranks[i].over(tick)
			r.steady, longest = min(r.steady, steady), max(longest, observed)
			switch {
			case observed == 0:
			case m.how == sumOfRates:
				sum, seen = sum+area/float64(length), seen+1
			default:
				sum, seen = sum+area/float64(observed), seen+1
			}
		}
		if seen > 0 {
			r.value += sum / seen
			observers++
		}
		r.partial = r.partial || longest < enough
	}
	if observers == 0 {
		r.value = math.NaN()
	} else if m.how == meanOfGauges {
		r.value /= float64(observers)
	}
	return r
}

// sweep visits the grid's observed ticks in order. Ticks of one bucket that read alike come as one run,
// so the cost follows the number of samples, however many ticks there are.
func (g Grid) sweep(at func(tick Interval) reading, visit func(bucket int, r reading, ticks float64)) {
	now := g.Origin
	for bucket := range g.Buckets {
		for end := now + g.Step; now < end; {
			r := at(Interval{now, now + g.Tick})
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
