//go:build !purego

package digest

import (
	"crypto/sha256"

	"github.com/klauspost/cpuid/v2"
)

// kernel hashes several messages side by side.
type kernel struct {
	lanes int
	needs []cpuid.FeatureID
	// run advances each lane's state by its blocks. All have the same size, which is not 0.
	run func(states *[maxLanes]state, blocks *[maxLanes][]byte)
}

const maxLanes = 8

// kernels is in the order of preference.
var kernels = []kernel{
	{2, []cpuid.FeatureID{cpuid.SHA, cpuid.AVX}, runSHA},
	{8, []cpuid.FeatureID{cpuid.AVX512F, cpuid.AVX512BW, cpuid.AVX512VL}, runAVX512},
}

func bestKernel() kernel {
	for _, k := range kernels {
		if cpuid.CPU.Supports(k.needs...) {
			return k
		}
	}
	return kernel{lanes: 1}
}

// runSHA interleaves two messages, since each SHA instruction of one message must wait for the one before.
func runSHA(states *[maxLanes]state, blocks *[maxLanes][]byte) {
	order := [8]int{5, 4, 1, 0, 7, 6, 3, 2} // in which the instructions hold the words
	var packed [2][8]uint32
	for i, word := range order {
		packed[0][i], packed[1][i] = states[0][word], states[1][word]
	}
	blocks2(&packed, &blocks[0][0], &blocks[1][0], len(blocks[0])/sha256.BlockSize)
	for i, word := range order {
		states[0][word], states[1][word] = packed[0][i], packed[1][i]
	}
}

//go:noescape
func blocks2(state *[2][8]uint32, a, b *byte, n int)

// runAVX512 gives each message one word of every 256-bit register.
func runAVX512(states *[maxLanes]state, blocks *[maxLanes][]byte) {
	var words [8][8]uint32
	var data [8]*byte
	for lane := range data {
		data[lane] = &blocks[lane][0]
		for i := range words {
			words[i][lane] = states[lane][i]
		}
	}
	blocks8(&words, &data, len(blocks[0])/sha256.BlockSize)
	for lane := range data {
		for i := range words {
			states[lane][i] = words[i][lane]
		}
	}
}

//go:noescape
func blocks8(state *[8][8]uint32, data *[8]*byte, n int)

// roundConstants are those of FIPS 180-4, section 4.2.2.
//
//nolint:unused // the assembly reads it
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

// The shuffles: zipLow and zipHigh interleave the words of two vectors, and byteSwap reverses each word.
//
//nolint:unused // the assembly reads them
var (
	zipLow   = [8]uint32{0, 8, 1, 9, 2, 10, 3, 11}
	zipHigh  = [8]uint32{4, 12, 5, 13, 6, 14, 7, 15}
	byteSwap = [16]byte{3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12}
)
