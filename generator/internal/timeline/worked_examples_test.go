package timeline

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"mkcatalog/generator/internal/sample"
)

// These are the worked values of docs/timelines.md.

func TestStaggeredPortsAddUp(t *testing.T) {
	traffic := &sample.Traffic{}
	for i := range 8 {
		addRates(port(t, traffic, "40", strconv.Itoa(i)), epoch+int64(i)*16*ms, 100*ms, repeat(1, 50)...)
	}
	tl, found := Build(sample.Recording{Traffic: traffic})
	wantFindings(t, found)
	s := seriesOf(t, tl, "npu/40/tx_gbps")
	wantValues(t, "inner ticks", s.Mean[2:50], repeat(8, 48)...)
	wantNear(t, "area", area(tl, s.Mean), 8*5)
	if want := []int{0, 1, 50, 51}; !slices.Equal(s.Partial, want) {
		t.Errorf("partial = %v, want the edges %v", s.Partial, want)
	}
}

func TestOnePeakSurvivesDownsampling(t *testing.T) {
	traffic, rates := &sample.Traffic{}, repeat(0, 100_001)
	rates[54_321] = 95
	addRates(port(t, traffic, "40", "0"), epoch, 100*ms, rates...)
	tl, _ := Build(sample.Recording{Traffic: traffic})
	s := seriesOf(t, tl, "npu/40/tx_gbps")
	if tl.Step != 101*tl.Tick || len(s.Mean) != 991 {
		t.Errorf("%d buckets of %d ticks, want 991 of 101", len(s.Mean), tl.Step/tl.Tick)
	}
	wantNear(t, "max", s.Max[54_321/101], 95)
	wantNear(t, "area", area(tl, s.Mean), 9.5)
}

func TestThePeakIsOfTheSamplesWhereverTheTicksBegin(t *testing.T) {
	traffic := &sample.Traffic{}
	addRates(port(t, traffic, "156", "0"), epoch, sec, 0, 0, 0, 0)
	addRates(port(t, traffic, "40", "0"), epoch+sec/2, sec, 0, 6, 0)
	addRates(port(t, traffic, "40", "1"), epoch+sec/2, sec, 0, 2, 1)
	tl, _ := Build(sample.Recording{Traffic: traffic})
	s := seriesOf(t, tl, "npu/40/tx_gbps")
	wantValues(t, "ticks", s.Mean, 0, 4, 4.5, 0.5)
	wantNear(t, "peak", s.Peak(), 8)
	if got, want := string(tl.JSON()), `"mean":[0,4,4.5,0.5],"min":[0,4,4.5,0.5],"max":[0,4,8,0.5]`; !strings.Contains(got, want) {
		t.Errorf("%s lacks %s", got, want)
	}
}

func TestMissingTicksAreNull(t *testing.T) {
	traffic, rates := &sample.Traffic{}, slices.Concat(repeat(1, 10), repeat(nan, 11), repeat(1, 10))
	for i := range 8 {
		addRates(port(t, traffic, "40", strconv.Itoa(i)), epoch, sec, rates...)
	}
	tl, found := Build(sample.Recording{Traffic: traffic})
	wantFindings(t, found, "sampling_gaps×8")
	wantValues(t, "mean", seriesOf(t, tl, "npu/40/tx_gbps").Mean, slices.Concat(repeat(8, 10), repeat(nan, 11), repeat(8, 10))...)
}

func TestTokenTotals(t *testing.T) {
	type source struct {
		url          string
		labels       []string
		late, length int64
		rates        []float64
	}
	const a, b, c = "http://40:8888/metrics", "http://40:8889/metrics", "http://40:8890/metrics"
	burst := []float64{10, 40, 0, 25, 5}
	for name, test := range map[string]struct {
		sources     []source
		total, rate float64
		mirrors     int
	}{
		"two workers, one late": {
			[]source{{a, []string{"engine", "0"}, 0, sec, burst}, {a, []string{"engine", "1"}, 400 * ms, sec, burst}}, 160, nan, 0,
		},
		"five-second slices": {[]source{{a, nil, 0, 5 * sec, repeat(100, 12)}}, 6000, 100, 0},
		"an all-zero label": {
			[]source{{a, []string{"is_streaming", "true"}, 16 * ms, sec, burst}, {a, []string{"is_streaming", "false"}, 0, sec, repeat(0, 5)}}, 80, nan, 0,
		},
		"mirrors": {[]source{{a, nil, 0, sec, repeat(500, 60)}, {b, nil, 19 * ms, sec, repeat(500, 60)}}, 30_000, 500, 1},
		"unequal neighbours": {
			[]source{{a, nil, 0, sec, repeat(100, 60)}, {b, nil, 19 * ms, sec, repeat(900, 60)}}, 60_000, 1000, 0,
		},
		"nearly equal neighbours": {
			[]source{{a, nil, 0, sec, repeat(1000, 600)}, {b, nil, 19 * ms, sec, repeat(970, 600)}}, 1_182_000, 1970, 0,
		},
		"mirrors and a third": {
			[]source{{a, nil, 0, sec, repeat(500, 60)}, {b, nil, 19 * ms, sec, repeat(500, 60)}, {c, nil, 7 * ms, sec, repeat(100, 60)}}, 36_000, 600, 1,
		},
		"two hosts": {[]source{{a, nil, 0, sec, repeat(500, 10)}, {"http://156:8888/metrics", nil, 0, sec, repeat(500, 10)}}, 10_000, 1000, 0},
	} {
		t.Run(name, func(t *testing.T) {
			engine := &sample.Engine{}
			for _, s := range test.sources {
				addSlices(probe(t, engine, s.url, "vllm:prompt_tokens", s.labels...), epoch+s.late, s.length, s.rates...)
			}
			tl, _ := Build(sample.Recording{Engine: engine})
			s := seriesOf(t, tl, "engine/prefill_tps")
			wantNear(t, "tokens", area(tl, s.Mean), test.total)
			wantNear(t, "Total", s.Total, test.total)
			if inner := s.Mean[1 : len(s.Mean)-1]; test.rate > 0 {
				wantValues(t, "inner ticks", inner, repeat(test.rate, len(inner))...)
			}
			if len(tl.Mirrors) != test.mirrors {
				t.Errorf("mirrors = %v, want %d", tl.Mirrors, test.mirrors)
			}
		})
	}
}

func TestRatioOfOffsetCounters(t *testing.T) {
	engine := &sample.Engine{}
	addSlices(probe(t, engine, "h:1", "vllm:prefix_cache_queries"), epoch, sec, repeat(100, 20)...)
	addSlices(probe(t, engine, "h:1", "vllm:prefix_cache_hits_total"), epoch+180*ms, sec, repeat(75, 20)...)
	tl, _ := Build(sample.Recording{Engine: engine})
	wantValues(t, "inner ticks", seriesOf(t, tl, "engine/prefix_hit_ratio").Mean[1:20], repeat(0.75, 19)...)
}
