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
	// ports is filled by the traffic reader.
	ports *dictionary[*port]
}

func (s *Sheet) newHost(name string) *host {
	id, understood := s.opts.Hosts.Resolve(name)
	if byPart, rest := s.opts.Hosts.ByPart(name); !understood && byPart != "" && rest == "" { // "source" or "receiver"
		id, understood = byPart, true
	}
	h := &host{written: id, id: id, understood: understood, offset: s.opts.Offsets[id].OffsetNS}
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

// keepOneClock leaves out a start or an end that is not said to be aligned, where the other is.
// The offset would be taken from one end alone, on a guess. `clocks:` takes the guess away.
func (s *Sheet) keepOneClock() {
	start, end := s.startAndEnd()
	switch {
	case !start.Found(), !end.Found(), start.aligned == end.aligned, s.opts.Clocks == vocab.Local:
	case start.aligned:
		s.binding.Unbind(end.field)
	default:
		s.binding.Unbind(start.field)
	}
}

// startAndEnd returns the columns that say when a row began and ended.
// A lone time ends a sample of traffic. It starts a task, unless the task's end and duration say when it began.
func (s *Sheet) startAndEnd() (start, end *column) {
	start, end = s.column(vocab.Start), s.column(vocab.End)
	switch instant := s.column(vocab.Instant); {
	case !instant.Found():
	case s.binding.File == vocab.Traffic:
		if !end.Found() {
			end = instant
		}
	case !start.Found() && (!end.Found() || !s.column(vocab.ElapsedMS).Found() || instant.aligned && !end.aligned):
		start = instant
	}
	return start, end
}

// moment is a time and its clock.
type moment struct {
	ns    int64
	clock sample.Clock
}

var noMoment = moment{clock: sample.NoClock}

// parseTime reads a time cell and takes its host's offset out, if the column's name says that it is still in.
func (s *Sheet) parseTime(c *column, h *host) (moment, number.Status) {
	var ns int64
	var status number.Status
	if c.nanoseconds {
		ns, status = number.Int(s.cell(c), s.style)
	} else {
		ns, status = number.Timestamp(s.cell(c), s.style, s.opts.Zone)
	}
	switch {
	case !status.Usable():
		return noMoment, status
	case ns < 0 || ns > math.MaxInt64/2:
		return noMoment, number.Invalid
	case !number.IsEpoch(ns):
		return moment{ns, sample.MonotonicClock}, status
	case c.aligned:
		return moment{ns, sample.AlignedClock}, status
	case h.offset.Valid:
		return moment{ns - int64(h.offset.V), sample.AlignedClock}, status
	}
	return moment{ns, sample.LocalClock}, status
}

// time is parseTime, and notes what is wrong.
func (s *Sheet) time(c *column, h *host) moment {
	if len(s.cell(c)) == 0 {
		return noMoment
	}
	t, status := s.parseTime(c, h)
	s.noteNumber(c, status)
	switch {
	case t.clock == sample.MonotonicClock:
		s.note(finding.ClockMonotonic, nil)
	case t.clock == sample.LocalClock:
		if tally := s.note(finding.OffsetUnknown, nil); tally.count == 1 {
			tally.explain("the first such host is %s", finding.Quote(h.written))
		}
	case t.clock == sample.AlignedClock && !h.clockNoted:
		s.noteClock(c, h)
		h.clockNoted = true
	}
	if t.clock.IsWall() {
		s.wallTimes++
	}
	return t
}

// span makes a row's interval from any two of its start, its end and its duration.
// Without a start or a duration, the interval's Start is sample.NoTime.
func (s *Sheet) span(start, end moment, duration null.Int) (sample.Interval, sample.Clock) {
	switch {
	case start != noMoment && end != noMoment:
		if start.clock != end.clock || end.ns < start.ns {
			s.note(finding.ValueUnreadable, vocab.End).explain("the row ends before it starts, or on another clock")
			return sample.Interval{}, sample.NoClock
		}
		return sample.Interval{Start: start.ns, End: end.ns}, end.clock
	case start != noMoment && duration.Valid:
		return sample.Interval{Start: start.ns, End: start.ns + duration.V}, start.clock
	case end != noMoment && duration.Valid:
		return sample.Interval{Start: end.ns - duration.V, End: end.ns}, end.clock
	}
	return sample.Interval{Start: sample.NoTime, End: end.ns}, end.clock
}

// duration reads a column in the given unit as nanoseconds.
func (s *Sheet) duration(c *column, unitNS float64) null.Int {
	v := s.amount(c)
	return null.Int{V: int64(math.Round(v.V * unitNS)), Valid: v.Valid && v.V*unitNS < math.MaxInt64/4}
}

// isCoarserEpoch reports whether a number would be a plausible epoch in s, ms or µs.
func isCoarserEpoch(v int64) bool {
	return slices.ContainsFunc([]float64{1e3, 1e6, 1e9}, func(unit float64) bool {
		return float64(v)*unit < 9e18 && number.IsEpoch(int64(float64(v)*unit))
	})
}
