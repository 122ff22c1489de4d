package kvpath

import "slices"

// seat is a service's place in the service plane. Each end of a flow has a lane of its own,
// so that no two flows or their labels share a line.
type seat struct {
	*device

	// side is 0 on the source host and 1 on the target. For a machine of its own, it counts those machines.
	side int
	// firstLane counts from the first lane of the same host. A seat has a lane for each flow, and at least one.
	firstLane, lanes int
	flows            []string
}

func (s *seat) outside() bool { return s.Host == "" }

// seating is every service in the order of drawing, and the lanes that the busier host needs.
type seating struct {
	seats []*seat
	lanes int
}

func (t *Topology) seating() seating {
	var plan seating
	for i, d := range t.services("") {
		plan.seats = append(plan.seats, t.seat(d, i, 0))
	}
	for side, h := range t.ends() {
		next := 0
		for _, d := range t.services(h.Name) {
			s := t.seat(d, side, next)
			plan.seats = append(plan.seats, s)
			next += s.lanes
		}
		plan.lanes = max(plan.lanes, next)
	}
	return plan
}

func (t *Topology) seat(d *device, side, firstLane int) *seat {
	s := &seat{device: d, side: side, firstLane: firstLane}
	for _, f := range t.Flows {
		if f.From == d.ID || f.To == d.ID {
			s.flows = append(s.flows, f.ID)
		}
	}
	s.lanes = max(len(s.flows), 1)
	return s
}

// terminal is one end of a flow: a seat, and which of its lanes.
type terminal struct {
	*seat

	nth int
}

func (e terminal) lane() int { return e.firstLane + e.nth }

// offset spreads the flows of one machine evenly about its middle, within a width.
func (e terminal) offset(width int) int {
	return (2*e.nth - e.lanes + 1) * min(28, width/e.lanes) / 2
}

// terminals returns the ends of a flow. The near one is on a host and bears the label; it is the flow's
// destination unless that is a machine of its own.
func (plan seating) terminals(f *flow) (far, near terminal) {
	for _, s := range plan.seats {
		switch e := (terminal{s, slices.Index(s.flows, f.ID)}); s.ID {
		case f.From:
			far = e
		case f.To:
			near = e
		}
	}
	if near.outside() {
		return near, far
	}
	return far, near
}
