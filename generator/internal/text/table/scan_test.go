package table

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var scanners = map[string]func([]byte, byte, int, []uint32) (int, int){"scan": scan, "scanWords": scanWords}

// nearlyPlainRows returns a few rows with a few stray bytes. More rows lie behind their end, as in a reused buffer.
func nearlyPlainRows(random *rand.Rand, separator byte, width int) []byte {
	var text []byte
	size := random.IntN(400)
	for len(text) < size+stride {
		for range width {
			text = append(append(text, bytes.Repeat([]byte{'7'}, random.IntN(1+random.IntN(50)))...), separator)
		}
		text = append(text[:len(text)-1], []string{"\n", "\r\n"}[random.IntN(2)]...)
	}
	for range random.IntN(4) {
		text[random.IntN(len(text))] = []byte{separator, byte(random.IntN(256)), "\n\r\"#! 7"[random.IntN(7)]}[random.IntN(3)]
	}
	return text[: size : size+stride]
}

func splitSlowly(data, separator string, width int) (starts []uint32, size int) {
	for line := range strings.Lines(data) {
		text, ended := strings.CutSuffix(line, "\n")
		cells := strings.Split(strings.TrimSuffix(text, "\r"), separator)
		if !ended || len(cells) != width || strings.ContainsAny(strings.Join(cells, ""), "\r\"") {
			break
		}
		starts = append(starts, uint32(size))
		for _, cell := range cells {
			starts = append(starts, starts[len(starts)-1]+uint32(len(cell)+1))
		}
		size += len(line)
	}
	return starts, size
}

func TestScansSplitAsPackageStringsDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		separator, width := separators[random.IntN(len(separators))], 1+random.IntN(9)
		data := nearlyPlainRows(random, separator, width)
		want, wantSize := splitSlowly(string(data), string(separator), width)
		for name, scan := range scanners {
			starts := make([]uint32, 1000)
			if n, size := scan(data, separator, width, starts); size != wantSize || !slices.Equal(starts[:n], want) {
				t.Fatalf("%s of %q: %v in %d bytes, want %v in %d", name, data, starts[:n], size, want, wantSize)
			}
		}
	}
}

func TestScansKeepWithinTheirRoom(t *testing.T) {
	const width = 3
	text := ",,\n,,\n,," + strings.Repeat(",", 100) + "\n"
	data := append(make([]byte, 0, len(text)+stride), text...)
	for name, scan := range scanners {
		for room := range 100 {
			starts := make([]uint32, 200)
			rows := min(max(room-stride, 0)/(width+1), 2)
			if n, _ := scan(data, ',', width, starts[:room]); n != rows*(width+1) || slices.Max(starts[room:]) != 0 {
				t.Errorf("%s with room for %d: filled %d of %v", name, room, n, starts)
			}
		}
	}
}

func BenchmarkScan(b *testing.B) {
	text := strings.Repeat("156,0,1793500624409898818,1793500624511841899,0.000276,0.000145,8.3,4.4\n", 100)
	data, starts := append(make([]byte, 0, len(text)+stride), text...), newBatch(8).starts
	for name, scan := range scanners {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				scan(data, ',', 8, starts)
			}
		})
	}
}
