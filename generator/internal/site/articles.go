package site

import (
	"cmp"
	"html/template"
	"path"
	"slices"
	"strings"
	"unicode"

	"mkcatalog/generator/internal/catalog"
)

// Note is one of the workspace's articles.
type Note struct {
	// Name is the path under notes/, such as "setup.md".
	Name     string
	Markdown []byte
}

// article is a note with its place in the site.
type article struct {
	Note
	Title, Folder string
	// outline serves other notes' links to this one's headings.
	outline *document
}

type noteView struct {
	page
	Articles []article
	// Article is nil on the page that lists them.
	Article *article
}

type methodView struct {
	page
	Terms, Rules []string
	Metrics      []catalog.Metric
	Checks       []catalog.CheckID
	Reasons      []catalog.Reason
}

// Articles returns the method page and, where there are notes, their list and a page for each.
func (s *Site) Articles(notes []Note) ([]Output, error) {
	method := &methodView{
		page: s.newPage("method", "method"), Metrics: catalog.AllMetrics(), Checks: catalog.CheckIDs, Reasons: catalog.Reasons,
		Terms: []string{"run", "size", "prefix", "operations", "ttft", "network", "roles", "mac", "clocks", "revision"},
		Rules: []string{"missing", "bandwidths", "pooling", "lines", "baseline", "noise", "verdict", "provenance"},
	}
	method.setSections([]section{{"terms", always}, {"metrics", always}, {"rules", always}, {"checks", always}, {"doubts", always}, {"reasons", always}})
	files, err := method.render("method.html", method)
	if err != nil || len(notes) == 0 && !s.options.Notes {
		return files, err
	}
	articles := arrange(notes)
	views := []*noteView{{page: s.newPage("notes", "notes"), Articles: articles}}
	for i, a := range articles {
		view := &noteView{s.newPage(a.Folder+"index", "notes"), articles, &articles[i]}
		view.Heading = a.Title
		views = append(views, view)
	}
	for _, view := range views {
		pages, err := view.render("notes.html", view)
		if err != nil {
			return nil, err
		}
		files = append(files, pages...)
	}
	return files, nil
}

// arrange sorts the notes and gives each a folder of its own, so that "a.en.md" cannot collide with "a.md" in English.
func arrange(notes []Note) []article {
	notes = slices.SortedFunc(slices.Values(notes), func(a, b Note) int { return strings.Compare(a.Name, b.Name) })
	folders := uniqueNames{}
	return mapped(notes, func(note Note) article {
		stem := strings.TrimSuffix(note.Name, path.Ext(note.Name))
		folder := strings.Trim(strings.Map(func(r rune) rune {
			if r == '/' || r == '\\' || unicode.IsControl(r) {
				return '-'
			}
			return r
		}, stem), ". ")
		outline := parseMarkdown(note.Markdown, nil)
		return article{note, cmp.Or(outline.title(), stem), "notes/" + folders.claim(cmp.Or(folder, "note")) + "/", outline}
	})
}

// Titled reports whether the note brings its own main heading.
func (a *article) Titled() bool { return a.outline.title() != "" }

// Body renders the note, whose links may lead to other notes.
func (v *noteView) Body() (template.HTML, error) {
	return parseMarkdown(v.Article.Markdown, nil).html(0, func(target, fragment string) string {
		name := path.Join(path.Dir(v.Article.Name), target)
		for _, a := range v.Articles {
			if a.Name == name {
				return v.Root + escapePath(a.Folder) + "index" + v.Ext + a.outline.fragment(fragment)
			}
		}
		return ""
	})
}
