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

var (
	// constantText matches {{t "key"}}. Most of a page is such text, so it is filled in once, before parsing.
	constantText = regexp.MustCompile(`\{\{t "([^"]+)"\}\}`)
	// templateComment is removed first: the minifier would take an apostrophe in one for the start of a string.
	templateComment = regexp.MustCompile(`(?s)\{\{/\*.*?\*/\}\}`)
)

// loadTemplates parses templates/*.html on first use.
var loadTemplates = sync.OnceValues(func() (*template.Template, error) {
	words, err := loadWords()
	if err != nil {
		return nil, err
	}
	assets, err := loadAssets()
	if err != nil {
		return nil, err
	}
	files, err := embedded("templates/*.html")
	if err != nil {
		return nil, err
	}
	set := template.New("").Funcs(template.FuncMap{
		"t":       words.text,
		"term":    words.term,
		"finding": func(f finding.Finding) string { return inBoth(f.Text) },
		"asset": func(name string) string {
			return inBoth(func(language string) string { return assets.paths[inOne(language, name)] })
		},
		"escape": escapePath,
		"text":   orMissing,
	})
	for _, file := range files {
		if err := parseTemplate(set, file, words); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
	}
	return set, nil
})

// parseTemplate minifies the template, where minifying each page would add a third to its cost.
func parseTemplate(set *template.Template, file File, words locale) error {
	small, err := minifier.Bytes("text/html", templateComment.ReplaceAll(file.Data, nil))
	if err != nil {
		return err
	}
	var unknown error
	source := constantText.ReplaceAllStringFunc(string(small), func(call string) string {
		text, err := words.text(constantText.FindStringSubmatch(call)[1])
		unknown = errors.Join(unknown, err)
		return template.HTMLEscapeString(text)
	})
	_, err = set.New(path.Base(file.Path)).Parse(source)
	return errors.Join(unknown, err)
}
