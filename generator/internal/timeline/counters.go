package timeline

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// PortSpan returns the seconds from the first bucket in which any port was sampled to the last.
func (t *Timeline) PortSpan() null.Float {
	first, last := t.Buckets, -1
	for _, s := range t.Series {
		if !s.IsPort() {
			continue
		}
		for bucket, mean := range s.Mean {
			if !math.IsNaN(mean) {
				first, last = min(first, bucket), max(last, bucket)
			}
		}
	}
	if last < 0 {
		return null.Float{}
	}
	return null.Of(sample.Seconds(int64(last-first+1) * t.Step))
}

// Received returns the bytes that a host's ports took in over the whole recording, if they were sampled.
// gaps says that one of them was not sampled during some of the GET window.
func (t *Timeline) Received(host string) (bytes null.Float, gaps bool) {
	i := slices.IndexFunc(t.Series, func(s Series) bool {
		column, isPort := s.source.(portColumn)
		return isPort && column.quantity == sample.RxBytes && s.Of == host
	})
	if i < 0 {
		return null.Float{}, false
	}
	s, window := t.Series[i], t.GetWindow.V
	for bucket := window.Start / t.Step; bucket*t.Step < window.End; bucket++ {
		_, partial := slices.BinarySearch(s.Partial, int(bucket))
		gaps = gaps || partial || math.IsNaN(s.Mean[bucket])
	}
	return null.Of(s.Total * 1e9 / 8), gaps
}
