package timeline

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"mkcatalog/generator/internal/sample"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // -rapid.seed overrides it
		panic(err)
	}
	os.Exit(m.Run())
}

// piece is a sample of a modelled component. Its times are whole milliseconds, so that the model can visit each.
type piece struct {
	component, from, to int
	value               float64
}

// drawPieces draws components with any offset, spacing, jitter and gaps, and shuffles and repeats their rows.
func drawPieces(t *rapid.T) []piece {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	var pieces []piece
	for component := range rapid.IntRange(1, 5).Draw(t, "components") {
		at := rapid.IntRange(0, 3000).Draw(t, "offset")
		spacing := rapid.IntRange(1, 30).Draw(t, "spacing")
		jitter, gaps := rapid.IntRange(1, 4).Draw(t, "jitter"), rapid.IntRange(0, 30).Draw(t, "gaps in 100")
		for range rapid.IntRange(1, 300).Draw(t, "samples") {
			length := spacing + random.IntN(jitter)
			pieces = append(pieces, piece{component, at, at + length, float64(1+random.IntN(800)) / 8})
			at += length
			if random.IntN(100) < gaps {
				at += random.IntN(12 * spacing)
			}
		}
	}
	pieces = append(pieces, pieces[:random.IntN(len(pieces))/4]...)
	random.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	return pieces
}

// model holds each component's value in each millisecond from the earliest piece on.
type model [][]float64

func newModel(pieces []piece) (m model, first int) {
	first, last := math.MaxInt, 0
	for _, p := range pieces {
		first, last = min(first, p.from), max(last, p.to)
	}
	for _, p := range pieces {
		for len(m) <= p.component {
			m = append(m, repeat(nan, last-first))
		}
		copy(m[p.component][p.from-first:], repeat(p.value, p.to-p.from))
	}
	return m, first
}

func (m model) tick(from, length int, how combination) (value float64, partial bool) {
	observers := 0.0
	for _, values := range m {
		sum, seen := 0.0, 0.0
		for _, v := range values[min(from, len(values)):min(from+length, len(values))] {
			if !math.IsNaN(v) {
				sum, seen = sum+v, seen+1
			}
		}
		partial = partial || seen == 0 || how == sumOfRates && 10*seen < 9*float64(length)
		switch {
		case seen > 0 && how == sumOfRates:
			value, observers = value+sum/float64(length), observers+1
		case seen > 0:
			value, observers = value+sum/seen, observers+1
		}
	}
	switch {
	case observers == 0:
		return nan, false
	case how == meanOfGauges:
		value /= observers
	}
	return value, partial
}

// check compares every bucket of s with the model's ticks.
func (m model) check(t *rapid.T, g Grid, s *Series, how combination) {
	tick, perBucket := int(g.Tick/ms), int(g.Step/g.Tick)
	if len(s.Mean) > MaxBuckets || len(s.Mean)*perBucket*tick < len(m[0]) {
		t.Fatalf("%d buckets of %d ticks of %d ms, for %d ms", len(s.Mean), perBucket, tick, len(m[0]))
	}
	for bucket := range s.Mean {
		var ticks []float64
		sum, partial := 0.0, false
		for i := range perBucket {
			if v, p := m.tick((bucket*perBucket+i)*tick, tick, how); !math.IsNaN(v) {
				ticks, sum, partial = append(ticks, v), sum+v, partial || p
			}
		}
		want := []float64{nan, nan, nan}
		if len(ticks) > 0 {
			want = []float64{sum / float64(len(ticks)), slices.Min(ticks), slices.Max(ticks)}
			if how == sumOfRates {
				want[0] = sum / float64(perBucket)
			}
		}
		wantValues(t, "mean, min and max", []float64{s.Mean[bucket], s.Min[bucket], s.Max[bucket]}, want...)
		if slices.Contains(s.Partial, bucket) != partial {
			t.Fatalf("bucket %d: partial should be %v", bucket, partial)
		}
	}
}

func asTraffic(t *rapid.T, pieces []piece) *Timeline {
	traffic := &sample.Traffic{}
	for _, p := range pieces {
		port(t, traffic, "h", strconv.Itoa(p.component)).Add(epoch+int64(p.from)*ms, epoch+int64(p.to)*ms, tx(p.value))
	}
	tl, _ := Build(sample.Recording{Traffic: traffic})
	return tl
}

func TestRatesAgreeWithTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := drawPieces(t)
		m, first := newModel(pieces)
		tl := asTraffic(t, pieces)
		if tl.Origin != epoch+int64(first)*ms {
			t.Fatalf("origin = %d", tl.Origin)
		}
		total := area(&Timeline{Grid: Grid{Step: ms}}, slices.Concat(m...))
		s := seriesOf(t, tl, "npu/h/tx_gbps")
		wantNear(t, "area", area(tl, s.Mean), total)
		wantNear(t, "Total", s.Total, total)
		m.check(t, tl.Grid, s, sumOfRates)

		factor := rapid.IntRange(2, 9).Draw(t, "factor")
		m.check(t, tl.Coarser(factor), s.Coarser(tl.Grid, factor), sumOfRates)
	})
}

func TestGaugesAgreeWithTheModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces, engine := drawPieces(t), &sample.Engine{}
		for _, p := range pieces {
			for _, metric := range []string{"vllm:num_requests_running", "vllm:kv_cache_usage_perc"} {
				probe(t, engine, "h:1", metric, "engine", strconv.Itoa(p.component)).
					Add(epoch+int64(p.from)*ms, epoch+int64(p.to)*ms, p.value)
			}
		}
		m, _ := newModel(pieces)
		tl, _ := Build(sample.Recording{Engine: engine})
		m.check(t, tl.Grid, seriesOf(t, tl, "engine/running"), sumOfGauges)
		usage := seriesOf(t, tl, "engine/kv_usage")
		m.check(t, tl.Grid, usage, meanOfGauges)
		m.check(t, tl.Coarser(3), usage.Coarser(tl.Grid, 3), meanOfGauges)
	})
}

func TestSplittingAComponentChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := drawPieces(t)
		share := rapid.Float64Range(0, 1).Draw(t, "share")
		var split []piece
		for _, p := range pieces {
			if p.component == 0 {
				split = append(split, piece{-1, p.from, p.to, p.value * share})
				p.value -= p.value * share
			}
			split = append(split, p)
		}
		whole, parts := asTraffic(t, pieces), asTraffic(t, split)
		a, b := whole.Series[0], parts.Series[0]
		if whole.Grid != parts.Grid || !slices.Equal(a.Partial, b.Partial) {
			t.Fatalf("grid %v and partial %v became %v and %v", whole.Grid, a.Partial, parts.Grid, b.Partial)
		}
		wantValues(t, "mean, min and max", slices.Concat(b.Mean, b.Min, b.Max), slices.Concat(a.Mean, a.Min, a.Max)...)
	})
}

func TestRowOrderLeavesNoTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := drawPieces(t)
		for i := range len(pieces) / 10 { // conflicts and overlaps too
			pieces[i].from -= i % 3
			pieces[i].value += float64(i % 2)
		}
		before := asTraffic(t, pieces).JSON()
		slices.Reverse(pieces)
		if !bytes.Equal(before, asTraffic(t, pieces).JSON()) {
			t.Fatal("timeline.json changed")
		}
	})
}

func TestUnionLengthAgreesWithCounting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var intervals []sample.Interval
		covered := map[int64]bool{}
		for range rapid.IntRange(0, 20).Draw(t, "intervals") {
			v := sample.Interval{Start: rapid.Int64Range(-50, 50).Draw(t, "start"), End: rapid.Int64Range(-50, 50).Draw(t, "end")}
			for at := v.Start; at < v.End; at++ {
				covered[at] = true
			}
			intervals = append(intervals, sample.Interval{Start: v.Start, End: max(v.Start, v.End)})
		}
		slices.SortFunc(intervals, func(a, b sample.Interval) int { return int(a.Start - b.Start) })
		var union sample.Union
		for _, v := range intervals {
			union.Add(v)
		}
		if got := union.Length; got != int64(len(covered)) {
			t.Fatalf("got %d, want %d", got, len(covered))
		}
	})
}

func TestNumbersAgreeWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	values := []float64{999999.4, 999999.6, 9.999996, 1.0000049, 1.0000051, 9999999999, -2.5}
	for exponent := -20.0; exponent < 40; exponent++ {
		values = append(values, math.Pow(2, exponent), math.Pow(10, exponent), math.Nextafter(math.Pow(10, exponent), 0))
		for range 500 {
			values = append(values, math.Pow(2, exponent+random.Float64()))
		}
	}
	for _, v := range values {
		text := AppendNumber(nil, v)
		got, err := strconv.ParseFloat(string(text), 64)
		if want, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', 5, 64), 64); err != nil || got != want || !json.Valid(text) {
			t.Fatalf("%v is written %s, want %v", v, text, want)
		}
	}
	for range 50_000 {
		n, places := random.Int64N(1<<random.IntN(40)+1), random.IntN(12)
		want := strconv.FormatFloat(float64(n)/math.Pow10(places), 'f', -1, 64)
		if got := AppendFixed([]byte("x"), n, places); string(got) != "x"+want {
			t.Fatalf("%d to %d places is written %s, want x%s", n, places, got, want)
		}
	}
	for want, got := range map[string][]byte{
		"0": AppendFixed(nil, 0, 6), "0.000012": AppendFixed(nil, 12, 6), "1200": AppendFixed(nil, 1_200_000, 3),
		"-9223372036854775.808": AppendFixed(nil, math.MinInt64, 3),
	} {
		if string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
