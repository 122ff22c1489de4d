package kvpath

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"regexp"
	"sync"

	"go.yaml.in/yaml/v4"

	"mkcatalog"
)

// Options says what a page shows.
type Options struct {
	// Topology is the default one if nil.
	Topology *Topology
	// Samples come from [Topology.Choose]. One between other hosts than the topology's is left out.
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
	if o.Language = cmp.Or(o.Language, "zh"); o.Language != "zh" && o.Language != "en" {
		return nil, fmt.Errorf("the KV path page has no language %q; use zh or en", o.Language)
	}
	b, err := loadBundle()
	if err != nil {
		return nil, err
	}
	if o.Topology, err = o.Topology.orDefault(); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := b.templates.ExecuteTemplate(&out, "page", newPage(o, b)); err != nil {
		return nil, fmt.Errorf("render the KV path page: %w", err)
	}
	return out.Bytes(), nil
}

// bundle is the embedded material that every page shares.
type bundle struct {
	templates *template.Template
	words     words
	Style     template.CSS
	Script    template.JS
	Icon      template.URL
	// Policy allows the page's own style and script, and no request of any kind.
	Policy string
}

// loadBundle marks the style, script and icon as safe, since they are our own embedded files.
var loadBundle = sync.OnceValues(func() (*bundle, error) {
	var markup, style, script, icon, vocabulary string
	for pattern, into := range map[string]*string{
		"templates/kvpath/*.html": &markup, "assets/kvpath/*.css": &style, "assets/kvpath/*.js": &script,
		"assets/kvpath/icon.svg": &icon, "assets/kvpath/words.yaml": &vocabulary,
	} {
		var err error
		if *into, err = concatenate(pattern); err != nil {
			return nil, err
		}
	}
	style, script = unindent(style), unindent(script)
	b := &bundle{
		Style: template.CSS(style), Script: template.JS(script),
		Icon:   template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(icon))),
		Policy: fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s; base-uri 'none'; form-action 'none'", hash(style), hash(script)),
	}
	if err := yaml.Unmarshal([]byte(vocabulary), &b.words); err != nil {
		return nil, fmt.Errorf("words.yaml: %w", err)
	}
	var err error
	b.templates, err = template.New("").Funcs(template.FuncMap{"next": func(i int) int { return i + 1 }}).Parse(layoutSpace.ReplaceAllString(markup, ""))
	return b, err
})

// layoutSpace matches the line breaks and indentation that only make a template readable.
var layoutSpace = regexp.MustCompile(`\n\s*`)

func unindent(source string) string { return layoutSpace.ReplaceAllString(source, "\n") }

// concatenate joins the embedded files that match, in the order of their names.
func concatenate(pattern string) (string, error) {
	names, err := fs.Glob(mkcatalog.Files, pattern)
	if err != nil {
		return "", err
	}
	var all []byte
	for _, name := range names {
		data, err := mkcatalog.Files.ReadFile(name)
		if err != nil {
			return "", err
		}
		all = append(all, data...)
	}
	return string(all), nil
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
