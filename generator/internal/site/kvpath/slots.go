package kvpath

import "slices"

// slot is a service's place in the service plane. Each end of a flow has a lane of its own,
// so that no two flows or their labels share a line.
type slot struct {
	*device

	// side is 0 on the source host and 1 on the target. For a machine of its own, it counts those machines.
	side int
	// firstLane counts from the first lane of the same host. A slot has a lane for each flow, and at least one.
	firstLane, lanes int
	flows            []string
}

func (s *slot) outside() bool { return s.Host == "" }

// slotPlan is every service in the order of drawing, and the lanes that the busier host needs.
type slotPlan struct {
	slots []*slot
	lanes int
}

func (t *Topology) slotPlan() slotPlan {
	var plan slotPlan
	for i, d := range t.services("") {
		plan.slots = append(plan.slots, t.slot(d, i, 0))
	}
	for side, h := range t.ends() {
		next := 0
		for _, d := range t.services(h.Name) {
			s := t.slot(d, side, next)
			plan.slots = append(plan.slots, s)
			next += s.lanes
		}
		plan.lanes = max(plan.lanes, next)
	}
	return plan
}

func (t *Topology) slot(d *device, side, firstLane int) *slot {
	s := &slot{device: d, side: side, firstLane: firstLane}
	for _, f := range t.Flows {
		if f.From == d.ID || f.To == d.ID {
			s.flows = append(s.flows, f.ID)
		}
	}
	s.lanes = max(len(s.flows), 1)
	return s
}

// flowEnd is one end of a flow: a slot, and which of its lanes.
type flowEnd struct {
	*slot

	nth int
}

func (e flowEnd) lane() int { return e.firstLane + e.nth }

// offset spreads the flows of one machine evenly about its middle, within a width.
func (e flowEnd) offset(width int) int {
	return (2*e.nth - e.lanes + 1) * min(28, width/e.lanes) / 2
}

// flowEnds returns the ends of a flow. The near one is on a host and has the label; it is the flow's
// destination unless that is a machine of its own.
func (plan slotPlan) flowEnds(f *flow) (far, near flowEnd) {
	for _, s := range plan.slots {
		switch e := (flowEnd{s, slices.Index(s.flows, f.ID)}); s.ID {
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
