// Package cache remembers the results of a build's units of work, each under a hash of all that went into it.
// Losing the file, or any damage to it, costs only time.
package cache

import (
	"crypto/sha256"
	"encoding/binary"
	"sync"

	"mkcatalog/generator/internal/durable"
)

// Key identifies a unit of work by its inputs.
type Key [sha256.Size]byte

// KeyOf hashes a list of inputs. Moving bytes from one to the next gives another key.
func KeyOf(inputs ...[]byte) Key {
	h := sha256.New()
	for _, input := range inputs {
		h.Write(binary.BigEndian.AppendUint64(nil, uint64(len(input))))
		h.Write(input)
	}
	return Key(h.Sum(nil))
}

// Cache holds the last build's results, and collects this one's. The zero Cache is empty.
// It is safe for concurrent use.
type Cache[T any] struct {
	mu       sync.Mutex
	previous map[Key]T
	current  map[Key]T
	added    bool
}

// Load reads a cache. It is empty if the file is missing, damaged or of another shape.
func Load[T any](path string) *Cache[T] {
	return &Cache[T]{previous: durable.LoadSnapshot[map[Key]T](path).Content}
}

// Get returns the last build's result if there is one and valid accepts it, and keeps it for the next.
func (c *Cache[T]) Get(key Key, valid func(T) bool) (T, bool) {
	value, ok := c.previous[key]
	if !ok || !valid(value) {
		return *new(T), false
	}
	c.keep(key, value, false)
	return value, true
}

// Put stores a new result.
func (c *Cache[T]) Put(key Key, value T) { c.keep(key, value, true) }

func (c *Cache[T]) keep(key Key, value T, added bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == nil {
		c.current = make(map[Key]T, len(c.previous))
	}
	c.current[key], c.added = value, c.added || added
}

// Save writes the results that this build used, unless they are just those that it loaded.
func (c *Cache[T]) Save(fsys durable.FS, path string) error {
	if !c.added && len(c.current) == len(c.previous) {
		return nil
	}
	return durable.SaveSnapshot(fsys, path, c.current)
}
