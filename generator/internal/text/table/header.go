package table

import (
	"bytes"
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

func (t *Reader) findHeader(known func(string) bool) error {
	if err := t.fill(); err != nil {
		return err
	}
	if bytes.IndexByte(t.data[:min(len(t.data), 1024)], 0) >= 0 {
		return &Error{1, NotText}
	}
	best := candidate{separator: ','}
	for _, separator := range separators {
		if bytes.IndexByte(t.data, separator) >= 0 {
			best = t.bestHeader(separator, known, best)
		}
	}
	t.Separator = best.separator
	for i := 0; i <= best.row || t.isBlankFrom(0); i++ {
		if _, ok := t.readRow(); t.err != nil {
			return t.err
		} else if !ok {
			return &Error{1, Empty}
		}
	}
	if t.width() > MaxColumns {
		return &Error{t.Line, TooManyColumns}
	}
	for i := range t.width() {
		t.Header = append(t.Header, strings.Trim(string(t.Cell(i)), " \t\ufeff"))
	}
	return nil
}

// bestHeader tries one separator on the buffered start of the file, without consuming it.
func (t *Reader) bestHeader(separator byte, known func(string) bool, best candidate) candidate {
	trial := Reader{Separator: separator, buffer: t.buffer, data: t.data, atEOF: true}
	for row := range headerSearchRows {
		if _, ok := trial.readRow(); !ok {
			break
		}
		c := candidate{separator: separator, row: row}
		for i := range min(trial.width(), MaxColumns+1) {
			if name := bytes.TrimSpace(trial.Cell(i)); len(name) > 0 {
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
