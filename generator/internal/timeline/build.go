package timeline

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// Timeline is all that the time charts show. Its intervals count from the grid's origin.
type Timeline struct {
	Grid
	Series    []Series
	Tasks     Tasks
	GetWindow null.Value[sample.Interval]
	// Benchmark is the part of the case after the warm-up, where the sources tell the two apart.
	Benchmark null.Value[sample.Interval]
	// Clocks lists the hosts that have a lane or a port.
	Clocks  []Clock
	Mirrors []Mirror
	// Ports lists the NPU ports by host and name. Their rates are on PortGrid.
	Ports    []Port
	PortGrid Grid
	// Began is the origin in the run's zone, or the zero time on a monotonic clock.
	Began time.Time
}

// Clock is how well a host's times are aligned with the others'.
type Clock struct {
	Host        string     `json:"host"`
	Uncertainty null.Nanos `json:"uncertainty_ns"`
}

// Build puts a case on its grid. It never fails: what it cannot use it leaves out and reports.
// It reorders and changes the samples, so a recording serves one call.
func Build(in sample.Recording) (*Timeline, []finding.Finding) {
	traffic, engine := planTraffic(in.Traffic), planEngine(in.Engine)
	period := mainPeriod(taskTimes(in.Tasks), trackTimes(traffic.all), trackTimes(engine.all))

	tasks, found := planTasks(in.Tasks, period)
	trafficExtent, trafficSpacing := traffic.prepare(period)
	engineExtent, engineSpacing := engine.prepare(period, in.Endpoints)
	extent := tasks.extent.Hull(trafficExtent).Hull(engineExtent)
	lines := len(traffic.hosts)*int(sample.Quantities) + len(engine.planned) + tasks.busyLanes()

	t := &Timeline{Grid: newGrid(extent, finer(trafficSpacing, engineSpacing), lines), Mirrors: engine.mirrors}
	if t.Buckets > 0 {
		traffic.draw(t)
		t.Series = append(t.Series, engine.series(t.Grid)...)
		t.Tasks = tasks.draw(t.Grid)
		t.Clocks = t.clocks(in.Uncertainty)
		if in.GetWindow.Valid && extent.Holds(in.GetWindow.V.Start) && extent.Holds(in.GetWindow.V.End) {
			t.GetWindow = null.Of(in.GetWindow.V.Since(t.Origin))
		}
		if phase := benchmarkPhase(tasks, engine).Clip(extent); phase.Start <= phase.End {
			t.Benchmark = null.Of(phase.Since(t.Origin))
		}
		if in.WallClock {
			t.Began = time.Unix(0, t.Origin).In(cmp.Or(in.Zone, time.UTC))
		}
	}
	return t, slices.Concat(found, traffic.problems.findings(trafficFile), engine.findings(in.EngineFile))
}

// benchmarkPhase spans what followed the warm-up. It is nothing if no source marks a warm-up.
func benchmarkPhase(tasks *taskPlan, engine *enginePlan) sample.Interval {
	if tasks.benchmark == tasks.extent || tasks.benchmark == sample.Empty {
		if engine.benchmark == sample.Empty {
			return sample.Empty
		}
		return engine.benchmark.Hull(tasks.benchmark)
	}
	return tasks.benchmark.Hull(engine.benchmark)
}

func (t *Timeline) clocks(uncertainty map[string]null.Nanos) []Clock {
	hosts := map[string]bool{}
	for _, lane := range t.Tasks.Lanes {
		hosts[lane.Host] = true
	}
	for _, s := range t.Series {
		if s.IsPort() {
			hosts[s.Of] = true
		}
	}
	var clocks []Clock
	for _, host := range slices.SortedFunc(maps.Keys(hosts), sample.CompareNames) {
		clocks = append(clocks, Clock{host, uncertainty[host]})
	}
	return clocks
}
