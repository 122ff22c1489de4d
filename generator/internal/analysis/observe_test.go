package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// parallelGets returns requests of eight parallel GETs, which take as many milliseconds as length says.
func parallelGets(requests int, length func(request, worker int) int64) []sample.Task {
	var tasks []sample.Task
	for r := range requests {
		for w := range 8 {
			start := int64(r) * 10_000
			tasks = append(tasks, traced(sample.Get, fmt.Sprint("r", r), strconv.Itoa(w), start, start+length(r, w)))
		}
	}
	return tasks
}

// portsAt returns ten seconds of a host's eight ports. rx gives Gbit/s, or NaN for a missing sample.
func portsAt(t *testing.T, rx func(port, second int) float64) *sample.Traffic {
	t.Helper()
	traffic := &sample.Traffic{}
	for p := range 8 {
		port, err := traffic.Port("156", strconv.Itoa(p))
		if err != nil {
			t.Fatal(err)
		}
		for s := range 10 {
			start, acknowledged := traceStart+int64(s)*1e9, 0.001*float64(1+p*p)*min(rx(7, s), 1)
			port.Add(start, start+1e9, [sample.Quantities]float64{acknowledged, rx(p, s), math.NaN(), math.NaN()})
		}
	}
	return traffic
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func TestObservations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	slowThird := func(_, w int) int64 { return pick[int64](w == 3, 1330, 1000) }
	largerThird := parallelGets(8, slowThird)
	for i := 3; i < len(largerThird); i += 8 {
		largerThird[i].Bytes = null.Of[int64](133)
	}
	withTTFTs := factsOf(parallelGets(3, func(int, int) int64 { return 100 }), nil)
	withTTFTs.TTFTByID = map[string]float64{"r0": 0.626, "r1": 0.252, "r2": 0.253}
	inWindow := func(union float64, doubts catalog.Doubts) Facts {
		f := factsOf(nil, nil)
		f.Record.Metrics, f.Record.Doubts = catalog.Metrics{catalog.GetActiveUnionS: union, catalog.GetWindowS: 10}, doubts
		return f
	}
	for name, test := range map[string]struct {
		facts Facts
		want  string
	}{
		"a slow worker": {factsOf(parallelGets(8, slowThird), nil), "[{slow_worker map[host:156 median_s:1.33 others_s:1 slower_pct:33 worker:3]}]"},
		"too few GETs":  {factsOf(parallelGets(2, slowThird), nil), "[]"},
		"larger GETs":   {factsOf(largerThird, nil), "[]"},
		"one slow GET":  {factsOf(parallelGets(8, func(r, w int) int64 { return pick[int64](r == 4 && w == 3, 5000, 1000) }), nil), "[]"},
		"jitter": {factsOf(
			parallelGets(8, func(int, int) int64 { return 950 + random.Int64N(100) }),
			portsAt(t, func(int, int) float64 { return 0.95 + random.Float64()/10 }),
		), "[]"},
		"a weak port": {
			factsOf(nil, portsAt(t, func(p, _ int) float64 { return pick(p == 2, 0.1, 1) })),
			"[{weak_port map[direction:RX host:156 npu:2 share_pct:10]}]",
		},
		"a dead port": {
			factsOf(nil, portsAt(t, func(p, _ int) float64 { return pick(p == 2, 0., 1) })),
			"[{weak_port map[direction:RX host:156 npu:2 share_pct:0]}]",
		},
		"a port that was polled briefly": {factsOf(nil, portsAt(t, func(p, s int) float64 { return pick(p == 2 && s > 1, math.NaN(), 1) })), "[]"},
		"idle ports":                     {factsOf(nil, portsAt(t, func(p, _ int) float64 { return pick(p == 2, 1e-6, 1e-4) })), "[]"},
		"a slow first transfer": {
			factsOf(parallelGets(3, func(r, _ int) int64 { return pick[int64](r == 0, 600, 200) }), nil),
			"[{slow_first_request map[first_s:0.6 measure:transfer_s others_s:0.2 times:3]}]",
		},
		"a slow first TTFT":  {withTTFTs, "[{slow_first_request map[first_s:0.626 measure:ttft_s others_s:0.253 times:2.48]}]"},
		"a slow first wave":  {factsOf(parallelGets(12, func(r, _ int) int64 { return pick[int64](r < 4, 600, 200) }), nil), "[]"},
		"an idle link":       {inWindow(2, nil), "[{idle_link map[active_pct:20 active_s:2 window_s:10]}]"},
		"a link half in use": {inWindow(5, nil), "[]"},
		"a doubted window":   {inWindow(2, catalog.Doubts{catalog.GetWindowS: {finding.ClockStep}}), "[]"},
	} {
		if got := fmt.Sprint(explain(test.facts).Observations); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
