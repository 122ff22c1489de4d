package kvpath

import (
	"slices"
	"strconv"

	"mkcatalog/generator/internal/lang"
)

// canvas draws the parts that both layouts share. A layout says where things go; the canvas says
// how they look and in which states they are highlighted.
type canvas struct {
	*Topology
	scene

	words lang.Words
	plan  slotPlan
}

const tileSize = 56

func (c *canvas) add(g group) {
	g.XMLName.Local = "g"
	if g.Href != "" {
		g.XMLName.Local = "a"
	}
	c.Groups = append(c.Groups, g)
}

func (c *canvas) panel(class string, b box, labels []label) {
	c.add(group{Class: class, Rects: []rect{{box: b, Class: "panel", Radius: 16}}, Labels: labels})
}

// drawDevice draws a device's body. The area that takes clicks may be larger.
func (c *canvas) drawDevice(d *device, body, area box, icons []icon, labels []label) {
	rects := []rect{{box: area.grow(3), Class: "hit", Radius: 14}, {box: body, Class: "body", Radius: 12}}
	// The device is lit in each state in which it takes part, in the colour of that traffic.
	light := func(class string, states when) { rects = append(rects, rect{body, states, "lit " + class, 12}) }
	for _, s := range c.stages() {
		if slices.Contains(s.Busy, d.ID) {
			light("busy", s.activeStates())
		}
		for _, f := range c.Flows {
			if slices.Contains(s.Flows, f.ID) && (f.From == d.ID || f.To == d.ID) {
				light(string(f.Kind), s.activeStates())
			}
		}
	}
	if slices.Contains(c.Path, d.ID) {
		light("kv", kvMoves)
	}
	// Off the path only doubt is marked, which keeps the hosts uncluttered.
	if d.Evidence != observed || slices.Contains(c.Path, d.ID) {
		icons = append(icons, icon{around(point{body.right() - 3, body.Y + 3}, 16, 16), "#icon-" + string(d.Evidence)})
	}
	c.add(group{
		Class: "device kind-" + string(d.Kind) + " " + string(d.Evidence), Href: "#" + deviceItem(d), Title: both(d.Name),
		Rects: rects, Icons: icons, Labels: labels,
	})
}

// activeStates returns the states in which a stage's flows run. Without a hit, there is no GET.
func (s namedStage) activeStates() when {
	if s.ID == getStage {
		return kvMoves
	}
	return during(s.ID)
}

// hostName sets a host's name large where it fits.
func hostName(h *host, width int) styledText {
	if hostFont.width(h.Name) > width*100 {
		return styledText{lang.Same(h.Name), nameFont, 2}
	}
	return styledText{lang.Same(h.Name), hostFont, 1}
}

func symbolAt(d *device, centre point, size int) []icon {
	return []icon{{around(centre, size, size), "#icon-" + string(d.Kind)}}
}

// service draws a box, with an icon and a name side by side in labelArea.
func (c *canvas) service(d *device, body, labelArea box) {
	middle := labelArea.centre().Y
	labels := block{at: point{labelArea.X + 38, middle}, width: labelArea.W - 44, centred: true}.
		set(styledText{d.Name, titleFont, 1}, styledText{d.Role, noteFont, 1})
	c.drawDevice(d, body, body, symbolAt(d, point{labelArea.X + 20, middle}, 22), labels)
}

// npus draws one end of the path: its name and addresses from the top, a chip for each NPU, and what they do in each stage.
func (c *canvas) npus(side int, body box, chipsY int) {
	h, d := c.ends()[side], c.device(c.Path[side*(len(c.Path)-1)])
	columns, rows := (len(h.NPUs)+1)/2, min(len(h.NPUs), 2)
	x, pitch := body.centre().X, min(28, (body.W-12)/columns)
	chips := make([]icon, len(h.NPUs))
	for i := range chips {
		centre := point{x + (2*(i%columns)-columns+1)*pitch/2, chipsY + (2*(i/columns)-rows+1)*pitch/2}
		chips[i] = icon{around(centre, pitch*6/7, pitch*6/7), "#icon-" + string(npuKind)}
	}
	labels := block{at: point{x, body.Y + 10}, width: body.W - 12, class: "middle"}.
		set(styledText{d.Name, nameFont, 1}, styledText{lang.Same(h.npuRange()), codeFont, 1})
	doing := block{at: point{x, (chipsY + pitch + body.bottom()) / 2}, width: body.W - 12, class: "middle doing", centred: true}
	for _, s := range c.stages() {
		for _, v := range s.Variants() {
			doing.when = when{s.ID, v.Samples}
			labels = append(labels, doing.set(styledText{[]lang.Text{v.Source, v.Target}[side], noteFont, 2})...)
		}
	}
	c.drawDevice(d, body, body, chips, labels)
}

