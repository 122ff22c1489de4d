//go:build !amd64 || purego

package digest

const useLanes = false

func (h *Hash) addTogether(blocks []byte) { h.addAlone(blocks) }
