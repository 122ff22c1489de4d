// Package table streams CSV as people save it, with no allocation for each row. It knows nothing of the lab.
//
// It finds the separator and the header below any title, takes LF, CRLF and CR, and passes over
// blank rows and repeated headers. encoding/csv does none of that, and takes twice as long.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
)

// The limits, past which a file is refused.
const (
	MaxRowBytes = 1 << 20
	MaxColumns  = 1000
)

// Fault is a way in which a file is no table.
type Fault string

// The faults. After RowTooWide and RowCutOff reading goes on; the others end it.
const (
	Empty          Fault = "the file has no header"
	NotText        Fault = "the file is not text"
	RowTooLong     Fault = "a row is longer than 1 MiB"
	TooManyColumns Fault = "there are more than 1,000 columns"
	QuoteOpen      Fault = "a quoted cell is never closed"
	RowTooWide     Fault = "the row has more cells than the header"
	RowCutOff      Fault = "the last row is cut off"
)

// Error is a fault and its line.
type Error struct {
	Line  int
	Fault Fault
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Fault) }

// Reader yields the rows below the header.
type Reader struct {
	Header    []string
	Separator byte
	// Line is where the row starts, from 1.
	Line int
	// Short is set if the file's row had fewer cells than the header, and was filled up.
	Short bool
	// Damage is set when the row's cells cannot be matched to the header.
	Damage Fault

	row
	batch batch

	source   io.Reader
	buffer   *[]byte
	data     []byte // the unread part of buffer
	atEOF    bool
	nextLine int
	// unquoted and ownStarts hold a row that is in no batch.
	unquoted  []byte
	ownStarts []uint32
	err       error
}

// byteOrderMark starts each of several files that were joined into one.
var byteOrderMark = []byte("\ufeff")

const bufferSize = 128 << 10

var buffers = sync.Pool{New: func() any { return new(make([]byte, bufferSize, bufferSize+stride)) }}

// NewReader reads UTF-8 text up to its header: the row near the top in which known accepts the most names.
// Errors are an [*Error] or r's own.
func NewReader(r io.Reader, known func(name string) bool) (*Reader, error) {
	t := &Reader{source: r, buffer: buffers.Get().(*[]byte), nextLine: 1}
	if err := t.findHeader(known); err != nil {
		t.Close()
		return nil, err
	}
	t.batch = newBatch(len(t.Header))
	return t, nil
}

// Close releases the buffer. Cells are invalid afterwards.
func (t *Reader) Close() {
	buffers.Put(t.buffer)
	t.buffer, t.data, t.row, t.batch = nil, nil, row{}, batch{}
}

// Err returns what ended the rows early: an [*Error] or the source's own.
func (t *Reader) Err() error { return t.err }

// Next advances to the next row that holds something.
func (t *Reader) Next() bool {
	for {
		var terminated, ok bool
		if t.batch.next < t.batch.end || t.splitBatch() {
			t.takeFromBatch()
		} else if terminated, ok = t.readRow(); !ok {
			return false
		}
		if t.mayBeNoRecord() && (t.isBlankFrom(0) || t.repeatsHeader()) {
			continue
		}
		t.Damage, t.Short = "", t.width() < len(t.Header)
		if t.width() != len(t.Header) {
			t.fitToHeader(terminated)
		}
		return true
	}
}

// mayBeNoRecord rules out a blank row and a header by one byte, as it can for nearly every row.
func (t *Reader) mayBeNoRecord() bool {
	first, name := t.Cell(0), t.Header[0]
	return len(first) == 0 || name == "" || first[0] <= ' ' || first[0] == name[0] || first[0] == byteOrderMark[0]
}

// fitToHeader allows for writers that drop or add empty cells at the end of a row.
func (t *Reader) fitToHeader(terminated bool) {
	width := len(t.Header)
	if !t.isBlankFrom(width) {
		t.Damage = RowTooWide
	} else if t.width() < width && !terminated {
		t.Damage = RowCutOff
	}
	for t.width() < width {
		t.unquoted = append(t.unquoted, t.Separator)
		t.starts = append(t.starts, uint32(len(t.unquoted)+1))
	}
	t.ownStarts, t.row = t.starts, row{text: t.unquoted, starts: t.starts[:width+1]}
}

func (t *Reader) repeatsHeader() bool {
	if t.width() < len(t.Header) {
		return false
	}
	for i, name := range t.Header {
		if cell := t.Cell(i); len(cell) < len(name) || string(bytes.TrimPrefix(bytes.TrimSpace(cell), byteOrderMark)) != name {
			return false
		}
	}
	return true
}

// fill moves the unread bytes to the front of the buffer and reads more behind them.
func (t *Reader) fill() error {
	if len(t.data) == len(*t.buffer) {
		*t.buffer = make([]byte, 2*len(t.data), 2*len(t.data)+stride)
	}
	buffer := *t.buffer
	n := copy(buffer, t.data)
	var err error
	for n < len(buffer) && err == nil {
		var more int
		more, err = t.source.Read(buffer[n:])
		n += more
	}
	t.data = buffer[:n]
	if errors.Is(err, io.EOF) {
		t.atEOF = true
		return nil
	}
	return err
}
