package timeline

import (
	"cmp"
	"maps"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const (
	// MaxExactTasks is the most tasks that are all drawn.
	MaxExactTasks = 5000
	// maxNotable is how many of a longer trace's tasks are drawn over the busy shares.
	maxNotable = 1000

	tasksFile    = "kv_tasks.csv"
	handlersFile = "store_handlers.csv"
)

// Tasks is a case's tasks, ready to draw.
type Tasks struct {
	// Count is the number of tasks in the lanes.
	Count int
	Lanes []Lane
	// Bars holds every task, or past [MaxExactTasks] the failed and the longest ones, in order of start.
	Bars []Bar
	// GetBusy is the share of each bucket in which some GET of the benchmark ran. It is nil if Exact.
	GetBusy []float64
	ByOp    [sample.Ops]OpSummary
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
	Mostly []sample.Op
}

// Bar is a task in its lane. Its times count from the grid's origin.
type Bar struct {
	sample.Task
	Lane int
}

// OpSummary describes all tasks of one operation, warm-up included.
type OpSummary struct {
	Count, Failed int
	// Longest is the greatest duration, and Busy the length of the union of the tasks.
	Longest, Busy int64
}

func taskTimes(tasks []sample.Task) timeSource {
	return func(visit func(sample.Interval)) {
		for i := range tasks {
			visit(tasks[i].Interval)
		}
	}
}

// taskPlan is the tasks that can be drawn, on their way to the grid.
type taskPlan struct {
	lanes  []Lane
	byLane [][]*sample.Task
	count  int
	// extent spans all tasks, and benchmark those that are not warm-up.
	extent, benchmark sample.Interval
}

func planTasks(tasks []sample.Task, period sample.Interval) (*taskPlan, []finding.Finding) {
	type key struct{ host, worker string }
	p := &taskPlan{extent: sample.Empty, benchmark: sample.Empty}
	lanes := map[key][]*sample.Task{}
	var inTasks, inHandlers problemCounts
	for i := range tasks {
		t, problems := &tasks[i], &inTasks
		if t.Op == sample.Send {
			problems = &inHandlers
		}
		switch {
		case t.Start == sample.NoTime || t.End < t.Start || t.Op >= sample.Ops:
			problems.impossible++
		case !period.Holds(t.Start) || !period.Holds(t.End):
			problems.stray(t.Interval, period)
		default:
			lanes[key{t.Host, t.Worker}] = append(lanes[key{t.Host, t.Worker}], t)
			p.extent = p.extent.Hull(t.Interval)
			if !t.Warmup {
				p.benchmark = p.benchmark.Hull(t.Interval)
			}
		}
		if len(lanes) > sample.MaxParts {
			return &taskPlan{extent: sample.Empty, benchmark: sample.Empty},
				[]finding.Finding{finding.TooManyLanes.In(tasksFile).With("limit", sample.MaxParts)}
		}
	}
	for _, k := range slices.SortedFunc(maps.Keys(lanes), func(a, b key) int {
		return cmp.Or(sample.CompareNames(a.host, b.host), sample.CompareNames(a.worker, b.worker))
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
		t.GetBusy = g.busy(intervalsOf(slices.Concat(p.byLane...), func(t *sample.Task) bool { return t.Op == sample.Get && !t.Warmup }))
		placed = notable(placed)
	}
	t.Bars = make([]Bar, len(placed))
	for i, task := range placed {
		t.Bars[i] = Bar{*task.Task, task.lane}
		t.Bars[i].Interval = task.Since(g.Origin)
	}
	return t
}

type placedTask struct {
	*sample.Task
	lane int
}

// comparePlaced orders tasks by start, and then by all else, so that the order of the rows leaves no trace.
func comparePlaced(a, b placedTask) int {
	if a.Start != b.Start {
		return cmp.Compare(a.Start, b.Start)
	}
	x, y := facts(a.Task, a.lane), facts(b.Task, b.lane)
	return slices.Compare(x[:], y[:])
}

// facts returns all that a chart shows of a task.
func facts(t *sample.Task, lane int) [7]int64 {
	var flags int64
	for i, set := range [...]bool{t.Failed, t.Warmup, t.Bytes.Valid} {
		if set {
			flags |= 1 << i
		}
	}
	return [...]int64{t.Start, t.End, int64(lane), int64(t.Op), t.Duration(), t.Bytes.Or(null.Int{}).V, flags}
}

func summarize(tasks []placedTask) (byOp [sample.Ops]OpSummary) {
	var intervals [sample.Ops][]sample.Interval
	for _, t := range tasks {
		s := &byOp[t.Op]
		s.Count, s.Longest = s.Count+1, max(s.Longest, t.Duration())
		if t.Failed {
			s.Failed++
		}
		intervals[t.Op] = append(intervals[t.Op], t.Interval)
	}
	for op := range byOp {
		byOp[op].Busy = sample.UnionLength(intervals[op])
	}
	return byOp
}
