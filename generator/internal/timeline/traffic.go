package timeline

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
)

const trafficFile = "traffic_rates.csv"

// Quantity is one of the things that a port counts.
type Quantity int

// The quantities, and their number.
const (
	TxBytes Quantity = iota
	RxBytes
	TxPackets
	RxPackets
	Quantities
)

var quantities = [Quantities]struct {
	name Name
	unit string
	// scale turns a counter's growth a nanosecond into the unit.
	scale float64
}{
	TxBytes:   {TxGbps, "Gbit/s", 8},
	RxBytes:   {RxGbps, "Gbit/s", 8},
	TxPackets: {TxPPS, "packets/s", second},
	RxPackets: {RxPPS, "packets/s", second},
}

// Traffic collects the rows of traffic_rates.csv. The zero Traffic is ready for use.
type Traffic struct {
	// Cumulative says which quantities are counter readings rather than rates.
	Cumulative [Quantities]bool

	dropped [Quantities]bool
	hosts   map[string]map[string]*Port
	ports   int
}

// Port collects the rows of one NPU port.
type Port struct{ track }

// Port returns a host's port, creating it if it is new. The name "" is for rows that are already summed;
// they are ignored where the host has port rows too.
func (t *Traffic) Port(host, name string) (*Port, error) {
	if p := t.hosts[host][name]; p != nil {
		return p, nil
	}
	if t.ports == maxParts {
		return nil, fmt.Errorf("more than %d ports", maxParts)
	}
	if t.hosts == nil {
		t.hosts = map[string]map[string]*Port{}
	}
	if t.hosts[host] == nil {
		t.hosts[host] = map[string]*Port{}
	}
	t.hosts[host][name] = &Port{}
	t.ports++
	return t.hosts[host][name], nil
}

// Add records a row. Rows may come in any order and more than once, and start may be [NoTime].
// A value is Gbit/s or packets/s, or for a cumulative quantity the reading at end in bytes or packets,
// from any base. NaN is a missing value.
func (p *Port) Add(start, end int64, values [Quantities]float64) {
	p.add(Interval{start, end}, values[:])
}

// Drop leaves a quantity out, whatever was added for it.
func (t *Traffic) Drop(q Quantity) { t.dropped[q] = true }

// trafficPlan is the ports that count, on their way to the grid.
type trafficPlan struct {
	columns [Quantities]meaning
	hosts   []hostPorts
	all     []*track
	odd     oddities
}

type hostPorts struct {
	name  string
	ports []*track
}

func (h hostPorts) rows() (n int) {
	for _, port := range h.ports {
		n += port.rows
	}
	return n
}

func planTraffic(t *Traffic) *trafficPlan {
	p := &trafficPlan{}
	if t == nil {
		return p
	}
	for _, host := range slices.SortedFunc(maps.Keys(t.hosts), compareNames) {
		var ports []*track
		for _, name := range slices.Backward(slices.Sorted(maps.Keys(t.hosts[host]))) { // the total, "", comes last
			if port := t.hosts[host][name]; port.rows > 0 && (name != "" || len(ports) == 0) {
				ports = append(ports, &port.track)
			}
		}
		p.hosts, p.all = append(p.hosts, hostPorts{host, ports}), append(p.all, ports...)
	}
	for q := range p.columns {
		if t.Cumulative[q] {
			p.columns[q] = counter
		}
		if t.dropped[q] {
			p.blank(q)
		}
	}
	return p
}

func (p *trafficPlan) release() {
	for _, port := range p.all {
		port.release()
	}
}

func (p *trafficPlan) blank(column int) {
	for _, port := range p.all {
		for i := range port.rows {
			port.row(i)[column] = math.NaN()
		}
	}
}

// settle tidies the ports, and returns the time that they cover and their typical spacing.
func (p *trafficPlan) settle(period Interval) (extent Interval, spacing int64) {
	for _, port := range p.all {
		port.tidy(p.columns[:], period, &p.odd)
	}
	extent, spacing = nothing, typicalSpacing(p.all)
	for _, port := range p.all {
		port.spacing = cmp.Or(port.spacing, spacing)
		var seen oddities
		port.coverBackwards(&seen)
		covered := nothing
		for column, kind := range p.columns {
			own := port.extent(column, kind)
			covered = covered.hull(own)
			if kind == rate && own != nothing { // between counter readings nothing is missed or counted twice
				p.odd.gaps, p.odd.overlaps, seen = p.odd.gaps+seen.gaps, p.odd.overlaps+seen.overlaps, oddities{}
			}
		}
		if covered == nothing && port.rows == 1 {
			p.odd.lone++
		}
		extent = extent.hull(covered)
	}
	if extent == nothing {
		return nothing, 0
	}
	return extent, spacing
}

// series sums each host's ports.
func (p *trafficPlan) series(g Grid) []Series {
	var all []Series
	var scratch []step
	for _, host := range p.hosts {
		var series [Quantities]Series
		spacing := typicalSpacing(host.ports)
		for column, q := range quantities {
			series[column] = Series{
				ID:   "npu/" + cmp.Or(host.name, "unknown") + "/" + string(q.name),
				Name: q.name, Of: host.name, Unit: q.unit, Kind: Rate, Spacing: spacing,
			}
		}
		var spoilt [Quantities]bool
		if slices.Contains(p.columns[:], rate) {
			spoilt = fillAbreast(&series, g, host.ports)
		}
		for column, s := range series {
			if spoilt[column] || p.columns[column] == counter {
				scratch = slices.Grow(scratch, host.rows())
				s.fill(g, p.mix(host.ports, column, scratch))
			}
			if s.observed() {
				all = append(all, s)
			}
		}
	}
	return all
}

// mix returns one column of the ports as step functions, which it keeps in steps.
func (p *trafficPlan) mix(ports []*track, column int, steps []step) *mix {
	m := &mix{how: sumOfRates, components: make([][]cursor, len(ports))}
	cursors := make([]cursor, len(ports))
	for i, port := range ports {
		from := len(steps)
		if p.columns[column] == counter {
			steps = port.appendGrowth(steps, column, quantities[column].scale, &p.odd)
		} else {
			steps = port.appendSteps(steps, column)
		}
		cursors[i].steps, m.components[i] = steps[from:], cursors[i:i+1]
	}
	return m
}
