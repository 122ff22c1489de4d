package vocab

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Names is the user's `names:` block for one file: {one of our spellings: theirs}.
type Names map[string]Theirs

// Theirs lists the user's names for one field. Runners of different ages may each have their own.
type Theirs []string

// OneOrMany lets mkcatalog.yaml give a single name without brackets.
func (Theirs) OneOrMany() {}

// builtInNames is the `names:` block that every workspace starts with. It holds what words cannot tell:
// the old names that the lab's rules map, the clock and unit of a time, and what a benchmark client means by a bare word.
var builtInNames = map[*Field][]string{
	RunID: {"suite"}, ModelName: {"model"}, NetworkLabel: {"network"}, Records: {"results"}, CaseID: {"case", "name"},
	Passed: {"ok", "valid", "success"}, TTFTs: {"ttfts"}, E2Es: {"e2els"},
	payloadBytes: {"successful_payload_bytes"}, effectiveGbps: {"aggregate_effective_Gbps"},
	// AIPerf's request_count is of those that succeeded. Its completed_request_count includes the others.
	successfulRequests: {"completed", "request_count.avg"}, failedRequests: {"failed", "error_request_count.avg"},

	Operation: {"op", "event"}, Host: {"hostname"}, ElapsedMS: {"duration_ms"}, Status: {"success", "ok"},
	Bytes:   {"payload_bytes", "successful_payload_bytes", "size_bytes"},
	Start:   {"aligned_start_ns", "start_wall_ns", "start_ns", "begin_ns", "start_aligned_time", "start_time"},
	End:     {"aligned_end_ns", "end_wall_ns", "end_ns", "end_aligned_time", "end_time"},
	Instant: {"wall_ns", "unix_ns", "aligned_timestamp", "timestamp"},
}

// Column is a name in a file that spells a field.
type Column struct {
	// Index is the name's position among those bound, and -1 for a field that the file lacks.
	Index int
	// As is our spelling that the name matched or was mapped to. It decides how the values are read.
	As string
	// Rank orders a field's columns: the lower, the more it is preferred.
	Rank int
	// Inferred marks a name that matched by its words, and Vague one that might mean something else.
	Inferred, Vague bool
	// from and to are the sizes of the spelling's unit and of the field's.
	from, to float64
	// ratio marks a share whose name does not say whether it is a fraction or in percent.
	ratio bool
}

// mappedRank puts a name that the user mapped before all others.
const mappedRank = -1

// Mapped reports whether the user chose the column.
func (c Column) Mapped() bool { return c.Rank == mappedRank }

// Found reports whether the file has the column.
func (c Column) Found() bool { return c.Index >= 0 }

// Aligned reports whether a time column has had its host's clock offset taken out already.
func (c Column) Aligned() bool { return strings.Contains(c.As, "aligned") }

// Nanoseconds reports whether a time column's name fixes its unit.
func (c Column) Nanoseconds() bool { return strings.HasSuffix(c.As, "_ns") }

// Binding says which of a file's names spell which fields.
type Binding struct {
	File *Schema
	// Names are the file's own, as written.
	Names []string
	// Unknown holds the positions of the names that spell nothing.
	Unknown []int
	columns map[*Field][]Column
	// worded holds the positions of the names that are left to the matcher, and accepted its matches that were read.
	worded   []int
	accepted map[*Field][]Column
	paths    []path
}

// Bind matches a file's names to its fields. A mapped name wins, then the field's own, then the built-in ones in order.
func (f *Schema) Bind(names []string, mapped Names) *Binding {
	b := &Binding{File: f, Names: names, columns: map[*Field][]Column{}, accepted: map[*Field][]Column{}, paths: make([]path, len(names))}
	for i, name := range names {
		spelled := f.spelled(name, mapped)
		b.paths[i] = parsePath(name)
		for _, s := range spelled {
			s.Index = i
			b.columns[s.field] = append(b.columns[s.field], s.Column)
		}
		if len(spelled) == 0 {
			b.Unknown, b.worded = append(b.Unknown, i), append(b.worded, i)
		}
	}
	for _, columns := range b.columns {
		slices.SortStableFunc(columns, byRank)
	}
	return b
}

func byRank(a, b Column) int { return cmp.Compare(a.Rank, b.Rank) }

// Lookup returns the first field that a name in this file spells, or nil.
func (f *Schema) Lookup(name string, mapped Names) *Field {
	return append(f.spelled(name, mapped), spelling{})[0].field
}

// spelled returns more than one field only where the user mapped one name to several.
func (f *Schema) spelled(name string, mapped Names) []spelling {
	folded := Fold(name)
	isName := func(theirs string) bool { return Fold(theirs) == folded && MeansBytes(theirs) == MeansBytes(name) }
	var spelled []spelling
	for _, ours := range slices.Sorted(maps.Keys(mapped)) {
		if !slices.ContainsFunc(mapped[ours], isName) {
			continue
		}
		if s := f.ours(ours); s.field != nil {
			s.Rank = mappedRank
			spelled = append(spelled, s)
		}
	}
	if s, ok := f.bySpelling[folded]; ok && spelled == nil && !MeansBytes(name) {
		return []spelling{s}
	}
	return spelled
}

// Column returns the column that a field is read from.
func (b *Binding) Column(field *Field) Column {
	if all := b.columns[field]; len(all) > 0 {
		return all[0]
	}
	return Column{Index: -1}
}

// Columns returns every column that spells a field, the preferred first.
func (b *Binding) Columns(field *Field) []Column { return b.columns[field] }
