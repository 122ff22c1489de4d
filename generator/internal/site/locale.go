package site

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

// locale is one language's text by key. {0}, {1} and so on stand for arguments.
type locale map[string]string

// loadLocales reads templates/locales/, where each file maps keys to their text in every language.
var loadLocales = sync.OnceValues(func() (map[string]locale, error) {
	files, err := embedded("templates/locales/*")
	if err != nil {
		return nil, err
	}
	locales := map[string]locale{}
	for _, language := range languages {
		locales[language] = locale{}
	}
	for _, file := range files {
		var entries map[string]map[string]string
		if err := yaml.Unmarshal(file.Data, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
		for key, texts := range entries {
			for language, l := range locales {
				if texts[language] == "" || l[key] != "" {
					return nil, fmt.Errorf("%s: %s needs exactly one %s text", file.Path, key, language)
				}
				l[key] = texts[language]
			}
		}
	}
	return locales, nil
})

// text words a key. An unknown key is an error, so that it cannot reach a page.
func (l locale) text(key string, args ...any) (string, error) {
	text, known := l[key]
	if !known {
		return "", fmt.Errorf("no text for %q in templates/locales", key)
	}
	pairs := make([]string, 0, 2*len(args))
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(text), nil
}

// term words a code from a record, such as a role. A code that has no text stands for itself.
func (l locale) term(group string, code any) string {
	name := fmt.Sprint(code)
	if text, known := l[group+"."+name]; known {
		return text
	}
	return name
}
