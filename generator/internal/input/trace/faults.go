package trace

// This file finds the faults that a task file shows in its own rows. catalog.CrossChecks says what each puts in doubt.

import (
	"bytes"
	"hash/maphash"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
	"mkcatalog/generator/internal/text/table"
)

// rowHasher identifies a row by its named columns. A table's index has no name, and differs between the copies of a row.
type rowHasher struct {
	columns []int
	text    []byte
}

func newRowHasher(names []string) rowHasher {
	var h rowHasher
	for i, name := range names {
		if name != "" && !strings.HasPrefix(name, "Unnamed: ") { // what pandas calls such a column
			h.columns = append(h.columns, i)
		}
	}
	return h
}

// hash never returns 0.
func (h *rowHasher) hash(cells [][]byte) uint64 {
	h.text = h.text[:0]
	for _, i := range h.columns {
		h.text = append(append(h.text, cells[i]...), 0)
	}
	return max(maphash.Bytes(hashSeed, h.text), 1)
}

// lastCells remembers, for each operation, the cells of the last column. Each stands after a line break.
type lastCells [sample.Ops][]byte

// cutShort reports whether a row lacks its line break, and its last cell is only the start of an earlier one.
func (l *lastCells) cutShort(row *table.Row, op sample.Op) bool {
	const remembered = 1 << 20 // a column of times never repeats, but its latest cells are the ones that begin alike
	cell, seen := bytes.TrimSpace(row.Cells[len(row.Cells)-1]), l[op]
	if row.Unterminated {
		for earlier := range bytes.SplitSeq(seen, []byte("\n")) {
			if len(earlier) > len(cell) && bytes.HasPrefix(earlier, cell) {
				return true
			}
		}
	}
	if latest := seen[bytes.LastIndexByte(seen, '\n')+1:]; bytes.Equal(latest, cell) {
		return false
	}
	if len(seen) > 2*remembered {
		_, recent, _ := bytes.Cut(seen[len(seen)-remembered:], []byte("\n"))
		seen = append(seen[:0], recent...)
	}
	l[op] = append(append(seen, '\n'), cell...)
	return false
}

// clockStepped reports whether a task's length by the wall clock differs from its monotonic duration by more than
// their rounding and catalog.StepTolerance explain.
func (t *taskReader) clockStepped(start, end moment, elapsed null.Int) bool {
	if !elapsed.Valid || !start.clock.IsWall() || end.clock != start.clock {
		return false
	}
	difference := end.ns - start.ns - elapsed.V
	excess := max(difference, -difference) - catalog.StepTolerance(elapsed.V)
	if excess <= 0 {
		return false
	}
	// A whole unit of the last place is allowed, since writers also truncate.
	// The finer of the two times tells their resolution, since writers also drop zeros at the end.
	elapsedUnit := t.elapsed.ToFieldUnit(2*number.Rounding(t.cell(t.elapsed))) * 1e6
	timeUnit := min(number.Resolution(t.cell(t.start), start.ns), number.Resolution(t.cell(t.end), end.ns))
	return float64(excess-timeUnit) > elapsedUnit
}

func (t *taskReader) noteStep(wall, monotonic int64) {
	step := t.note(finding.ClockStep, nil)
	if step.detail == "" {
		step.explain("the row takes %v by its start and end, and %v by its elapsed time", time.Duration(wall), time.Duration(monotonic))
	}
}

// StepCrosses reports whether the wall clock of a host that ran GETs stepped during one, or between the first and the last.
func StepCrosses(tasks *sample.Tasks) bool {
	window, hosts := sample.Empty, map[string]bool{}
	for t := range tasks.All() {
		if t.Op == sample.Get && !t.Warmup && t.Clock.IsWall() {
			if t.Stepped {
				return true
			}
			window, hosts[t.Host] = window.Hull(t.Interval), true
		}
	}
	for t := range tasks.All() {
		if t.Stepped && hosts[t.Host] && t.End > window.Start && t.Start < window.End {
			return true
		}
	}
	return false
}
