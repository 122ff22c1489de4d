package export

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"mime"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"mkcatalog/generator/internal/lang"
)

// convert returns a page of the site with each reference to another file replaced or removed.
func (f *offlineFile) convert(name string) (*html.Node, error) {
	data, err := f.read(name)
	if err != nil {
		return nil, err
	}
	doc, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, n := range slices.Collect(doc.Descendants()) {
		if n.Type != html.ElementNode {
			continue
		}
		switch {
		case n.Data == "a":
			err = f.convertLink(name, n)
		case n.Data == "script" && attribute(n, "src") != "":
			// It becomes a mark for the loader, which runs the scripts in the order of their marks.
			script, _ := resolve(name, attribute(n, "src"))
			n.Attr = []html.Attribute{{Key: "type", Val: "text/plain"}, {Key: "data-script", Val: script}}
			err = f.packFile(script)
		case n.Data == "link" && attribute(n, "rel") == "stylesheet":
			sheet, _ := resolve(name, attribute(n, "href"))
			data, err = f.read(sheet)
			n.Parent.InsertBefore(element("style", string(data)), n)
			n.Parent.RemoveChild(n)
		case n.Data == "link":
			err = f.inlineImage(name, n, "href")
		case n.Data == "img":
			err = f.inlineImage(name, n, "src")
		case n.Data == "meta" && attribute(n, "http-equiv") != "":
			n.Parent.RemoveChild(n) // The file has a content security policy of its own.
		}
		if err != nil {
			return nil, err
		}
	}
	return doc, f.addNotice(name, doc)
}

// resolve returns the path in the site that a reference on a page leads to, or "" if it leads outside the site.
func resolve(page, reference string) (name, fragment string) {
	u, err := url.Parse(reference)
	if err != nil || u.Scheme != "" || u.Host != "" {
		return "", ""
	}
	if u.Path == "" {
		return page, u.EscapedFragment()
	}
	return path.Join(path.Dir(page), u.Path), u.EscapedFragment()
}

func (f *offlineFile) convertLink(page string, a *html.Node) error {
	href := attribute(a, "href")
	target, fragment := resolve(page, href)
	switch {
	case href == "" || target == "": // An author's link to another site stays.
	case target == page && fragment != "":
		setAttribute(a, "href", "#"+fragment)
	case f.pages[target] != "":
		setAttribute(a, "href", strings.TrimSuffix(f.pages[target]+"#"+fragment, "#"))
	case f.takesDownload(target):
		removeAttribute(a, "href")
		setAttribute(a, "data-file", target)
		if attribute(a, "download") == "" {
			setAttribute(a, "download", path.Base(target))
		}
		return f.packFile(target)
	case a.Parent.Data == "nav" || hasClass(a, "button") || hasClass(a, "needs-js"):
		a.Parent.RemoveChild(a) // Its text only names an action.
	default:
		a.Data, a.DataAtom = "span", 0
		removeAttribute(a, "href")
		removeAttribute(a, "download")
	}
	return nil
}

func (f *offlineFile) inlineImage(page string, n *html.Node, key string) error {
	if strings.HasPrefix(attribute(n, key), "data:") {
		return nil
	}
	name, _ := resolve(page, attribute(n, key))
	if !f.has(name) {
		removeAttribute(n, key)
		return nil
	}
	image, err := f.read(name)
	setAttribute(n, key, "data:"+mime.TypeByExtension(path.Ext(name))+";base64,"+base64.StdEncoding.EncodeToString(image))
	return err
}

// addNotice says at the top of a page what it is a copy of.
func (f *offlineFile) addNotice(name string, doc *html.Node) error {
	root, main := firstElement(doc, "html"), firstElement(doc, "main")
	if main == nil || firstElement(doc, "meta") == nil {
		return fmt.Errorf("%s is not a page of mkcatalog", name)
	}
	words, _ := lang.Site() // Without them, Say fails.
	key := "offline.case"
	if f.runID == "" {
		key = "offline.note"
	} else if f.caseID == "" {
		key = "offline.run"
	}
	text, err := words.Say(key, f.Version(), f.manifest.Marker.Time().Format("2006-01-02 15:04 -07:00"))
	language, _, _ := strings.Cut(attribute(root, "lang"), "-")
	main.InsertBefore(element("p", text.In(language), "class", "callout", "id", "offline", "style", "overflow-wrap:anywhere"), main.FirstChild)
	setAttribute(root, "data-run", f.runID)
	setAttribute(root, "data-case", f.caseID)
	return err
}
