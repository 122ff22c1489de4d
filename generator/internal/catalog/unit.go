package catalog

import "math"

// Unit is what a metric counts.
type Unit string

// The units.
const (
	Count   Unit = ""
	Tokens  Unit = "tokens"
	Bytes   Unit = "B"
	Percent Unit = "%"
	Seconds Unit = "s"
	Gbps    Unit = "Gbit/s"
	Times   Unit = "×"
)

// Whole reports whether values in this unit are integers, and so compare exactly.
func (u Unit) Whole() bool { return u == Count || u == Tokens || u == Bytes }

// Holds reports whether a value is possible in this unit. Runners write -1 for "unknown".
func (u Unit) Holds(v float64) bool {
	const largestExact = 1 << 53
	const smallest = 1e-9 // no clock is finer, and dividing by much less would overflow
	return (v == 0 || v >= smallest) && v < largestExact && (u != Percent || v <= 100) && (!u.Whole() || v == math.Trunc(v))
}
