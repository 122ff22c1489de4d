//go:build !amd64 || purego

package digest

// Lanes returns how many writes can be hashed side by side.
func Lanes() int { return 1 }

func (h *Hash) addTogether(blocks []byte) { h.addAlone(blocks) }
