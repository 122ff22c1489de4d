//go:build !purego

package table

import "github.com/klauspost/cpuid/v2"

var hasAVX2 = cpuid.CPU.Supports(cpuid.AVX2, cpuid.BMI1)

func scan(data []byte, separator byte, width int, starts []uint32) (n, size int) {
	if hasAVX2 {
		return scanAVX2(data, separator, width, starts)
	}
	return scanWords(data, separator, width, starts)
}

// scanAVX2 does what [scanWords] does, a stride at a time.
//
//go:noescape
func scanAVX2(data []byte, separator byte, width int, starts []uint32) (n, size int)
