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
	// Lang is the page's language, and Ext ends the name of any page in it.
	Lang, Ext string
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
	p := page{Options: s.options, Root: strings.Repeat("../", strings.Count(stem, "/")), Nav: nav, stem: stem}
	p.Lang, p.Ext = both("zh", "en"), inBoth(p.extension)
	return p
}

// extension ends the name of a page in one language.
func (p *page) extension(language string) string {
	if language == p.Language {
		return ".html"
	}
	return "." + language + ".html"
}

// translation is the link to a page in the other language.
type translation struct{ Tag, Name, URL string }

// Translation returns the link to this page in the other language.
func (p *page) Translation() translation {
	return translation{
		Tag: both("en", "zh-CN"), Name: both("English", "中文"),
		URL: escapePath(path.Base(p.stem)) + both(p.extension("en"), p.extension("zh")),
	}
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
	set, err := loadTemplates()
	if err != nil {
		return nil, err
	}
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := set.ExecuteTemplate(buffer, name, view); err != nil {
		return nil, fmt.Errorf("render %s.html: %w", p.stem, err)
	}
	text := strings.TrimSpace(buffer.String())
	return mapped(languages, func(language string) File {
		return File{p.stem + p.extension(language), appendIn(make([]byte, 0, len(text)), language, text)}
	}), nil
}

// escapePath turns a slash-separated path into a relative URL.
// It escapes all but letters, digits and -._~, so no name can read as a scheme, a query or markup.
func escapePath(name string) string {
	return pathUnescaper.Replace(url.QueryEscape(name))
}

var pathUnescaper = strings.NewReplacer("%2F", "/", "+", "%20")
