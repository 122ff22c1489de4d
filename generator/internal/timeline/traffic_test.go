package timeline

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"mkcatalog/generator/internal/sample"
)

// row is a sample whose times are in seconds after epoch. A start of -1 is not stated.
type row struct{ start, end, value float64 }

func (r row) interval() sample.Interval {
	v := sample.Interval{Start: epoch + int64(r.start*1e9), End: epoch + int64(r.end*1e9)}
	if r.start == -1 {
		v.Start = sample.NoTime
	}
	return v
}

func TestOnePort(t *testing.T) {
	const gbit = 1e9 / 8
	for name, test := range map[string]struct {
		cumulative bool
		rows       []row
		mean       []float64
		findings   []string
	}{
		"a time ends its interval": {false, []row{{-1, 1, 5}, {-1, 2, 6}, {-1, 3, 7}, {-1, 6, 8}}, []float64{5, 6, 7, 8, 8, 8}, nil},
		"a long gap is unobserved": {
			false, []row{{-1, 1, 5}, {-1, 2, 6}, {-1, 3, 7}, {-1, 9, 8}},
			[]float64{5, 6, 7, nan, nan, nan, nan, nan, 8}, []string{"sampling_gaps×1"},
		},
		"a missing value is no zero": {false, []row{{-1, 1, 5}, {-1, 2, nan}, {-1, 3, 7}}, []float64{5, nan, 7}, nil},
		"a repeat counts once":       {false, []row{{1, 2, 6}, {0, 1, 5}, {1, 2, 6}, {1, 2, nan}}, []float64{5, 6}, nil},
		"a conflict is unobserved": {
			false, []row{{0, 1, 5}, {1, 2, 6}, {1, 2, 9}, {1, 2, 6}, {2, 3, 7}}, []float64{5, nan, 7}, []string{"conflicting_samples×1"},
		},
		"a sliding window counts once": {
			false, []row{{0, 2, 5}, {1, 3, 5}, {2, 4, 5}}, []float64{5, 5, 5, 5}, []string{"overlapping_samples×2"},
		},
		"jitter keeps its area": {
			false, []row{{0, 1, 4}, {0.75, 1.75, 4}, {2, 3, 4}, {3, 4, 4}}, []float64{5, 3, 4, 4}, nil,
		},
		"impossible values": {
			false, []row{{0, 1, 5}, {1, 2, -1}, {2, 3, math.Inf(1)}, {5, 4, 1}, {4, 5, 7}},
			[]float64{5, nan, nan, nan, 7}, []string{"impossible_samples×3"},
		},
		"a stray time": {
			false, []row{{0, 1, 5}, {1, 2, 6}, {2, 3, 7}, {-1e9, -1e9 + 1, 9}, {3, 2e5, 9}}, []float64{5, 6, 7}, []string{"stray_times×2"},
		},
		"counters grow across any gap": {
			true, []row{{-1, 0, 9 * gbit}, {-1, 1, 11 * gbit}, {-1, 2, 11 * gbit}, {-1, 9, 18 * gbit}},
			slices.Concat([]float64{2, 0}, repeat(1, 7)), nil,
		},
		"a reset is unobserved": {
			true, []row{{-1, 0, 5 * gbit}, {-1, 1, 7 * gbit}, {-1, 2, gbit}, {-1, 3, 4 * gbit}}, []float64{2, nan, 3}, []string{"counter_reset×1"},
		},
		"a failed poll makes no peak": {
			true, []row{{-1, 0, 9e4 * gbit}, {-1, 1, 90_002 * gbit}, {-1, 2, 0}, {-1, 3, 90_006 * gbit}, {-1, 4, 90_009 * gbit}},
			[]float64{2, nan, nan, 3}, []string{"counter_reset×1"},
		},
		"a counter has any base":            {true, []row{{-1, 1, 0}, {-1, 0, -2 * gbit}}, []float64{2}, nil},
		"a missing reading loses no growth": {true, []row{{-1, 0, 0}, {-1, 1, nan}, {-1, 2, 6 * gbit}}, []float64{3, 3}, nil},
		"one reading":                       {true, []row{{-1, 0, 5}}, nil, []string{"lone_samples×1"}},
		"one rate with no interval":         {false, []row{{-1, 0, 5}}, nil, []string{"lone_samples×1"}},
	} {
		t.Run(name, func(t *testing.T) {
			traffic := &sample.Traffic{Cumulative: [sample.Quantities]bool{sample.TxBytes: test.cumulative}}
			for _, r := range test.rows {
				port(t, traffic, "40", "0").Add(r.interval().Start, r.interval().End, tx(r.value))
			}
			tl, found := Build(sample.Recording{Traffic: traffic})
			wantFindings(t, found, test.findings...)
			var mean []float64
			for _, s := range tl.Series {
				mean = append(mean, s.Mean...)
			}
			wantValues(t, "mean", mean, test.mean...)
		})
	}
}

