package timeline

import (
	"sort"

	"mkcatalog/generator/internal/sample"
)

// valueKind says how the values of a column are read.
type valueKind uint8

const (
	rate    valueKind = iota // holds over its interval, which by default began at the row before
	counter                  // a cumulative reading at the row's time
	gauge                    // holds over its interval, which by default lasts until the row after
)

// track holds the rows of one port or engine series while they are put in order.
type track struct {
	sample.Rows
	// rows counts those that are kept, which come first.
	rows int
	// spacing is the median time from one row to the next, or 0 if the rows do not tell. Set by clean.
	spacing int64
}

func newTrack(rows sample.Rows) *track { return &track{Rows: rows, rows: rows.Count()} }

func (t *track) time(i int) *sample.Interval { return t.Time(i) }

func (t *track) value(i, column int) float64 { return t.Values(i)[column] }

func (t *track) row(i int) []float64 { return t.Values(i) }

func (t *track) move(to, from int) {
	if to != from {
		*t.time(to) = *t.time(from)
		copy(t.row(to), t.row(from))
	}
}

// sortByEnd orders the rows. Most files are in order already.
func (t *track) sortByEnd() {
	if rows := (byEnd{t}); !sort.IsSorted(rows) {
		sort.Sort(rows)
	}
}

type byEnd struct{ *track }

func (t byEnd) Len() int           { return t.rows }
func (t byEnd) Less(i, j int) bool { return t.time(i).End < t.time(j).End }

func (t byEnd) Swap(i, j int) {
	*t.time(i), *t.time(j) = *t.time(j), *t.time(i)
	a, b := t.row(i), t.row(j)
	for column := range a {
		a[column], b[column] = b[column], a[column]
	}
}
