//go:build !amd64 || purego

package digest

const lanes = 1

func (h *Hash) addTogether(blocks []byte) { h.addAlone(blocks) }
