package table

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// readRow splits the next row into t.Row, and says whether a line break ended it.
func (t *Reader) readRow() (terminated, ok bool) {
	t.Line = t.nextLine
	for t.err == nil && (len(t.data) > 0 || !t.atEOF) {
		size, lines := t.splitPlain(), 1
		if size == 0 {
			size, lines = t.splitAny()
		}
		switch {
		case size > MaxRowBytes, size == 0 && len(t.data) > MaxRowBytes:
			t.err = &Error{t.Line, RowTooLong}
		case size > 0:
			last := t.data[size-1]
			t.data, t.plain = t.data[size:], max(t.plain-size, 0)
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

// splitPlain is the hot path: a whole line without quotes. It returns the line's size, or 0 for any other row.
func (t *Reader) splitPlain() int {
	end := bytes.IndexByte(t.data[:t.plain], '\n')
	if end < 0 {
		t.plain = plainPrefix(t.data)
		if end = bytes.IndexByte(t.data[:t.plain], '\n'); end < 0 {
			return 0
		}
	}
	line := t.data[:end]
	if end > 0 && line[end-1] == '\r' {
		line = line[:end-1]
	}
	// Cells are short, so separators are found eight bytes at a time rather than by one search for each.
	const ones, low7 = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	pattern := ones * uint64(t.Separator)
	row, start := t.Row[:0], 0
	for i, words := 0, line[:len(line)+overread]; len(words) > overread; i, words = i+8, words[8:] {
		x := binary.LittleEndian.Uint64(words) ^ pattern
		for found := ^((x&low7 + low7) | x | low7); found != 0; found &= found - 1 {
			if at := i + bits.TrailingZeros64(found)/8; at < len(line) {
				row, start = append(row, line[start:at]), at+1
			}
		}
	}
	row = append(row, line[start:])
	t.Row, t.Text = row, line
	return end + 1
}

// plainPrefix returns how much of data comes before the first quote or lone CR.
func plainPrefix(data []byte) int {
	data = data[:min(len(data), 16<<10)] // bounds the search that each odd row repeats
	if quote := bytes.IndexByte(data, '"'); quote >= 0 {
		data = data[:quote]
	}
	for i := 0; ; i++ {
		cr := bytes.IndexByte(data[i:], '\r')
		if cr < 0 {
			return len(data)
		}
		if i += cr; i+1 == len(data) || data[i+1] != '\n' {
			return i
		}
	}
}

// splitAny splits any row. It returns the row's size and lines, or 0 if t.data does not hold all of it.
// A quote opens a cell only at its start; elsewhere it is text.
func (t *Reader) splitAny() (size, lines int) {
	data, text := t.data, t.unquoted[:0]
	defer func() { t.unquoted = text }() // if it grew, earlier cells still point at their bytes
	t.Row, t.Text, lines = t.Row[:0], nil, 1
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
			t.Row, start = append(t.Row, text[start:]), len(text)
		case c == '\n' || c == '\r':
			if c == '\r' && !last && data[i+1] == '\n' {
				i++
			}
			t.Row = append(t.Row, text[start:])
			return i + 1, lines
		default:
			text = append(text, c)
		}
	}
	if quoted || !t.atEOF {
		return 0, 0
	}
	t.Row = append(t.Row, text[start:])
	return len(data), lines
}
