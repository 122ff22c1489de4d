package timeline

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/sample"
)

// Coarser returns the grid whose buckets each hold factor of g's.
func (g Grid) Coarser(factor int) Grid {
	g.Step *= int64(factor)
	g.Buckets = (g.Buckets + factor - 1) / factor
	return g
}

// Coarser returns s as it would be on g.Coarser(factor), where g is its own grid.
func (s *Series) Coarser(g Grid, factor int) *Series {
	if factor == 1 {
		return s
	}
	g = g.Coarser(factor)
	merged := *s
	merged.open(g.Buckets)
	for i, mean := range s.Mean {
		if math.IsNaN(mean) {
			continue
		}
		_, partial := slices.BinarySearch(s.Partial, i)
		if s.Kind == RunningTotal { // only the last bucket counts
			merged.Mean[i/factor], merged.weights[i/factor] = 0, 0
			merged.add(i/factor, mean, 1, partial)
		} else {
			merged.add(i/factor, float64(mean*s.weights[i]), s.weights[i], partial)
		}
		merged.widen(i/factor, s.Min[i], s.Max[i])
	}
	merged.close(g)
	merged.Total = s.Total
	return &merged
}

// Coarser returns l with its busy shares on a grid that is factor times coarser.
func (l Lane) Coarser(factor int) Lane {
	merged := Lane{Host: l.Host, Worker: l.Worker, Count: l.Count}
	for from := 0; from < len(l.Busy); from += factor {
		var byOp [sample.Ops]float64
		var busy float64
		for i := from; i < min(from+factor, len(l.Busy)); i++ {
			byOp[l.Mostly[i]] += l.Busy[i]
			busy += l.Busy[i]
		}
		merged.Busy = append(merged.Busy, busy/float64(factor))
		merged.Mostly = append(merged.Mostly, sample.Op(slices.Index(byOp[:], slices.Max(byOp[:]))))
	}
	return merged
}
