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
	var failed, others []Bar
	longest := func(bars []Bar) []Bar {
		slices.SortFunc(bars, longerFirst)
		return bars[:min(len(bars), maxNotable)]
	}
	for b := range bars {
		list := &others
		if b.Failed {
			list = &failed
		}
		// Past maxNotable bars, the first so many are sorted, and a bar that would follow them can be passed over.
		if n := len(*list); n < maxNotable || longerFirst(b, (*list)[maxNotable-1]) < 0 {
			if *list = append(*list, b); (n+1)%maxNotable == 0 {
				*list = longest(*list)
			}
		}
	}
	failed, others = longest(failed), longest(others)
	places := min(len(failed), max(maxNotable/2, maxNotable-len(others)))
	return slices.Concat(failed[:places], others[:maxNotable-places])
}

func longerFirst(a, b Bar) int {
	if order := cmp.Compare(b.Duration(), a.Duration()); order != 0 {
		return order
	}
	return compareBars(a, b)
}
