package timeline

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/sample"
)

// Kind says how a series' buckets were made from its ticks.
type Kind uint8

// The kinds of series.
const (
	Rate         Kind = iota // the amount in the bucket ÷ the whole step
	Gauge                    // the mean of the observed ticks
	Ratio                    // Σ numerator ÷ Σ denominator
	RunningTotal             // the total at the end of the bucket
)

// Series is one line on the grid. NaN marks a bucket that nobody observed.
type Series struct {
	*Definition
	// ID is the published name, such as "npu/40/tx_gbps".
	ID string
	// Of is the host, source or engine that this line is about, if there are several of its Name.
	Of string
	// Spacing is the median time between the samples behind the series.
	Spacing int64
	// Min and Max are the least and the greatest tick of each bucket.
	Mean, Min, Max []float64
	// Partial lists the buckets with a tick that not every component observed.
	Partial []int
	// Total is the area under a rate in unit × seconds, the end of a running total,
	// and otherwise the mean over the whole case.
	Total float64

	// samplePeak is the greatest sample, and lies in peakBucket. It is 0 unless it is above every tick.
	samplePeak float64
	peakBucket int
	// weights holds what each mean was divided by.
	weights []float64
}

// Peak returns the greatest tick or sample, or NaN if nothing was observed.
func (s *Series) Peak() float64 { return max(s.greatestTick(), s.samplePeak) }

func (s *Series) greatestTick() float64 {
	peak := math.NaN()
	for _, v := range s.Max {
		if v > peak || math.IsNaN(peak) {
			peak = v
		}
	}
	return peak
}

func (s *Series) observed() bool { return !math.IsNaN(s.greatestTick()) }

// hidesPeak reports whether every tick lies visibly below the peak.
func (s *Series) hidesPeak() bool { return s.greatestTick() < 0.999*s.samplePeak }

// open readies s for add. Until close, Mean holds sums.
func (s *Series) open(buckets int) {
	s.Mean, s.weights = make([]float64, buckets), make([]float64, buckets)
	s.Min, s.Max = slices.Repeat([]float64{math.NaN()}, buckets), slices.Repeat([]float64{math.NaN()}, buckets)
	s.Partial = nil
}

// add adds to a bucket's mean.
func (s *Series) add(bucket int, sum, weight float64, partial bool) {
	s.Mean[bucket] += sum
	s.weights[bucket] += weight
	if n := len(s.Partial); partial && (n == 0 || s.Partial[n-1] != bucket) {
		s.Partial = append(s.Partial, bucket)
	}
}

// widen makes a bucket's band include low and high.
func (s *Series) widen(bucket int, low, high float64) {
	if low < s.Min[bucket] || math.IsNaN(s.Min[bucket]) {
		s.Min[bucket] = low
	}
	if high > s.Max[bucket] || math.IsNaN(s.Max[bucket]) {
		s.Max[bucket] = high
	}
}

// close turns the sums into means, and sets Total.
func (s *Series) close(g Grid) {
	var sum, weight float64
	for i := range s.Mean {
		if s.weights[i] == 0 {
			s.Mean[i] = math.NaN()
			continue
		}
		if s.Kind == Rate {
			s.weights[i] = float64(g.Step / g.Tick)
		}
		sum, weight = sum+s.Mean[i], weight+s.weights[i]
		s.Mean[i] /= s.weights[i]
	}
	s.Partial = slices.DeleteFunc(s.Partial, func(i int) bool { return s.weights[i] == 0 })
	s.Total = sum / weight
	if s.Kind == Rate {
		s.Total = sum * float64(g.Tick) / second
	}
}

// fill sums the components of m into s, a rate or a gauge.
func (s *Series) fill(g Grid, m *combiner) {
	s.open(g.Buckets)
	g.sweep(m.at, func(bucket int, r reading, ticks float64) {
		s.add(bucket, float64(r.value*ticks), ticks, r.partial)
		s.widen(bucket, r.value, r.value)
	})
	s.close(g)
}

// fillWithPeak is fill, and then raises the peak to that of the samples. Ticks begin at other moments than samples do,
// so a burst of one sample is shared between two ticks, and reads lower in both.
func (s *Series) fillWithPeak(g Grid, m *combiner) {
	s.fill(g, m)
	peak := s.greatestTick()
	if math.IsNaN(peak) {
		return
	}
	m.rewind()
	if m.how == sumOfRates {
		m.how = sumOfGauges // where the intervals of two samples overlap, their rates must not be added
	}
	for _, own := range m.components[0][0].steps {
		if own.Length() < s.Spacing/2 { // over a very short time, a counter's growth gives no true rate
			continue
		}
		if v := m.at(own.Interval).value; v > peak {
			peak, s.samplePeak, s.peakBucket = v, v, g.bucketOf(own.Start+own.Length()/2)
		}
	}
}

// fillRatio makes s the ratio of two combiners, over the ticks that both observed.
func (s *Series) fillRatio(g Grid, numerator, denominator *combiner) {
	s.open(g.Buckets)
	var below float64
	both := func(tick sample.Interval) reading {
		n, d := numerator.at(tick), denominator.at(tick)
		below = d.value
		if math.IsNaN(below) {
			n.value = below
		}
		return reading{n.value, n.partial || d.partial, min(n.steady, d.steady)}
	}
	g.sweep(both, func(bucket int, r reading, ticks float64) {
		s.add(bucket, float64(r.value*ticks), float64(below*ticks), r.partial)
		if below > 0 {
			s.widen(bucket, r.value/below, r.value/below)
		}
	})
	s.close(g)
}

// fillRunningTotal makes s the running total of the rate counted, less the rate reused.
func (s *Series) fillRunningTotal(g Grid, counted, reused *combiner) {
	asRate := &Definition{Kind: Rate}
	plus, minus := Series{Definition: asRate}, Series{Definition: asRate}
	plus.fill(g, counted)
	minus.fill(g, reused)
	s.Mean, s.Partial = plus.Mean, plus.Partial
	total, seconds := 0.0, float64(g.Step)/second
	for i := range s.Mean {
		if !math.IsNaN(minus.Mean[i]) {
			total -= float64(minus.Mean[i] * seconds)
		}
		if !math.IsNaN(s.Mean[i]) {
			total += float64(s.Mean[i] * seconds)
			s.Mean[i] = total
		}
	}
	// An engine counts a hit before it counts the prompt, so the difference dips and swells for a moment.
	// What was computed cannot fall: keep the part of it that lasts.
	s.Total = max(total, 0)
	ceiling := s.Total
	for i, v := range slices.Backward(s.Mean) {
		if !math.IsNaN(v) {
			ceiling = min(ceiling, max(v, 0))
			s.Mean[i] = ceiling
		}
	}
	s.Min, s.Max = s.Mean, s.Mean
}
