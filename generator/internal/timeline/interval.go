package timeline

import (
	"cmp"
	"math"
	"slices"
)

// NoTime stands for a time that was not stated.
const NoTime = math.MinInt64

// Interval is the time from Start up to End, in nanoseconds.
type Interval struct{ Start, End int64 }

// nothing is the empty interval that any other one replaces in a hull.
var nothing = Interval{math.MaxInt64, math.MinInt64}

// Length returns End − Start.
func (v Interval) Length() int64 { return v.End - v.Start }

func (v Interval) holds(t int64) bool { return v.Start <= t && t <= v.End }

func (v Interval) hull(w Interval) Interval {
	return Interval{min(v.Start, w.Start), max(v.End, w.End)}
}

func (v Interval) clip(w Interval) Interval {
	return Interval{max(v.Start, w.Start), min(v.End, w.End)}
}

func (v Interval) since(origin int64) Interval { return Interval{v.Start - origin, v.End - origin} }

// UnionLength returns how long at least one of the intervals lasts. It may reorder them.
func UnionLength(intervals []Interval) int64 {
	var length int64
	eachUnion(intervals, func(v Interval) { length += v.Length() })
	return length
}

// eachUnion sorts the intervals and visits the disjoint pieces of their union in order.
func eachUnion(intervals []Interval, visit func(Interval)) {
	slices.SortFunc(intervals, func(a, b Interval) int { return cmp.Compare(a.Start, b.Start) })
	reached := int64(math.MinInt64)
	for _, v := range intervals {
		if v.Start = max(v.Start, reached); v.Start < v.End {
			visit(v)
			reached = v.End
		}
	}
}
