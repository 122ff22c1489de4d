package lang

import (
	"fmt"
	"io/fs"
	"strconv"
	"sync"

	"go.yaml.in/yaml/v4"

	"mkcatalog"
)

// Words holds texts by key.
type Words map[string]Text

// Site returns the words of the catalog's pages, charts and scripts.
var Site = sync.OnceValues(func() (Words, error) { return Load(mkcatalog.Files, "templates/locales/*.yaml") })

// Load reads the YAML files that match a pattern. Each key must be in one file, and have both languages.
func Load(files fs.FS, pattern string) (Words, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	words := Words{}
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		var entries Words
		if err := yaml.Unmarshal(data, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for key, text := range entries {
			if _, taken := words[key]; taken {
				return nil, fmt.Errorf("%s: %s is in another file too", name, key)
			}
			if text.ZH == "" || text.EN == "" {
				return nil, fmt.Errorf("%s: %s needs both zh and en", name, key)
			}
			words[key] = text
		}
	}
	return words, nil
}

// Say returns a key's text, with args in place of {0}, {1} and so on.
// An unknown key is an error, so that it cannot reach a page.
func (w Words) Say(key string, args ...any) (Text, error) {
	text, known := w[key]
	if !known {
		return Text{}, fmt.Errorf("no text has the key %q", key)
	}
	numbered := make(map[string]string, len(args))
	for i, arg := range args {
		numbered[strconv.Itoa(i)] = fmt.Sprint(arg)
	}
	return text.Fill(numbered), nil
}

// Term returns the text of "<group>.<code>", for a name in a stored revision. One that has no text stands for itself,
// since another release may have written it. Anything else takes [Words.Say], so that a missing label fails.
func (w Words) Term(group string, code any) Text {
	name := fmt.Sprint(code)
	if text, known := w[group+"."+name]; known {
		return text
	}
	return Same(name)
}

// In returns every text in one language.
func (w Words) In(language string) map[string]string {
	texts := make(map[string]string, len(w))
	for key, text := range w {
		texts[key] = text.In(language)
	}
	return texts
}
