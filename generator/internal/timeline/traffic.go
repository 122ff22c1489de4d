package timeline

import (
	"cmp"
	"maps"
	"slices"

	"mkcatalog/generator/internal/sample"
)

const trafficFile = "traffic_rates.csv"

// trafficPlan is the ports that count, on their way to the grid.
type trafficPlan struct {
	columns  [sample.Quantities]valueKind
	hosts    []hostPorts
	all      []*track
	problems problemCounts
}

type hostPorts struct {
	name   string
	ports  []*track
	byName map[string]*track
}

func (h hostPorts) rows() (n int) {
	for _, port := range h.ports {
		n += len(port.rows)
	}
	return n
}

func planTraffic(t *sample.Traffic) *trafficPlan {
	p := &trafficPlan{}
	if t == nil {
		return p
	}
	for _, host := range slices.SortedFunc(maps.Keys(t.Hosts), sample.CompareNames) {
		var ports []*track
		byName := map[string]*track{}
		for _, name := range slices.Backward(slices.Sorted(maps.Keys(t.Hosts[host]))) { // the total, "", comes last
			if port := t.Hosts[host][name]; len(port.Rows) > 0 && (name != "" || len(ports) == 0) {
				byName[name] = &track{rows: port.Rows}
				ports = append(ports, byName[name])
			}
		}
		p.hosts, p.all = append(p.hosts, hostPorts{host, ports, byName}), append(p.all, ports...)
	}
	for q := range p.columns {
		if t.Cumulative[q] {
			p.columns[q] = counter
		}
	}
	return p
}

// prepare cleans the ports, and returns the time that they cover and their typical spacing.
func (p *trafficPlan) prepare(period sample.Interval) (extent sample.Interval, spacing int64) {
	for _, port := range p.all {
		port.clean(p.columns[:], period, &p.problems)
	}
	extent, spacing = sample.Empty, typicalSpacing(p.all)
	for _, port := range p.all {
		port.spacing = cmp.Or(port.spacing, spacing)
		var seen problemCounts
		port.coverBackwards(&seen)
		covered := sample.Empty
		for column, kind := range p.columns {
			own := port.extent(column, kind)
			covered = covered.Hull(own)
			if kind == rate && own != sample.Empty { // between counter readings nothing is missed or counted twice
				p.problems.gaps, p.problems.overlaps, seen = p.problems.gaps+seen.gaps, p.problems.overlaps+seen.overlaps, problemCounts{}
			}
		}
		if covered == sample.Empty && len(port.rows) == 1 {
			p.problems.lone++
		}
		extent = extent.Hull(covered)
	}
	if extent == sample.Empty {
		return sample.Empty, 0
	}
	return extent, spacing
}

// draw gives t the sums of each host's ports, and what each port carried.
func (p *trafficPlan) draw(t *Timeline) {
	ports, index := p.listPorts()
	t.Ports, t.PortGrid = ports, t.portGrid(len(ports))
	mostRows := 0
	for _, host := range p.hosts {
		mostRows = max(mostRows, host.rows())
	}
	steps := make([]step, 0, mostRows) // serves one series after another
	for _, host := range p.hosts {
		spacing := typicalSpacing(host.ports)
		for _, d := range Definitions {
			column, ok := d.source.(portColumn)
			if !ok {
				continue
			}
			s := d.newSeries(host.name)
			s.Spacing = spacing
			components := p.components(host.ports, column, steps)
			s.fillWithPeak(t.Grid, &combiner{how: d.combine, components: components})
			if s.observed() {
				t.Series = append(t.Series, s)
			}
			for i, track := range host.ports {
				n, isPort := index[track]
				switch own := components[i][0].steps; {
				case isPort && column.quantity == sample.TxBytes:
					ports[n].Tx = newFlow(t.PortGrid, own, n < MaxMappedPorts)
				case isPort && column.quantity == sample.RxBytes:
					ports[n].Rx = newFlow(t.PortGrid, own, n < MaxMappedPorts)
				}
			}
		}
	}
}

// components returns one column of the ports as step functions, which it keeps in steps.
func (p *trafficPlan) components(ports []*track, c portColumn, steps []step) [][]cursor {
	components := make([][]cursor, len(ports))
	for i, port := range ports {
		from := len(steps)
		if p.columns[c.quantity] == counter {
			steps = port.appendGrowth(steps, int(c.quantity), c.scale, &p.problems)
		} else {
			steps = port.appendSteps(steps, int(c.quantity))
		}
		components[i] = []cursor{{steps: steps[from:]}}
	}
	return components
}
