package site

import (
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// Options is what every page depends on.
type Options struct {
	// Title may be empty, for a default in each language.
	Title string
	// Author and URL, the site's whole address, are for citations. Both may be empty.
	Author, URL string
	// Factors describes the lab's own conditions.
	Factors catalog.FactorKinds
	// Language, "zh" or "en", gets the plain file names, such as index.html.
	Language string
	// Synthetic makes every page say that the data is synthetic.
	Synthetic bool
	// KVPath links kv-path.html in the navigation.
	KVPath bool
	// Notes says that the workspace has notes, and links their list.
	Notes bool
}

// Output is one file of the site. Path is slash-separated from the site's root, and not URL-escaped.
type Output struct {
	Path string
	Data []byte
}

// Site renders pages. It is safe for concurrent use.
type Site struct{ options Options }

// New checks the options. Templates and assets are prepared only when a page first needs them.
func New(options Options) (*Site, error) {
	if !slices.Contains(lang.All, options.Language) {
		return nil, fmt.Errorf("language %q is not zh or en", options.Language)
	}
	return &Site{options}, nil
}

var reserved = []string{
	"index.html", "index.zh.html", "index.en.html", chartScript, "charts.json", "case.json", "timeline.json", "sha256sums",
	"analysis.json", "requests.csv", overlayScript, PartnersScript,
}

// Reserved reports whether the site itself uses a name in a run's or a case's folder,
// so that no case and no copied file may have it.
func Reserved(name string) bool { return slices.Contains(reserved, strings.ToLower(name)) }
