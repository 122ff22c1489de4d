package timeline

import (
	"cmp"
	"maps"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

const (
	// MaxExactTasks is the most tasks that are all drawn.
	MaxExactTasks = 5000
	// maxNotable is how many of a longer trace's tasks are drawn over the busy shares.
	maxNotable = 1000

	tasksFile    = "kv_tasks.csv"
	handlersFile = "store_handlers.csv"
)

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

// Tasks is a case's tasks, ready to draw.
type Tasks struct {
	// Count is the number of tasks in the lanes.
	Count int
	Lanes []Lane
	// Bars holds every task, or past [MaxExactTasks] the failed and the longest ones, in order of start.
	Bars []Bar
	// GetBusy is the share of each bucket in which some GET of the benchmark ran. It is nil if Exact.
	GetBusy []float64
	ByOp    [Ops]OpSummary
}

// Exact reports whether every task has a bar.
func (t *Tasks) Exact() bool { return len(t.Bars) == t.Count }

// Lane is one worker of one host.
type Lane struct {
	Host, Worker string
	Count        int
	// Busy is the share of each bucket in which a task of the lane ran, and Mostly the operation
	// that took most of that time. Both are nil if every task has a bar.
	Busy   []float64
	Mostly []Op
}

// Bar is a task in its lane. Its times count from the grid's origin.
type Bar struct {
	Task
	Lane int
}

// OpSummary describes all tasks of one operation, warm-up included.
type OpSummary struct {
	Count, Failed int
	// Longest is the greatest duration, and Busy the length of the union of the tasks.
	Longest, Busy int64
}

func taskStamps(tasks []Task) stamps {
	return func(visit func(Interval)) {
		for i := range tasks {
			visit(tasks[i].Interval)
		}
	}
}

// taskPlan is the tasks that can be drawn, on their way to the grid.
type taskPlan struct {
	lanes  []Lane
	byLane [][]*Task
	count  int
	// extent spans all tasks, and benchmark those that are not warm-up.
	extent, benchmark Interval
}

func planTasks(tasks []Task, period Interval) (*taskPlan, []finding.Finding) {
	type key struct{ host, worker string }
	p := &taskPlan{extent: nothing, benchmark: nothing}
	lanes := map[key][]*Task{}
	var inTasks, inHandlers oddities
	for i := range tasks {
		t, odd := &tasks[i], &inTasks
		if t.Op == Send {
			odd = &inHandlers
		}
		switch {
		case t.Start == NoTime || t.End < t.Start || t.Op >= Ops:
			odd.impossible++
		case !period.holds(t.Start) || !period.holds(t.End):
			odd.stray(t.Interval, period)
		default:
			lanes[key{t.Host, t.Worker}] = append(lanes[key{t.Host, t.Worker}], t)
			if p.extent = p.extent.hull(t.Interval); !t.Warmup {
				p.benchmark = p.benchmark.hull(t.Interval)
			}
		}
		if len(lanes) > maxParts {
			return &taskPlan{extent: nothing, benchmark: nothing},
				[]finding.Finding{finding.TooManyLanes.In(tasksFile).With("limit", maxParts)}
		}
	}
	for _, k := range slices.SortedFunc(maps.Keys(lanes), func(a, b key) int {
		return cmp.Or(compareNames(a.host, b.host), compareNames(a.worker, b.worker))
	}) {
		p.lanes = append(p.lanes, Lane{Host: k.host, Worker: k.worker, Count: len(lanes[k])})
		p.byLane = append(p.byLane, lanes[k])
		p.count += len(lanes[k])
	}
	return p, append(inTasks.findings(tasksFile), inHandlers.findings(handlersFile)...)
}

// busyLanes returns how many lanes will hold a value for each bucket.
func (p *taskPlan) busyLanes() int {
	if p.count > MaxExactTasks {
		return len(p.lanes)
	}
	return 0
}

func (p *taskPlan) draw(g Grid) Tasks {
	t := Tasks{Count: p.count, Lanes: p.lanes}
	placed := make([]placedTask, 0, p.count)
	for lane, tasks := range p.byLane {
		for _, task := range tasks {
			placed = append(placed, placedTask{task, lane})
		}
	}
	slices.SortFunc(placed, comparePlaced)
	t.ByOp = summarize(placed)
	if p.count > MaxExactTasks {
		for lane, tasks := range p.byLane {
			t.Lanes[lane].measure(g, tasks)
		}
		t.GetBusy = g.busy(intervalsOf(slices.Concat(p.byLane...), func(t *Task) bool { return t.Op == Get && !t.Warmup }))
		placed = notable(placed)
	}
	t.Bars = make([]Bar, len(placed))
	for i, task := range placed {
		t.Bars[i] = Bar{*task.Task, task.lane}
		t.Bars[i].Interval = task.since(g.Origin)
	}
	return t
}

type placedTask struct {
	*Task
	lane int
}

// comparePlaced orders tasks by start, and then by all else, so that the order of the rows leaves no trace.
func comparePlaced(a, b placedTask) int {
	if a.Start != b.Start {
		return cmp.Compare(a.Start, b.Start)
	}
	x, y := a.facts(a.lane), b.facts(b.lane)
	return slices.Compare(x[:], y[:])
}

// facts returns all that a chart shows of a task.
func (t *Task) facts(lane int) [7]int64 {
	var flags int64
	for i, set := range [...]bool{t.Failed, t.Warmup, t.Bytes.Valid} {
		if set {
			flags |= 1 << i
		}
	}
	return [...]int64{t.Start, t.End, int64(lane), int64(t.Op), t.Duration(), t.Bytes.Or(null.Int{}).V, flags}
}

func summarize(tasks []placedTask) (byOp [Ops]OpSummary) {
	var intervals [Ops][]Interval
	for _, t := range tasks {
		s := &byOp[t.Op]
		s.Count, s.Longest = s.Count+1, max(s.Longest, t.Duration())
		if t.Failed {
			s.Failed++
		}
		intervals[t.Op] = append(intervals[t.Op], t.Interval)
	}
	for op := range byOp {
		byOp[op].Busy = UnionLength(intervals[op])
	}
	return byOp
}
