package kvpath

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"regexp"
	"slices"
	"sync"

	"mkcatalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/site/bundle"
)

// Options says what a page shows.
type Options struct {
	// Topology is the default one if nil.
	Topology *Topology
	// Samples come from [Topology.Choose]. One between other hosts than the topology's is not shown, and the page says so.
	Samples []Sample
	// Documented shows the topology's own figures in place of Samples, for a folder that has no result/.
	Documented bool
	// Language is the one that the page opens in: "zh", the default, or "en".
	Language string
	// InSite links the page to the catalog and the cases around it.
	InSite bool
}

// Render returns the page. The same options give the same bytes.
func Render(o Options) ([]byte, error) {
	o.Language = cmp.Or(o.Language, lang.Chinese)
	if !slices.Contains(lang.All, o.Language) {
		return nil, fmt.Errorf("the KV path page has no language %q; use zh or en", o.Language)
	}
	m, err := loadMaterial()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := m.templates.ExecuteTemplate(&out, "page", newPage(o, m)); err != nil {
		return nil, fmt.Errorf("render the KV path page: %w", err)
	}
	return out.Bytes(), nil
}

// material is what every page takes from the embedded files.
type material struct {
	templates *template.Template
	words     lang.Words
	Style     template.CSS
	Script    template.JS
	Icon      template.URL
	// Policy allows the page's own style and script, and no request of any kind.
	Policy string
}

// loadMaterial marks the style, script and icon as safe, since they are our own embedded files.
var loadMaterial = sync.OnceValues(func() (*material, error) {
	templates, templatesErr := loadTemplates()
	words, wordsErr := lang.Load(mkcatalog.Files, "templates/kvpath/words.yaml")
	style, styleErr := bundle.Style(mkcatalog.Files, "assets/css/palette.css", "assets/css/marks.css", "assets/kvpath/*.css")
	script, scriptErr := bundle.Script(mkcatalog.Files, "assets/kvpath/*.js")
	icon, iconErr := mkcatalog.Files.ReadFile("assets/kvpath/icon.svg")
	return &material{
		templates: templates, words: words, Style: template.CSS(style), Script: template.JS(script),
		Icon: template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(icon)),
		Policy: fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s; base-uri 'none'; form-action 'none'",
			hash(style), hash(script)),
	}, errors.Join(templatesErr, wordsErr, styleErr, scriptErr, iconErr)
})

// layoutSpace matches the line breaks and indentation that only make a template readable.
var layoutSpace = regexp.MustCompile(`\n\s*`)

func loadTemplates() (*template.Template, error) {
	names, err := fs.Glob(mkcatalog.Files, "templates/kvpath/*.html")
	if err != nil {
		return nil, err
	}
	set := template.New("").Funcs(template.FuncMap{"next": func(i int) int { return i + 1 }, "say": textHTML})
	for _, name := range names {
		markup, err := mkcatalog.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if _, err := set.New(name).Parse(layoutSpace.ReplaceAllString(string(markup), "")); err != nil {
			return nil, err
		}
	}
	return set, nil
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
