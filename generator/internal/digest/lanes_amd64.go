//go:build !purego

package digest

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

var (
	best  = bestKernel()
	lanes = best.lanes
)

// advance hashes a write for each lane, or fewer, as far as the shortest goes.
func (k kernel) advance(batch []*write) {
	if len(batch) == 1 {
		batch[0].hash.addAlone(batch[0].blocks)
		batch[0].blocks = nil
		return
	}
	size := len(slices.MinFunc(batch, func(a, b *write) int { return len(a.blocks) - len(b.blocks) }).blocks)
	var states [maxLanes]state
	var blocks [maxLanes][]byte
	for lane := range k.lanes {
		blocks[lane] = batch[lane%len(batch)].blocks[:size] // a spare lane hashes for nothing
	}
	for lane, w := range batch {
		states[lane] = w.hash.state()
	}
	k.run(&states, &blocks)
	for lane, w := range batch {
		w.blocks, w.hash.size = w.blocks[size:], w.hash.size+int64(size)
		w.hash.setState(states[lane])
	}
}

// state is SHA-256 between two blocks.
type state [8]uint32

// crypto/sha256 keeps its encoded state compatible: a tag, the eight words, one block's buffer and the length.
const (
	stateTag  = "sha\x03"
	stateSize = len(stateTag) + sha256.Size + sha256.BlockSize + 8
)

func (h *Hash) state() (s state) {
	encoded, err := h.standard.AppendBinary(make([]byte, 0, stateSize))
	if err != nil || len(encoded) != stateSize {
		panic("digest: crypto/sha256 has changed its encoding")
	}
	for i := range s {
		s[i] = binary.BigEndian.Uint32(encoded[len(stateTag)+4*i:])
	}
	return s
}

func (h *Hash) setState(s state) {
	encoded := make([]byte, stateSize)
	copy(encoded, stateTag)
	for i, word := range s {
		binary.BigEndian.PutUint32(encoded[len(stateTag)+4*i:], word)
	}
	binary.BigEndian.PutUint64(encoded[stateSize-8:], uint64(h.size))
	if h.standard.UnmarshalBinary(encoded) != nil {
		panic("digest: crypto/sha256 has changed its encoding")
	}
}
