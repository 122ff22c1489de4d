package timeline

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Input is what a case recorded over time, all on one clock.
type Input struct {
	Tasks []Task
	// Traffic and Engine may be nil. Build uses up their samples, so each serves one call.
	Traffic *Traffic
	Engine  *Engine
	// EngineFile names the source of Engine in findings.
	EngineFile string
	Endpoints  EndpointRules
	GetWindow  null.Value[Interval]
	// Uncertainty bounds the error of each host's clock offset.
	Uncertainty map[string]null.Nanos
	// WallClock is false for a monotonic clock, whose readings say nothing of the time of day.
	WallClock bool
	Zone      *time.Location
}

// Timeline is all that the time charts show. Its intervals count from the grid's origin.
type Timeline struct {
	Grid
	Series    []Series
	Tasks     Tasks
	GetWindow null.Value[Interval]
	// Benchmark is the part of the case after the warm-up, where the sources tell the two apart.
	Benchmark null.Value[Interval]
	// Clocks lists the hosts that have a lane or a port.
	Clocks  []Clock
	Mirrors []Mirror
	// Began is the origin in the run's zone, or the zero time on a monotonic clock.
	Began time.Time
}

// Clock is how well a host's times are aligned with the others'.
type Clock struct {
	Host        string     `json:"host"`
	Uncertainty null.Nanos `json:"uncertainty_ns"`
}

// Build puts a case on its grid. It never fails: what it cannot use it leaves out and reports.
func Build(in Input) (*Timeline, []finding.Finding) {
	traffic, engine := planTraffic(in.Traffic), planEngine(in.Engine)
	defer traffic.release()
	period := mainPeriod(taskStamps(in.Tasks), trackStamps(traffic.all), trackStamps(engine.all))

	tasks, found := planTasks(in.Tasks, period)
	trafficExtent, trafficSpacing := traffic.settle(period)
	engineExtent, engineSpacing := engine.settle(period, in.Endpoints)
	extent := tasks.extent.hull(trafficExtent).hull(engineExtent)
	lines := len(traffic.hosts)*int(Quantities) + len(engine.recipes) + tasks.busyLanes()

	t := &Timeline{Grid: newGrid(extent, finer(trafficSpacing, engineSpacing), lines), Mirrors: engine.mirrors}
	if t.Buckets > 0 {
		t.Series = append(traffic.series(t.Grid), engine.series(t.Grid)...)
		t.Tasks = tasks.draw(t.Grid)
		t.Clocks = t.clocks(in.Uncertainty)
		if in.GetWindow.Valid && extent.holds(in.GetWindow.V.Start) && extent.holds(in.GetWindow.V.End) {
			t.GetWindow = null.Of(in.GetWindow.V.since(t.Origin))
		}
		if phase := benchmarkPhase(tasks, engine).clip(extent); phase.Start <= phase.End {
			t.Benchmark = null.Of(phase.since(t.Origin))
		}
		if in.WallClock {
			t.Began = time.Unix(0, t.Origin).In(cmp.Or(in.Zone, time.UTC))
		}
	}
	return t, slices.Concat(found, traffic.odd.findings(trafficFile), engine.findings(in.EngineFile))
}

// benchmarkPhase spans what followed the warm-up. It is nothing if no source marks a warm-up.
func benchmarkPhase(tasks *taskPlan, engine *enginePlan) Interval {
	if tasks.benchmark == tasks.extent || tasks.benchmark == nothing {
		if engine.benchmark == nothing {
			return nothing
		}
		return engine.benchmark.hull(tasks.benchmark)
	}
	return tasks.benchmark.hull(engine.benchmark)
}

func (t *Timeline) clocks(uncertainty map[string]null.Nanos) []Clock {
	hosts := map[string]bool{}
	for _, lane := range t.Tasks.Lanes {
		hosts[lane.Host] = true
	}
	for _, s := range t.Series {
		if s.Name.IsPort() {
			hosts[s.Of] = true
		}
	}
	var clocks []Clock
	for _, host := range slices.SortedFunc(maps.Keys(hosts), compareNames) {
		clocks = append(clocks, Clock{host, uncertainty[host]})
	}
	return clocks
}
