package timeline

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"mkcatalog/generator/internal/sample"
)

const trafficFile = "traffic_rates.csv"

var quantities = [sample.Quantities]struct {
	name Name
	unit string
	// scale turns a counter's growth a nanosecond into the unit.
	scale float64
}{
	sample.TxBytes:   {TxGbps, "Gbit/s", 8},
	sample.RxBytes:   {RxGbps, "Gbit/s", 8},
	sample.TxPackets: {TxPPS, "packets/s", second},
	sample.RxPackets: {RxPPS, "packets/s", second},
}

// trafficPlan is the ports that count, on their way to the grid.
type trafficPlan struct {
	columns [sample.Quantities]meaning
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

func planTraffic(t *sample.Traffic) *trafficPlan {
	p := &trafficPlan{}
	if t == nil {
		return p
	}
	for _, host := range slices.SortedFunc(maps.Keys(t.Hosts), compareNames) {
		var ports []*track
		for _, name := range slices.Backward(slices.Sorted(maps.Keys(t.Hosts[host]))) { // the total, "", comes last
			if port := t.Hosts[host][name]; len(port.Times) > 0 && (name != "" || len(ports) == 0) {
				ports = append(ports, newTrack(port.Rows))
			}
		}
		p.hosts, p.all = append(p.hosts, hostPorts{host, ports}), append(p.all, ports...)
	}
	for q := range p.columns {
		if t.Cumulative[q] {
			p.columns[q] = counter
		}
		if t.Dropped[q] {
			p.blank(q)
		}
	}
	return p
}

func (p *trafficPlan) blank(column int) {
	for _, port := range p.all {
		for i := range port.rows {
			port.row(i)[column] = math.NaN()
		}
	}
}

// settle tidies the ports, and returns the time that they cover and their typical spacing.
func (p *trafficPlan) settle(period sample.Interval) (extent sample.Interval, spacing int64) {
	for _, port := range p.all {
		port.tidy(p.columns[:], period, &p.odd)
	}
	extent, spacing = sample.Empty, typicalSpacing(p.all)
	for _, port := range p.all {
		port.spacing = cmp.Or(port.spacing, spacing)
		var seen oddities
		port.coverBackwards(&seen)
		covered := sample.Empty
		for column, kind := range p.columns {
			own := port.extent(column, kind)
			covered = covered.Hull(own)
			if kind == rate && own != sample.Empty { // between counter readings nothing is missed or counted twice
				p.odd.gaps, p.odd.overlaps, seen = p.odd.gaps+seen.gaps, p.odd.overlaps+seen.overlaps, oddities{}
			}
		}
		if covered == sample.Empty && port.rows == 1 {
			p.odd.lone++
		}
		extent = extent.Hull(covered)
	}
	if extent == sample.Empty {
		return sample.Empty, 0
	}
	return extent, spacing
}

// series sums each host's ports.
func (p *trafficPlan) series(g Grid) []Series {
	var all []Series
	var scratch []step
	for _, host := range p.hosts {
		var series [sample.Quantities]Series
		spacing := typicalSpacing(host.ports)
		for column, q := range quantities {
			series[column] = Series{
				ID:   "npu/" + cmp.Or(host.name, "unknown") + "/" + string(q.name),
				Name: q.name, Of: host.name, Unit: q.unit, Kind: Rate, Spacing: spacing,
			}
		}
		var spoilt [sample.Quantities]bool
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
