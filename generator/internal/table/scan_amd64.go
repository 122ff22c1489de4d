//go:build !purego

package table

// scan is [scanWords] with SSE2, which every amd64 processor has.
//
//go:noescape
func scan(data []byte, separator byte, starts []uint32) (n, stop int)
