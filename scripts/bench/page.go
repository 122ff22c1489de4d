package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// weight is what a browser needs to open a page, in bytes.
type weight struct {
	// data is the page and the scripts that hold its data, as they are.
	data float64
	// download is those and the site's own scripts and styles, gzipped.
	download float64
}

var scriptOrStyle = regexp.MustCompile(`<(?:script|link)\b[^>]* (?:src|href)="?([^" >?]+\.(?:js|css))\b`)

// weighPages weighs the pages that match a pattern, in the site's first language.
func weighPages(site, pattern string) (map[string]weight, error) {
	fsys := os.DirFS(site)
	names, err := doublestar.Glob(fsys, pattern)
	if err != nil {
		return nil, err
	}
	pages, files := map[string]weight{}, map[string]weight{}
	for _, page := range names {
		if strings.HasSuffix(page, ".en.html") {
			continue
		}
		html, err := fs.ReadFile(fsys, page)
		if err != nil {
			return nil, err
		}
		total := weigh(page, html)
		for _, match := range scriptOrStyle.FindAllSubmatch(html, -1) {
			name := path.Join(path.Dir(page), string(match[1]))
			if _, known := files[name]; !known {
				data, err := fs.ReadFile(fsys, name)
				if err != nil {
					return nil, err
				}
				files[name] = weigh(name, data)
			}
			total = weight{total.data + files[name].data, total.download + files[name].download}
		}
		pages[page] = total
	}
	if len(pages) == 0 {
		return nil, fmt.Errorf("%s has no page %s", site, pattern)
	}
	return pages, nil
}

func weigh(name string, data []byte) weight {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	_, _ = zipped.Write(data) // Writing to memory cannot fail.
	_ = zipped.Close()
	if strings.HasPrefix(name, "assets/") {
		return weight{download: float64(out.Len())}
	}
	return weight{float64(len(data)), float64(out.Len())}
}

func heaviest(pages map[string]weight) string {
	return slices.MaxFunc(slices.Sorted(maps.Keys(pages)), func(a, b string) int { return cmp.Compare(pages[a].download, pages[b].download) })
}
