// Package digest computes SHA-256, which is nearly half the work of a build on a processor without SHA instructions.
//
// It is crypto/sha256, except on such a processor that has AVX-512, as the Xeons from Skylake to Cascade Lake do.
// There, large writes that goroutines make at about the same time are hashed side by side, eight in little more than the time of one.
// The build tag purego turns that off.
package digest

import (
	"crypto/sha256"
	"encoding"
	"encoding/hex"
	"hash"
	"runtime"
)

// Hash is a running SHA-256. It is for one goroutine.
type Hash struct {
	standard resumable
	size     int64
}

// resumable is a hash whose state can be taken out and put back.
type resumable interface {
	hash.Hash
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

// New returns an empty Hash.
func New() *Hash { return &Hash{standard: sha256.New().(resumable)} }

// Workers returns how many goroutines should hash files at once to keep every processor busy.
func Workers() int {
	n := runtime.GOMAXPROCS(0) + 1 // one is usually waiting for the disk
	if useLanes {
		return max(n, lanes+lanes/2) // and not all of the others are hashing
	}
	return n
}

// lanes is the number of 32-bit words in a 256-bit register.
const lanes = 8

// Of returns the SHA-256 of data, in hexadecimal.
func Of(data []byte) string {
	h := New()
	h.Add(data)
	return h.Hex()
}

// Add hashes more data.
func (h *Hash) Add(data []byte) {
	const worthWaiting = 8 << 10
	if head := int(-h.size & (sha256.BlockSize - 1)); useLanes && len(data) >= worthWaiting {
		whole := head + (len(data)-head)&^(sha256.BlockSize-1)
		h.addAlone(data[:head])
		h.addTogether(data[head:whole])
		data = data[whole:]
	}
	h.addAlone(data)
}

func (h *Hash) addAlone(data []byte) {
	h.standard.Write(data)
	h.size += int64(len(data))
}

// Write implements [io.Writer]. It never fails.
func (h *Hash) Write(p []byte) (int, error) {
	h.Add(p)
	return len(p), nil
}

// Hex returns the SHA-256 so far, in hexadecimal.
func (h *Hash) Hex() string { return hex.EncodeToString(h.standard.Sum(nil)) }