// ribbon draws the one KV arrow, behind the devices of the path.
func (c *canvas) ribbon(from, to point, halfWidth int) {
	step := from.toward(to)
	side, neck := step.across(), to.move(step, -halfWidth*2/3)
	outline := polygon(from.move(side, halfWidth), neck.move(side, halfWidth), to, neck.move(side, -halfWidth), from.move(side, -halfWidth))
	c.add(group{Class: "kv-arrow", when: kvMoves, Paths: []path{{Class: "ribbon kv", D: outline}}})
}

// wire draws the link that leaves the path's ith device.
func (c *canvas) wire(i int, from, to point, area box, labels []label) {
	index, step := c.hop(i), from.toward(to)
	head := arrowhead(from.halfway(to).move(step, 7), step, 13, 8)
	end := to
	if i == len(c.Path)-2 {
		head, end = arrowhead(to, step, 22, 13), to.move(step, -20)
	}
	c.link(index, area, labels,
		path{Class: "hit-line", D: line(from, to)},
		path{Class: "wire", D: line(from, to)},
		path{Class: "wire kv", D: line(from, end), when: kvMoves},
		path{Class: "core", D: line(from, end)},
		path{Class: "head kv", D: head, when: kvMoves})
}

// spare draws a link that is never lit.
func (c *canvas) spare(index int, route []point, area box, caption block) {
	l := &c.Links[index]
	labels := caption.set(styledText{lang.Join(" · ", lang.Same(l.FromPort), lang.Same(l.ToPort), c.words["spare"]), noteFont, 1})
	c.link(index, area, labels, path{Class: "hit-line", D: line(route...)}, path{Class: "wire spare", D: line(route...)})
}

func (c *canvas) link(index int, area box, labels []label, paths ...path) {
	l := &c.Links[index]
	c.add(group{
		Class: "link " + string(l.Evidence), Href: "#" + linkItem(index), Title: both(c.linkName(l)),
		Rects: []rect{{box: area, Class: "hit", Radius: 8}}, Paths: paths, Labels: labels,
	})
}

// flow draws a flow along a route from its far end to its near one: faint always, and with arrows while it is active.
func (c *canvas) flow(f *flow, near flowEnd, route []point, area box, caption block) {
	route = slices.Compact(route)
	if near.ID != f.To {
		slices.Reverse(route)
	}
	last := len(route) - 1
	class := "flow " + string(f.Kind)
	heads := arrowhead(route[last], route[last-1].toward(route[last]), 13, 7)
	if f.BothWays {
		class += " both-ways"
		heads += arrowhead(route[0], route[1].toward(route[0]), 13, 7)
	}
	d := line(route...)
	paths := []path{{Class: "hit-line", D: d}, {Class: "lane", D: d}}
	for _, s := range c.stages() {
		if active := s.activeStates(); slices.Contains(s.Flows, f.ID) {
			paths = append(paths, path{active, "halo", d}, path{active, "lane active", d}, path{active, "head", heads})
		}
	}
	c.add(group{
		Class: class, Href: "#" + flowItem(f), Title: both(f.Name),
		Rects: []rect{{box: area, Class: "hit", Radius: 8}}, Paths: paths, Labels: caption.set(styledText{f.Name, noteFont, 1}),
	})
}

func deviceItem(d *device) string { return "device-" + plainName(d.ID) }
func flowItem(f *flow) string     { return "flow-" + plainName(f.ID) }
func linkItem(index int) string   { return "link-" + strconv.Itoa(index+1) }
