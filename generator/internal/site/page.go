package site

import (
	"bytes"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"strings"

	"mkcatalog/generator/internal/lang"
)

// chartScript carries a page's chart options.
const chartScript = "charts.js"

// page is what the layout needs. Every view model embeds one.
type page struct {
	Options
	// Lang is the page's language, and Ext ends the name of any page in it. Only [page.render] sets them.
	Lang, Ext string
	// Root leads from the page's folder to the site's, and is empty or ends in a slash.
	Root string
	// Heading names the page. Where it is empty, the locale key "nav.<Nav>" does.
	Heading string
	// Nav is the navigation entry that the page is, or belongs under.
	Nav string
	// Sections are the ids of the page's sections, from [page.setSections].
	Sections []string
	// SectionsHTML is those sections in the page's language. Only [page.render] sets it.
	SectionsHTML template.HTML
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

// translation is the link to a page in the other language.
type translation struct{ Tag, Name, URL string }

// Translation returns the link to this page in the other language.
func (p *page) Translation() translation {
	name := escapePath(path.Base(p.stem))
	if p.Lang == lang.Chinese {
		return translation{Tag: "en", Name: "English", URL: name + p.extension(lang.English)}
	}
	return translation{Tag: "zh-CN", Name: "中文", URL: name + p.extension(lang.Chinese)}
}

// addScript makes the page load a data file from its own folder.
// The query keeps a browser from pairing a new page with the data that it has cached.
func (p *page) addScript(name, global string, value []byte) Output {
	p.Scripts = append(p.Scripts, name+"?v="+fingerprint(value))
	return Output{path.Join(path.Dir(p.stem), name), script(global, value)}
}

// render returns the page in each language. view is the model that embeds p.
func (p *page) render(name string, view any) ([]Output, error) {
	templates, err := loadTemplates()
	if err != nil {
		return nil, err
	}
	var files []Output
	for _, language := range lang.All {
		p.Lang, p.Ext = language, p.extension(language)
		if err := p.renderSections(templates[language], view); err != nil {
			return nil, fmt.Errorf("render %s: %w", p.stem+p.Ext, err)
		}
		var out bytes.Buffer
		if err := templates[language].ExecuteTemplate(&out, name, view); err != nil {
			return nil, fmt.Errorf("render %s: %w", p.stem+p.Ext, err)
		}
		files = append(files, Output{p.stem + p.Ext, bytes.TrimSpace(out.Bytes())})
	}
	return files, nil
}

// escapePath turns a slash-separated path into a relative URL.
// It escapes all but letters, digits and -._~, so no name can read as a scheme, a query or markup.
func escapePath(name string) string {
	return pathUnescaper.Replace(url.QueryEscape(name))
}

var pathUnescaper = strings.NewReplacer("%2F", "/", "+", "%20")
