package analysis

import (
	"math"
	"slices"
)

// A gap is |ln(x₂ ÷ x₁)| ÷ √2 between two successive like measurements. Its mean square is their variance.

// squares is a sum of n squared gaps.
type squares struct {
	n   int
	sum float64
}

func (s squares) mean() float64 { return max(s.sum, 0) / float64(max(s.n, 1)) }

func (s squares) noise() Noise { return Noise{sixDigits(math.Sqrt(s.mean())), s.n} }

// sortedGaps is a list of gaps with the running sum of their squares.
type sortedGaps struct{ gaps, sums []float64 }

func sortGaps(gaps []float64) sortedGaps {
	s := sortedGaps{slices.Sorted(slices.Values(gaps)), make([]float64, len(gaps)+1)}
	for i, gap := range s.gaps {
		s.sums[i+1] = s.sums[i] + float64(gap*gap)
	}
	return s
}

func (s sortedGaps) upTo(limit float64) squares {
	n, _ := slices.BinarySearch(s.gaps, math.Nextafter(limit, math.Inf(1)))
	if n == 0 {
		return squares{}
	}
	return squares{n, s.sums[n]}
}

// gapSet is some gaps as they would be without one run: those beside the run are removed, and those across it added.
// Sorting all gaps anew for each run would take time with the square of the runs.
type gapSet struct{ all, removed, added sortedGaps }

func (s gapSet) size() int { return len(s.all.gaps) - len(s.removed.gaps) + len(s.added.gaps) }

func (s gapSet) upTo(limit float64) squares {
	all, removed, added := s.all.upTo(limit), s.removed.upTo(limit), s.added.upTo(limit)
	return squares{all.n - removed.n + added.n, all.sum - removed.sum + added.sum}
}

// smallest returns the gap at a position from 0, or 0 for an empty set.
func (s gapSet) smallest(position int) float64 {
	if s.size() == 0 {
		return 0
	}
	var candidates []float64
	for _, gaps := range [][]float64{s.all.gaps, s.added.gaps} {
		i, _ := slices.BinarySearchFunc(gaps, position+1, func(gap float64, n int) int { return s.upTo(gap).n - n })
		candidates = append(candidates, gaps[i:min(i+1, len(gaps))]...)
	}
	return slices.Min(candidates)
}

// lowerMedian is the lesser of the middle gaps. One outlier among five measurements spoils two of their four gaps.
func (s gapSet) lowerMedian() float64 { return s.smallest((s.size() - 1) / 2) }

func (s gapSet) median() float64 { return (s.lowerMedian() + s.smallest(s.size()/2)) / 2 }
