package kvpath

import (
	"slices"

	"mkcatalog/generator/internal/lang"
)

// wideLayout runs from left to right: a host at each edge, the service plane between their upper halves,
// and the data plane below it.
type wideLayout struct {
	*canvas

	// left and right are the inner edges of the hosts.
	left, right int
	// dataTop is where the data plane begins, and axis is the height of the path.
	dataTop, axis int
}

const (
	wideHost      = 196
	widePadding   = 12
	wideGutter    = 8
	wideMinPitch  = 128
	wideMinSpan   = 968
	wideLaneTop   = 86
	wideLane      = 48
	wideMachine   = 164
	widePlaneName = 190
	spareSpacing  = 28
)

func drawWide(c *canvas, statuses []status) scene {
	span := max(wideMinSpan, (len(c.Path)-1)*wideMinPitch-tileSize+2*wideGutter)
	l := wideLayout{canvas: c, left: wideHost, right: wideHost + span, dataTop: wideLaneTop}
	if len(c.plan.slots) > 0 || c.serviceSwitch() != nil {
		l.dataTop += max(c.plan.lanes, 1)*wideLane + 58
	}
	l.axis = l.dataTop + 84 + max(len(c.spares()), 1)*spareSpacing
	c.Class, c.Width, c.Height = "wide", span+2*wideHost, l.axis+110

	l.panels()
	l.servicePlane()
	l.dataPlane()
	l.status(statuses)
	return c.scene
}

func (l wideLayout) panels() {
	plane := func(p plane, top, bottom int) {
		b := box{l.left + wideGutter, top, l.right - l.left - 2*wideGutter, bottom - top}
		l.panel("plane", b, block{at: point{b.X + 18, top + 16}, width: widePlaneName}.set(styledText{p.Name, titleFont, 1}))
	}
	if l.dataTop > wideLaneTop {
		plane(l.Planes.Service, 0, l.dataTop-10)
	}
	plane(l.Planes.Data, l.dataTop, l.Height)
	for side, h := range l.ends() {
		b := box{side * l.right, 0, wideHost, l.Height}
		l.panel("host", b, block{at: point{b.X + 18, 8}, width: wideHost - 30}.
			set(hostName(h, wideHost-30), styledText{h.Role, noteFont, 1}, styledText{lang.Same(h.Address), codeFont, 1}))
	}
}

// inHost returns a box as wide as a host allows.
func (l wideLayout) inHost(side, top, bottom int) box {
	return box{side*l.right + widePadding, top, wideHost - 2*widePadding, bottom - top}
}

func (l wideLayout) slotBox(s *slot) box {
	if s.outside() {
		x := l.Width/2 + (2*s.side-len(l.services(""))+1)*(wideMachine+12)/2
		return around(point{x, 40}, wideMachine, 48)
	}
	top := wideLaneTop + s.firstLane*wideLane
	return l.inHost(s.side, top+4, top+s.lanes*wideLane-4)
}

func (l wideLayout) connectionPoint(e flowEnd) point {
	b := l.slotBox(e.slot)
	if e.outside() {
		return point{b.centre().X + e.offset(b.W), b.bottom()}
	}
	return point{[]int{b.right(), b.X}[e.side], wideLaneTop + e.lane()*wideLane + wideLane/2}
}

func (l wideLayout) servicePlane() {
	width := max(len(l.services("")), 1)*(wideMachine+12) - 12
	hub := box{(l.Width - width) / 2, wideLaneTop, width, l.dataTop - 22 - wideLaneTop}
	if d := l.serviceSwitch(); d != nil {
		l.service(d, hub, around(point{hub.centre().X, hub.bottom() - 24}, wideMachine, 0))
	}
	for _, s := range l.plan.slots {
		l.service(s.device, l.slotBox(s), l.slotBox(s))
	}
	for i := range l.Flows {
		far, near := l.plan.flowEnds(&l.Flows[i])
		from, to, turn := l.connectionPoint(far), l.connectionPoint(near), hub.centre().X
		if far.outside() {
			turn = from.X
		}
		room := hub.X - l.left - 24
		area := box{[]int{l.left + 16, hub.right() + 8}[near.side], to.Y - 28, room, 40}
		caption := block{at: point{area.centre().X, to.Y - 25}, width: room - 8, class: "middle"}
		l.flow(&l.Flows[i], near, []point{from, {turn, from.Y}, {turn, to.Y}, to}, area, caption)
	}
}

