// Package table reads CSV row by row, as people save it. It knows nothing of the lab.
package table

import (
	"bytes"
	"fmt"
)

// Row is one record of a table.
type Row struct {
	// Cells holds one cell for each name in the header.
	Cells [][]byte
	// Line is where the row starts in its file, from 1.
	Line int
	// Short is set if the file had fewer cells than the header, and empty ones were added.
	Short bool
	// Unterminated is set for a last row without a line break, whose last cell may be cut short.
	Unterminated bool
	// Damage is set if the cells cannot be matched to the header.
	Damage Fault
}

// The limits, past which a file is refused.
const (
	MaxRowBytes = 1 << 20
	MaxColumns  = 1000
)

// Fault is a reason why a file or a row cannot be read as a table.
type Fault string

// The faults. RowTooWide and RowCutOff damage one row, HoldsNUL may do either, and the others end the reading.
const (
	Empty          Fault = "the file has no header"
	NotText        Fault = "the file is not text"
	RowTooLong     Fault = "a row is longer than 1 MiB"
	TooManyColumns Fault = "there are more than 1,000 columns"
	QuoteOpen      Fault = "a quoted cell is never closed"
	RowTooWide     Fault = "the row has more cells than the header"
	RowCutOff      Fault = "the last row is cut off"
	HoldsNUL       Fault = "the row holds NUL bytes"
)

// Error is a fault and its line.
type Error struct {
	Line  int
	Fault Fault
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Fault) }

func allBlank(cells [][]byte) bool {
	for _, cell := range cells {
		// Ctrl-Z is the end-of-file mark of old Windows programs.
		if len(cell) > 0 && (cell[0] > ' ' || len(bytes.Trim(cell, " \t\x1a")) > 0) {
			return false
		}
	}
	return true
}
