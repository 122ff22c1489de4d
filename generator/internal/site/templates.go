package site

import (
	"fmt"
	"html/template"
	"path"
	"regexp"
	"sync"

	"mkcatalog/generator/internal/finding"
)

// templateComment is removed before minifying, which would take an apostrophe in one for the start of a string.
var templateComment = regexp.MustCompile(`(?s)\{\{/\*.*?\*/\}\}`)

// loadTemplates parses templates/*.html on first use, into one set for each language.
var loadTemplates = sync.OnceValues(func() (map[string]*template.Template, error) {
	locales, err := loadLocales()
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
	sets := map[string]*template.Template{}
	for _, language := range languages {
		sets[language] = template.New("").Funcs(template.FuncMap{
			"t":       locales[language].text,
			"term":    locales[language].term,
			"finding": func(f finding.Finding) string { return f.Text(language) },
			"asset":   func(name string) string { return assets.paths[name] },
			"escape":  escapePath,
			"text":    orMissing,
		})
	}
	for _, file := range files {
		// Minifying each page instead would add a third to its cost.
		small, err := minifier.Bytes("text/html", templateComment.ReplaceAll(file.Data, nil))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
		for _, set := range sets {
			if _, err := set.New(path.Base(file.Path)).Parse(string(small)); err != nil {
				return nil, fmt.Errorf("%s: %w", file.Path, err)
			}
		}
	}
	return sets, nil
})
