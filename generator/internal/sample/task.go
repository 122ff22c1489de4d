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

// Task is a row of kv_tasks.csv or store_handlers.csv.
type Task struct {
	Interval
	// ElapsedNS is the duration by the host's monotonic clock, where that was recorded.
	ElapsedNS, Bytes null.Int
	// Host and Worker may be "".
	Host, Worker   string
	Op             Op
	Failed, Warmup bool
}

// Duration returns the duration to show: the recorded one, else the length of the interval.
func (t *Task) Duration() int64 { return t.ElapsedNS.Or(null.Of(t.Length())).V }
