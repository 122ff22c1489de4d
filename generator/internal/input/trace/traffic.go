package trace

import (
	"math"
	"slices"
	"time"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// quantityFields holds each quantity's column as a rate, and as a cumulative counter.
var quantityFields = [sample.Quantities]struct{ rate, counter *vocab.Field }{
	sample.TxBytes:   {vocab.TxGbps, vocab.TxBytes},
	sample.RxBytes:   {vocab.RxGbps, vocab.RxBytes},
	sample.TxPackets: {vocab.TxPPS, vocab.TxPackets},
	sample.RxPackets: {vocab.RxPPS, vocab.RxPackets},
}

// port gathers the rows of one NPU port, or of a host's totals.
type port struct {
	name    string
	samples [2]*sample.Port // on the wall clock, and on a monotonic one
	// base is each counter's first reading. It is taken out, since a counter may outgrow a double's 53 bits.
	base [sample.Quantities]null.Int
	// rows, covered and extent tell whether the rows can be one port's at all.
	rows    int64
	covered int64
	extent  sample.Interval
}

type trafficReader struct {
	*Sheet
	spanColumns
	hostColumn, portColumn, interval *column
	quantities                       [sample.Quantities]*column
	cumulative                       [sample.Quantities]bool
	ports                            []*port
	byAxis                           map[sample.Axis]*sample.Traffic
}

// ReadTraffic reads traffic_rates.csv in any of its shapes.
func ReadTraffic(s *Sheet) map[sample.Axis]*sample.Traffic {
	t := &trafficReader{
		Sheet: s, spanColumns: spanColumns{s.column(vocab.Start), s.orInstant(vocab.End)},
		hostColumn: s.require(vocab.Host), portColumn: s.column(vocab.NPU), interval: s.column(vocab.IntervalS),
		byAxis: map[sample.Axis]*sample.Traffic{},
	}
	t.bindQuantities()
	if !t.end.Found() && (!t.start.Found() || !t.interval.Found()) {
		if t.start.Found() || len(s.binding.Candidates(vocab.Start)) > 0 {
			s.require(vocab.Start)
			s.require(vocab.End)
		} else {
			s.require(vocab.Instant)
		}
	} else {
		s.optional(vocab.Start)
	}
	for s.next() {
		t.addRow()
	}
	if !t.trustworthy() {
		return nil
	}
	for q, c := range t.quantities {
		if s.tallies.has(finding.ValueRounded, c.field) {
			for _, traffic := range t.byAxis {
				traffic.Drop(sample.Quantity(q))
			}
		}
	}
	return t.byAxis
}

func (t *trafficReader) bindQuantities() {
	for q, fields := range quantityFields {
		t.quantities[q] = t.column(fields.rate)
		if counter := t.column(fields.counter); counter.Found() && !t.quantities[q].Found() {
			t.quantities[q], t.cumulative[q] = counter, true
		}
	}
	none := !slices.ContainsFunc(t.quantities[:], func(c *column) bool { return c.Found() })
	for _, c := range t.quantities[:sample.TxPackets] {
		if none || len(t.binding.Candidates(c.field)) > 0 {
			t.require(c.field)
		}
	}
}

func (t *trafficReader) addRow() {
	h := t.host(t.hostColumn)
	length := t.duration(t.interval, 1e9)
	span, kind := t.span(t.spanColumns, t.time(t.start, h), t.time(t.end, h), length)
	if h.id == "" || kind == sample.NoClock {
		t.noteEmpty(t.hostColumn)
		t.noteEmpty(t.end)
		return
	}
	if h.ports == nil {
		h.ports = &dictionary[*port]{sheet: t.Sheet, field: vocab.NPU, define: t.newPort}
	}
	p := h.ports.lookup(t.cell(t.portColumn))
	var values [sample.Quantities]float64
	for q, c := range t.quantities {
		values[q] = math.NaN()
		if !t.cumulative[q] {
			rate := t.amount(c)
			if rate.Valid {
				values[q] = rate.V
			}
			continue
		}
		reading := t.count(c)
		if reading.Valid {
			p.base[q] = p.base[q].Or(reading)
			values[q] = float64(reading.V - p.base[q].V)
		}
	}
	samples := t.samples(p, h, kind)
	if samples != nil {
		samples.Add(span.Start, span.End, values)
		p.observe(span)
	}
}

func (t *trafficReader) newPort(cell string) *port {
	p := &port{extent: sample.Interval{Start: math.MaxInt64, End: math.MinInt64}}
	if !slices.Contains([]string{"total", "all", "sum"}, vocab.Fold(cell)) {
		p.name = t.label(vocab.NPU, cell)
	}
	t.ports = append(t.ports, p)
	return p
}

func (t *trafficReader) samples(p *port, h *host, kind sample.Clock) *sample.Port {
	slot := &p.samples[0]
	if kind == sample.MonotonicClock {
		slot = &p.samples[1]
	}
	if *slot != nil {
		return *slot
	}
	axis := kind.Axis(h.id)
	if t.byAxis[axis] == nil {
		t.byAxis[axis] = &sample.Traffic{Cumulative: t.cumulative}
	}
	samples, err := t.byAxis[axis].Port(h.id, p.name)
	if err != nil {
		t.overflow = vocab.NPU
	}
	*slot = samples
	return samples
}

func (p *port) observe(span sample.Interval) {
	if span.Start == sample.NoTime {
		span.Start = span.End
	}
	p.rows++
	p.covered += span.End - span.Start
	p.extent = sample.Interval{Start: min(p.extent.Start, span.Start), End: max(p.extent.End, span.End)}
}

// trustworthy guards against the misreadings that would draw a plausible but wrong line.
func (t *trafficReader) trustworthy() bool {
	if t.tallies.has(finding.ValueRounded, t.start.field) || t.tallies.has(finding.ValueRounded, t.end.field) {
		return false
	}
	if t.wallTimes == 0 && slices.ContainsFunc(t.ports, (*port).tooFast) {
		t.ifAnyRows = append(t.ifAnyRows, finding.ValueUnreadable.In(t.binding.File.Name).With("field", t.end.field.Name).
			With("count", t.rows).Found("the samples lie less than a millisecond apart; %s", otherUnitAdvice))
		return false
	}
	if t.portColumn.Found() {
		return true
	}
	// Eight ports read as one would give an eighth of the traffic.
	if len(t.binding.Candidates(vocab.NPU)) > 0 || slices.ContainsFunc(t.ports, (*port).overlaps) {
		t.require(vocab.NPU)
		return false
	}
	if slices.ContainsFunc(t.binding.Unknown, func(i int) bool { return t.binding.Names[i] != "" }) {
		t.ifAnyRows = append(t.ifAnyRows, finding.PortsUnnamed.In(t.binding.File.Name))
	}
	return true
}

// overlaps reports whether the rows cover their time more often than repeated rows would explain.
func (p *port) overlaps() bool {
	return p.rows > 0 && float64(p.covered) > 2.5*float64(p.extent.End-p.extent.Start)
}

func (p *port) tooFast() bool {
	return p.rows > 1 && isCoarserEpoch(p.extent.Start) && (p.extent.End-p.extent.Start)/p.rows < int64(time.Millisecond)
}
