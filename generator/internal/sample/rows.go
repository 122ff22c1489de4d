package sample

import "iter"

// rowsPerBlock is how many rows are allocated at once. One long slice would need twice its size whenever it grows.
const rowsPerBlock = 64

// Rows holds the samples of one port or engine series: a time each, and the same number of values.
// Rows may be in any order and may repeat. NaN is a missing value.
type Rows struct {
	blocks       []rowBlock
	count, width int
}

type rowBlock struct {
	times *[rowsPerBlock]Interval
	// values holds one row after another.
	values []float64
}

// Append adds a row.
func (r *Rows) Append(when Interval, values ...float64) {
	if r.count%rowsPerBlock == 0 {
		r.width = len(values)
		r.blocks = append(r.blocks, rowBlock{new([rowsPerBlock]Interval), make([]float64, rowsPerBlock*r.width)})
	}
	*r.Time(r.count) = when
	copy(r.Values(r.count), values)
	r.count++
}

// Count returns the number of rows.
func (r *Rows) Count() int { return r.count }

// Time returns a row's time, which may be changed.
func (r *Rows) Time(i int) *Interval {
	return &r.blocks[uint(i)/rowsPerBlock].times[uint(i)%rowsPerBlock]
}

// Values returns a row's values, which may be changed.
func (r *Rows) Values(i int) []float64 {
	return r.blocks[uint(i)/rowsPerBlock].values[int(uint(i)%rowsPerBlock)*r.width:][:r.width]
}

// Times yields the time of each row.
func (r *Rows) Times() iter.Seq[Interval] {
	return func(yield func(Interval) bool) {
		for i := range r.count {
			if !yield(*r.Time(i)) {
				return
			}
		}
	}
}
