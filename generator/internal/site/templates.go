package site

import (
	"errors"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"sync"

	"mkcatalog/generator/internal/finding"
)

// templates holds, for each language, templates/*.html parsed on first use.
var templates = func() map[string]func() (*template.Template, error) {
	sets := map[string]func() (*template.Template, error){}
	for _, language := range languages {
		sets[language] = sync.OnceValues(func() (*template.Template, error) { return parseTemplates(language) })
	}
	return sets
}()

// constantText matches {{t "key"}}. Most of a page is such text, so it is filled in once, before parsing.
var constantText = regexp.MustCompile(`\{\{t "([^"]+)"\}\}`)

// loadTemplateSources minifies the templates. That is done once, where minifying each page
// would add a third to its cost.
var loadTemplateSources = sync.OnceValues(func() ([]File, error) {
	files, err := embedded("templates/*.html")
	for i := 0; err == nil && i < len(files); i++ {
		files[i].Data, err = minifier.Bytes("text/html", templateComment.ReplaceAll(files[i].Data, nil))
	}
	return files, err
})

// templateComment is removed first: the minifier would take an apostrophe in one for the start of a string.
var templateComment = regexp.MustCompile(`(?s)\{\{/\*.*?\*/\}\}`)

func parseTemplates(language string) (*template.Template, error) {
	locales, err := loadLocales()
	if err != nil {
		return nil, err
	}
	assets, err := loadAssets()
	if err != nil {
		return nil, err
	}
	files, err := loadTemplateSources()
	if err != nil {
		return nil, err
	}
	words := locales[language]
	set := template.New("").Funcs(template.FuncMap{
		"t":       words.text,
		"term":    words.term,
		"finding": func(f finding.Finding) string { return f.Text(language) },
		"asset":   func(name string) string { return assets.paths[name] },
		"escape":  escapePath,
		"text":    orMissing,
	})
	for _, file := range files {
		var unknown error
		source := constantText.ReplaceAllStringFunc(string(file.Data), func(call string) string {
			text, err := words.text(constantText.FindStringSubmatch(call)[1])
			unknown = errors.Join(unknown, err)
			return template.HTMLEscapeString(text)
		})
		_, err := set.New(path.Base(file.Path)).Parse(source)
		if err := errors.Join(unknown, err); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
	}
	return set, nil
}
