//go:build !amd64 || purego

package table

func scan(data []byte, separator byte, starts []uint32) (n, stop int) {
	return scanWords(data, separator, starts)
}
