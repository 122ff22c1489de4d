package trace

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// The forms in which a column can give a quantity, in the order of [vocab.TrafficFields].
const (
	asRate = iota
	// asCounter is a counter's reading at the row's time.
	asCounter
	// asGrowth is what a counter grew by in the row's interval.
	asGrowth
)

// channel is the columns that hold one port's traffic. Most files have one channel, whose host and port
// stand in each row. A wide file has one for each host or port that its columns are named after, as 40_tx_gbps is.
type channel struct {
	// host is nil, and port is empty, where the row says which it is.
	host *host
	port string
	// binding has a name for each of the file's columns: empty, or what is left of it without the host and the port.
	binding    *vocab.Binding
	quantities [sample.Quantities]*column
}

// ReadTraffic reads traffic_rates.csv in any of its shapes.
func ReadTraffic(s *Sheet) map[sample.Axis]*sample.Traffic {
	channels, forms := s.findChannels()
	start, end := s.startAndEnd()
	hostColumn, interval := absent, s.column(vocab.IntervalS)
	if channels[0].host == nil {
		hostColumn = s.require(vocab.Host)
	} else { // a row that holds several hosts has one time for them all
		start.aligned, end.aligned = true, true
	}
	for _, c := range channels[0].quantities[:sample.TxPackets] {
		if channels[0].binding == s.binding && (!s.binding.HasTraffic() || s.mayBeMisnamed(c.field)) {
			s.require(c.field)
		}
	}
	switch {
	case end.Found(), start.Found() && interval.Found():
		s.optional(vocab.Start)
	case start.Found(), s.mayBeMisnamed(vocab.End):
		s.require(vocab.End)
	default:
		s.require(vocab.Instant)
	}

	const mostRoom = 8192
	var ports []*port
	portColumn, samples := s.column(vocab.Port), 0
	for s.next() {
		rowHost := s.host(hostColumn)
		span, clock := s.span(s.time(start, rowHost), s.time(end, rowHost), s.duration(interval, 1e9))
		if clock == sample.NoClock || cmp.Or(channels[0].host, rowHost).id == "" {
			s.noteEmpty(hostColumn)
			s.noteEmpty(end)
			continue
		}
		for _, c := range channels {
			name := s.cell(portColumn)
			if c.port != "" {
				name = []byte(c.port)
			}
			p := s.portOf(cmp.Or(c.host, rowHost), name, &ports)
			if len(p.rows) == 2 { // by its third row, most files have named all their ports
				p.rows = slices.Grow(p.rows, min(s.opts.Rows/len(ports), mostRoom))
			}
			p.rows = append(p.rows, sample.Row{Interval: span, Values: s.values(p, c, forms)})
		}
		samples += len(channels)
		s.limitRows(samples)
	}
	if s.refusal != nil {
		return nil
	}

	ports = s.keepNPUPorts(ports)
	for _, p := range ports {
		slices.SortFunc(p.rows, func(a, b sample.Row) int { return cmp.Compare(a.End, b.End) })
	}
	if !s.trustworthy(ports, start, end, portColumn.Found() || channels[0].port != "") {
		return nil
	}
	return byAxis(ports, s.settleForms(ports, forms))
}

// findChannels returns the file's channels, and the form of each quantity in them.
func (s *Sheet) findChannels() (channels []*channel, forms [sample.Quantities]int) {
	if !s.binding.HasTraffic() || !s.column(vocab.Host).Found() {
		channels = s.wideChannels()
	}
	if len(channels) == 0 {
		channels = []*channel{{binding: s.binding}}
	}
	for q, fields := range vocab.TrafficFields {
		forms[q] = max(asRate, slices.IndexFunc(fields[:], func(field *vocab.Field) bool {
			return slices.ContainsFunc(channels, func(c *channel) bool { return c.binding.Column(field).Found() })
		}))
		field := fields[forms[q]]
		for _, c := range channels {
			c.quantities[q] = s.newColumn(field, c.binding.Column(field))
			if c.binding != s.binding && c.quantities[q].Found() {
				s.binding.Accept(field, c.quantities[q].Column)
			}
		}
	}
	return channels, forms
}

