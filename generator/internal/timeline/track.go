package timeline

import "mkcatalog/generator/internal/sample"

// valueKind says how the values of a column are read.
type valueKind uint8

const (
	rate    valueKind = iota // holds over its interval, which by default began at the row before
	counter                  // a cumulative reading at the row's time
	gauge                    // holds over its interval, which by default lasts until the row after
)

// track holds the rows of one port or engine series while they are put in order.
type track struct {
	rows []sample.Row
	// spacing is the median time from one row to the next, or 0 if the rows do not tell. Set by clean.
	spacing int64
}
