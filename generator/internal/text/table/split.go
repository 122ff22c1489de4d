package table

import "bytes"

// splitter cuts the row at the front of data into cells.
type splitter struct {
	separator byte
	data      []byte
	// atEOF is set if nothing follows data.
	atEOF bool

	// cells is the row that was split last. They point into data, or for quoted cells into unquoted.
	cells    [][]byte
	unquoted []byte
	// lines is how many lines that row takes, and terminated whether a line break ends it.
	lines      int
	terminated bool
}

// split returns the row's size with its line break, or 0 if data does not hold all of the row.
// A quote opens a cell only at the cell's start; elsewhere it is text.
func (s *splitter) split() (size int) {
	s.cells, s.unquoted, s.lines = s.cells[:0], s.unquoted[:0], 1
	at, end := 0, lineEnd(s.data, 0)
	for {
		// The cells before the next quote stand as they are. The last piece is the start of the cell that holds the quote.
		quote := at + indexOrLength(s.data[at:end], '"')
		s.cells = appendPieces(s.cells, s.data[at:quote], s.separator)
		if quote == end {
			return s.passLineBreak(end)
		}
		cell := &s.cells[len(s.cells)-1]
		from := len(s.unquoted)
		if len(bytes.TrimLeft(*cell, " ")) > 0 {
			at = quote - len(*cell)
		} else {
			at = s.unquote(quote + 1)
		}
		if at < 0 {
			return 0
		}
		if at > end { // the cell holds a line break
			end = lineEnd(s.data, at)
		}
		cellEnd := at + indexOrLength(s.data[at:end], s.separator)
		s.unquoted = append(s.unquoted, s.data[at:cellEnd]...)
		*cell = s.unquoted[from:]
		if cellEnd == end {
			return s.passLineBreak(end)
		}
		at = cellEnd + 1
	}
}

// appendPieces is [bytes.Split] into a slice that is used again.
func appendPieces(pieces [][]byte, text []byte, separator byte) [][]byte {
	for {
		i := bytes.IndexByte(text, separator)
		if i < 0 {
			return append(pieces, text)
		}
		pieces, text = append(pieces, text[:i]), text[i+1:]
	}
}

// passLineBreak returns the offset after the line break at end, or 0 if only more data can tell where that is.
func (s *splitter) passLineBreak(end int) int {
	rest := s.data[end:]
	s.terminated = len(rest) > 0
	switch {
	case !s.atEOF && (len(rest) == 0 || string(rest) == "\r"):
		return 0
	case len(rest) == 0:
		return end
	case rest[0] == '\r' && len(rest) > 1 && rest[1] == '\n':
		return end + 2
	}
	return end + 1
}

// unquote adds the text of a quoted cell, which starts at the offset from, to s.unquoted.
// It returns the offset after the closing quote, or -1 if data holds none.
func (s *splitter) unquote(from int) int {
	for {
		text, rest, closed := bytes.Cut(s.data[from:], []byte(`"`))
		if !closed {
			return -1
		}
		s.unquoted = append(s.unquoted, text...)
		s.lines += bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
		from += len(text) + 1
		if len(rest) == 0 || rest[0] != '"' {
			return from
		}
		s.unquoted = append(s.unquoted, '"') // two quotes stand for one
		from++
	}
}

// lineEnd returns the offset of the next LF or CR, or the length of data.
// It searches in pieces, so that a file without any LF is not searched to its end for every line.
func lineEnd(data []byte, from int) int {
	const pieceSize = 512
	for {
		piece := data[from:min(from+pieceSize, len(data))]
		size := indexOrLength(piece[:indexOrLength(piece, '\n')], '\r')
		from += size
		if size < pieceSize {
			return from
		}
	}
}

func indexOrLength(text []byte, c byte) int {
	if i := bytes.IndexByte(text, c); i >= 0 {
		return i
	}
	return len(text)
}
