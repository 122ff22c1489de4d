package input

import (
	"path"
	"slices"

	"github.com/bmatcuk/doublestar/v4"

	"mkcatalog/generator/internal/input/vocab"
)

// source is one kind of input in a case's folder.
type source struct {
	// schema has the file's name and its fields. It is nil for an input whose format is fixed, which has names instead.
	schema *vocab.Schema
	// names are the paths at which such an input may stand, the preferred first. A * stands for any prefix.
	names []string
	// read takes what the input says into the reader. It is called whether the file is there or not.
	read func(*caseReader, source) error
	// expected marks an input whose absence the case's page points out.
	expected bool
}

// sources lists the inputs of a case, in the order of reading. To read another file, add a row.
var sources = []source{
	{schema: vocab.RunMetadata, read: (*caseReader).readMetadata}, // first, for it names the hosts and their clocks
	{schema: vocab.Summary, read: (*caseReader).readSummary},
	{schema: vocab.TransferTiming, read: (*caseReader).readDocument},
	{schema: vocab.TrafficSummary, read: (*caseReader).readTrafficSummary},
	{schema: vocab.WarmupValidation, read: (*caseReader).readDocument},
	{schema: vocab.StoreValidation, read: (*caseReader).readDocument},
	{schema: vocab.Cleanup, read: (*caseReader).readDocument},
	{names: alsoInRaw("requests.jsonl", "client_requests.jsonl", "per_request.jsonl"), read: (*caseReader).readRequestLog},
	{schema: vocab.Keys, read: (*caseReader).readKeys}, // before the traces that stay in memory, since its keys do not
	{schema: vocab.Tasks, read: (*caseReader).readTasks, expected: true},
	{schema: vocab.Handlers, read: (*caseReader).readHandlers},
	{schema: vocab.Traffic, read: (*caseReader).readTraffic, expected: true},
	{names: alsoInRaw(
		"server_metrics_export.json", "server_metrics_export.json.gz", "server_metrics_export.jsonl", "server_metrics_export.jsonl.gz",
		"*_server_metrics.json", "*_server_metrics.json.gz", "*_server_metrics.jsonl", "*_server_metrics.jsonl.gz",
	), read: (*caseReader).readEngine},
}

// rawDir holds a case's raw traces. It may be huge, so only its own names are listed, and none of its folders.
const rawDir = "raw"

func alsoInRaw(names ...string) []string {
	all := slices.Clone(names)
	for _, name := range names {
		all = append(all, path.Join(rawDir, name))
	}
	return all
}

// paths returns where the input may stand in a case's folder.
func (s source) paths() []string {
	if s.schema != nil {
		return []string{s.schema.Name}
	}
	return s.names
}

// IsRead reports whether a file in a case's folder is one of the sources.
func IsRead(name string) bool {
	return slices.ContainsFunc(sources, func(s source) bool {
		return slices.ContainsFunc(s.paths(), func(pattern string) bool { return matches(pattern, name) })
	})
}

// matches reports whether a path is one that pattern stands for. A name that is unfit to publish is none.
func matches(pattern, name string) bool {
	return doublestar.MatchUnvalidated(pattern, name) && whyUnsafe(path.Base(name)) == ""
}
