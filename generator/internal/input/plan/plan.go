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

// ParseCell reads SIZE:CONCURRENCY:PERCENT.
func ParseCell(text string) (Cell, error) {
	parts := strings.Split(text, ":")
	if len(parts) != 3 {
		return Cell{}, fmt.Errorf("matrix entry %q is not SIZE:CONCURRENCY:PERCENT, such as 16K:128:100", text)
	}
	tokens, err := catalog.ParseSize(strings.TrimSpace(parts[0]))
	if err != nil {
		return Cell{}, fmt.Errorf("matrix entry %q: %w", text, err)
	}
	concurrency, err := strconv.ParseInt(strings.TrimSpace(parts[1]), 10, 20)
	if err != nil || concurrency < 1 {
		return Cell{}, fmt.Errorf("matrix entry %q: concurrency %q is not a positive whole number", text, parts[1])
	}
	pct, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSpace(parts[2]), "%"), 10, 64)
	if err != nil || pct < 0 || pct > 100 {
		return Cell{}, fmt.Errorf("matrix entry %q: percent %q is not a whole number from 0 to 100", text, parts[2])
	}
	return Cell{tokens, concurrency, pct}, nil
}

// Matrix is what the cases of a run are made from.
type Matrix struct {
	Cells []Cell
	// Requests is 0 for as many as each cell's concurrency.
	Requests, OutputTokens, BlockTokens int64
	Role                                string
	// Originals holds the case that each cell repeats, as "<run_id>/<case_id>".
	Originals map[Cell]string
}

// Cases plans a first attempt at each cell. A cell that is given again repeats its first case.
func (m Matrix) Cases(runID string) []Case {
	var cases []Case
	firsts := map[Cell]string{}
	for i, cell := range m.Cells {
		key := fmt.Sprintf("c%02d_%d_c%d_f%d", i+1, cell.InputTokens, cell.Concurrency, cell.NominalPct)
		c := Case{
			CaseID: key + "_a001", NominalHitPct: cell.NominalPct, Namespace: runID + "-" + key, Role: m.Role,
			RepeatOf: null.NonEmpty(m.Originals[cell]).Or(null.NonEmpty(firsts[cell])),
			Plan: catalog.Plan{
				InputTokens: null.Of(cell.InputTokens), Concurrency: null.Of(cell.Concurrency),
				Requests: null.Of(cmp.Or(m.Requests, cell.Concurrency)), OutputTokens: null.Of(m.OutputTokens),
				ExpectedMatchedTokens: null.Of(catalog.ExpectedMatch(cell.InputTokens, float64(cell.NominalPct), m.BlockTokens)),
			},
		}
		firsts[cell] = cmp.Or(firsts[cell], c.CaseID)
		cases = append(cases, c)
	}
	return cases
}
