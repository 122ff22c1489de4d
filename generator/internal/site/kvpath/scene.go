package kvpath

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"html/template"
	"strings"
)

// scene is one drawing of the topology. Coordinates are whole numbers, so every platform writes the same bytes.
type scene struct {
	Class         string
	Width, Height int
	Groups        []group
}

// SVG returns the markup of the scene's groups. The encoder escapes every string.
func (s scene) SVG() (template.HTML, error) {
	markup, err := xml.Marshal(s.Groups)
	return template.HTML(markup), err
}

// MinWidth is as far as the scene may shrink and stay legible. Below that, it scrolls.
func (s scene) MinWidth() int { return s.Width * 2 / 3 }

// group is drawn in the order of its fields. With a Href, it opens that item's details.
type group struct {
	when

	XMLName xml.Name
	Class   string  `xml:"class,attr"`
	Href    string  `xml:"href,attr,omitempty"`
	Title   string  `xml:"title,omitempty"`
	Rects   []rect  `xml:"rect"`
	Paths   []path  `xml:"path"`
	Icons   []icon  `xml:"use"`
	Labels  []label `xml:"text"`
}

// when limits something to some stages and samples, each a list of ids with spaces between. Empty means all.
type when struct {
	Stages  string `xml:"data-stage,attr,omitempty"`
	Samples string `xml:"data-sample,attr,omitempty"`
}

func during(stageID string, kinds ...sampleKind) when {
	return when{stageID, strings.Join(collect(kinds, func(k sampleKind) string { return string(k) }), " ")}
}

// kvMoves is the only time at which KV is drawn.
var kvMoves = during(getStage, hitKinds...)

type point struct {
	X int `xml:"x,attr"`
	Y int `xml:"y,attr"`
}

type box struct {
	X int `xml:"x,attr"`
	Y int `xml:"y,attr"`
	W int `xml:"width,attr"`
	H int `xml:"height,attr"`
}

func around(centre point, w, h int) box { return box{centre.X - w/2, centre.Y - h/2, w, h} }

func (b box) right() int      { return b.X + b.W }
func (b box) bottom() int     { return b.Y + b.H }
func (b box) centre() point   { return point{b.X + b.W/2, b.Y + b.H/2} }
func (b box) grow(by int) box { return box{b.X - by, b.Y - by, b.W + 2*by, b.H + 2*by} }

type rect struct {
	box
	when

	Class  string `xml:"class,attr"`
	Radius int    `xml:"rx,attr"`
}

type path struct {
	when

	Class string `xml:"class,attr"`
	D     string `xml:"d,attr"`
}

// icon shows a symbol of templates/kvpath/symbols.html.
type icon struct {
	box

	Href string `xml:"href,attr"`
}

// label is one line of text, in one language or in both.
type label struct {
	point
	when

	Class string `xml:"class,attr"`
	Lang  string `xml:"lang,attr,omitempty"`
	Text  string `xml:",chardata"`
}

// toward returns the unit step from p to q, which differ on one axis only.
func (p point) toward(q point) point { return point{cmp.Compare(q.X, p.X), cmp.Compare(q.Y, p.Y)} }

func (p point) move(step point, by int) point { return point{p.X + step.X*by, p.Y + step.Y*by} }

func (p point) distance(q point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

func (p point) halfway(q point) point { return point{(p.X + q.X) / 2, (p.Y + q.Y) / 2} }

// across turns a step by a right angle.
func (p point) across() point { return point{-p.Y, p.X} }

// line joins points by horizontal and vertical steps, and rounds the corners.
func line(points ...point) string {
	const radius = 12
	d := fmt.Sprintf("M%d %d", points[0].X, points[0].Y)
	for i := 1; i < len(points)-1; i++ {
		before, corner, after := points[i-1], points[i], points[i+1]
		r := min(radius, corner.distance(before)/2, corner.distance(after)/2)
		in, out := corner.move(corner.toward(before), r), corner.move(corner.toward(after), r)
		d += fmt.Sprintf("L%d %dQ%d %d %d %d", in.X, in.Y, corner.X, corner.Y, out.X, out.Y)
	}
	end := points[len(points)-1]
	return d + fmt.Sprintf("L%d %d", end.X, end.Y)
}

func polygon(points ...point) string {
	return "M" + strings.Join(collect(points, func(p point) string { return fmt.Sprintf("%d %d", p.X, p.Y) }), "L") + "Z"
}

// arrowhead points in the direction of step.
func arrowhead(tip, step point, length, halfWidth int) string {
	base := tip.move(step, -length)
	return polygon(base.move(step.across(), halfWidth), tip, base.move(step.across(), -halfWidth))
}
