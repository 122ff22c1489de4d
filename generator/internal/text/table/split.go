package table

import (
	"bytes"
	"slices"
)

// batch is plain rows that are split already. Nearly all rows come this way, a hundred or so at a time.
type batch struct {
	// starts holds one row's after another. Those from next up to end are still to be yielded.
	starts    []uint32
	next, end int
}

func newBatch(width int) batch { return batch{starts: make([]uint32, 1024+width+stride)} }

// splitBatch splits the plain rows that come next in the buffer, and reports whether there are any.
func (t *Reader) splitBatch() bool {
	if t.err != nil {
		return false
	}
	n, size := scan(t.data[:min(len(t.data), MaxRowBytes)], t.Separator, len(t.Header), t.batch.starts)
	t.batch.next, t.batch.end = 0, n
	t.text, t.data, t.verbatim = t.data[:size], t.data[size:], true
	return n > 0
}

// takeFromBatch advances to the batch's next row.
func (t *Reader) takeFromBatch() {
	from := t.batch.next
	t.batch.next += len(t.Header) + 1
	t.starts, t.Line = t.batch.starts[from:t.batch.next], t.nextLine
	t.nextLine++
}

// readRow splits the next row into its cells, and says whether a line break ended it.
func (t *Reader) readRow() (terminated, ok bool) {
	t.Line = t.nextLine
	for t.err == nil && (len(t.data) > 0 || !t.atEOF) {
		size, lines := t.splitRagged(), 1
		if size == 0 {
			size, lines = t.splitAny()
		}
		switch {
		case size > MaxRowBytes, size == 0 && len(t.data) > MaxRowBytes:
			t.err = &Error{t.Line, RowTooLong}
		case size > 0:
			last := t.data[size-1]
			t.data = t.data[size:]
			t.nextLine += lines
			return last == '\n' || last == '\r', true
		case t.atEOF:
			t.err = &Error{t.Line, QuoteOpen}
		default:
			t.err = t.fill()
		}
	}
	return false, false
}

// splitRagged splits a row that would be plain but for its width, as all are from some writers.
// It returns the row's size, or 0 for any other row, and for one much wider than any before it.
func (t *Reader) splitRagged() int {
	t.ownStarts = slices.Grow(t.ownStarts, stride)
	starts := t.ownStarts[:cap(t.ownStarts)]
	n, end := scanLine(t.data, 0, t.Separator, starts[1:len(starts)-1])
	size := afterLineBreak(t.data, end)
	if size > 0 {
		starts[0], starts[n+1] = 0, uint32(end+1)
		t.unquoted, t.ownStarts = append(t.unquoted[:0], t.data[:end]...), starts[:n+2]
		t.row = row{text: t.unquoted, starts: t.ownStarts}
	}
	return size
}

// splitAny splits any row. It returns the row's size and lines, or 0 if t.data does not hold all of it.
// A quote opens a cell only at its start; elsewhere it is text.
func (t *Reader) splitAny() (size, lines int) {
	data, text := t.data, t.unquoted[:0]
	defer func() { t.text, t.unquoted, t.ownStarts = text, text, t.starts }()
	t.ownStarts = append(t.ownStarts[:0], 0)
	t.starts, t.verbatim, lines = t.ownStarts, false, 1
	start, quoted := 0, false
	for i := 0; i < len(data); i++ {
		c := data[i]
		last := i+1 == len(data)
		if last && !t.atEOF {
			return 0, 0 // the next byte may pair with this quote or CR
		}
		switch {
		case quoted && c == '"' && !last && data[i+1] == '"':
			text = append(text, c)
			i++
		case c == '"' && quoted:
			quoted = false
		case quoted:
			if text = append(text, c); c == '\n' || c == '\r' && (last || data[i+1] != '\n') {
				lines++
			}
		case c == '"' && len(bytes.TrimLeft(text[start:], " ")) == 0:
			text, quoted = text[:start], true
		case c == t.Separator:
			text, start = append(text, c), len(text)+1
			t.starts = append(t.starts, uint32(start))
		case c == '\n' || c == '\r':
			if c == '\r' && !last && data[i+1] == '\n' {
				i++
			}
			t.starts = append(t.starts, uint32(len(text)+1))
			return i + 1, lines
		default:
			text = append(text, c)
		}
	}
	if quoted || !t.atEOF {
		return 0, 0
	}
	t.starts = append(t.starts, uint32(len(text)+1))
	return len(data), lines
}
