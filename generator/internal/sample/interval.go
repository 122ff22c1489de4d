package sample

import "math"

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

// Union sums up intervals that are added in order of start. The zero Union is empty.
type Union struct {
	// Length is how long at least one of the intervals lasts.
	Length int64
	hull   Interval
	filled bool
}

// Hull returns the shortest interval that holds all that were added, or [Empty].
func (u *Union) Hull() Interval {
	if !u.filled {
		return Empty
	}
	return u.hull
}

// Add returns the part of v that no earlier interval covered. Its length is 0 if there is none.
func (u *Union) Add(v Interval) Interval {
	before := u.Hull()
	part := Interval{max(v.Start, before.End), max(v.End, before.End)}
	u.hull, u.filled = before.Hull(v), true
	u.Length += part.Length()
	return part
}
