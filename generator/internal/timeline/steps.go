package timeline

import (
	"math"

	"mkcatalog/generator/internal/sample"
)

// gapSpacings is how many median spacings a sample can reach across. A longer gap is unobserved.
const gapSpacings = 5

// step is one piece of a step function.
type step struct {
	sample.Interval
	value float64
}

// amount returns the area under the step, for a value that counts something a second.
func (s step) amount() float64 { return s.value * float64(s.Length()) / second }

// coverBackwards gives every row of rates its interval: by default, the time since the row before.
// The first row, and the first after a gap, get one spacing.
func (t *track) coverBackwards(problems *problemCounts) {
	trim := t.overlapsItself()
	before := sample.Interval{Start: sample.NoTime, End: sample.NoTime}
	for i := range t.rows {
		when := &t.rows[i].Interval
		gap := i > 0 && t.gapBetween(before, *when)
		switch {
		case when.Start == sample.NoTime && (i == 0 || gap):
			when.Start = when.End - t.spacing
		case when.Start == sample.NoTime:
			when.Start = before.End
		case when.Start < before.Start, trim && when.Start < before.End:
			when.Start = before.End
			problems.overlaps++
		}
		if gap {
			problems.gaps++
		}
		before = *when
	}
}

// coverForwards gives every row of a gauge its interval: by default, the time until the row after.
// Unless heldUntil is NoTime, only changes were recorded: a value outlasts any gap, and the last one
// lasts until then.
func (t *track) coverForwards(heldUntil int64) {
	reached := int64(sample.NoTime)
	for i := range t.rows {
		when := &t.rows[i].Interval
		if when.Start == sample.NoTime {
			end := when.End + t.spacing
			if i+1 == len(t.rows) {
				end = max(end, heldUntil)
			} else if next := t.rows[i+1].Interval; heldUntil != sample.NoTime || !t.gapBetween(*when, next) {
				end = next.End
			}
			*when = sample.Interval{Start: when.End, End: end}
		}
		reached = max(reached, when.Start)
		when.Start = reached
	}
}

func (t *track) gapBetween(a, b sample.Interval) bool {
	if b.Start == sample.NoTime {
		b.Start = b.End
	}
	return b.Start-a.End > gapSpacings*t.spacing
}

// overlapsItself reports whether the stated intervals claim over 2% more time than passed, as a sliding
// window does. Jitter around a nominal interval cancels out, and such rows count as they are given.
func (t *track) overlapsItself() bool {
	var claimed, excess float64
	for i := 1; i < len(t.rows); i++ {
		if when := t.rows[i]; when.Start != sample.NoTime {
			claimed += float64(when.Length())
			excess += float64(max(t.rows[i-1].End-when.Start, -t.spacing))
		}
	}
	return excess > claimed/50
}

// appendSteps appends the step function of a column of rates or gauges.
func (t *track) appendSteps(steps []step, column int) []step {
	for i := range t.rows {
		if when, v := t.rows[i].Interval, t.rows[i].Values[column]; !math.IsNaN(v) && when.Start < when.End {
			steps = append(steps, step{when, v})
		}
	}
	return steps
}

// appendGrowth appends the rate at which a column of counter readings grew: scale × growth a nanosecond.
func (t *track) appendGrowth(steps []step, column int, scale float64, problems *problemCounts) []step {
	since, before := int64(sample.NoTime), math.NaN()
	var grown, fallen float64
	for i := range t.rows {
		now, reading := t.rows[i].End, t.rows[i].Values[column]
		switch {
		case math.IsNaN(reading):
			continue
		case reading < before:
			problems.resets++
			fallen += before - reading
		case isRebound(reading-before, fallen, grown):
			fallen = 0
		case since != sample.NoTime:
			steps = append(steps, step{sample.Interval{Start: since, End: now}, (reading - before) * scale / float64(now-since)})
			if reading > before {
				grown, fallen = reading-before, 0
			}
		}
		since, before = now, reading
	}
	return steps
}

// isRebound reports whether a counter only came back from a failed poll that read 0. Its growth then makes up
// for the fall and dwarfs both what remains and the growth before. As a rate it would be an absurd peak.
func isRebound(growth, fallen, grownBefore float64) bool {
	const dwarfs = 1000
	return growth >= fallen && fallen > dwarfs*max(growth-fallen, grownBefore)
}

// extent returns the time from a column's first value to its last, or nothing if they span no time.
func (t *track) extent(column int, kind valueKind) sample.Interval {
	first, last := 0, len(t.rows)-1
	for first <= last && math.IsNaN(t.rows[first].Values[column]) {
		first++
	}
	for first <= last && math.IsNaN(t.rows[last].Values[column]) {
		last--
	}
	if first > last {
		return sample.Empty
	}
	extent := sample.Interval{Start: t.rows[first].Start, End: t.rows[last].End}
	if kind == counter {
		extent.Start = t.rows[first].End
	}
	if extent.Length() <= 0 {
		return sample.Empty
	}
	return extent
}
