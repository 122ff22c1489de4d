package table

import (
	"bytes"
	"cmp"
	"strings"
)

// headerSearchRows bounds how far below titles and blank rows the header may stand.
const headerSearchRows = 30

var separators = []byte{',', ';', '\t', '|'}

// candidate is a row that might be the header.
type candidate struct {
	separator byte
	row       int
	known     int
	// cells counts up to the last one that is filled.
	cells int
}

func (c candidate) beats(other candidate) bool {
	// One known name could be a title, or a word in the data, such as the status "ok".
	if c.known != other.known && max(c.known, other.known) > 1 {
		return c.known > other.known
	}
	return other.known <= 1 && c.cells > other.cells
}

func (t *CSV) readHeader(known func(string) bool) error {
	if err := t.fill(); err != nil {
		return err
	}
	if bytes.HasPrefix(t.data, make([]byte, 8)) {
		return &Error{1, HoldsNUL}
	}
	if holdsNUL(t.data[:lineEnd(t.data, 0)]) {
		return &Error{1, NotText}
	}
	best := candidate{separator: ','}
	for _, separator := range separators {
		if bytes.IndexByte(t.data, separator) >= 0 {
			best = bestHeader(t.data, separator, known, best)
		}
	}
	t.separator = best.separator
	for row := 0; row <= best.row || allBlank(t.cells); row++ {
		if !t.readRow() {
			return cmp.Or[error](t.Err, &Error{1, Empty})
		}
	}
	if len(t.cells) > MaxColumns {
		return &Error{t.row.Line, TooManyColumns}
	}
	t.Separator = string(t.separator)
	for _, cell := range t.cells {
		t.Names = append(t.Names, strings.Trim(string(cell), " \t\ufeff"))
	}
	return nil
}

// bestHeader tries one separator on the start of a file, and returns the row that beats best, or else best.
func bestHeader(start []byte, separator byte, known func(string) bool, best candidate) candidate {
	trial := CSV{splitter: splitter{separator: separator, data: start, atEOF: true}}
	for row := 0; row < headerSearchRows && trial.readRow(); row++ {
		c := candidate{separator: separator, row: row}
		for i, cell := range trial.cells[:min(len(trial.cells), MaxColumns+1)] {
			if name := bytes.TrimSpace(cell); len(name) > 0 {
				c.cells = i + 1
				if name[0] > '9' && known(string(name)) {
					c.known++
				}
			}
		}
		if c.beats(best) {
			best = c
		}
		if c.known > 2 && c.known == c.cells {
			break
		}
	}
	return best
}
