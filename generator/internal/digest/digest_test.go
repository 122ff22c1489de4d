package digest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
)

func randomBytes(seed byte, n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(data)
	return data
}

func TestConcurrentWritesOfAnySizeMatchTheStandardLibrary(t *testing.T) {
	var group sync.WaitGroup
	for worker := range byte(40) {
		group.Go(func() {
			random := rand.New(rand.NewPCG(uint64(worker), 0))
			for range 5 {
				data, h := randomBytes(worker, random.IntN(300_000)), New()
				for rest := data; len(rest) > 0; {
					n := min(len(rest), random.IntN(1<<random.IntN(18)+1))
					h.Add(rest[:n])
					rest = rest[n:]
				}
				if want := fmt.Sprintf("%x", sha256.Sum256(data)); h.Hex() != want || Of(data) != want {
					t.Errorf("%d bytes hash to %s and %s, want %s", len(data), h.Hex(), Of(data), want)
				}
			}
		})
	}
	group.Wait()
}

func BenchmarkManyStreams(b *testing.B) {
	data := randomBytes(0, 128<<10)
	for name, sum := range map[string]func(){"digest": func() { Of(data) }, "standard": func() { sha256.Sum256(data) }} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.SetParallelism(16)
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					sum()
				}
			})
		})
	}
}
