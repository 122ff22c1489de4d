//go:build !amd64 || purego

package table

func scan(data []byte, separator byte, width int, starts []uint32) (n, size int) {
	return scanWords(data, separator, width, starts)
}