func TestTotalRowsYieldToPortRows(t *testing.T) {
	traffic := &sample.Traffic{}
	addRates(port(t, traffic, "40", ""), epoch-sec, sec, 99, 99, 99)
	addRates(port(t, traffic, "40", "0"), epoch, sec, 1, 2)
	addRates(port(t, traffic, "40", "1"), epoch, sec, 1, nan)
	addRates(port(t, traffic, "156", ""), epoch, sec, 7, 8)
	tl, _ := Build(sample.Recording{Traffic: traffic})
	wantValues(t, "ports", seriesOf(t, tl, "npu/40/tx_gbps").Mean, 2, 2)
	wantValues(t, "total", seriesOf(t, tl, "npu/156/tx_gbps").Mean, 7, 8)
	if got := tl.Series[0].Partial; !slices.Equal(got, []int{1}) {
		t.Errorf("partial = %v, want [1]", got)
	}
}

func TestNanosecondSpacingOverADay(t *testing.T) {
	traffic := &sample.Traffic{}
	addRates(port(t, traffic, "40", "0"), epoch, 1, 1, 95, 1, 1, 1)
	port(t, traffic, "40", "0").Add(epoch+5, epoch+day, tx(2))
	tl, _ := Build(sample.Recording{Traffic: traffic})
	s := tl.Series[0]
	if tl.Tick != 1 || tl.Buckets != MaxBuckets || s.Peak() != 95 {
		t.Errorf("grid %+v with peak %v", tl.Grid, s.Peak())
	}
	wantNear(t, "area", area(tl, s.Mean), 2*86400)
}

func TestTheFinestSourceSetsTheTick(t *testing.T) {
	traffic, engine := &sample.Traffic{}, &sample.Engine{}
	addRates(port(t, traffic, "40", "0"), epoch, 4*sec, 1, 2)
	addSlices(probe(t, engine, "h:1", "vllm:generation_tokens"), epoch+sec, sec, 5, 6)
	tl, _ := Build(sample.Recording{Traffic: traffic, Engine: engine})
	wantValues(t, "traffic", tl.Series[0].Mean, 1, 1, 1, 1, 2, 2, 2, 2)
	wantValues(t, "tokens", tl.Series[1].Mean, nan, 5, 6, nan, nan, nan, nan, nan)
	if tl.Series[0].Spacing != 4*sec {
		t.Errorf("the ports' spacing is %d", tl.Series[0].Spacing)
	}
}

func TestAFileFromAnotherDayCannotDisplaceTheTasks(t *testing.T) {
	traffic := &sample.Traffic{}
	addRates(port(t, traffic, "40", "0"), epoch+3*day, sec, repeat(1, 100)...)
	tl, found := Build(sample.Recording{Traffic: traffic, Tasks: sample.TasksOf(sample.Task{Interval: sample.Interval{Start: epoch, End: epoch + sec}})})
	wantFindings(t, found, "stray_times×100")
	if tl.Origin != epoch || tl.Tasks.Count != 1 || len(tl.Series) != 0 {
		t.Errorf("got %+v", tl)
	}
}

func TestManyHostsGetFewerBuckets(t *testing.T) {
	traffic := &sample.Traffic{}
	for i := range sample.MaxParts {
		addRates(port(t, traffic, strconv.Itoa(i), "0"), epoch+int64(i)*sec, sec, 1)
	}
	if _, err := traffic.Port("one more", "0"); err == nil {
		t.Error("port 4,097 was accepted")
	}
	if tl, _ := Build(sample.Recording{Traffic: traffic}); len(tl.Series) != sample.MaxParts || tl.Buckets*len(tl.Series) > maxPoints {
		t.Errorf("%d series of %d buckets", len(tl.Series), tl.Buckets)
	}
}

func TestAddAllocatesOnlyBlocks(t *testing.T) {
	p := port(t, &sample.Traffic{}, "40", "0")
	if allocations := testing.AllocsPerRun(10_000, func() { p.Add(0, 1, tx(1)) }); allocations != 0 {
		t.Errorf("%v allocations a row", allocations)
	}
}
