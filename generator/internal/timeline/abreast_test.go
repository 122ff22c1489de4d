package timeline

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"mkcatalog/generator/internal/sample"
)

// The general way is checked against a plain calculation in property_test.go.
func TestSummingAbreastGivesTheSameBitsAsOneQuantityAtATime(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 300 {
		traffic := &sample.Traffic{}
		for name := range 1 + random.IntN(4) {
			port, err := traffic.Port("40", fmt.Sprint(name))
			if err != nil {
				t.Fatal(err)
			}
			end := epoch
			for range 1 + random.IntN(300) {
				end += random.Int64N(sec << (random.IntN(30) / 29 * 6))
				start := []int64{sample.NoTime, end - random.Int64N(2*sec), end - sec/2}[round%3]
				port.Add(start, end, [sample.Quantities]float64{random.Float64(), 0, float64(random.IntN(1e6)), math.NaN()})
			}
		}
		plan := planTraffic(traffic)
		extent, spacing := plan.settle(thinkable)
		g, ports := newGrid(extent, spacing, 4), plan.hosts[0].ports
		var got [sample.Quantities]Series
		spoilt := fillAbreast(&got, g, ports)
		if g.Buckets > 0 && spoilt != [sample.Quantities]bool{sample.RxPackets: true} {
			t.Fatalf("round %d: spoilt = %v, want only the last", round, spoilt)
		}
		for q := range sample.RxPackets {
			var want Series
			if want.fill(g, plan.mix(ports, int(q), nil)); fmt.Sprint(got[q]) != fmt.Sprint(want) {
				t.Fatalf("round %d, quantity %d:\n got %v\nwant %v", round, q, got[q], want)
			}
		}
	}
}
