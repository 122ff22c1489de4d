package input

import (
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/aiperf"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/sample"
)

// readEngine uses the first of AIPerf's exports that has series and no flaw, or else the first that has series.
// What is wrong with the others matters only if none has.
func (r *caseReader) readEngine(s source) error {
	var problems []finding.Finding
	names := r.present(s.names)
	for _, name := range names {
		if r.traces.engine != nil && exportPrefix(name) != exportPrefix(r.traces.engineFile) {
			continue // another run of AIPerf cannot stand in for this one
		}
		engine, findings, err := r.readExport(name)
		switch {
		case err != nil:
			return err
		case engine != nil && (r.traces.engine == nil || len(findings) == 0):
			r.traces.engine, r.traces.engineFile, problems = engine, name, findings
		case r.traces.engine == nil:
			problems = append(problems, findings...)
		}
		if r.traces.engine != nil && len(problems) == 0 {
			break
		}
	}
	r.add(problems...)

	prefixes := map[string]bool{}
	for _, name := range names {
		prefixes[exportPrefix(name)] = true
	}
	if r.traces.engine != nil && len(prefixes) > 1 {
		r.add(finding.SeveralEngineExports.In(r.traces.engineFile).With("count", len(prefixes)))
	}
	return nil
}

// present returns the folder's files that the patterns stand for, in the order of the patterns.
func (r *caseReader) present(patterns []string) []string {
	var names []string
	all := slices.Sorted(maps.Keys(r.modes))
	for _, pattern := range patterns {
		for _, name := range all {
			if matches(pattern, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// exportPrefix returns what AIPerf's --profile-export-prefix put before an export's name.
func exportPrefix(name string) string {
	base := path.Base(name)
	return base[:strings.LastIndex(base, "server_metrics")]
}

func (r *caseReader) readExport(name string) (engine *sample.Engine, findings []finding.Finding, err error) {
	opts := aiperf.Options{
		File: name, Lines: path.Ext(strings.TrimSuffix(name, ".gz")) == ".jsonl",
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
	r.out.Timeline.Engine, r.out.Timeline.EngineFile = engine, name
	if client := r.out.Record.Conditions.Hosts.Client; !r.out.Record.ClockOffsets[client.V].OffsetNS.Valid {
		r.add(finding.OffsetUnknown.In(name).Found("engine metrics are on the client's clock; name the client under hosts:, and give its offset"))
	}
}
