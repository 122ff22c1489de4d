package table

import (
	"encoding/binary"
	"math/bits"
)

// stride is the most bytes that a scan looks at at once, so its data must have that much spare room behind it.
const stride = 32

// scanWords finds the first line break or quote in data, and notes in starts the offset after each separator before it.
// It returns how many it noted and where it stopped, which is len(data) or more if it found none or ran out of room.
func scanWords(data []byte, separator byte, starts []uint32) (n, stop int) {
	const ones, low7 = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	pattern, padded := ones*uint64(separator), data[:len(data)+8]
	for i := 0; i < len(data) && n+8 <= len(starts); i += 8 {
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
