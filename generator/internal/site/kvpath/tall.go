package kvpath

import (
	"slices"

	"mkcatalog/generator/internal/lang"
)

// tallLayout is for phones, and runs from top to bottom: a host at each end,
// the data plane down the left between them, and the service plane down the right.
type tallLayout struct {
	*canvas

	// top and bottom are the inner edges of the hosts.
	top, bottom int
	// axis is where the path runs, and serviceLeft is where the service plane begins.
	axis, serviceLeft int
}

const (
	tallHeader        = 58
	tallPadding       = 10
	tallTitle         = 44 // The room for a plane's name, before its first link.
	tallPitch         = 122
	tallMinSpan       = 720
	tallRow           = 50
	tallLane          = 28
	tallNPUs          = 158
	tallMachine       = 76
	tallMachineHeight = 96
)

func drawTall(c *canvas) scene {
	hostHeight := tallHeader + max(tallNPUs, c.plan.lanes*tallRow) + tallPadding
	span := max(tallMinSpan, (len(c.Path)-1)*tallPitch-tileSize+tallTitle)
	l := tallLayout{canvas: c, top: hostHeight, bottom: hostHeight + span, axis: 40 + len(c.spares())*spareSpacing}
	l.serviceLeft = l.axis + 140
	c.Class, c.Width, c.Height = "tall", l.laneX(max(c.plan.lanes, 3)-1)+24, span+2*hostHeight

	l.panels()
	l.servicePlane()
	l.dataPlane()
	return c.scene
}

func (l tallLayout) laneX(lane int) int { return l.serviceLeft + tallMachine + 18 + lane*tallLane }

func (l tallLayout) panels() {
	data := box{0, l.top + 8, l.serviceLeft - 6, l.bottom - l.top - 16}
	l.panel("plane", data, block{at: point{l.axis + 40, data.Y + 8}, width: 92}.set(styledText{l.Planes.Data.Name, titleFont, 2}))
	if len(l.plan.slots) > 0 || l.serviceSwitch() != nil {
		service := box{l.serviceLeft, data.Y, l.Width - l.serviceLeft, data.H}
		l.panel("plane", service, block{at: point{service.X + 12, data.Y + 8}, width: tallMachine}.set(styledText{l.Planes.Service.Name, titleFont, 3}))
	}
	for side, h := range l.ends() {
		b := box{0, side * l.bottom, l.Width, l.top}
		y := []int{tallHeader / 2, l.Height - tallHeader/2}[side]
		l.panel("host", b, slices.Concat(
			block{at: point{16, y}, width: 170, centred: true}.set(hostName(h, 170)),
			block{at: point{l.Width - 16, y}, width: l.Width - 206, class: "end", centred: true}.set(styledText{h.Role, noteFont, 1}, styledText{lang.Same(h.Address), codeFont, 1})))
	}
}

// inHost places a box by its distances from the host's inner edge, so that the two hosts mirror each other.
func (l tallLayout) inHost(side, left, right, near, far int) box {
	return box{left, []int{l.top - far, l.bottom + near}[side], right - left, far - near}
}

func (l tallLayout) hub() box {
	return box{l.serviceLeft + 6, (l.top+l.bottom)/2 - 92, l.Width - l.serviceLeft - 12, 184}
}

// slotBox steps the services of a host like stairs, so that each lane drops past the boxes nearer to the middle.
func (l tallLayout) slotBox(s *slot) box {
	if s.outside() {
		hub := l.hub()
		return box{hub.X, []int{hub.Y - 34 - tallMachineHeight, hub.bottom() + 34}[s.side], tallMachine, tallMachineHeight}
	}
	end := s.firstLane + s.lanes
	return l.inHost(s.side, tallPadding+142+8, l.laneX(end-1)+14, tallPadding+s.firstLane*tallRow, tallPadding+end*tallRow-8)
}

func (l tallLayout) connectionPoint(e flowEnd) point {
	b := l.slotBox(e.slot)
	y := []int{b.bottom(), b.Y}[e.side]
	if e.outside() {
		return point{b.centre().X - e.offset(b.W), y}
	}
	return point{l.laneX(e.lane()), y}
}

