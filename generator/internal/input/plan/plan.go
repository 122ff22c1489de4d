// Package plan writes the manifest.json of a run that has yet to be measured. It does no I/O.
package plan

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Manifest is what the lab's runner reads.
type Manifest struct {
	SchemaVersion string `json:"schema_version"`
	RunID         string `json:"run_id"`
	Title         string `json:"title"`
	CreatedAt     string `json:"created_at"`
	CreatedBy     string `json:"created_by"`
	Timezone      string `json:"timezone"`
	Role          string `json:"role"`
	catalog.Conditions
	Network      catalog.Network                `json:"network"`
	ClockOffsets map[string]catalog.ClockOffset `json:"clock_offsets"`
	Cases        []Case                         `json:"cases"`
}

// SchemaVersion is that of the lab's data rules.
const SchemaVersion = "1.0"

// Case is one entry of the plan.
type Case struct {
	CaseID string `json:"case_id"`
	catalog.Plan
	NominalHitPct int64       `json:"nominal_hit_pct"`
	Namespace     string      `json:"namespace"`
	Role          string      `json:"role"`
	RepeatOf      null.String `json:"repeat_of"`
}

// Cell is a place in the matrix.
type Cell struct{ InputTokens, Concurrency, NominalPct int64 }

// String returns the cell as --matrix takes it.
func (c Cell) String() string {
	size := catalog.SizeLabel(c.InputTokens)
	if _, err := catalog.ParseSize(size); err != nil {
		size = strconv.FormatInt(c.InputTokens, 10)
	}
	return fmt.Sprintf("%s:%d:%d", size, c.Concurrency, c.NominalPct)
}

// Entry is a case to plan.
type Entry struct {
	Cell
	Requests, OutputTokens int64
	// ExpectedMatch is null where it follows from the cell.
	ExpectedMatch null.Int
	Role          string
	// RepeatOf is "<run_id>/<case_id>", or empty.
	RepeatOf string
}

// parseEntry reads SIZE:CONCURRENCY:PERCENT, which :REQUESTS may follow.
func parseEntry(text string) (Entry, error) {
	parts := strings.Split(text, ":")
	if len(parts) != 3 && len(parts) != 4 {
		return Entry{}, fmt.Errorf("matrix entry %q is not SIZE:CONCURRENCY:PERCENT, such as 16K:128:100, with or without :REQUESTS after it", text)
	}
	tokens, err := catalog.ParseSize(strings.TrimSpace(parts[0]))
	if err != nil {
		return Entry{}, fmt.Errorf("matrix entry %q: %w", text, err)
	}
	concurrency, err := strconv.ParseInt(strings.TrimSpace(parts[1]), 10, 20)
	if err != nil || concurrency < 1 {
		return Entry{}, fmt.Errorf("matrix entry %q: concurrency %q is not a positive whole number", text, parts[1])
	}
	pct, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(parts[2]), "%"), 10, 64)
	if err != nil || pct < 0 || pct > 100 {
		return Entry{}, fmt.Errorf("matrix entry %q: percent %q is not a whole number from 0 to 100", text, parts[2])
	}
	entry := Entry{Cell: Cell{tokens, concurrency, pct}}
	if len(parts) == 4 {
		entry.Requests, err = strconv.ParseInt(strings.TrimSpace(parts[3]), 10, 32)
		if err != nil || entry.Requests < 1 {
			return Entry{}, fmt.Errorf("matrix entry %q: requests %q is not a positive whole number", text, parts[3])
		}
	}
	return entry, nil
}

// Cases plans a first attempt at each entry. An entry whose cell came before repeats that cell's first case.
func Cases(runID string, entries []Entry, blockTokens int64) []Case {
	var cases []Case
	firsts := map[Cell]string{}
	for i, e := range entries {
		key := fmt.Sprintf("c%02d_%d_c%d_f%d", i+1, e.InputTokens, e.Concurrency, e.NominalPct)
		c := Case{
			CaseID: key + "_a001", NominalHitPct: e.NominalPct, Namespace: runID + "-" + key, Role: e.Role,
			RepeatOf: null.NonEmpty(cmp.Or(e.RepeatOf, firsts[e.Cell])),
			Plan: catalog.Plan{
				InputTokens: null.Of(e.InputTokens), Concurrency: null.Of(e.Concurrency),
				Requests: null.Of(e.Requests), OutputTokens: null.Of(e.OutputTokens),
				ExpectedMatchedTokens: e.ExpectedMatch.Or(null.Of(catalog.ExpectedMatch(e.InputTokens, float64(e.NominalPct), blockTokens))),
			},
		}
		firsts[e.Cell] = cmp.Or(firsts[e.Cell], c.CaseID)
		cases = append(cases, c)
	}
	return cases
}
