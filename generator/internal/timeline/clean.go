package timeline

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/sample"
)

// maxValue is far above any real reading, and low enough that no sum overflows.
const maxValue = 1e30

// clean leaves the track's usable rows in order, one for each time, and measures their spacing.
func (t *track) clean(columns []valueKind, period sample.Interval, problems *problemCounts) {
	t.dropImpossible(columns, period, problems)
	t.sortByEnd()
	t.mergeRepeats(columns, problems)
	t.spacing = t.medianSpacing()
}

// dropImpossible drops the rows outside period, and blanks the values that cannot be true.
func (t *track) dropImpossible(columns []valueKind, period sample.Interval, problems *problemCounts) {
	kept := 0
	for i := range t.rows {
		when := t.time(i)
		if !period.Holds(when.End) || when.Start != sample.NoTime && !period.Holds(when.Start) {
			problems.stray(*when, period)
			continue
		}
		backwards := when.Start >= when.End
		values := t.row(i)
		for column, v := range values {
			// Only a counter's growth matters, so it may count from any base, and needs no start.
			if math.Abs(v) > maxValue || columns[column] != counter && (v < 0 || backwards && v >= 0) {
				values[column] = math.NaN()
				problems.impossible++
			}
		}
		if backwards {
			when.Start = sample.NoTime
		}
		t.move(kept, i)
		kept++
	}
	t.rows = kept
}

// mergeRepeats makes one row of those that end at the same time.
func (t *track) mergeRepeats(columns []valueKind, problems *problemCounts) {
	kept := 0
	for from, to := 0, 0; from < t.rows; from = to {
		for to = from + 1; to < t.rows && t.time(to).End == t.time(from).End; {
			to++
		}
		if to-from > 1 && !t.reconcile(from, to, columns) {
			problems.conflicts++
		}
		t.move(kept, from)
		kept++
	}
	t.rows = kept
}

// reconcile leaves in row from what the rows up to to agree on, and reports whether that is everything.
// Where they disagree nothing says which is right, so the value becomes missing.
func (t *track) reconcile(from, to int, columns []valueKind) bool {
	sameStart := true
	for i := from + 1; i < to; i++ {
		sameStart = sameStart && t.time(i).Start == t.time(from).Start
	}
	agreed := true
	for column, kind := range columns {
		low, high := math.Inf(1), math.Inf(-1)
		for i := from; i < to; i++ {
			if v := t.value(i, column); !math.IsNaN(v) {
				low, high = min(low, v), max(high, v)
			}
		}
		t.row(from)[column] = math.NaN()
		if low == high && (sameStart || kind == counter) {
			t.row(from)[column] = low
		} else if low <= high {
			agreed = false
		}
	}
	if !sameStart {
		t.time(from).Start = sample.NoTime
	}
	return agreed
}

func (t *track) medianSpacing() int64 {
	if t.rows == 1 && t.time(0).Start != sample.NoTime {
		return min(t.time(0).Length(), day)
	}
	spacings := make([]int64, 0, t.rows)
	for i := 1; i < t.rows; i++ {
		// Starts are the better guide, since a last slice is often cut short.
		if a, b := t.time(i-1), t.time(i); a.Start != sample.NoTime && a.Start < b.Start {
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
