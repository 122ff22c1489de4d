package timeline

import (
	"cmp"
	"iter"
	"slices"

	"mkcatalog/generator/internal/sample"
)

// coverage measures how much of each bucket is covered by intervals that come in order of start.
type coverage struct {
	union   sample.Union
	covered []int64
}

// add takes an interval that counts from the grid's origin.
func (c *coverage) add(g Grid, v sample.Interval) {
	if c.covered == nil {
		c.covered = make([]int64, g.Buckets)
	}
	v = c.union.Add(v)
	for bucket := v.Start / g.Step; bucket*g.Step < v.End; bucket++ {
		c.covered[bucket] += v.Clip(sample.Interval{Start: bucket * g.Step, End: (bucket + 1) * g.Step}).Length()
	}
}

func (c *coverage) shares(g Grid) []float64 {
	shares := make([]float64, g.Buckets)
	for i, length := range c.covered {
		shares[i] = float64(length) / float64(g.Step)
	}
	return shares
}

// measureBusy sets GetBusy, and each lane's Busy and Mostly.
func (t *Tasks) measureBusy(g Grid, bars iter.Seq[Bar]) {
	var gets coverage
	lanes, byOp := make([]coverage, len(t.Lanes)), make([][sample.Ops]coverage, len(t.Lanes))
	for b := range bars {
		lanes[b.Lane].add(g, b.Interval)
		byOp[b.Lane][b.Op].add(g, b.Interval)
		if b.Op == sample.Get && !b.Warmup {
			gets.add(g, b.Interval)
		}
	}
	t.GetBusy = gets.shares(g)
	for i := range t.Lanes {
		t.Lanes[i].Busy, t.Lanes[i].Mostly = lanes[i].shares(g), busiestOps(g, byOp[i])
	}
}

// busiestOps returns the operation that covers most of each bucket.
func busiestOps(g Grid, byOp [sample.Ops]coverage) []sample.Op {
	ops, most := make([]sample.Op, g.Buckets), make([]int64, g.Buckets)
	for op := range sample.Ops {
		for i, length := range byOp[op].covered {
			if length > most[i] {
				most[i], ops[i] = length, op
			}
		}
	}
	return ops
}

// notable returns the longest failed tasks and the longest others.
// Failures take half of the places, or more if there are too few others.
func notable(bars iter.Seq[Bar]) []Bar {
	var failed, others longest
	for b := range bars {
		if b.Failed {
			failed.add(b)
		} else {
			others.add(b)
		}
	}
	failed.trim()
	others.trim()
	places := min(len(failed.bars), max(maxNotable/2, maxNotable-len(others.bars)))
	return slices.Concat(failed.bars[:places], others.bars[:maxNotable-places])
}

// longest finds the maxNotable longest of many bars, and holds at most twice as many on the way.
type longest struct {
	bars []Bar
	// full says that the first maxNotable bars are sorted, so that a bar which would follow them can be passed over.
	full bool
}

func (l *longest) add(b Bar) {
	if l.full && longerFirst(b, l.bars[maxNotable-1]) >= 0 {
		return
	}
	l.bars = append(l.bars, b)
	if len(l.bars) == 2*maxNotable {
		l.trim()
	}
}

// trim keeps the longest bars, the longest first.
func (l *longest) trim() {
	slices.SortFunc(l.bars, longerFirst)
	l.full = len(l.bars) >= maxNotable
	l.bars = l.bars[:min(len(l.bars), maxNotable)]
}

func longerFirst(a, b Bar) int {
	if order := cmp.Compare(b.Duration(), a.Duration()); order != 0 {
		return order
	}
	return compareBars(a, b)
}
