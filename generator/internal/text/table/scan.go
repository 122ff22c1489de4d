package table

import (
	"encoding/binary"
	"math/bits"
)

// stride is the most bytes that a scan looks at at once, so its data and its starts need that much spare room.
const stride = 32

// scanWords splits the plain rows at the front of data, as many as starts has room for. A plain row has width cells
// and no quote, and ends in LF or CRLF. Each takes width+1 of starts, as in a [row].
// It returns how many of starts it filled, and the size of the rows.
func scanWords(data []byte, separator byte, width int, starts []uint32) (n, size int) {
	for n+width+stride < len(starts) {
		separated, end := scanLine(data, size, separator, starts[n+1:n+width+stride])
		next := afterLineBreak(data, end)
		if separated != width-1 || next == 0 {
			break
		}
		starts[n], starts[n+width] = uint32(size), uint32(end+1)
		n, size = n+width+1, next
	}
	return n, size
}

// afterLineBreak returns the offset after an LF or CRLF at i, and 0 if there is none.
func afterLineBreak(data []byte, i int) int {
	if i < len(data) && data[i] == '\r' {
		i++
	}
	if i < len(data) && data[i] == '\n' {
		return i + 1
	}
	return 0
}

// scanLine finds the next line break or quote in data, and notes in starts the offset after each separator before it.
// It returns how many it noted and where it stopped, which is len(data) or more if it found none or ran out of room.
func scanLine(data []byte, from int, separator byte, starts []uint32) (n, stop int) {
	const ones, low7 = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	pattern, padded := ones*uint64(separator), data[:len(data)+8]
	for i := from; i < len(data) && n+8 <= len(starts); i += 8 {
		// A byte is ordinary, and gets its top bit set, if it is above a quote and is not the separator.
		word := binary.LittleEndian.Uint64(padded[i:])
		other := word ^ pattern
		ordinary := ((other&low7 + low7) | other) & ((word&low7 + ones*(0x7f-'"')) | word)
		for found := ^(ordinary | low7); found != 0; found &= found - 1 {
			switch at := i + bits.TrailingZeros64(found)/8; padded[at] {
			case separator:
				starts[n] = uint32(at + 1)
				n++
			case '\n', '\r', '"':
				return n, at
			}
		}
	}
	return n, len(data)
}
