package sample

import "fmt"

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

// Traffic collects the rows of traffic_rates.csv. The zero Traffic is ready for use.
type Traffic struct {
	// Cumulative says which quantities are counter readings rather than rates.
	Cumulative [Quantities]bool
	// Hosts holds the ports by host and name.
	Hosts map[string]map[string]*Port

	ports int
}

// Port collects the rows of one NPU port.
type Port struct{ Rows []Row }

// Row is a sample of a port, or with one value, of an engine series. NaN is a missing value.
type Row struct {
	Interval
	Values [Quantities]float64
}

// Port returns a host's port, creating it if it is new. The name "" is for rows that are already summed;
// they are ignored where the host has port rows too.
func (t *Traffic) Port(host, name string) (*Port, error) {
	if p := t.Hosts[host][name]; p != nil {
		return p, nil
	}
	if t.ports == MaxParts {
		return nil, fmt.Errorf("more than %d ports", MaxParts)
	}
	if t.Hosts == nil {
		t.Hosts = map[string]map[string]*Port{}
	}
	if t.Hosts[host] == nil {
		t.Hosts[host] = map[string]*Port{}
	}
	t.Hosts[host][name] = &Port{}
	t.ports++
	return t.Hosts[host][name], nil
}

// Add records a row. Rows may come in any order and more than once, and start may be [NoTime].
// A value is Gbit/s or packets/s, or for a cumulative quantity the reading at end in bytes or packets,
// from any base. NaN is a missing value.
func (p *Port) Add(start, end int64, values [Quantities]float64) {
	p.Rows = append(p.Rows, Row{Interval{start, end}, values})
}

// End returns the time of the latest sample, or 0.
func (t *Traffic) End() (end int64) {
	for _, ports := range t.Hosts {
		for _, port := range ports {
			for _, row := range port.Rows {
				end = max(end, row.End)
			}
		}
	}
	return end
}
