package input

import (
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/aiperf"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/sample"
)

// engineExports lists where AIPerf's exports may stand, the preferred first.
var engineExports = alsoInRaw(
	"server_metrics_export.json", "server_metrics_export.json.gz", "server_metrics_export.jsonl", "server_metrics_export.jsonl.gz",
	"*_server_metrics.json", "*_server_metrics.json.gz", "*_server_metrics.jsonl", "*_server_metrics.jsonl.gz",
)

// readEngine returns the first of AIPerf's exports that has series and no flaw, or else the first that has series.
// What is wrong with the others matters only if none has. The exports are on the client's clock.
func readEngine(f *folder, clientOffset null.Nanos) (best *sample.Engine, file string, err error) {
	var problems []finding.Finding
	prefixes := map[string]bool{}
	for _, name := range f.present(engineExports) {
		prefixes[exportPrefix(name)] = true
		if best != nil && (len(problems) == 0 || exportPrefix(name) != exportPrefix(file)) {
			continue // another run of AIPerf cannot stand in for this one
		}
		var engine *sample.Engine
		var found []finding.Finding
		opts := aiperf.Options{File: name, Lines: path.Ext(strings.TrimSuffix(name, ".gz")) == ".jsonl", OffsetNS: int64(clientOffset.V), Private: secret.In}
		ok, err := f.streamText(name, func(text io.Reader) (err error) {
			engine, found, err = aiperf.Read(text, opts)
			return err
		})
		switch {
		case err != nil:
			return nil, "", err
		case !ok:
		case engine != nil && (best == nil || len(found) == 0):
			best, file, problems = engine, name, found
		case best == nil:
			problems = append(problems, found...)
		}
	}
	f.add(problems...)
	if best != nil && len(prefixes) > 1 {
		f.add(finding.SeveralEngineExports.In(file).With("count", len(prefixes)))
	}
	if best != nil && !clientOffset.Valid {
		f.add(finding.OffsetUnknown.In(file).Found("engine metrics are on the client's clock; name the client under hosts:, and give its offset"))
	}
	return best, file, nil
}

// present returns the folder's files that the patterns stand for, in the order of the patterns.
func (f *folder) present(patterns []string) []string {
	var names []string
	for _, pattern := range patterns {
		names = append(names, slices.DeleteFunc(slices.Sorted(maps.Keys(f.modes)), func(name string) bool { return !matches(pattern, name) })...)
	}
	return names
}

// exportPrefix returns what AIPerf's --profile-export-prefix put before an export's name.
func exportPrefix(name string) string {
	base := path.Base(name)
	return base[:strings.LastIndex(base, "server_metrics")]
}
