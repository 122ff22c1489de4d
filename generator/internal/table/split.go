package table

import "bytes"

// readRow splits the next row into its cells, and says whether a line break ended it.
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

// splitPlain is the hot path: a whole line without quotes. It returns the line's size, or 0 for any other row.
func (t *Reader) splitPlain() int {
	data, starts := t.data, t.starts[:cap(t.starts)]
	n, end := scan(data, t.Separator, starts[1:len(starts)-1])
	size := end + 1
	if size < len(data) && data[end] == '\r' {
		size++
	}
	if size > len(data) || data[size-1] != '\n' {
		return 0
	}
	starts[n+1] = uint32(end + 1)
	t.text, t.starts, t.verbatim = data[:end], t.starts[:n+2], true
	return size
}

// splitAny splits any row. It returns the row's size and lines, or 0 if t.data does not hold all of it.
// A quote opens a cell only at its start; elsewhere it is text.
func (t *Reader) splitAny() (size, lines int) {
	data, text := t.data, t.unquoted[:0]
	defer func() { t.text, t.unquoted = text, text }()
	t.starts, t.verbatim, lines = t.starts[:1], false, 1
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