// tile returns the box of the path's ith device. For the NPUs it marks where the first gap begins and the last one ends.
func (l wideLayout) tile(i int) box {
	first, last := l.left+wideGutter-tileSize, l.right-wideGutter
	return box{first + i*(last-first)/(len(l.Path)-1), l.axis - tileSize/2, tileSize, tileSize}
}

func (l wideLayout) dataPlane() {
	source, target := l.inHost(0, l.dataTop+widePadding, l.Height-widePadding), l.inHost(1, l.dataTop+widePadding, l.Height-widePadding)
	l.ribbon(point{source.right(), l.axis}, point{target.X, l.axis}, 36)
	l.npus(0, source, l.axis)
	for i := range len(l.Path) - 1 {
		if i > 0 {
			l.forwarder(i)
		}
		gap := box{l.tile(i).right() + 4, l.axis - 30, l.tile(i+1).X - l.tile(i).right() - 8, 60}
		from, to := point{gap.X - 4, l.axis}, point{gap.right() + 4, l.axis}
		if i == 0 {
			from.X = source.right()
		}
		if i == len(l.Path)-2 {
			to.X = target.X
		}
		// One port goes above the wire and one below, so that each has the whole gap.
		hop := &l.Links[l.hop(i)]
		l.wire(i, from, to, gap, slices.Concat(
			block{at: point{gap.X + 2, l.axis - 25}, width: gap.W - 4}.port(hop.FromPort),
			block{at: point{gap.right() - 2, l.axis + 11}, width: gap.W - 4, class: "end"}.port(hop.ToPort)))
	}
	l.npus(1, target, l.axis)
	l.spareLinks()
}

func (l wideLayout) forwarder(i int) {
	d, body := l.device(l.Path[i]), l.tile(i)
	room := min(l.tile(i+1).X-body.X-4, 240)
	labels := block{at: point{body.centre().X, l.axis + 41}, width: room, class: "middle"}.set(styledText{d.Name, nameFont, 2}, styledText{d.Role, noteFont, 1})
	l.drawDevice(d, body, body, symbolAt(d, body.centre(), 32), labels)
}

func (l wideLayout) spareLinks() {
	for n, index := range l.spares() {
		a, b := l.tile(slices.Index(l.Path, l.Links[index].From)), l.tile(slices.Index(l.Path, l.Links[index].To))
		from, to, y := point{a.centre().X, a.Y}, point{b.centre().X, b.Y}, l.axis-48-n*spareSpacing
		middle, room := from.halfway(to).X, from.distance(to)
		l.spare(index, []point{from, {from.X, y}, {to.X, y}, to}, around(point{middle, y - 7}, room, spareSpacing-2),
			block{at: point{middle, y - 20}, width: room, class: "middle"})
	}
}

// status says what KV does in each state. It stands by the arrow's head, where it cannot pass for the label of a spare link.
func (l wideLayout) status(statuses []status) {
	const room = 600
	for _, s := range statuses {
		width := min(max(titleFont.width(s.Text.ZH), titleFont.width(s.Text.EN))/100+1, room)
		centre := point{l.right - 32 - width/2, l.dataTop + 26}
		l.add(group{
			Class: "status " + s.Class, when: s.When,
			Rects:  []rect{{box: around(centre, width+20, 30), Class: "pill", Radius: 15}},
			Labels: block{at: centre, width: width, class: "middle", centred: true}.set(styledText{s.Text, titleFont, 1}),
		})
	}
}