// machine draws a box, with an icon above a name in labelArea.
func (l tallLayout) machine(d *device, body, labelArea box) {
	x := labelArea.centre().X
	labels := block{at: point{x, labelArea.Y + 64}, width: labelArea.W - 4, class: "middle", centred: true}.
		set(styledText{d.Name, titleFont, 1}, styledText{d.Role, noteFont, 2})
	l.drawDevice(d, body, body, symbolAt(d, point{x, labelArea.Y + 24}, 24), labels)
}

func (l tallLayout) servicePlane() {
	hub := l.hub()
	if d := l.serviceSwitch(); d != nil {
		l.machine(d, hub, around(point{hub.X + tallMachine/2 + 2, hub.centre().Y + 6}, tallMachine, tallMachineHeight))
	}
	for _, s := range l.plan.slots {
		if b := l.slotBox(s); s.outside() {
			l.machine(s.device, b, b)
		} else {
			l.service(s.device, b, b)
		}
	}
	for i := range l.Flows {
		far, near := l.plan.flowEnds(&l.Flows[i])
		from, to, turn := l.connectionPoint(far), l.connectionPoint(near), hub.centre().Y
		if far.outside() {
			turn = []int{hub.Y + 28, hub.bottom() - 22}[far.side] + far.offset(32)
		}
		room := hub.Y - l.top - 24
		area := box{to.X - 4, []int{l.top + 16, hub.bottom() + 8}[near.side], tallLane - 4, room}
		caption := block{at: point{to.X + 13, area.centre().Y}, width: room - 8, class: "vertical", centred: true}
		l.flow(&l.Flows[i], near, []point{from, {from.X, turn}, {to.X, turn}, to}, area, caption)
	}
}

// tile returns the box of the path's ith device. For the NPUs it marks where the first gap begins and the last one ends.
func (l tallLayout) tile(i int) box {
	first, last := l.top+tallTitle-tileSize, l.bottom
	return box{l.axis - tileSize/2, first + i*(last-first)/(len(l.Path)-1), tileSize, tileSize}
}

func (l tallLayout) dataPlane() {
	npus := func(side int) box { return l.inHost(side, tallPadding, tallPadding+142, tallPadding, l.top-tallHeader) }
	source, target := npus(0), npus(1)
	l.ribbon(point{l.axis, source.bottom()}, point{l.axis, target.Y}, 33)
	l.npus(0, source, source.centre().Y+4)
	for i := range len(l.Path) - 1 {
		if i > 0 {
			l.forwarder(i)
		}
		gap := box{l.axis - 28, l.tile(i).bottom() + 4, 130, l.tile(i+1).Y - l.tile(i).bottom() - 8}
		from, to := point{l.axis, gap.Y - 4}, point{l.axis, gap.bottom() + 4}
		if i == 0 {
			from.Y = source.bottom()
		}
		if i == len(l.Path)-2 {
			to.Y = target.Y
		}
		hop := &l.Links[l.hop(i)]
		l.wire(i, from, to, gap, slices.Concat(
			block{at: point{l.axis + 10, gap.Y + 4}, width: 88}.port(hop.FromPort),
			block{at: point{l.axis + 10, gap.bottom() - 19}, width: 88}.port(hop.ToPort)))
	}
	l.npus(1, target, target.centre().Y+4)
	l.spareLinks()
}

func (l tallLayout) forwarder(i int) {
	d, body := l.device(l.Path[i]), l.tile(i)
	area := box{body.X, body.Y, l.serviceLeft - 12 - body.X, body.H}
	labels := block{at: point{l.axis + 40, body.centre().Y}, width: 92, centred: true}.set(styledText{d.Name, titleFont, 2}, styledText{d.Role, noteFont, 2})
	l.drawDevice(d, body, area, symbolAt(d, body.centre(), 32), labels)
}

func (l tallLayout) spareLinks() {
	for n, index := range l.spares() {
		a, b := l.tile(slices.Index(l.Path, l.Links[index].From)), l.tile(slices.Index(l.Path, l.Links[index].To))
		from, to, x := point{a.X, a.centre().Y}, point{b.X, b.centre().Y}, l.axis-44-n*spareSpacing
		middle, room := from.halfway(to).Y, from.distance(to)
		l.spare(index, []point{from, {x, from.Y}, {x, to.Y}, to}, around(point{x - 7, middle}, spareSpacing-2, room),
			block{at: point{x - 11, middle}, width: room, class: "vertical", centred: true})
	}
}
