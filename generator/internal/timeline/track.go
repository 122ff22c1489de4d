package timeline

import (
	"slices"
	"sort"
	"sync"
)

// meaning says how the values of a column are read.
type meaning uint8

const (
	rate    meaning = iota // holds over its interval, which by default began at the row before
	counter                // a cumulative reading at the row's time
	gauge                  // holds over its interval, which by default lasts until the row after
)

// blockRows is how many rows are allocated at once. Blocks are never copied, so a long file leaves no garbage.
const blockRows = 128

// block is blockRows rows. values holds one row after another.
type block struct {
	times  [blockRows]Interval
	values []float64
}

// spareBlocks spares each case the fresh memory for its traffic, which is most of what it holds.
var spareBlocks = sync.Pool{New: func() any { return new(block) }}

// track holds the rows of one sampler: a time, and a value for each column. NaN is a missing value.
type track struct {
	rows, width int
	blocks      []*block
	// spacing is the median time from one row to the next, or 0 if the rows do not tell. Set by tidy.
	spacing int64
}

// add appends a row. It must not follow tidy.
func (t *track) add(when Interval, values []float64) {
	i := uint(t.rows) % blockRows
	if i == 0 {
		b := spareBlocks.Get().(*block)
		b.values = slices.Grow(b.values[:0], blockRows*len(values))
		t.width, t.blocks = len(values), append(t.blocks, b)
	}
	b := t.blocks[len(t.blocks)-1]
	b.times[i], b.values = when, append(b.values, values...)
	t.rows++
}

// release empties the track, and lets others use its blocks.
func (t *track) release() {
	for _, b := range t.blocks {
		spareBlocks.Put(b)
	}
	*t = track{}
}

func (t *track) time(i int) *Interval { return &t.blocks[uint(i)/blockRows].times[uint(i)%blockRows] }

func (t *track) value(i, column int) float64 {
	return t.blocks[uint(i)/blockRows].values[int(uint(i)%blockRows)*t.width+column]
}

func (t *track) row(i int) []float64 {
	return t.blocks[uint(i)/blockRows].values[int(uint(i)%blockRows)*t.width:][:t.width]
}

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
