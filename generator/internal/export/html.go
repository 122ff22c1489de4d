package export

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"mkcatalog"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site"
	"mkcatalog/generator/internal/site/bundle"
)

// maxDownloadBytes is the size of the largest download that an offline page takes along. A browser holds it in memory.
const maxDownloadBytes = 64 << 20

// offlineFile is an HTML export being put together from the site's own pages.
//
// The first page is the file's markup. The other pages, the scripts and the downloads follow it, compressed,
// and assets/offline/loader.js unpacks them. Nothing here knows what a page shows, or which scripts it needs.
type offlineFile struct {
	*Subject
	// pages maps the path of each page in the file to its address there.
	pages map[string]string
	// packed holds what the loader can unpack, in gzip and base64, by its path in the site or its address.
	packed map[string]string
	// tooLarge holds the downloads that were left out for their size.
	tooLarge map[string]bool
}

// HTML writes the subject as one page that needs no other file. language may be empty, for the site's own.
// Its warnings name the downloads that it left out for their size.
func (s *Subject) HTML(ctx context.Context, out io.Writer, language string) (warnings []string, err error) {
	f := &offlineFile{Subject: s, pages: map[string]string{}, packed: map[string]string{}, tooLarge: map[string]bool{}}
	first := s.pagePath(s.folder, cmp.Or(language, s.language))
	if s.caseID == "" {
		for _, caseID := range s.caseIDs {
			f.pages[s.pagePath(catalog.CasePath(s.runID, caseID), language)] = "?open=" + url.QueryEscape(caseID)
		}
	}
	f.pages[first] = "?"

	var outer *html.Node
	for name, address := range f.pages {
		doc, err := f.convert(name)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		}
		if name == first {
			outer = doc
			continue
		}
		var page bytes.Buffer
		if err := html.Render(&page, doc); err != nil {
			return nil, err
		}
		f.packed[address] = pack(page.Bytes())
	}
	if err := f.addLoader(outer); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(f.tooLarge)) {
		warnings = append(warnings, fmt.Sprintf("%s is over %d MiB, so it is left out; send it on its own", name, maxDownloadBytes>>20))
	}
	return warnings, html.Render(out, outer)
}

// pagePath returns the page of a folder in a language. The site's own language has the plain name.
func (s *Subject) pagePath(folder, language string) string {
	if translated := folder + "index." + language + ".html"; s.has(translated) {
		return translated
	}
	return folder + "index.html"
}

// packFile takes a file of the site along.
func (f *offlineFile) packFile(name string) error {
	if f.packed[name] != "" {
		return nil
	}
	data, err := f.read(name)
	if err == nil && f.caseID != "" && name == catalog.RunPath(f.runID)+site.PartnersScript {
		data, err = site.PartnersOfOne(data, f.caseID)
	}
	f.packed[name] = pack(data)
	return err
}

// takesDownload decides on a file that a page links to. It takes no data of other runs or cases.
func (f *offlineFile) takesDownload(name string) bool {
	isTrace := strings.HasPrefix(name, "runs/") && strings.EqualFold(path.Ext(name), ".csv")
	isOwn := strings.HasPrefix(name, f.folder) || strings.HasPrefix(name, "assets/") || strings.HasPrefix(name, "notes/")
	if !isOwn || !f.has(name) || path.Ext(name) == ".html" || isTrace && f.caseID == "" {
		return false
	}
	if info, err := os.Stat(filepath.Join(f.dir, name)); err == nil && info.Size() > maxDownloadBytes {
		f.tooLarge[name] = true
	}
	return !f.tooLarge[name]
}

func pack(data []byte) string {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(data) // Writing to memory cannot fail.
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(compressed.Bytes())
}

// addLoader appends all that is packed and the script that unpacks it, and forbids the page any request.
func (f *offlineFile) addLoader(doc *html.Node) error {
	loader, err := bundle.Script(mkcatalog.Files, "assets/offline/*.js")
	if err != nil {
		return err
	}
	head, body := firstElement(doc, "head"), firstElement(doc, "body")
	hash := sha256.Sum256([]byte(loader))
	policy := fmt.Sprintf("default-src 'none'; script-src 'sha256-%s' 'strict-dynamic'; style-src 'unsafe-inline'; "+
		"img-src data: blob:; connect-src data: blob:; base-uri 'none'; form-action 'none'", base64.StdEncoding.EncodeToString(hash[:]))
	// After the charset, which must stay within the first kilobyte.
	head.InsertBefore(element("meta", "", "http-equiv", "Content-Security-Policy", "content", policy), firstElement(head, "meta").NextSibling)
	for _, name := range slices.Sorted(maps.Keys(f.packed)) {
		body.AppendChild(element("script", f.packed[name], "type", "application/gzip", "data-packed", name))
	}
	body.AppendChild(element("script", loader))
	return nil
}
