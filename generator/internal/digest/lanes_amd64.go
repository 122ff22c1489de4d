//go:build !purego

package digest

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/klauspost/cpuid/v2"
)

var useLanes = cpuid.CPU.Supports(cpuid.AVX512F, cpuid.AVX512BW, cpuid.AVX512VL) && !cpuid.CPU.Supports(cpuid.SHA)

// blocks8 runs n > 0 blocks of each of eight messages through SHA-256. state[i][lane] is word i of that lane's state.
//
//go:noescape
func blocks8(state *[8][lanes]uint32, data *[lanes]*byte, n int)

// advance hashes one to eight writes as far as the shortest goes.
func advance(batch []*write) {
	if len(batch) == 1 {
		batch[0].hash.addAlone(batch[0].blocks)
		batch[0].blocks = nil
		return
	}
	size := len(slices.MinFunc(batch, func(a, b *write) int { return len(a.blocks) - len(b.blocks) }).blocks)
	var state [8][lanes]uint32
	var data [lanes]*byte
	for lane := range data {
		data[lane] = &batch[lane%len(batch)].blocks[0] // a spare lane hashes for nothing
	}
	for lane, w := range batch {
		w.hash.takeState(&state, lane)
	}
	blocks8(&state, &data, size/sha256.BlockSize)
	for lane, w := range batch {
		w.blocks, w.hash.size = w.blocks[size:], w.hash.size+int64(size)
		w.hash.putState(&state, lane)
	}
}

// crypto/sha256 keeps its encoded state compatible: a tag, the eight words, one block's buffer and the length.
const (
	stateTag  = "sha\x03"
	stateSize = len(stateTag) + sha256.Size + sha256.BlockSize + 8
)

func (h *Hash) takeState(state *[8][lanes]uint32, lane int) {
	encoded, err := h.standard.AppendBinary(make([]byte, 0, stateSize))
	if err != nil || len(encoded) != stateSize {
		panic("digest: crypto/sha256 has changed its encoding")
	}
	for i := range state {
		state[i][lane] = binary.BigEndian.Uint32(encoded[len(stateTag)+4*i:])
	}
}

func (h *Hash) putState(state *[8][lanes]uint32, lane int) {
	encoded := make([]byte, stateSize)
	copy(encoded, stateTag)
	for i := range state {
		binary.BigEndian.PutUint32(encoded[len(stateTag)+4*i:], state[i][lane])
	}
	binary.BigEndian.PutUint64(encoded[stateSize-8:], uint64(h.size))
	if h.standard.UnmarshalBinary(encoded) != nil {
		panic("digest: crypto/sha256 has changed its encoding")
	}
}

// roundConstants are those of FIPS 180-4, section 4.2.2.
//
//nolint:unused // lanes_amd64.s reads it
var roundConstants = [64]uint32{
	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
	0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
	0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
	0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
	0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
	0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
	0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
}

// The patterns for blocks8: zipLow and zipHigh interleave the words of two vectors, and byteSwap reverses each word.
//
//nolint:unused // lanes_amd64.s reads them
var (
	zipLow   = [lanes]uint32{0, 8, 1, 9, 2, 10, 3, 11}
	zipHigh  = [lanes]uint32{4, 12, 5, 13, 6, 14, 7, 15}
	byteSwap = [16]byte{3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12}
)
