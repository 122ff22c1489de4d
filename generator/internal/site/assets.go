package site

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"mkcatalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/site/bundle"
)

// assetSet is the site's assets/ folder.
type assetSet struct {
	files []Output
	// paths maps a plain name, such as "site.css", to its content-hashed path.
	paths map[string]string
}

// Assets returns the files that all pages share, and the licences of the vendored code.
func (*Site) Assets() ([]Output, error) {
	set, err := loadAssets()
	if err != nil {
		return nil, err
	}
	return slices.Clone(set.files), nil
}

var loadAssets = sync.OnceValues(func() (*assetSet, error) {
	set := &assetSet{paths: map[string]string{}}
	for _, step := range []func() error{set.addOwn, set.addWords, set.addVerbatim} {
		if err := step(); err != nil {
			return nil, fmt.Errorf("prepare assets: %w", err)
		}
	}
	return set, nil
})

func (set *assetSet) add(name string, data []byte) {
	ext := path.Ext(name)
	set.paths[name] = "assets/" + strings.TrimSuffix(name, ext) + "." + fingerprint(data) + ext
	set.files = append(set.files, Output{set.paths[name], data})
}

// addOwn joins our style sheets into one, and our scripts into another.
func (set *assetSet) addOwn() error {
	style, err := bundle.Style(mkcatalog.Files, "assets/css/*.css")
	if err != nil {
		return err
	}
	code, err := bundle.Script(mkcatalog.Files, "assets/js/*.js")
	if err != nil {
		return err
	}
	set.add("site.css", []byte(style))
	set.add("site.js", []byte(code))
	return nil
}

// addWords gives the scripts each language's text.
func (set *assetSet) addWords() error {
	words, err := lang.Site()
	if err != nil {
		return err
	}
	for _, language := range lang.All {
		texts, err := json.Marshal(map[string]any{"text": words.In(language)})
		if err != nil {
			return err
		}
		set.add("words."+language+".js", script("mkWords", texts))
	}
	return nil
}

func (set *assetSet) addVerbatim() error {
	hashed, err := embedded("assets/vendor/*.js", "assets/*.svg")
	if err != nil {
		return err
	}
	for _, file := range hashed {
		set.add(path.Base(file.Path), file.Data)
	}
	licences, err := embedded("assets/vendor/licenses/*")
	for _, file := range licences {
		set.files = append(set.files, Output{"assets/licenses/" + path.Base(file.Path), file.Data})
	}
	return err
}

// embedded reads the built-in files that match each pattern, in the order of their names.
func embedded(patterns ...string) ([]Output, error) {
	var files []Output
	for _, pattern := range patterns {
		names, err := fs.Glob(mkcatalog.Files, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			data, err := mkcatalog.Files.ReadFile(name)
			if err != nil {
				return nil, err
			}
			files = append(files, Output{name, data})
		}
	}
	return files, nil
}

// script wraps JSON as a classic script, the only way to load data on file://.
func script(global string, value []byte) []byte {
	return slices.Concat([]byte("window."+global+"="), value)
}

func fingerprint(data []byte) string { return digest.Of(data)[:10] }
