package sample

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"mkcatalog/generator/internal/null"
)

// Task ids serve only the tooltips. They are kept for a trace of up to maxTaskIDs rows, since a longer one is not drawn in full.
const maxTaskIDs = 100_000

// Tasks holds a trace in 48 bytes a row, so that millions of rows fit in memory.
// Fill it with [Tasks.Add] and then call [Tasks.Sort]. The zero Tasks is ready for use, and a nil one is empty.
type Tasks struct {
	// Axis selects the tasks that [Tasks.Drawn] yields.
	Axis Axis
	// Complete says that no lookup or GET is missing or was not understood, so that totals over them are true.
	Complete bool
	// TooManyRequests says that the request ids passed their limits, so that later ones were left empty.
	TooManyRequests bool
	// HideTaskIDs and HideRequestIDs leave those ids empty wherever tasks and requests are read.
	HideTaskIDs, HideRequestIDs bool

	rows          []storedTask
	workers       []Worker
	workerNumbers map[Worker]uint16
	// requestIDs holds the ids by their number. The first is "", for the tasks without one.
	requestIDs     []string
	requestNumbers map[string]int32
	// matched holds the tokens that each request's first lookup matched, by the request's number.
	matched []null.Int
	// ids holds the task ids by the number of their row.
	ids []string
}

// storedTask is a [Task] with numbers in place of its names. It holds no pointer, so the garbage collector skips it.
type storedTask struct {
	Interval
	// elapsed, bytes and matched are negative where they are unknown.
	elapsed, bytes int64
	matched        int32
	row, request   int32
	worker         uint16
	op             Op
	flags          taskFlags
}

// taskFlags holds a [Clock] in its lowest bits, and the flags above them.
type taskFlags uint8

const (
	clockBits taskFlags = 3

	failedFlag taskFlags = 2 << iota
	warmupFlag
	steppedFlag
)

func (f taskFlags) when(set bool) taskFlags {
	if set {
		return f
	}
	return 0
}

// NewTasks returns an empty trace with room for so many tasks.
func NewTasks(room int) *Tasks { return &Tasks{rows: make([]storedTask, 0, room)} }

// TasksOf returns a complete, sorted trace of the given tasks.
func TasksOf(tasks ...Task) *Tasks {
	l := &Tasks{Complete: true}
	for _, t := range tasks {
		l.Add(t)
	}
	l.Sort()
	return l
}

// Len returns the number of tasks.
func (l *Tasks) Len() int {
	if l == nil {
		return 0
	}
	return len(l.rows)
}

// Add records a task.
func (l *Tasks) Add(t Task) {
	switch {
	case len(l.rows) >= maxTaskIDs:
		l.ids = nil
	case len(t.ID) > MaxIDBytes:
		l.ids = append(l.ids, "")
	default:
		l.ids = append(l.ids, t.ID)
	}
	unknown := null.Of[int64](-1)
	l.rows = append(l.rows, storedTask{
		Interval: t.Interval, elapsed: t.ElapsedNS.Or(unknown).V, bytes: t.Bytes.Or(unknown).V,
		matched: int32(min(t.MatchedTokens.Or(unknown).V, math.MaxInt32)),
		row:     int32(len(l.rows)), request: l.requestNumber(t.RequestID), op: t.Op,
		worker: l.workerNumber(Worker{t.Host, t.Worker}),
		flags:  taskFlags(t.Clock) | failedFlag.when(t.Failed) | warmupFlag.when(t.Warmup) | steppedFlag.when(t.Stepped),
	})
}

// requestNumber returns 0 for an id that passes the limits.
func (l *Tasks) requestNumber(id string) int32 {
	if l.requestNumbers == nil {
		l.requestIDs, l.requestNumbers = []string{""}, map[string]int32{"": 0}
	}
	number, known := l.requestNumbers[id]
	switch {
	case known:
	case len(l.requestIDs) > MaxRequests || len(id) > MaxIDBytes:
		l.TooManyRequests = true
	default:
		number = int32(len(l.requestIDs))
		l.requestIDs, l.requestNumbers[id] = append(l.requestIDs, id), number
	}
	return number
}

// workerNumber gives the same number to all workers that it has none left for. Long before that, none is shown.
func (l *Tasks) workerNumber(w Worker) uint16 {
	number, known := l.workerNumbers[w]
	switch {
	case known:
		return number
	case len(l.workers) > math.MaxUint16:
		return math.MaxUint16
	case l.workerNumbers == nil:
		l.workerNumbers = map[Worker]uint16{}
	}
	number = uint16(len(l.workers))
	l.workers, l.workerNumbers[w] = append(l.workers, w), number
	return number
}

// Sort puts the tasks in order of start.
func (l *Tasks) Sort() {
	slices.SortFunc(l.rows, func(a, b storedTask) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.row, b.row)) })
}

// AddHandlers adds the tasks of store_handlers.csv, whose requests count in no total, and sorts all tasks.
func (l *Tasks) AddHandlers(handlers *Tasks) {
	tooMany := l.TooManyRequests
	l.rows = slices.Grow(l.rows, handlers.Len())
	for t := range handlers.All() {
		l.Add(t)
	}
	l.TooManyRequests = tooMany
	l.Sort()
}

// Ends returns the time at which the last task ended, for each axis on which some have times.
func (l *Tasks) Ends() map[Axis]int64 {
	ends := map[Axis]int64{}
	for t := range l.All() {
		if axis := t.Clock.Axis(t.Host); t.Clock != NoClock {
			ends[axis] = max(ends[axis], t.End)
		}
	}
	return ends
}

// All yields the tasks in order of start.
func (l *Tasks) All() iter.Seq[Task] {
	return func(yield func(Task) bool) {
		for i := range l.Len() {
			if !yield(l.task(i)) {
				return
			}
		}
	}
}

// Drawn yields the tasks on the Axis, in order of start.
func (l *Tasks) Drawn() iter.Seq[Task] {
	return func(yield func(Task) bool) {
		for i := range l.Len() {
			if l.isDrawn(&l.rows[i]) && !yield(l.task(i)) {
				return
			}
		}
	}
}

func (l *Tasks) isDrawn(t *storedTask) bool {
	clock := Clock(t.flags & clockBits)
	return clock != NoClock && clock.Axis(l.workers[t.worker].Host) == l.Axis
}

func (l *Tasks) task(i int) Task {
	s := &l.rows[i]
	worker := l.workers[s.worker]
	t := Task{
		Interval: s.Interval, Clock: Clock(s.flags & clockBits), ElapsedNS: known(s.elapsed), Bytes: known(s.bytes),
		Host: worker.Host, Worker: worker.Name, RequestID: l.requestID(s.request), MatchedTokens: known(int64(s.matched)), Op: s.op,
		Failed: s.flags&failedFlag != 0, Warmup: s.flags&warmupFlag != 0, Stepped: s.flags&steppedFlag != 0,
	}
	if !l.HideTaskIDs && l.ids != nil {
		t.ID = l.ids[s.row]
	}
	return t
}

func (l *Tasks) requestID(request int32) string {
	if l.HideRequestIDs {
		return ""
	}
	return l.requestIDs[request]
}

func known(v int64) null.Int { return null.Int{V: max(v, 0), Valid: v >= 0} }
