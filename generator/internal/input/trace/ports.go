package trace

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// port gathers the rows of one NPU port, or of a host's totals.
type port struct {
	// written is the name in the file, and name what is published of it. The name of a host's totals is empty.
	host, written, name string
	rows                []sample.Row
	// base is each counter's first reading. It is taken out, since a counter may outgrow a double's 53 bits.
	base [sample.Quantities]null.Int
}

// portOf returns the port that a cell names on a host, and adds it to ports if it is new.
func (s *Sheet) portOf(h *host, cell []byte, ports *[]*port) *port {
	if h.ports == nil {
		h.ports = &dictionary[*port]{sheet: s, field: vocab.Port, define: func(written string) *port {
			p := &port{host: h.id, written: written}
			if !vocab.MeansAllPorts(written) {
				p.name = s.label(vocab.Port, written)
			}
			if i := slices.IndexFunc(*ports, func(other *port) bool { return other.host == p.host && other.name == p.name }); i >= 0 {
				return (*ports)[i]
			}
			*ports = append(*ports, p)
			s.limitDistinct(vocab.Port, len(*ports))
			return p
		}}
	}
	return h.ports.lookup(cell)
}

// overlaps reports whether the sorted rows cover their time more often than repeated rows would explain.
func (p *port) overlaps() bool {
	covered, extent := 0.0, sample.Empty
	for _, row := range p.rows {
		if row.Start != sample.NoTime {
			covered, extent = covered+float64(row.Length()), extent.Hull(row.Interval)
		}
	}
	return covered > 0 && covered > 2.5*float64(extent.Length())
}

// tooFast reports whether the sorted rows look like times in a coarser unit than nanoseconds.
func (p *port) tooFast() bool {
	first, last := p.rows[0].End, p.rows[len(p.rows)-1].End
	return len(p.rows) > 1 && isCoarserEpoch(first) && (last-first)/int64(len(p.rows)) < int64(time.Millisecond)
}

// keepNPUPorts leaves out the other interfaces that a file may list, such as bond0.
// It keeps those under `ports:`, or else those whose names are most like an NPU's.
func (s *Sheet) keepNPUPorts(ports []*port) []*port {
	best := vocab.HostAdapter
	for _, p := range ports {
		if kind := vocab.KindOfPort(p.written); p.name != "" || kind == vocab.NPUPort {
			best = max(best, kind)
		}
	}
	var leftOut []string
	ports = slices.DeleteFunc(ports, func(p *port) bool {
		keep := p.name == "" || vocab.KindOfPort(p.written) >= best
		if len(s.opts.Ports) > 0 && p.written != "" {
			keep = slices.ContainsFunc(s.opts.Ports, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, p.written) })
		}
		if !keep {
			leftOut = append(leftOut, p.written)
		}
		return !keep
	})
	if len(leftOut) == 0 {
		return ports
	}
	names := finding.Quote(slices.Compact(slices.Sorted(slices.Values(leftOut)))...)
	s.decide("leaving " + names + " out of the NPU traffic in " + s.binding.File.Name + "; ports: overrules this")
	if len(ports) == 0 {
		s.ifAnyRows = append(s.ifAnyRows, finding.NoNPUPort.In(s.binding.File.Name).Found("it has %s", names))
	}
	return ports
}

// settleForms returns which quantities are counters. It turns the amounts for each interval into rates,
// and blanks a quantity that a spreadsheet has rounded.
func (s *Sheet) settleForms(ports []*port, forms [sample.Quantities]int) (cumulative [sample.Quantities]bool) {
	var notCounters []string
	for q, form := range forms {
		field := vocab.TrafficFields[q][form]
		if form == asCounter && keepsFalling(ports, q) {
			form, notCounters = asGrowth, append(notCounters, field.Name)
		}
		cumulative[q] = form == asCounter
		for _, p := range ports {
			if form == asGrowth {
				p.growthToRates(q)
			}
			for i := 0; i < len(p.rows) && s.noted(finding.ValueRounded, field); i++ {
				p.rows[i].Values[q] = math.NaN()
			}
		}
	}
	if len(notCounters) > 0 {
		s.decide("reading " + strings.Join(notCounters, ", ") + " in " + s.binding.File.Name + " per interval: they fall too often for counters")
	}
	return cumulative
}

// keepsFalling reports whether a quantity falls too often to be a counter. A counter falls only when it is reset.
func keepsFalling(ports []*port, q int) bool {
	const fewestFalls, stepsPerFall = 3, 10
	var steps, falls int
	for _, p := range ports {
		then, before := int64(sample.NoTime), math.NaN()
		for _, row := range p.rows {
			reading := row.Values[q]
			if math.IsNaN(reading) {
				continue
			}
			if row.End != then && reading < before {
				falls++
			}
			if row.End != then && (reading < before || reading > before) {
				steps++
			}
			then, before = row.End, reading
		}
	}
	return falls >= max(fewestFalls, 2*len(ports)/3) && falls*stepsPerFall >= 3*steps
}

// growthToRates turns the amounts of a quantity in each interval into rates. A row without a start began at the one before.
func (p *port) growthToRates(q int) {
	perNanosecond := 1e9 // packets a second
	if q < int(sample.TxPackets) {
		perNanosecond = 8 // Gbit/s
	}
	previous, current := int64(sample.NoTime), int64(sample.NoTime)
	for i, row := range p.rows {
		if row.End != current {
			previous, current = current, row.End
		}
		if row.Start == sample.NoTime {
			row.Start = previous
		}
		p.rows[i].Values[q] = math.NaN()
		if row.Start != sample.NoTime && row.End > row.Start {
			p.rows[i].Values[q] = (row.Values[q] + float64(p.base[q].V)) * perNanosecond / float64(row.Length())
		}
	}
}
