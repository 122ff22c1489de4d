package timeline

import (
	"maps"
	"math"
	"slices"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const (
	// MaxMappedPorts is the most ports that keep their rates over time.
	MaxMappedPorts = 48
	// maxPortCells bounds the buckets of those ports together.
	maxPortCells = 2400
)

// Port is what one NPU port carried.
type Port struct {
	Host, Name string
	Tx, Rx     Flow
}

// Flow is one direction of a port.
type Flow struct {
	// Bytes is the total over the whole recording. It is null if the port never reported this direction.
	Bytes null.Int
	// Observed is how long the port reported it, in nanoseconds.
	Observed int64
	// Gbps holds the mean rate in each bucket of [Timeline.PortGrid], or NaN. It is nil past [MaxMappedPorts].
	Gbps []float64
}

// portGrid returns a grid that is coarse enough for a map of so many ports. Each of its buckets is one tick.
func (g Grid) portGrid(ports int) Grid {
	cells := min(ports, MaxMappedPorts) * g.Buckets
	g = g.Coarser(max((cells+maxPortCells-1)/maxPortCells, 1))
	g.Tick = g.Step
	return g
}

// newFlow sums one port's steps, which are in Gbit/s.
func newFlow(g Grid, steps []step, mapped bool) Flow {
	var flow Flow
	if len(steps) == 0 {
		return flow
	}
	for _, s := range steps {
		flow.Observed += s.Length()
	}
	if !mapped {
		g = g.Coarser(g.Buckets)
		g.Tick = g.Step
	}
	s := Series{Definition: &Definition{Kind: Rate}}
	s.fill(g, &combiner{how: sumOfRates, components: [][]cursor{{{steps: steps}}}})
	if bytes := math.Round(s.Total * 1e9 / 8); bytes < math.MaxInt64 {
		flow.Bytes = null.Of(int64(bytes))
	}
	if mapped {
		flow.Gbps = s.Mean
	}
	return flow
}

// listPorts returns the ports in order of host and name, still without their flows. Rows that are already summed are no port.
func (p *trafficPlan) listPorts() (ports []Port, index map[*track]int) {
	index = map[*track]int{}
	for _, host := range p.hosts {
		for _, name := range slices.SortedFunc(maps.Keys(host.byName), sample.CompareNames) {
			if name != "" {
				index[host.byName[name]] = len(ports)
				ports = append(ports, Port{Host: host.name, Name: name})
			}
		}
	}
	return ports, index
}
