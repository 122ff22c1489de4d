package input

import (
	"io"
	"path"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/aiperf"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/sample"
)

// rawDir holds a case's raw traces, and may hold its engine metrics.
const rawDir = "raw"

// engineExports are AIPerf's files, the preferred first.
var engineExports = []string{
	"server_metrics_export.json", "server_metrics_export.json.gz", "server_metrics_export.jsonl", "server_metrics_export.jsonl.gz",
}

// readEngine reads the first export that has series. What is wrong with the others matters only if none has.
func (r *caseReader) readEngine() error {
	var problems []finding.Finding
	for _, dir := range []string{"", rawDir} {
		for _, export := range engineExports {
			name := path.Join(dir, export)
			engine, findings, err := r.readExport(name)
			if err != nil {
				return err
			}
			if engine != nil {
				r.add(findings...)
				r.useEngine(name, engine)
				return nil
			}
			problems = append(problems, findings...)
		}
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
