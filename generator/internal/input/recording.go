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

// evidence starts a case's evidence with what the traces measured.
func (t traces) evidence() catalog.Evidence {
	e := catalog.Evidence{
		Recorded: map[catalog.MetricID][]catalog.Reading{}, PerRequest: map[catalog.RequestValue][]float64{},
		Measured: catalog.Metrics{}, Transfers: t.tasks.Transfers, Gets: t.tasks.AllGets, FailedGets: t.tasks.FailedGets,
		Results: map[catalog.CheckID]catalog.Result{
			catalog.CheckGets: t.tasks.Gets, catalog.CheckSource: cmp.Or(t.tasks.Source, t.keys.Source), catalog.CheckKeys: t.keys.Written,
		},
	}
	if t.keys.Source.Verdict == catalog.Fail && t.tasks.Source.Verdict != catalog.Fail {
		e.Results[catalog.CheckSource] = t.keys.Source
	}
	maps.Copy(e.Measured, t.tasks.Measured)
	return e
}

// complete puts the traces on one clock, and gives the evidence their faults. Call it once the documents have said what they should hold.
func (t traces) complete(f *folder, run *Run, out *Contents) sample.Recording {
	e := &out.Evidence
	out.Receiver, out.TaskRows = cmp.Or(t.tasks.Receiver, out.Record.Conditions.Hosts.Benchmark.V), t.tasks.Rows.Len()
	for _, name := range t.empty {
		if !hasNoGets(out.Record, e) {
			f.add(finding.FileUnreadable.In(name).Found("the file is empty"))
		}
	}

	ends := map[string]map[sample.Axis]int64{
		vocab.Tasks.Name: t.tasks.Rows.Ends(), vocab.Handlers.Name: t.handlers.Ends(), vocab.Traffic.Name: {},
	}
	for axis, traffic := range t.traffic {
		ends[vocab.Traffic.Name][axis] = traffic.End()
	}
	var axes []sample.Axis
	var wall sample.Axis
	created, err := time.Parse(time.RFC3339, run.Record.CreatedAt.V)
	for _, name := range slices.Sorted(maps.Keys(ends)) {
		axes = slices.AppendSeq(axes, maps.Keys(ends[name]))
		if age := created.Sub(time.Unix(0, ends[name][wall])); err == nil && ends[name][wall] > 0 && age > catalog.StaleAfter {
			f.add(finding.TraceStale.In(name).With("days", int(age.Hours()/24)))
		}
	}

	// All wall clocks are drawn if there are any, and otherwise one host's monotonic clock.
	tasks := cmp.Or(t.tasks.Rows, &sample.Tasks{})
	if len(axes) > 0 && t.engine == nil && !slices.Contains(axes, wall) {
		tasks.Axis = cmp.Or(t.tasks.WindowAxis, slices.MinFunc(axes, func(a, b sample.Axis) int { return cmp.Compare(a.Host, b.Host) }))
	}
	tasks.AddHandlers(t.handlers)
	tasks.Complete = tasks.Complete && !e.TraceIsShort()
	recording := sample.Recording{
		Tasks: tasks, Traffic: t.traffic[tasks.Axis], Engine: t.engine, EngineFile: t.engineFile,
		WallClock: tasks.Axis == wall, Zone: run.zone, Uncertainty: trace.Uncertainties(out.Record.ClockOffsets),
		Endpoints: sample.EndpointRules(f.src.Config.Endpoints),
	}
	if t.tasks.WindowAxis == tasks.Axis {
		recording.GetWindow = t.tasks.Window
	}

	// The metrics are derived from kv_tasks.csv. A step of the clock counts whichever file shows it, but only if the GETs lie across it.
	for _, found := range f.findings {
		switch {
		case found.Code == finding.ClockStep && t.tasks.StepCrosses(tasks):
			e.Faults, recording.GetWindow = append(e.Faults, found), null.Value[sample.Interval]{}
		case found.Code != finding.ClockStep && found.File == vocab.Tasks.Name:
			e.Faults = append(e.Faults, found)
		}
	}
	return recording
}

// hasNoGets reports whether a case's figures, or else its plan, say that it fetched nothing.
func hasNoGets(record *catalog.Case, e *catalog.Evidence) bool {
	expected := null.AsFloat(record.Plan.ExpectedMatchedTokens)
	return stated(e, catalog.GetCount).Or(stated(e, catalog.PayloadBytes)).Or(expected).Or(stated(e, catalog.NominalHitPct)).Is(0)
}
