package site

import (
	"fmt"
	"html/template"
	"path"
	"regexp"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
)

// minifier knows neither SVG nor JSON, whose minifiers rewrite numbers.
var minifier = func() *minify.M {
	m := minify.New()
	m.Add("text/html", &html.Minifier{
		// It sees templates, where what follows a tag is not yet known.
		TemplateDelims: html.GoTemplateDelims, KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true,
	})
	return m
}()

// templateComment is removed before minifying, which would take an apostrophe in one for the start of a string.
var templateComment = regexp.MustCompile(`(?s)\{\{/\*.*?\*/\}\}`)

// loadTemplates parses templates/*.html on first use, into one set for each language.
var loadTemplates = sync.OnceValues(func() (map[string]*template.Template, error) {
	words, err := lang.Site()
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
	for _, language := range lang.All {
		sets[language] = template.New("").Funcs(template.FuncMap{
			"t": func(key string, args ...any) (string, error) {
				text, err := words.Say(key, args...)
				return text.In(language), err
			},
			"term": func(group string, code any) (string, error) {
				text, err := words.Say(fmt.Sprintf("%s.%v", group, code))
				return text.In(language), err
			},
			"say":           func(text lang.Text) string { return text.In(language) },
			"finding":       func(f finding.Finding) string { return f.Text(language) },
			"doubtMark":     func(codes []finding.Code) template.HTML { return doubtMark(codes, words, language) },
			"correctedMark": func() template.HTML { return correctedMark(words, language) },
			"asset":         func(name string) string { return assets.paths[name] },
			"count":         count,
			"whole":         func(n int) string { return exact(float64(n)) },
			"duration":      duration,
			"bytes":         func(n null.Int) quantity { return measure(null.AsFloat(n), catalog.Bytes) },
			"seconds":       func(v null.Float) quantity { return measure(v, catalog.Seconds) },
			"rowName":       chart.RowName,
			"escape":        escapePath,
			"text":          orMissing,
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
