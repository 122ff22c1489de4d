package table

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var scanners = map[string]func([]byte, byte, []uint32) (int, int){"scan": scan, "scanWords": scanWords}

// The room behind the data holds separators and line breaks too, as a reused buffer does.
func TestScansFindWhatALoopOverBytesDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		separator := separators[random.IntN(len(separators))]
		buffer := make([]byte, random.IntN(150)+stride)
		for i := range buffer {
			buffer[i] = []byte{separator, byte(random.IntN(256)), '7', ' ', "\n\r\"#!"[random.IntN(5)]}[random.IntN(4+random.IntN(20)/19)]
		}
		data := buffer[:len(buffer)-stride]
		wantStop := slices.IndexFunc(data, func(c byte) bool { return c == '\n' || c == '\r' || c == '"' })
		var want []uint32
		for i, c := range data[:max(wantStop, 0)] {
			if c == separator {
				want = append(want, uint32(i+1))
			}
		}
		for name, scan := range scanners {
			starts := make([]uint32, 200)
			n, stop := scan(data, separator, starts)
			if wantStop < 0 && stop < len(data) || wantStop >= 0 && (stop != wantStop || !slices.Equal(starts[:n], want)) {
				t.Fatalf("%s of %q: %v up to %d, want %v up to %d", name, data, starts[:n], stop, want, wantStop)
			}
		}
	}
}

func TestScansKeepWithinTheirRoom(t *testing.T) {
	buffer := append(bytes.Repeat([]byte{','}, 100), strings.Repeat("\n", 1+stride)...)
	data := buffer[:101]
	for name, scan := range scanners {
		for room := range 100 {
			starts := make([]uint32, 200)
			if _, stop := scan(data, ',', starts[:room]); stop < len(data) || slices.Max(starts[room:]) != 0 {
				t.Errorf("%s with room for %d: stopped at %d, and noted %v", name, room, stop, starts)
			}
		}
	}
}

func BenchmarkScan(b *testing.B) {
	const row = "156,0,1793500624409898818,1793500624511841899,0.000276,0.000145,8.3,4.4\n"
	data, starts := append(make([]byte, 0, len(row)+stride), row...), make([]uint32, 100)
	for name, scan := range scanners {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scan(data, ',', starts)
			}
		})
	}
}
