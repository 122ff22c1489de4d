package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
)

// measurePage finds how much a browser downloads to open the demo's heaviest case page.
func (b *bench) measurePage(ctx context.Context) error {
	progress("Measuring the demo's case pages")
	demo := workspace{dir: filepath.Join(b.dir, "demo")}
	if _, err := b.mkcatalog(ctx, "demo", demo.dir)(); err != nil {
		return err
	}
	pages, err := filepath.Glob(filepath.Join(demo.site(), "runs", "*", "*", "index.html"))
	if err != nil || len(pages) == 0 {
		return errors.Join(err, errors.New("the demo has no case page"))
	}
	heaviest := 0
	for _, page := range pages {
		size, err := downloadSize(page)
		if err != nil {
			return err
		}
		heaviest = max(heaviest, size)
	}
	b.add("gzipped bytes of the demo's heaviest case page", []float64{float64(heaviest)}, kilobytes, target{600e3, 350e3}, "")
	return nil
}

var scriptOrStyle = regexp.MustCompile(`<(?:script|link)\b[^>]* (?:src|href)="?([^" >?]+\.(?:js|css))\b`)

// downloadSize returns the gzipped size of a page with its scripts and styles.
func downloadSize(page string) (int, error) {
	html, err := os.ReadFile(page)
	if err != nil {
		return 0, err
	}
	size := gzippedSize(html)
	for _, match := range scriptOrStyle.FindAllSubmatch(html, -1) {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(page), string(match[1])))
		if err != nil {
			return 0, err
		}
		size += gzippedSize(data)
	}
	return size, nil
}

func gzippedSize(data []byte) int {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	_, _ = zipped.Write(data) // Writing to memory cannot fail.
	_ = zipped.Close()
	return out.Len()
}
