package table

import "bytes"

// row is the current row. Its cells are offsets rather than slices, which are several times the work to store.
type row struct {
	// text holds the cells, with one byte between each two.
	text []byte
	// starts holds where each cell starts in text, and where one more would.
	starts   []uint32
	verbatim bool
}

// Cell returns the cell under Header[i]. It is valid until the next call of Next.
func (r *row) Cell(i int) []byte { return r.text[r.starts[i] : r.starts[i+1]-1] }

// Verbatim returns the row as it stands in the file, which is then just its cells and separators.
// It is a shortcut, and may be nil for any row.
func (r *row) Verbatim() []byte {
	if !r.verbatim {
		return nil
	}
	return r.text[r.starts[0] : r.starts[len(r.starts)-1]-1]
}

// End returns where a cell ends in Verbatim.
func (r *row) End(i int) int { return int(r.starts[i+1]-r.starts[0]) - 1 }

func (r *row) width() int { return len(r.starts) - 1 }

func (r *row) isBlankFrom(first int) bool {
	for i := first; i < r.width(); i++ {
		// Ctrl-Z is the end-of-file mark of old Windows programs.
		if cell := r.Cell(i); len(cell) > 0 && (cell[0] > ' ' || len(bytes.Trim(cell, " \t\x1a")) > 0) {
			return false
		}
	}
	return true
}
