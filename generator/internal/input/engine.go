package input

import (
	"io"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/aiperf"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/sample"
)

// readEngine reads the first of AIPerf's exports that has series. What is wrong with the others matters only if none has.
func (r *caseReader) readEngine(s source) error {
	var problems []finding.Finding
	for _, name := range s.names {
		engine, findings, err := r.readExport(name)
		if err != nil {
			return err
		}
		if engine != nil {
			r.add(findings...)
			r.traces.engine, r.traces.engineFile = engine, name
			return nil
		}
		problems = append(problems, findings...)
	}
	r.add(problems...)
	return nil
}

func (r *caseReader) readExport(name string) (engine *sample.Engine, findings []finding.Finding, err error) {
	opts := aiperf.Options{
		File: name, Lines: strings.Contains(name, ".jsonl"),
		OffsetNS: int64(r.out.Record.ClockOffsets[r.out.Record.Conditions.Hosts.Client.V].OffsetNS.V),
		Private:  secret.In,
	}
	ok, err := r.streamText(name, func(text io.Reader) (err error) {
		engine, findings, err = aiperf.Read(text, opts)
		return err
	})
	if !ok {
		return nil, nil, err
	}
	return engine, findings, nil
}

func (r *caseReader) useEngine(name string, engine *sample.Engine) {
	if !r.out.Timeline.WallClock { // the engine's wall clock wins over a monotonic one
		r.out.Timeline = sample.Recording{WallClock: true, Zone: r.out.Timeline.Zone, Endpoints: r.out.Timeline.Endpoints}
	}
	r.out.Timeline.Engine, r.out.Timeline.EngineFile = engine, name
	if client := r.out.Record.Conditions.Hosts.Client; !r.out.Record.ClockOffsets[client.V].OffsetNS.Valid {
		r.add(finding.OffsetUnknown.In(name).Found("engine metrics are on the client's clock; name the client under hosts:, and give its offset"))
	}
}
