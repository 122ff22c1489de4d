package site

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
)

// Note is a published Markdown file.
type Note struct {
	// Name is the path from the workspace, such as "notes/setup.md" or "result/<run_id>/NOTES.md".
	Name     string
	Markdown []byte
}

// NoteSources is what the lab has written, and all that it may refer to.
type NoteSources struct {
	Articles []Note
	OfRun    map[string][]Note
	// Intro is the name of the article that opens Home, or empty.
	Intro string

	Conclusions *analysis.Conclusions
	// KVPath says that the site has that page.
	KVPath bool
	// Unread holds the runs whose cases were not read. What may depend on them gives no finding.
	Unread []string
	// Copied reports whether a file of a case's folder is published.
	Copied func(ref, name string) bool
	// Picture returns a picture of a run's folder, or of the workspace where runID is empty, or else why it may not leave.
	Picture func(runID, name string) (data []byte, whyNot string)
}

// Notes is the lab's notes, resolved.
type Notes struct {
	// Articles are those with a date first, from the newest.
	Articles []Article
	Intro    Prose
	OfRun    map[string]Prose
	// Pictures holds the files that the notes show, by their path in the site. A path changes with the content.
	Pictures map[string][]byte
	// Findings are by the id of the note's run, which is empty for the workspace. Their files are relative to the workspace.
	Findings map[string][]finding.Finding
}

// Article is a note with a page of its own.
type Article struct {
	// Folder is the page's, from the site's root.
	Folder, Date string
	// Titles are by language.
	Titles map[string]string
	Prose  Prose
}

// translations holds the file that readers of each language get of one note.
type translations map[string]Note

var languageSuffix = regexp.MustCompile(`\.(zh|en)(\.\w+)$`)

// withoutLanguage turns "x.en.md" into "x.md", and "x.en.html" into "x.html".
func withoutLanguage(name string) string { return languageSuffix.ReplaceAllString(name, "$2") }

// pairLanguages groups files by their name without a language. It also names those that no reader would get.
func pairLanguages(files []Note) (notes map[string]translations, findings []finding.Finding) {
	byName := map[string]Note{}
	notes = map[string]translations{}
	for _, file := range files {
		byName[file.Name] = file
	}
	for _, file := range files {
		name := withoutLanguage(file.Name)
		// A file in the reader's language comes first, then one that names none, and then the other.
		best := func(language string) Note {
			own := strings.TrimSuffix(name, path.Ext(name)) + "." + language + path.Ext(name)
			return byName[cmp.Or(byName[own].Name, byName[name].Name, file.Name)]
		}
		notes[name] = translations{lang.Chinese: best(lang.Chinese), lang.English: best(lang.English)}
		if notes[name][lang.Chinese].Name != file.Name && notes[name][lang.English].Name != file.Name {
			findings = append(findings, finding.NoteShadowed.In(file.Name).At(1))
		}
	}
	return notes, findings
}

// parse returns the note's document in each language. Languages that share a file share its document.
func (t translations) parse(idPrefix string) map[string]*document {
	zh := parseMarkdown(t[lang.Chinese], idPrefix)
	if t[lang.English].Name == zh.name {
		return map[string]*document{lang.Chinese: zh, lang.English: zh}
	}
	return map[string]*document{lang.Chinese: zh, lang.English: parseMarkdown(t[lang.English], idPrefix)}
}

// ResolveNotes reads all notes, and follows their links, pictures, numbers and charts. It renders no page.
func ResolveNotes(in NoteSources) *Notes {
	notes := &Notes{OfRun: map[string]Prose{}, Pictures: map[string][]byte{}, Findings: map[string][]finding.Finding{}}
	r := &resolver{NoteSources: in, pictures: notes.Pictures, articles: map[string]outline{}}

	// Each article needs its folder and its headings before any other can link to it.
	articles, findings := pairLanguages(in.Articles)
	names, folders := slices.Sorted(maps.Keys(articles)), uniqueNames{}
	for _, name := range names {
		own := outline{"notes/" + folders.claim(NoteFolder(name)) + "/", articles[name].parse("")}
		r.articles[name], r.articles[own.folder+"index.html"] = own, own
	}
	for _, name := range names {
		own := r.articles[name]
		article := Article{Folder: own.folder, Titles: map[string]string{}}
		for _, d := range own.texts {
			if d.title() == "" {
				d.addTitle(strings.TrimSuffix(strings.TrimPrefix(name, "notes/"), path.Ext(name)))
			}
		}
		article.Prose = r.prose(own.texts, "", 0, &findings)
		for language, d := range own.texts {
			article.Titles[language], article.Date = d.title(), max(article.Date, d.date)
		}
		notes.Articles = append(notes.Articles, article)
	}
	slices.SortStableFunc(notes.Articles, func(a, b Article) int { return cmp.Compare(b.Date, a.Date) })
	notes.Findings[""] = findings

	if intro, found := articles[withoutLanguage(path.Clean(in.Intro))]; found {
		notes.Intro = r.prose(intro.parse("note-"), "", 1, new([]finding.Finding)) // Its own page has given the findings.
	}
	for runID, files := range in.OfRun {
		own, findings := pairLanguages(where(files, func(n Note) bool { return len(bytes.TrimSpace(n.Markdown)) > 0 }))
		all := Prose{}
		for i, name := range slices.Sorted(maps.Keys(own)) {
			for language, pieces := range r.prose(own[name].parse("note-"+strconv.Itoa(i+1)+"-"), runID, 2, &findings) {
				all[language] = append(all[language], pieces...)
			}
			notes.OfRun[runID] = all
		}
		notes.Findings[runID] = findings
	}
	return notes
}

// NoteFolder returns the name of the folder under the site's notes/ that a note asks for, such as "a-b" for "notes/a/b.en.md".
func NoteFolder(name string) string {
	name = withoutLanguage(strings.TrimPrefix(name, "notes/"))
	return cmp.Or(strings.Trim(strings.Map(func(r rune) rune {
		if r == '/' || r == '\\' || unicode.IsControl(r) {
			return '-'
		}
		return r
	}, strings.TrimSuffix(name, path.Ext(name))), ". "), "note")
}

type notesView struct {
	page
	Articles []Article
	// Article is nil on the page that lists them.
	Article *Article
}

// NotePages returns the list of articles, and a page for each.
func (s *Site) NotePages(articles []Article) ([]Output, error) {
	if len(articles) == 0 {
		return nil, nil
	}
	list := &notesView{page: s.newPage("notes", "notes"), Articles: articles}
	files, err := list.render("notes.html", list)
	for i := 0; i < len(articles) && err == nil; i++ {
		view := &notesView{page: s.newPage(articles[i].Folder+"index", "notes"), Article: &articles[i]}
		view.Charts = view.Article.Prose.HasCharts()
		var pages []Output
		pages, err = view.render("notes.html", view)
		files = append(files, pages...)
	}
	return files, err
}

// Heading takes the place of the page's, since it differs by language.
func (v *notesView) Heading() string {
	if v.Article == nil {
		return ""
	}
	return v.Article.Titles[v.Lang]
}