func (s *Sheet) wideChannels() []*channel {
	type owner struct{ host, port string }
	var owners []owner
	names, rowsNameHost := map[owner][]string{}, s.column(vocab.Host).Found()
	for _, i := range s.binding.Unknown {
		o, rest := owner{}, s.binding.Names[i]
		if !rowsNameHost {
			o.host, rest = s.opts.Hosts.InName(rest)
		}
		if !rowsNameHost && o.host == "" {
			o.host, rest = s.opts.Hosts.ByPart(rest)
		}
		o.port, rest = vocab.PortInName(rest)
		if o.host == "" && (o.port == "" || !rowsNameHost) {
			continue
		}
		if names[o] == nil {
			owners, names[o] = append(owners, o), make([]string, len(s.binding.Names))
		}
		names[o][i] = rest
	}
	var channels []*channel
	for _, o := range owners {
		c := &channel{port: o.port, binding: vocab.Traffic.BindTable(names[o], s.opts.Names, s.couldBe)}
		if o.host != "" {
			c.host = s.hosts.lookup([]byte(o.host))
		}
		if c.binding.HasTraffic() {
			channels = append(channels, c)
		}
	}
	return channels
}

func (s *Sheet) values(p *port, c *channel, forms [sample.Quantities]int) (values [sample.Quantities]float64) {
	for q, column := range c.quantities {
		values[q] = math.NaN()
		if forms[q] == asRate {
			if rate := s.amount(column); rate.Valid {
				values[q] = rate.V
			}
		} else if reading := s.count(column); reading.Valid {
			p.base[q] = p.base[q].Or(reading)
			values[q] = float64(reading.V - p.base[q].V)
		}
	}
	return values
}

// trustworthy guards against the misreadings that would draw a plausible but wrong line.
func (s *Sheet) trustworthy(ports []*port, start, end *column, portsNamed bool) bool {
	rejectTimes := func(why string) {
		f := finding.ValueUnreadable.In(s.binding.File.Name).With("field", end.field.Name).With("count", s.rows)
		s.ifAnyRows = append(s.ifAnyRows, f.Found("%s", why))
	}
	switch {
	case s.noted(finding.ValueRounded, start.field), s.noted(finding.ValueRounded, end.field):
	case s.wallTimes == 0 && slices.ContainsFunc(ports, (*port).tooFast):
		rejectTimes("the samples lie less than a millisecond apart; " + otherUnitAdvice)
	case s.split != nil && slices.ContainsFunc(ports, (*port).directionsWerePolledApart):
		rejectTimes("the rows for sending and for receiving have different times; give both the time of their poll")
	case portsNamed:
		return true
	case s.mayBeMisnamed(vocab.Port), slices.ContainsFunc(ports, (*port).overlaps): // eight ports read as one would give an eighth of the traffic
		s.require(vocab.Port)
	default:
		if slices.ContainsFunc(s.binding.Unknown, func(i int) bool { return s.binding.Names[i] != "" }) {
			s.ifAnyRows = append(s.ifAnyRows, finding.PortsUnnamed.In(s.binding.File.Name))
		}
		return true
	}
	return false
}

// byAxis parts the sorted rows on the wall clock from those on each host's monotonic clock.
func byAxis(ports []*port, cumulative [sample.Quantities]bool) map[sample.Axis]*sample.Traffic {
	all := map[sample.Axis]*sample.Traffic{}
	for _, p := range ports {
		wall := slices.IndexFunc(p.rows, func(row sample.Row) bool { return number.IsEpoch(row.End) })
		if wall < 0 {
			wall = len(p.rows)
		}
		for axis, rows := range map[sample.Axis][]sample.Row{sample.MonotonicClock.Axis(p.host): p.rows[:wall:wall], {}: p.rows[wall:]} {
			if len(rows) == 0 {
				continue
			}
			all[axis] = cmp.Or(all[axis], &sample.Traffic{Cumulative: cumulative})
			if target, err := all[axis].Port(p.host, p.name); err == nil { // their number was limited as they were read
				target.Rows = rows
			}
		}
	}
	return all
}
