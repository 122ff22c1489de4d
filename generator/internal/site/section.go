package site

import (
	"html/template"
	"strings"
)

// section is one entry in a page's list of sections. The list alone decides which sections the page has,
// in what order, and what its sidebar links to. The template "<page.Nav>#<id>", such as "case#match",
// gives the section's content, and the locale key "section.<id>" its name.
type section struct {
	id    string
	shown bool
}

// always is for a section that does not depend on the data.
const always = true

func (p *page) setSections(sections []section) {
	for _, s := range sections {
		if s.shown {
			p.Sections = append(p.Sections, s.id)
		}
	}
}

func (p *page) renderSections(templates *template.Template, view any) error {
	var out strings.Builder
	for _, id := range p.Sections {
		if err := templates.ExecuteTemplate(&out, p.Nav+"#"+id, view); err != nil {
			return err
		}
	}
	p.SectionsHTML = template.HTML(out.String()) // html/template has escaped it
	return nil
}
