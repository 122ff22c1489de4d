package timeline

import (
	"cmp"
	"iter"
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

func taskTimes(tasks *sample.Tasks) timeSource {
	return func(visit func(sample.Interval)) {
		for t := range tasks.Drawn() {
			visit(t.Interval)
		}
	}
}

// taskPlan is the tasks that can be drawn, on their way to the grid. It copies none, since there may be millions.
type taskPlan struct {
	tasks  *sample.Tasks
	period sample.Interval
	lanes  []Lane
	laneOf map[sample.Worker]int
	count  int
	// extent spans all tasks, and benchmark those that are not warm-up.
	extent, benchmark sample.Interval
}

func isPossible(t *sample.Task) bool {
	return t.Start != sample.NoTime && t.Start <= t.End && t.Op < sample.Ops
}

func (p *taskPlan) inPeriod(t *sample.Task) bool {
	return p.period.Holds(t.Start) && p.period.Holds(t.End)
}

func planTasks(tasks *sample.Tasks, period sample.Interval) (*taskPlan, []finding.Finding) {
	p := &taskPlan{tasks: tasks, period: period, laneOf: map[sample.Worker]int{}, extent: sample.Empty, benchmark: sample.Empty}
	counts := map[sample.Worker]int{}
	var inTasks, inHandlers problemCounts
	for t := range tasks.Drawn() {
		problems := &inTasks
		if t.Op == sample.Send {
			problems = &inHandlers
		}
		switch {
		case !isPossible(&t):
			problems.impossible++
		case !p.inPeriod(&t):
			problems.stray(t.Interval, period)
		default:
			counts[sample.Worker{Host: t.Host, Name: t.Worker}]++
			p.extent = p.extent.Hull(t.Interval)
			if !t.Warmup {
				p.benchmark = p.benchmark.Hull(t.Interval)
			}
		}
		if len(counts) > sample.MaxParts {
			return &taskPlan{extent: sample.Empty, benchmark: sample.Empty},
				[]finding.Finding{finding.TooManyLanes.In(tasksFile).With("limit", sample.MaxParts)}
		}
	}
	for i, worker := range slices.SortedFunc(maps.Keys(counts), sample.CompareWorkers) {
		p.lanes = append(p.lanes, Lane{Host: worker.Host, Worker: worker.Name, Count: counts[worker]})
		p.laneOf[worker] = i
		p.count += counts[worker]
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

// bars yields each task in its lane, in order of start.
func (p *taskPlan) bars(g Grid) iter.Seq[Bar] {
	return func(yield func(Bar) bool) {
		for t := range p.tasks.Drawn() {
			if !isPossible(&t) || !p.inPeriod(&t) {
				continue
			}
			t.Interval = t.Since(g.Origin)
			if !yield(Bar{t, p.laneOf[sample.Worker{Host: t.Host, Name: t.Worker}]}) {
				return
			}
		}
	}
}

func (p *taskPlan) draw(g Grid) Tasks {
	bars := p.bars(g)
	t := Tasks{Count: p.count, Lanes: p.lanes, ByOp: summarize(bars)}
	if p.count > MaxExactTasks {
		t.measureBusy(g, bars)
		t.Bars = notable(bars)
	} else {
		t.Bars = slices.AppendSeq(make([]Bar, 0, p.count), bars)
	}
	slices.SortFunc(t.Bars, compareBars)
	return t
}

// compareBars orders tasks by start, and then by all else, so that the order of the rows leaves no trace.
func compareBars(a, b Bar) int {
	if a.Start != b.Start {
		return cmp.Compare(a.Start, b.Start)
	}
	x, y := facts(&a.Task, a.Lane), facts(&b.Task, b.Lane)
	return cmp.Or(slices.Compare(x[:], y[:]), cmp.Compare(a.RequestID, b.RequestID), cmp.Compare(a.ID, b.ID))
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

func summarize(bars iter.Seq[Bar]) (byOp [sample.Ops]OpSummary) {
	var unions [sample.Ops]sample.Union
	for b := range bars {
		unions[b.Op].Add(b.Interval)
		s := &byOp[b.Op]
		s.Count, s.Longest, s.Busy = s.Count+1, max(s.Longest, b.Duration()), unions[b.Op].Length
		if b.Failed {
			s.Failed++
		}
	}
	return byOp
}
