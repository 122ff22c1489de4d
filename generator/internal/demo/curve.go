package demo

import "sort"

// curve is a running total that grows evenly within each of its spans, which are in order.
type curve []span

type span struct{ from, to, before, amount float64 }

func (c *curve) grow(from, to, amount float64) {
	*c = append(*c, span{from, to, c.at(from), amount})
}

func (c curve) at(t float64) float64 {
	started := sort.Search(len(c), func(i int) bool { return c[i].from > t })
	if started == 0 {
		return 0
	}
	s := c[started-1]
	return s.before + s.amount*progress(t, s.from, s.to)
}

// progress is the part of [from, to] that has passed at t.
func progress(t, from, to float64) float64 {
	switch {
	case t >= to:
		return 1
	case t <= from:
		return 0
	}
	return (t - from) / (to - from)
}
