package trace

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// host is what a cell of a host column means.
type host struct {
	// written is the name as it was resolved, and id what is published of it.
	written, id string
	understood  bool
	offset      null.Nanos
	// clockNoted is set once it is on record what is done with the host's times.
	clockNoted bool
	// ports and the number of samples are filled by the traffic reader.
	ports   *dictionary[*port]
	samples int
}

func (s *Sheet) newHost(name string) *host {
	id, understood := s.opts.Hosts.Resolve(name)
	if byPart, rest := s.opts.Hosts.ByPart(name); !understood && byPart != "" && rest == "" { // "source" or "receiver"
		id, understood = byPart, true
	}
	h := &host{written: id, id: id, understood: understood, offset: s.opts.Hosts.Clocks[id].OffsetNS}
	planned := s.opts.Planned
	if !understood && !slices.Contains([]null.String{planned.Client, planned.Warmup, planned.Benchmark, planned.Master}, null.Of(id)) {
		h.id = s.opts.Labels.Of(s.binding.File.Name, vocab.Host.Name, id)
	}
	return h
}

// host reads a host column, and notes a name that is not understood.
func (s *Sheet) host(c *column) *host {
	h := s.hosts.lookup(s.cell(c))
	if !h.understood && h.id != "" {
		s.noteWord(c)
	}
	return h
}

const otherUnitAdvice = "a column that is not in nanoseconds can be mapped as start_time, end_time or timestamp, " +
	"or if it is aligned already, as start_aligned_time, end_aligned_time or aligned_timestamp"

// parseTime reads a time cell and takes its host's offset out, if the column's name says that it is still in.
func (s *Sheet) parseTime(c *column, h *host) (int64, sample.Clock, number.Status) {
	var ns int64
	var status number.Status
	if c.nanoseconds {
		ns, status = number.Int(s.cell(c), s.style)
	} else {
		ns, status = number.Timestamp(s.cell(c), s.style, s.opts.Zone)
	}
	switch {
	case !status.Usable():
		return 0, sample.NoClock, status
	case ns < 0 || ns > math.MaxInt64/2:
		return 0, sample.NoClock, number.Invalid
	case !number.IsEpoch(ns):
		return ns, sample.MonotonicClock, status
	case c.aligned:
		return ns, sample.AlignedClock, status
	case h.offset.Valid:
		return ns - int64(h.offset.V), sample.AlignedClock, status
	}
	return ns, sample.LocalClock, status
}

// moment is a time and its clock.
type moment struct {
	ns    int64
	clock sample.Clock
}

// time is parseTime, and notes what is wrong.
func (s *Sheet) time(c *column, h *host) moment {
	if len(s.cell(c)) == 0 {
		return moment{clock: sample.NoClock}
	}
	ns, kind, status := s.parseTime(c, h)
	s.noteNumber(c, status)
	switch kind {
	case sample.MonotonicClock:
		s.note(finding.ClockMonotonic, nil)
	case sample.LocalClock:
		t := s.note(finding.OffsetUnknown, nil)
		if t.detail == "" {
			t.explain("the first such host is %s", finding.Quote(h.written))
		}
		s.wallTimes++
	case sample.AlignedClock:
		if !h.clockNoted {
			s.noteClock(c, h)
		}
		h.clockNoted = true
		s.wallTimes++
	}
	return moment{ns, kind}
}

// spanColumns holds the columns that say when a row began and ended.
type spanColumns struct{ start, end *column }

// span makes a row's interval from any two of its start, its end and its duration.
// Without a start or a duration, the interval's Start is sample.NoTime.
func (s *Sheet) span(c spanColumns, start, end moment, duration null.Int) (sample.Interval, sample.Clock) {
	hasStart, hasEnd := start.clock != sample.NoClock, end.clock != sample.NoClock
	switch {
	case hasStart && hasEnd:
		if start.clock != end.clock || end.ns < start.ns {
			s.note(finding.ValueUnreadable, c.end.field).explain("the row ends before it starts, or on another clock")
			return sample.Interval{}, sample.NoClock
		}
		return sample.Interval{Start: start.ns, End: end.ns}, end.clock
	case hasStart && duration.Valid:
		return sample.Interval{Start: start.ns, End: start.ns + duration.V}, start.clock
	case hasEnd && duration.Valid:
		return sample.Interval{Start: end.ns - duration.V, End: end.ns}, end.clock
	}
	return sample.Interval{Start: sample.NoTime, End: end.ns}, end.clock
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
