package site

import (
	"bytes"
	"html/template"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// layoutIDs are the ids on a page beside those of its sections, which no heading may take.
var layoutIDs = []string{"main", "theme", "language", "on-page", "warnings"}

// document is parsed Markdown. Rendering rewrites its links, so it can be rendered only once.
type document struct {
	source []byte
	root   ast.Node
	// anchors maps the fragment that an author would write for a heading to the heading's id.
	anchors map[string]string
}

// parseMarkdown parses a note for a page that already has some ids.
func parseMarkdown(source []byte, pageIDs []string) *document {
	source = bytes.ToValidUTF8(bytes.TrimPrefix(source, []byte("\uFEFF")), []byte("\uFFFD"))
	d := &document{source, parseOrQuote(source), map[string]string{}}
	slugs, ids := uniqueNames{}, uniqueNames{}
	for _, id := range slices.Concat(layoutIDs, pageIDs) {
		ids.claim(id)
	}
	for _, n := range descendants(d.root) {
		if n.Kind() == ast.KindHeading {
			fragment := slugs.claim(slug(d.text(n)))
			d.anchors[fragment] = ids.claim(fragment)
			n.SetAttributeString("id", d.anchors[fragment])
		}
	}
	return d
}

// parseOrQuote parses a note, unless that would take too much memory. Such a note, a pasted log or a huge table, is shown as plain text.
func parseOrQuote(source []byte) ast.Node {
	// Each line, each mark and each cell of a table becomes a node of several hundred bytes. A short row is filled up with cells.
	const maxBytes, maxNodes = 4 << 20, 500_000
	nodes, columns := 0, 0
	for line := range bytes.Lines(source[:min(len(source), maxBytes)]) {
		if len(bytes.TrimSpace(line)) == 0 {
			columns = 0
		}
		columns = max(columns, bytes.Count(line, []byte("|")))
		nodes += 1 + columns
		for _, mark := range []byte("*_[]`<>~-+:@") {
			nodes += bytes.Count(line, []byte{mark})
		}
	}
	if len(source) <= maxBytes && nodes <= maxNodes {
		return markdown().Parser().Parse(text.NewReader(source))
	}
	root, block := ast.NewDocument(), ast.NewCodeBlock()
	block.Lines().Append(text.NewSegment(0, len(source)))
	root.AppendChild(root, block)
	return root
}

// title returns the heading that opens the document, if one of the top level does.
func (d *document) title() string {
	if h, ok := d.root.FirstChild().(*ast.Heading); ok && h.Level == 1 {
		return strings.TrimSpace(d.text(h))
	}
	return ""
}

// resolver returns the URL of a relative link's cleaned target, or "" if that is not published.
type resolver func(target, fragment string) string

// html renders the document with its headings some levels down.
func (d *document) html(demote int, resolve resolver) (template.HTML, error) {
	joinChineseLines(d.root, d.source)
	for _, n := range descendants(d.root) {
		switch n := n.(type) {
		case *ast.Heading:
			n.Level = min(6, n.Level+demote)
		case *east.Table:
			frameTable(n)
		case *east.TableCell:
			if displayWidth(d.text(n)) > longestUnwrapped {
				n.SetAttributeString("class", "wide")
			}
		case *ast.AutoLink:
			if n.AutoLinkType == ast.AutoLinkURL && d.destination(n.URL(d.source), resolve) == "" {
				n.Parent().ReplaceChild(n.Parent(), n, ast.NewString(n.Label(d.source)))
			}
		case *ast.Link:
			n.Destination = []byte(d.destination(n.Destination, resolve))
			if len(n.Destination) == 0 {
				unwrap(n)
			}
		case *ast.Image:
			d.replaceImage(n, resolve)
		}
	}
	var out bytes.Buffer
	err := markdown().Renderer().Render(&out, d.source, d.root)
	return template.HTML(out.String()), err
}

// destination returns where a link leads, or "" for one that must not be a link.
func (d *document) destination(written []byte, resolve resolver) string {
	u, err := url.Parse(string(util.URLEscape(written, true)))
	switch {
	case err != nil:
		return ""
	case u.Scheme == "http" || u.Scheme == "https" || u.Scheme == "mailto":
		return u.String()
	case u.Scheme != "" || u.Host != "":
		return ""
	case u.Path != "":
		return resolve(path.Clean(u.Path), u.Fragment)
	}
	return d.fragment(u.Fragment)
}

// fragment returns "#id" for a heading of the document, or else "".
func (d *document) fragment(written string) string {
	if id, found := d.anchors[strings.ToLower(written)]; found {
		return "#" + escapePath(id)
	}
	return ""
}

// replaceImage leaves an image's description in its place, as a link where it can be one.
// No image beside a note is published, and a remote one would make a request.
func (d *document) replaceImage(image *ast.Image, resolve resolver) {
	label := strings.TrimSpace(d.text(image))
	if label == "" && !bytes.HasPrefix(image.Destination, []byte("data:")) {
		label = path.Base(string(image.Destination))
	}
	var replacement ast.Node = ast.NewString([]byte("[" + label + "]"))
	if to := d.destination(image.Destination, resolve); to != "" && image.Parent().Kind() != ast.KindLink {
		link := ast.NewLink()
		link.Destination = []byte(to)
		link.AppendChild(link, replacement)
		replacement = link
	}
	image.Parent().ReplaceChild(image.Parent(), image, replacement)
}

func (d *document) text(n ast.Node) string {
	var words []byte
	for _, child := range descendants(n) {
		if t, ok := child.(*ast.Text); ok {
			words = append(words, t.Value(d.source)...)
		}
	}
	return string(util.ResolveEntityNames(util.UnescapePunctuations(words)))
}

// descendants returns a list, so that the tree may change while the caller goes through it.
func descendants(root ast.Node) []ast.Node {
	var nodes []ast.Node
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // This visitor cannot fail.
		if entering {
			nodes = append(nodes, n)
		}
		return ast.WalkContinue, nil
	})
	return nodes
}

// unwrap puts a node's children in its place.
func unwrap(n ast.Node) {
	parent := n.Parent()
	for n.HasChildren() {
		parent.InsertBefore(parent, n, n.FirstChild())
	}
	parent.RemoveChild(parent, n)
}

// slug makes a heading's fragment as GitHub does, so it keeps letters of every script.
func slug(heading string) string {
	s := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(heading))
	if s == "" {
		return "section"
	}
	return s
}

// uniqueNames hands out names that differ even where letter case is ignored.
// It keeps, for each name, how many times it was asked for.
type uniqueNames map[string]int

func (taken uniqueNames) claim(wanted string) string {
	name, key := wanted, strings.ToLower(wanted)
	for taken[strings.ToLower(name)] > 0 {
		name = wanted + "-" + strconv.Itoa(taken[key])
		taken[key]++
	}
	taken[strings.ToLower(name)]++
	return name
}
