package timeline

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/sample"
)

// maxValue is far above any real reading, and low enough that no sum overflows.
const maxValue = 1e30

// clean leaves the track's usable rows in order, one for each time, and measures their spacing.
func (t *track) clean(columns []valueKind, period sample.Interval, problems *problemCounts) {
	t.dropImpossible(columns, period, problems)
	slices.SortFunc(t.rows, func(a, b sample.Row) int { return cmp.Compare(a.End, b.End) })
	t.mergeRepeats(columns, problems)
	t.spacing = t.medianSpacing()
}

// dropImpossible drops the rows outside period, and blanks the values that cannot be true.
func (t *track) dropImpossible(columns []valueKind, period sample.Interval, problems *problemCounts) {
	kept := t.rows[:0]
	for _, row := range t.rows {
		if !period.Holds(row.End) || row.Start != sample.NoTime && !period.Holds(row.Start) {
			problems.stray(row.Interval, period)
			continue
		}
		backwards := row.Start >= row.End
		for column, kind := range columns {
			// Only a counter's growth matters, so it may count from any base, and needs no start.
			if v := row.Values[column]; math.Abs(v) > maxValue || kind != counter && (v < 0 || backwards && v >= 0) {
				row.Values[column] = math.NaN()
				problems.impossible++
			}
		}
		if backwards {
			row.Start = sample.NoTime
		}
		kept = append(kept, row)
	}
	t.rows = kept
}

// mergeRepeats makes one row of those that end at the same time.
func (t *track) mergeRepeats(columns []valueKind, problems *problemCounts) {
	kept := t.rows[:0]
	for from, to := 0, 0; from < len(t.rows); from = to {
		for to = from + 1; to < len(t.rows) && t.rows[to].End == t.rows[from].End; {
			to++
		}
		if to-from > 1 && !reconcile(t.rows[from:to], columns) {
			problems.conflicts++
		}
		kept = append(kept, t.rows[from])
	}
	t.rows = kept
}

// reconcile leaves in the first row what all agree on, and reports whether that is everything.
// Where they disagree nothing says which is right, so the value becomes missing.
func reconcile(rows []sample.Row, columns []valueKind) bool {
	first := &rows[0]
	sameStart := !slices.ContainsFunc(rows, func(row sample.Row) bool { return row.Start != first.Start })
	agreed := true
	for column, kind := range columns {
		low, high := math.Inf(1), math.Inf(-1)
		for _, row := range rows {
			if v := row.Values[column]; !math.IsNaN(v) {
				low, high = min(low, v), max(high, v)
			}
		}
		first.Values[column] = math.NaN()
		if low == high && (sameStart || kind == counter) {
			first.Values[column] = low
		} else if low <= high {
			agreed = false
		}
	}
	if !sameStart {
		first.Start = sample.NoTime
	}
	return agreed
}

func (t *track) medianSpacing() int64 {
	if len(t.rows) == 1 && t.rows[0].Start != sample.NoTime {
		return min(t.rows[0].Length(), day)
	}
	spacings := make([]int64, 0, len(t.rows))
	for i := 1; i < len(t.rows); i++ {
		// Starts are the better guide, since a last slice is often cut short.
		if a, b := t.rows[i-1], t.rows[i]; a.Start != sample.NoTime && a.Start < b.Start {
			spacings = append(spacings, b.Start-a.Start)
		} else {
			spacings = append(spacings, b.End-a.End)
		}
	}
	return min(median(spacings), day)
}

// median returns the lower median, or 0 for no values. It sorts them.
func median(values []int64) int64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
