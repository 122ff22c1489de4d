package table

import (
	"bytes"
	"errors"
	"io"
	"slices"
)

// bufferSize is how much is read at a time. The header must stand within the first such part.
const bufferSize = 64 << 10

// byteOrderMark starts each of several files that were joined into one.
var byteOrderMark = []byte("\ufeff")

// CSV is a file that is read once from top to bottom. It finds the separator and the header below any title, takes LF, CRLF and CR,
// and passes over blank rows and repeated headers.
//
// It does not use encoding/csv, which takes no CR as a line end, and either refuses a quote inside a cell
// or lets a quote that is never closed swallow the rest of the file.
type CSV struct {
	// Names are the columns', and Separator stands between the cells.
	Names     []string
	Separator string
	// Err is what ended the rows early: an [*Error], or an error of the source.
	Err error

	row Row
	splitter

	source   io.Reader
	buffer   []byte
	nextLine int
	// hasNUL is set if the buffer holds a NUL byte, so that only then are the rows searched for one.
	hasNUL bool
}

// NewCSV reads UTF-8 text up to its header: the row near the top in which known accepts the most names.
// Errors are an [*Error] or r's own.
func NewCSV(r io.Reader, known func(name string) bool) (*CSV, error) {
	t := &CSV{source: r, buffer: make([]byte, bufferSize), nextLine: 1}
	if err := t.readHeader(known); err != nil {
		return nil, err
	}
	return t, nil
}

// Next returns the next row, which is valid until the next call. It returns nil at the end, and after an error.
func (t *CSV) Next() *Row {
	for t.readRow() {
		if !allBlank(t.cells) && !t.repeatsHeader() {
			t.fitToHeader()
			return &t.row
		}
	}
	return nil
}

// CountRows counts the rows of a CSV file up to its first fault, and stops past limit.
func CountRows(r io.Reader, limit int) (rows int) {
	t, err := NewCSV(r, func(string) bool { return false })
	for err == nil && rows <= limit && t.Next() != nil {
		rows++
	}
	return rows
}

// readRow splits the next row into t.cells, and reads more of the source where that needs it.
func (t *CSV) readRow() bool {
	t.row.Line = t.nextLine
	for t.Err == nil && (len(t.data) > 0 || !t.atEOF) {
		size := t.split()
		switch {
		case size > MaxRowBytes, size == 0 && len(t.data) > MaxRowBytes:
			t.fail(RowTooLong)
		case size > 0:
			t.data = t.data[size:]
			t.nextLine += t.lines
			return true
		case t.atEOF:
			t.fail(QuoteOpen)
		default:
			t.Err = t.fill()
		}
	}
	return false
}

// fail ends the reading. NUL bytes in place of a line break or a quote are the cause that it names, if there are any.
func (t *CSV) fail(fault Fault) {
	if t.hasNUL && holdsNUL(t.data) {
		fault = HoldsNUL
	}
	t.Err = &Error{t.row.Line, fault}
}

func holdsNUL(text []byte) bool { return bytes.IndexByte(text, 0) >= 0 }

// fitToHeader allows for writers that drop or add empty cells at the end of a row.
func (t *CSV) fitToHeader() {
	width := len(t.Names)
	t.row.Damage, t.row.Short, t.row.Unterminated = "", len(t.cells) < width, !t.terminated
	switch {
	case t.hasNUL && slices.ContainsFunc(t.cells, holdsNUL):
		t.row.Damage = HoldsNUL
	case t.row.Short && !t.terminated:
		t.row.Damage = RowCutOff
	case !t.row.Short && !allBlank(t.cells[width:]):
		t.row.Damage = RowTooWide
	}
	for len(t.cells) < width {
		t.cells = append(t.cells, nil)
	}
	t.row.Cells = t.cells[:width]
}

func (t *CSV) repeatsHeader() bool {
	if len(t.cells) < len(t.Names) {
		return false
	}
	for i, name := range t.Names {
		cell := t.cells[i]
		if len(cell) < len(name) || string(bytes.TrimPrefix(bytes.TrimSpace(cell), byteOrderMark)) != name {
			return false
		}
	}
	return true
}

// fill moves the unread bytes to the front of the buffer and reads more behind them.
func (t *CSV) fill() error {
	if len(t.data) == len(t.buffer) {
		t.buffer = make([]byte, 2*len(t.buffer))
	}
	n := copy(t.buffer, t.data)
	var err error
	for n < len(t.buffer) && err == nil { // io.ReadFull would make a source that is cut off look like one that ended
		var more int
		more, err = t.source.Read(t.buffer[n:])
		n += more
	}
	t.data = t.buffer[:n]
	t.hasNUL = holdsNUL(t.data)
	if errors.Is(err, io.EOF) {
		t.atEOF = true
		return nil
	}
	return err
}
