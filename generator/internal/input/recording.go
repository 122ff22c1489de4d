package input

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// startEvidence starts the evidence with what the traces measured.
func (r *caseReader) startEvidence() {
	t := r.traces
	r.out.Evidence = catalog.Evidence{
		Recorded: map[catalog.MetricID][]catalog.Reading{}, PerRequest: map[catalog.RequestValue][]float64{},
		Measured: catalog.Metrics{}, Transfers: t.tasks.Transfers,
		Results: map[catalog.CheckID]catalog.Result{
			catalog.CheckGets: t.tasks.Gets, catalog.CheckSource: cmp.Or(t.tasks.Source, t.keys.Source), catalog.CheckKeys: t.keys.Written,
		},
	}
	maps.Copy(r.out.Evidence.Measured, t.tasks.Measured)
}

// combineTraces adds the traces' samples to the recording, once the documents have said what they should hold.
func (r *caseReader) combineTraces() {
	t := r.traces
	r.out.Receiver = cmp.Or(t.tasks.Receiver, r.out.Record.Conditions.Hosts.Benchmark.V)
	r.out.TaskRows = t.tasks.Rows.Len()
	r.findStaleTraces()
	r.makeRecording()
	r.collectFaults()
	if t.engine != nil {
		r.useEngine(t.engineFile, t.engine)
	}
}

// chooseAxis returns the clock to draw on: all wall clocks if there are any, else one host's monotonic clock.
func (t traces) chooseAxis() sample.Axis {
	axes := slices.Concat(slices.Collect(maps.Keys(t.tasks.Ends)), slices.Collect(maps.Keys(t.handlers.Ends)), slices.Collect(maps.Keys(t.traffic)))
	if len(axes) == 0 || t.engine != nil || slices.Contains(axes, sample.Axis{}) {
		return sample.Axis{}
	}
	return cmp.Or(t.tasks.WindowAxis, slices.MinFunc(axes, func(a, b sample.Axis) int { return cmp.Compare(a.Host, b.Host) }))
}

func (r *caseReader) makeRecording() {
	t, axis := r.traces, r.traces.chooseAxis()
	tasks := cmp.Or(t.tasks.Rows, &sample.Tasks{})
	tasks.AddHandlers(t.handlers.Rows)
	tasks.Axis = axis
	tasks.Complete = tasks.Complete && !r.out.Evidence.TraceIsShort()
	r.out.Timeline = sample.Recording{
		Tasks: tasks, Traffic: t.traffic[axis],
		WallClock: !axis.Monotonic, Zone: r.run.zone, Uncertainty: map[string]null.Nanos{},
		Endpoints: sample.EndpointRules(r.src.Config.Endpoints),
	}
	if t.tasks.WindowAxis == axis {
		r.out.Timeline.GetWindow = t.tasks.Window
	}
	for host, clock := range r.out.Record.ClockOffsets {
		r.out.Timeline.Uncertainty[host] = clock.UncertaintyNS
	}
}

// findStaleTraces warns of each trace that ended long before its run was created.
func (r *caseReader) findStaleTraces() {
	created, err := time.Parse(time.RFC3339, r.run.Record.CreatedAt.V)
	if err != nil {
		return // the run has no time
	}
	var wall sample.Axis
	for _, file := range []struct {
		name string
		end  int64
	}{
		{vocab.Tasks.Name, r.traces.tasks.Ends[wall]},
		{vocab.Handlers.Name, r.traces.handlers.Ends[wall]},
		{vocab.Traffic.Name, lastSample(r.traces.traffic[wall])},
	} {
		if age := created.Sub(time.Unix(0, file.end)); file.end > 0 && age > catalog.StaleAfter {
			r.add(finding.TraceStale.In(file.name).With("days", int(age.Hours()/24)))
		}
	}
}

// lastSample returns the time of the latest sample, or 0.
func lastSample(traffic *sample.Traffic) (end int64) {
	if traffic == nil {
		return 0
	}
	for _, ports := range traffic.Hosts {
		for _, port := range ports {
			for _, when := range port.Rows {
				end = max(end, when.End)
			}
		}
	}
	return end
}

// collectFaults hands the cross-checks what was found wrong with kv_tasks.csv, from which the metrics are derived.
// A step of the clock counts whichever file shows it, but only if the GETs lie across it.
func (r *caseReader) collectFaults() {
	e := &r.out.Evidence
	for _, f := range r.findings {
		switch {
		case f.Code == finding.ClockStep && trace.StepCrosses(r.out.Timeline.Tasks):
			e.Faults = append(e.Faults, f)
			r.out.Timeline.GetWindow = null.Value[sample.Interval]{}
		case f.Code != finding.ClockStep && f.File == vocab.Tasks.Name:
			e.Faults = append(e.Faults, f)
		}
	}
}
