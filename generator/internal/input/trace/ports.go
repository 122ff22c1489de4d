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
	written, name string
	samples       [2]*sample.Port // on the wall clock, and on a monotonic one
	// base is each counter's first reading. It is taken out, since a counter may outgrow a double's 53 bits.
	base [sample.Quantities]null.Int
	// rows, covered and extent tell whether the rows can be one port's at all.
	rows    int64
	covered int64
	extent  sample.Interval
}

func (p *port) observe(span sample.Interval) {
	if span.Start == sample.NoTime {
		span.Start = span.End
	}
	p.rows++
	p.covered += span.End - span.Start
	p.extent = sample.Interval{Start: min(p.extent.Start, span.Start), End: max(p.extent.End, span.End)}
}

// overlaps reports whether the rows cover their time more often than repeated rows would explain.
func (p *port) overlaps() bool {
	return p.rows > 0 && float64(p.covered) > 2.5*float64(p.extent.End-p.extent.Start)
}

func (p *port) tooFast() bool {
	return p.rows > 1 && isCoarserEpoch(p.extent.Start) && (p.extent.End-p.extent.Start)/p.rows < int64(time.Millisecond)
}

// keepNPUPorts leaves out the other interfaces that a file may list, such as bond0.
// It keeps those under `ports:`, or else those whose names are most like an NPU's.
func (t *trafficReader) keepNPUPorts() {
	best := vocab.HostAdapter
	for _, p := range t.ports {
		if p.name != "" || vocab.Says(p.written, "npu") {
			best = max(best, vocab.KindOfPort(p.written))
		}
	}
	var leftOut []string
	t.ports = slices.DeleteFunc(t.ports, func(p *port) bool {
		keep := p.name == "" || vocab.KindOfPort(p.written) >= best
		if len(t.opts.Ports) > 0 && p.written != "" {
			keep = slices.ContainsFunc(t.opts.Ports, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, p.written) })
		}
		if !keep {
			leftOut = append(leftOut, p.written)
			t.remove(p)
		}
		return !keep
	})
	if len(leftOut) > 0 {
		leftOut = slices.Compact(slices.Sorted(slices.Values(leftOut)))
		t.decide("leaving " + finding.Quote(leftOut...) + " out of the NPU traffic in " + t.binding.File.Name + "; ports: overrules this")
	}
	if len(t.ports) == 0 && len(leftOut) > 0 {
		t.ifAnyRows = append(t.ifAnyRows, finding.NoNPUPort.In(t.binding.File.Name).Found("it has %s", finding.Quote(leftOut...)))
	}
}

func (t *trafficReader) remove(p *port) {
	for _, traffic := range t.byAxis {
		for host, ports := range traffic.Hosts {
			if slices.Contains(p.samples[:], ports[p.name]) {
				delete(ports, p.name)
			}
			if len(ports) == 0 {
				delete(traffic.Hosts, host)
			}
		}
	}
}

// eachPort calls use for the rows of each port, on each clock.
func (t *trafficReader) eachPort(use func(*port, *sample.Port)) {
	for _, p := range t.ports {
		for _, rows := range p.samples {
			if rows != nil {
				use(p, rows)
			}
		}
	}
}

// keepsFalling reports whether a quantity falls too often to be a counter. A counter falls only when it is reset.
func (t *trafficReader) keepsFalling(q int) bool {
	const fewestFalls, stepsPerFall = 3, 10
	var steps, falls int
	t.eachPort(func(_ *port, rows *sample.Port) {
		var before *sample.Row
		for i := range rows.Rows {
			row := &rows.Rows[i]
			if math.IsNaN(row.Values[q]) {
				continue
			}
			if before != nil && before.End != row.End && before.Values[q] != row.Values[q] {
				steps++
				if row.Values[q] < before.Values[q] {
					falls++
				}
			}
			before = row
		}
	})
	return falls >= max(fewestFalls, 2*len(t.ports)/3) && falls*stepsPerFall >= 3*steps
}

// growthToRates turns the amounts of a quantity in each interval into rates. A row without a start began at the one before.
func (t *trafficReader) growthToRates(q int) {
	perNanosecond := 1e9 // packets a second
	if q < int(sample.TxPackets) {
		perNanosecond = 8 // Gbit/s
	}
	t.eachPort(func(p *port, rows *sample.Port) {
		previous, current := int64(sample.NoTime), int64(sample.NoTime)
		for i := range rows.Rows {
			when, value := rows.Rows[i].Interval, &rows.Rows[i].Values[q]
			if when.End != current {
				previous, current = current, when.End
			}
			if when.Start == sample.NoTime {
				when.Start = previous
			}
			amount := *value + float64(p.base[q].V)
			*value = math.NaN()
			if when.Start != sample.NoTime && when.End > when.Start {
				*value = amount * perNanosecond / float64(when.End-when.Start)
			}
		}
	})
}

// settleCounters says which quantities are counters, and turns the amounts for each interval into rates.
func (t *trafficReader) settleCounters() {
	var notCounters []string
	for q, chosen := range t.forms {
		if chosen == asCounter && t.keepsFalling(q) {
			chosen, notCounters = asGrowth, append(notCounters, quantityFields[q][asCounter].Name)
		}
		if chosen == asGrowth {
			t.growthToRates(q)
		}
		for _, traffic := range t.byAxis {
			traffic.Cumulative[q] = chosen == asCounter
		}
	}
	if len(notCounters) > 0 {
		t.decide("reading " + strings.Join(notCounters, ", ") + " in " + t.binding.File.Name + " per interval: they fall too often for counters")
	}
}
