// Package digest gives SHA-256 sums in hexadecimal, as the manifests and the records hold them.
package digest

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"io"
)

// Of returns the SHA-256 of data.
func Of(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// OfFile returns the SHA-256 of an open file, without holding the file in memory.
func OfFile(file io.Reader) (string, error) {
	h := New()
	if _, err := io.Copy(h, file); err != nil {
		return "", err
	}
	return h.Hex(), nil
}

// Hash is a running SHA-256.
type Hash struct{ hash.Hash }

// New returns an empty Hash.
func New() *Hash { return &Hash{sha256.New()} }

// Add hashes more data, which cannot fail.
func (h *Hash) Add(data []byte) { _, _ = h.Write(data) }

// Hex returns the SHA-256 so far.
func (h *Hash) Hex() string { return hex.EncodeToString(h.Sum(nil)) }
