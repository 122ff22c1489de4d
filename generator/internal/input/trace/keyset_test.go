package trace

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKeySetAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, size := range []int{0, 1, keyBatch, keyBatch + 1, 40_000} {
		// The extremes meet at the table's two ends.
		hashes := []uint64{0, 8, math.MaxUint64, math.MaxUint64 - 8, math.MaxUint64 - 16}
		for range size / 2 {
			hashes = append(hashes, random.Uint64())
		}
		var set keySet
		want := map[uint64]keyEvents{}
		for range size {
			hash, events := hashes[random.IntN(len(hashes))], keyEvents(1)<<random.IntN(3)
			set.add(hash, events)
			want[hash] |= events
		}
		if got := slices.Sorted(set.all); !slices.Equal(got, slices.Sorted(maps.Values(want))) {
			t.Errorf("after %d events, the set's %d keys differ from the map's %d", size, len(got), len(want))
		}
	}
}
