package trace

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
)

type trafficReader struct {
	*Sheet
	spanColumns
	hostColumn, portColumn, interval *column
	channels                         []*channel
	forms                            [sample.Quantities]form
	ports                            []*port
	byAxis                           map[sample.Axis]*sample.Traffic
	// mostSamples is the greatest number of samples that any host has.
	mostSamples int
}

// ReadTraffic reads traffic_rates.csv in any of its shapes.
func ReadTraffic(s *Sheet) map[sample.Axis]*sample.Traffic {
	t := &trafficReader{
		Sheet: s, spanColumns: spanColumns{s.column(vocab.Start), s.orInstant(vocab.End)},
		hostColumn: absent, portColumn: s.column(vocab.Port), interval: s.column(vocab.IntervalS),
		byAxis: map[sample.Axis]*sample.Traffic{},
	}
	t.channels, t.forms = s.findChannels()
	if t.channels[0].host == nil {
		t.hostColumn = s.require(vocab.Host)
	} else { // a row that holds several hosts has one time for them all
		t.start.aligned, t.end.aligned = true, true
	}
	t.requireQuantities()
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
	t.keepNPUPorts()
	t.eachPort(func(_ *port, rows *sample.Port) {
		slices.SortFunc(rows.Rows, func(a, b sample.Row) int { return cmp.Compare(a.End, b.End) })
	})
	if !t.trustworthy() {
		return nil
	}
	t.settleCounters()
	for q, c := range t.channels[0].quantities {
		if s.tallies.has(finding.ValueRounded, c.field) {
			t.eachPort(func(_ *port, rows *sample.Port) {
				for i := range rows.Rows {
					rows.Rows[i].Values[q] = math.NaN()
				}
			})
		}
	}
	return t.byAxis
}

func (t *trafficReader) requireQuantities() {
	if t.channels[0].binding != t.binding {
		return
	}
	for _, c := range t.channels[0].quantities[:sample.TxPackets] {
		if !t.channels[0].hasQuantities() || len(t.binding.Candidates(c.field)) > 0 {
			t.require(c.field)
		}
	}
}

func (t *trafficReader) addRow() {
	rowHost := t.host(t.hostColumn)
	length := t.duration(t.interval, 1e9)
	span, kind := t.span(t.spanColumns, t.time(t.start, rowHost), t.time(t.end, rowHost), length)
	for _, c := range t.channels {
		h := cmp.Or(c.host, rowHost)
		if h.id == "" || kind == sample.NoClock {
			t.noteEmpty(t.hostColumn)
			t.noteEmpty(t.end)
			return
		}
		p := t.portOf(h, c)
		values := t.values(p, c)
		if samples := t.samples(p, h, kind); samples != nil {
			samples.Add(span.Start, span.End, values)
			p.observe(span)
			t.keepSample(h)
		}
	}
}

func (t *trafficReader) portOf(h *host, c *channel) *port {
	if h.ports == nil {
		h.ports = &dictionary[*port]{sheet: t.Sheet, field: vocab.Port, define: t.newPort}
	}
	if c.port != "" {
		return h.ports.lookup([]byte(c.port))
	}
	return h.ports.lookup(t.cell(t.portColumn))
}

func (t *trafficReader) values(p *port, c *channel) (values [sample.Quantities]float64) {
	for q, column := range c.quantities {
		values[q] = math.NaN()
		if t.forms[q] == asRate {
			rate := t.amount(column)
			if rate.Valid {
				values[q] = rate.V
			}
			continue
		}
		reading := t.count(column)
		if reading.Valid {
			p.base[q] = p.base[q].Or(reading)
			values[q] = float64(reading.V - p.base[q].V)
		}
	}
	return values
}

func (t *trafficReader) newPort(cell string) *port {
	p := &port{written: cell, extent: sample.Interval{Start: math.MaxInt64, End: math.MinInt64}}
	if !vocab.MeansAllPorts(cell) {
		p.name = t.label(vocab.Port, cell)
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
		t.byAxis[axis] = &sample.Traffic{}
	}
	samples, err := t.byAxis[axis].Port(h.id, p.name)
	if err != nil {
		t.refuseDistinct(vocab.Port)
	}
	*slot = samples
	return samples
}

// trustworthy guards against the misreadings that would draw a plausible but wrong line.
func (t *trafficReader) trustworthy() bool {
	if t.tallies.has(finding.ValueRounded, t.start.field) || t.tallies.has(finding.ValueRounded, t.end.field) {
		return false
	}
	if t.wallTimes == 0 && slices.ContainsFunc(t.ports, (*port).tooFast) {
		t.rejectTimes("the samples lie less than a millisecond apart; " + otherUnitAdvice)
		return false
	}
	if _, directed := t.table.(*directedRows); directed && !t.directionsShareTimes() {
		t.rejectTimes("the rows for sending and for receiving have different times; give both the time of their poll")
		return false
	}
	if t.portColumn.Found() || t.channels[0].port != "" {
		return true
	}
	// Eight ports read as one would give an eighth of the traffic.
	if len(t.binding.Candidates(vocab.Port)) > 0 || slices.ContainsFunc(t.ports, (*port).overlaps) {
		t.require(vocab.Port)
		return false
	}
	if slices.ContainsFunc(t.binding.Unknown, func(i int) bool { return t.binding.Names[i] != "" }) {
		t.ifAnyRows = append(t.ifAnyRows, finding.PortsUnnamed.In(t.binding.File.Name))
	}
	return true
}

// rejectTimes reports that the time of no row can be used.
func (t *trafficReader) rejectTimes(why string) {
	f := finding.ValueUnreadable.In(t.binding.File.Name).With("field", t.end.field.Name).With("count", t.rows)
	t.ifAnyRows = append(t.ifAnyRows, f.Found("%s", why))
}
