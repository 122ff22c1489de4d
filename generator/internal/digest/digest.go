// Package digest computes SHA-256, which is the largest single cost of a build.
//
// It is crypto/sha256, except that on amd64 large writes that goroutines make at about the same time are hashed side by side,
// in little more than the time of one: two with SHA instructions, and otherwise eight with AVX-512.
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
	return max(n, lanes+lanes/2)   // and not all of the others are hashing
}

// Of returns the SHA-256 of data, in hexadecimal.
func Of(data []byte) string {
	h := New()
	h.Add(data)
	return h.Hex()
}

// worthWaiting is the size from which a write gains more by company than it loses in the queue.
const worthWaiting = 8 << 10

// Add hashes more data.
func (h *Hash) Add(data []byte) {
	if head := int(-h.size & (sha256.BlockSize - 1)); lanes > 1 && len(data) >= worthWaiting {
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
