package trace

import (
	"math"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// host is what a cell of a host column means.
type host struct {
	id         string
	understood bool
	offset     null.Nanos
	// ports is filled by the traffic reader.
	ports *dictionary[*port]
}

func (s *Sheet) newHost(name string) *host {
	id, understood := s.opts.Hosts.Resolve(name)
	return &host{id: id, understood: understood, offset: s.opts.Hosts.Clocks[id].OffsetNS}
}

// host reads a host column, and notes a name that is not understood.
func (s *Sheet) host(c *column) *host {
	h := s.hosts.lookup(s.cell(c))
	if !h.understood && h.id != "" {
		s.noteWord(c)
	}
	return h
}

// clock says what a time can be compared with.
type clock uint8

const (
	noClock clock = iota
	// sharedClock is the lab's reference clock.
	sharedClock
	// localClock is a host's wall clock, whose offset is unknown.
	localClock
	monotonicClock
)

// Axis identifies times that can be drawn together: all wall clocks, or one host's monotonic clock.
type Axis struct {
	Monotonic bool
	Host      string
}

func (c clock) axis(h *host) Axis {
	if c == monotonicClock {
		return Axis{true, h.id}
	}
	return Axis{}
}

const otherUnitAdvice = "a column that is not in nanoseconds can be mapped as start_time, end_time or timestamp, " +
	"or if it is aligned already, as start_aligned_time, end_aligned_time or aligned_timestamp"

// parseTime reads a time cell and takes its host's offset out, if the column's name says that it is still in.
func (s *Sheet) parseTime(c *column, h *host) (int64, clock, number.Status) {
	var ns int64
	var status number.Status
	if c.nanoseconds {
		ns, status = number.Int(s.cell(c), s.style)
	} else {
		ns, status = number.Timestamp(s.cell(c), s.style, s.opts.Zone)
	}
	switch {
	case !status.Usable():
		return 0, noClock, status
	case ns < 0 || ns > math.MaxInt64/2:
		return 0, noClock, number.Invalid
	case !number.IsEpoch(ns):
		return ns, monotonicClock, status
	case c.aligned:
		return ns, sharedClock, status
	case h.offset.Valid:
		return ns - int64(h.offset.V), sharedClock, status
	}
	return ns, localClock, status
}

// time is parseTime, and notes what is wrong.
func (s *Sheet) time(c *column, h *host) (int64, clock) {
	cell := s.cell(c)
	if len(cell) == 0 {
		return 0, noClock
	}
	ns, kind, status := s.parseTime(c, h)
	s.noteNumber(c, status)
	switch kind {
	case monotonicClock:
		s.note(finding.ClockMonotonic, nil)
	case localClock:
		t := s.note(finding.OffsetUnknown, nil)
		if t.detail == "" {
			t.explain("the first such host is %s", finding.Quote(h.id))
		}
		s.wallTimes++
	case sharedClock:
		s.wallTimes++
	}
	return ns, kind
}

// spanColumns holds the columns that say when a row began and ended.
type spanColumns struct{ start, end *column }

// span reads a row's interval from any two of its start, its end and its duration.
// Without a start or a duration, the interval's Start is sample.NoTime.
func (s *Sheet) span(c spanColumns, h *host, duration null.Int) (sample.Interval, clock) {
	start, startClock := s.time(c.start, h)
	end, endClock := s.time(c.end, h)
	switch {
	case startClock != noClock && endClock != noClock:
		if startClock != endClock || end < start {
			s.note(finding.ValueUnreadable, c.end.field).explain("the row ends before it starts, or on another clock")
			return sample.Interval{}, noClock
		}
		return sample.Interval{Start: start, End: end}, endClock
	case startClock != noClock && duration.Valid:
		return sample.Interval{Start: start, End: start + duration.V}, startClock
	case endClock != noClock && duration.Valid:
		return sample.Interval{Start: end - duration.V, End: end}, endClock
	}
	return sample.Interval{Start: sample.NoTime, End: end}, endClock
}

// duration reads a column in the given unit as nanoseconds.
func (s *Sheet) duration(c *column, unitNS float64) null.Int {
	if !c.Found() {
		return null.Int{}
	}
	v := s.amount(c)
	return null.Int{V: int64(math.Round(v.V * unitNS)), Valid: v.Valid && v.V*unitNS < math.MaxInt64/4}
}

// orInstant returns the column of a start or an end, or else the file's one time column.
func (s *Sheet) orInstant(field *vocab.Field) *column {
	if instant := s.column(vocab.Instant); instant.Found() && !s.column(field).Found() {
		return instant
	}
	return s.column(field)
}
