package sample

import "mkcatalog/generator/internal/null"

// Op is what a task did.
type Op uint8

// The operations, and their number.
const (
	Other Op = iota
	Lookup
	Put
	Get
	Send
	Ops
)

// String returns the operation's published name.
func (o Op) String() string { return [...]string{"other", "lookup", "put", "get", "send"}[o] }

// Clock says what a time can be compared with.
type Clock uint8

// The clocks.
const (
	// AlignedClock is the lab's reference clock.
	AlignedClock Clock = iota
	// LocalClock is a host's wall clock, whose offset is unknown.
	LocalClock
	MonotonicClock
	// NoClock is for a time that is missing or cannot be read.
	NoClock
)

// IsWall reports whether the clock tells the time of day.
func (c Clock) IsWall() bool { return c == AlignedClock || c == LocalClock }

// Axis identifies times that can be drawn together. The zero Axis is all wall clocks; any other is one host's monotonic clock.
type Axis struct {
	Monotonic bool
	Host      string
}

// Axis returns the axis of this clock on a host.
func (c Clock) Axis(host string) Axis {
	if c == MonotonicClock {
		return Axis{true, host}
	}
	return Axis{}
}

// Task is a row of kv_tasks.csv or store_handlers.csv.
type Task struct {
	Interval
	// ElapsedNS is the duration by the host's monotonic clock, where that was recorded.
	ElapsedNS, Bytes null.Int
	// Host, Worker and the ids may be "".
	Host, Worker, ID, RequestID string
	// MatchedTokens is what a lookup found in the cache.
	MatchedTokens  null.Int
	Clock          Clock
	Op             Op
	Failed, Warmup bool
	// Stepped says that the interval and ElapsedNS disagree: the wall clock was set during the task.
	Stepped bool
}

// Duration returns the duration to show: the recorded one, else the length of the interval.
func (t *Task) Duration() int64 { return t.ElapsedNS.Or(null.Of(t.Length())).V }
