package kvpath

import (
	"fmt"
	"html"
	"html/template"
	"strings"
)

// SVG returns the scene as markup.
// Every string passes through [markup.attr] or [markup.content], which escape it.
func (s scene) SVG() template.HTML {
	var m markup
	// The width is as far as the scene may shrink and stay legible. Below that, it scrolls.
	m.printf(`<svg viewBox="0 0 %d %d" width="%d"`, s.Width, s.Height, s.Width*2/3).attr("class", "scene "+s.Class).printf(">")
	for i := range s.Groups {
		m.group(&s.Groups[i])
	}
	return template.HTML(m.printf("</svg>").String())
}

type markup struct{ strings.Builder }

func (m *markup) group(g *group) {
	end := "</g>"
	if g.Item == "" {
		m.printf("<g").attr("class", g.Class).when(g.When).printf(">")
	} else {
		end = "</a>"
		m.printf("<a").attr("class", g.Class).attr("href", "#"+g.Item).printf("><title").content(both(g.Title)).printf("</title>")
	}
	for _, r := range g.Rects {
		m.printf(`<rect rx="%d"`, r.Radius).box(r.box).attr("class", r.Class).when(r.When).printf("/>")
	}
	for _, p := range g.Paths {
		m.printf("<path").attr("d", p.D).attr("class", p.Class).when(p.When).printf("/>")
	}
	for _, i := range g.Icons {
		m.printf("<use").box(i.box).attr("href", "#icon-"+i.Symbol).printf("/>")
	}
	for _, l := range g.Labels {
		m.printf(`<text x="%d" y="%d"`, l.X, l.Y).attr("class", l.Class).attr("lang", l.Lang).when(l.When).content(l.Text).printf("</text>")
	}
	m.WriteString(end)
}

func (m *markup) printf(format string, numbers ...any) *markup {
	fmt.Fprintf(m, format, numbers...)
	return m
}

// attr leaves out an attribute that is empty.
func (m *markup) attr(name, value string) *markup {
	if value != "" {
		m.WriteString(" " + name + `="` + html.EscapeString(value) + `"`)
	}
	return m
}

// content ends a start tag, and writes the text inside it.
func (m *markup) content(text string) *markup {
	m.WriteString(">" + html.EscapeString(text))
	return m
}

func (m *markup) box(b box) *markup {
	return m.printf(` x="%d" y="%d" width="%d" height="%d"`, b.X, b.Y, b.W, b.H)
}

func (m *markup) when(w when) *markup {
	return m.attr("data-stage", w.Stages).attr("data-sample", w.Samples)
}
