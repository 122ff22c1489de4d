package site

import (
	"html/template"
	"slices"

	"mkcatalog/generator/internal/lang"
)

// Prose is what notes say, by the reader's language, with all their references resolved. It is nil where there is no note.
// It holds every value that it shows, so its JSON serves as a cache key. The template "prose" puts it on any page.
type Prose map[string][]piece

// piece is a stretch of a note's HTML, and then at most one thing that depends on the page or on its language.
type piece struct {
	HTML template.HTML
	// Link opens a link, which later HTML closes.
	Link    *siteLink    `json:",omitempty"`
	Picture *picture     `json:",omitempty"`
	Number  *markedValue `json:",omitempty"`
	Chart   *sweepEmbed  `json:",omitempty"`
	Text    *lang.Text   `json:",omitempty"`
	// Gap is the locale key that says what could not be resolved.
	Gap string `json:",omitempty"`
}

// siteLink leads to a page in the reader's language, or else to a file.
type siteLink struct {
	// Path starts at the site's root. A page's has no extension.
	Path   string
	IsPage bool
	// Rest is the query and the fragment, escaped.
	Rest string
}

type picture struct {
	File siteLink
	Alt  string
}

// HasCharts reports whether a page that shows the prose must load ECharts.
func (p Prose) HasCharts() bool {
	for _, pieces := range p {
		if slices.ContainsFunc(pieces, func(one piece) bool { return one.Chart != nil }) {
			return true
		}
	}
	return false
}

type proseView struct {
	*page
	Pieces []piece
}

// Prose returns what the template "prose" takes.
func (p *page) Prose(prose Prose) proseView { return proseView{p, prose[p.Lang]} }

// Href returns a link's address from this page.
func (v proseView) Href(link siteLink) template.URL {
	address := v.Root + escapePath(link.Path)
	if link.IsPage {
		address += v.Ext
	}
	if link.Path == kvPathPage && link.Rest == "" { // That one file holds both languages.
		address += "#lang=" + v.Lang
	}
	return template.URL(address + link.Rest) // It is relative, whatever colons its query has.
}

const kvPathPage = "kv-path.html"
