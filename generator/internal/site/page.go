package site

import (
	"bytes"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
)

// chartScript carries a page's chart options.
const chartScript = "charts.js"

// page is what the layout needs. Every view model embeds one.
type page struct {
	Options
	// Lang is the language being rendered.
	Lang string
	// Root leads from the page's folder to the site's, and is empty or ends in a slash.
	Root string
	// Heading names the page. Where it is empty, the locale key "nav.<Nav>" does.
	Heading string
	// Nav is the navigation entry that the page is, or belongs under.
	Nav string
	// Sections are the ids of the page's sections. "section.<id>" is each one's locale key.
	Sections []string
	// Scripts are the URLs of the page's data.
	Scripts []string
	// Charts loads ECharts.
	Charts bool

	// stem is the page's path without its language and extension, such as "runs/a/index".
	stem string
}

func (s *Site) newPage(stem, nav string) page {
	return page{Options: s.options, Root: strings.Repeat("../", strings.Count(stem, "/")), Nav: nav, stem: stem}
}

// extension ends the name of a page in one language.
func (p *page) extension(language string) string {
	if language == p.Language {
		return ".html"
	}
	return "." + language + ".html"
}

// Ext ends the name of a page in the language being rendered.
func (p *page) Ext() string { return p.extension(p.Lang) }

// Translation returns the URL of this page in another language.
func (p *page) Translation(language string) string {
	return escapePath(path.Base(p.stem)) + p.extension(language)
}

// addScript makes the page load a data file from its own folder.
// The query keeps a browser from pairing a new page with the data that it has cached.
func (p *page) addScript(name, global string, value []byte) File {
	p.Scripts = append(p.Scripts, name+"?v="+fingerprint(value))
	return File{path.Join(path.Dir(p.stem), name), script(global, value)}
}

// Has reports whether the page has a section.
func (p *page) Has(section string) bool { return slices.Contains(p.Sections, section) }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render returns the page in each language. view is the model that embeds p.
func (p *page) render(name string, view any) ([]File, error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	files := make([]File, 0, len(languages))
	for _, p.Lang = range languages {
		set, err := templates[p.Lang]()
		if err != nil {
			return nil, err
		}
		buffer.Reset()
		if err := set.ExecuteTemplate(buffer, name, view); err != nil {
			return nil, fmt.Errorf("render %s: %w", p.stem+p.Ext(), err)
		}
		files = append(files, File{p.stem + p.Ext(), bytes.Clone(bytes.TrimSpace(buffer.Bytes()))})
	}
	return files, nil
}

// escapePath turns a slash-separated path into a relative URL.
// It escapes all but letters, digits and -._~, so no name can read as a scheme, a query or markup.
func escapePath(name string) string {
	return pathUnescaper.Replace(url.QueryEscape(name))
}

var pathUnescaper = strings.NewReplacer("%2F", "/", "+", "%20")
