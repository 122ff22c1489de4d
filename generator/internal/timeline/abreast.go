package timeline

import (
	"math"

	"mkcatalog/generator/internal/sample"
)

// abreast is a [mix] of ports that sums all four quantities in one pass, since they share their rows' intervals.
// It serves the usual file, of rates with none missing. Elsewhere each quantity has a step function of its own.
type abreast struct {
	ports []*track
	// next holds each port's first row that had not ended when the last tick began.
	next []int
	// rates is the last tick's reading.
	rates [sample.Quantities]float64
}

// fillAbreast fills the series as [Series.fill] would, and reports the ones in which it met a missing value.
// It takes every column for a rate.
func fillAbreast(series *[sample.Quantities]Series, g Grid, ports []*track) (spoilt [sample.Quantities]bool) {
	for q := range series {
		series[q].open(g.Buckets)
	}
	a := &abreast{ports: ports, next: make([]int, len(ports))}
	g.sweep(a.at, func(bucket int, r reading, ticks float64) {
		for q, v := range a.rates {
			spoilt[q] = spoilt[q] || math.IsNaN(v)
			series[q].note(bucket, float64(v*ticks), ticks, r.partial)
			series[q].widen(bucket, v, v)
		}
	})
	for q := range series {
		series[q].close(g)
	}
	return spoilt
}

// at is [mix.at], but leaves the values in a.rates. The reading's own says only whether the tick was observed.
func (a *abreast) at(tick sample.Interval) reading {
	r := reading{value: math.NaN(), steady: math.MaxInt64}
	var sums [sample.Quantities]float64
	for n, port := range a.ports {
		i := a.next[n]
		for i < port.rows && port.time(i).End <= tick.Start {
			i++
		}
		a.next[n] = i
		var txBytes, rxBytes, txPackets, rxPackets float64
		var observed int64
		for ; i < port.rows; i++ {
			when := *port.time(i)
			if when.Start >= when.End {
				continue
			} else if when.Start >= tick.End {
				r.steady = min(r.steady, when.Start)
				break
			}
			overlap := when.Clip(tick).Length()
			values, length := (*[sample.Quantities]float64)(port.row(i)), float64(overlap)
			txBytes, rxBytes = txBytes+float64(values[sample.TxBytes]*length), rxBytes+float64(values[sample.RxBytes]*length)
			txPackets, rxPackets = txPackets+float64(values[sample.TxPackets]*length), rxPackets+float64(values[sample.RxPackets]*length)
			observed += overlap
			if r.steady = min(r.steady, when.End); when.Start > tick.Start {
				r.steady = min(r.steady, tick.End)
			}
		}
		sums[sample.TxBytes], sums[sample.RxBytes] = sums[sample.TxBytes]+txBytes, sums[sample.RxBytes]+rxBytes
		sums[sample.TxPackets], sums[sample.RxPackets] = sums[sample.TxPackets]+txPackets, sums[sample.RxPackets]+rxPackets
		if r.partial = r.partial || observed < enoughOf(tick); observed > 0 {
			r.value = 0
		}
	}
	for q, sum := range sums {
		a.rates[q] = sum / float64(tick.Length())
	}
	return r
}
