//go:build !purego

package digest

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/klauspost/cpuid/v2"
)

// The scheduler decides what a batch holds, so each size of batch is tried here by hand.
func TestEveryLaneMatchesTheStandardLibrary(t *testing.T) {
	for _, k := range kernels {
		t.Run(fmt.Sprint(k.needs), func(t *testing.T) {
			if !cpuid.CPU.Supports(k.needs...) {
				t.Skip("this processor lacks the instructions")
			}
			checkLanes(t, k)
		})
	}
}

func checkLanes(t *testing.T, k kernel) {
	t.Helper()
	for size := 1; size <= k.lanes; size++ {
		var batch []*write
		want := map[*Hash]string{}
		for lane := range size {
			before, blocks := lane%3*sha256.BlockSize, (1+lane*7%5)*sha256.BlockSize
			data, h := randomBytes(byte(lane), before+blocks), New()
			h.Add(data[:before])
			batch, want[h] = append(batch, &write{h, data[before:], make(chan struct{})}), fmt.Sprintf("%x", sha256.Sum256(data))
		}
		for len(batch) > 0 {
			k.advance(batch)
			batch = slices.DeleteFunc(batch, func(w *write) bool { return len(w.blocks) == 0 })
		}
		for h, sum := range want {
			if h.Hex() != sum {
				t.Errorf("in a batch of %d, got %s, want %s", size, h.Hex(), sum)
			}
		}
	}
}
