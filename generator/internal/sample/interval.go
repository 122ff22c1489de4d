package sample

import (
	"cmp"
	"math"
	"slices"
)

// NoTime stands for a time that was not stated.
const NoTime = math.MinInt64

// Interval is the time from Start up to End, in nanoseconds.
type Interval struct{ Start, End int64 }

// Empty is the interval that holds no time. Its [Interval.Hull] with any other interval is that interval.
var Empty = Interval{math.MaxInt64, math.MinInt64}

// Seconds converts a length of time in nanoseconds.
func Seconds(ns int64) float64 { return float64(ns) / 1e9 }

// Length returns End − Start.
func (v Interval) Length() int64 { return v.End - v.Start }

// Holds reports whether t lies in v, both ends included.
func (v Interval) Holds(t int64) bool { return v.Start <= t && t <= v.End }

// Hull returns the shortest interval that holds both v and w.
func (v Interval) Hull(w Interval) Interval {
	return Interval{min(v.Start, w.Start), max(v.End, w.End)}
}

// Clip returns the part of v that lies in w. If there is none, it ends before it starts.
func (v Interval) Clip(w Interval) Interval {
	return Interval{max(v.Start, w.Start), min(v.End, w.End)}
}

// Since returns v with its times counted from origin.
func (v Interval) Since(origin int64) Interval { return Interval{v.Start - origin, v.End - origin} }

// UnionLength returns how long at least one of the intervals lasts. It may reorder them.
func UnionLength(intervals []Interval) int64 {
	var length int64
	EachUnion(intervals, func(v Interval) { length += v.Length() })
	return length
}

// EachUnion sorts the intervals and visits the disjoint pieces of their union in order.
func EachUnion(intervals []Interval, visit func(Interval)) {
	slices.SortFunc(intervals, func(a, b Interval) int { return cmp.Compare(a.Start, b.Start) })
	reached := int64(math.MinInt64)
	for _, v := range intervals {
		v.Start = max(v.Start, reached)
		if v.Start < v.End {
			visit(v)
			reached = v.End
		}
	}
}
