package site

import (
	"bytes"
	"cmp"
	"html"
	"html/template"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rivo/uniseg"
	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"go.yaml.in/yaml/v4"

	"mkcatalog/generator/internal/finding"
)

// layoutIDs are the ids on a note's own page, which no heading may take.
var layoutIDs = []string{"main", "theme", "language", "offline"}

// document is one parsed Markdown file. Resolving and rendering it change its tree, so each can be done only once.
type document struct {
	// name is the path from the workspace.
	name   string
	source []byte
	root   ast.Node
	// lineStarts holds the offset of each line in source.
	lineStarts []int
	date       string
	// anchors maps the fragment that an author would write for a heading to the heading's id.
	anchors map[string]string
	// holes are what [document.hole] has left room for.
	holes    []piece
	findings []finding.Finding
}

// parseMarkdown parses a note. Every id in it starts with idPrefix, so that it can share a page.
func parseMarkdown(note Note, idPrefix string) *document {
	source := bytes.ToValidUTF8(bytes.TrimPrefix(note.Markdown, []byte("\uFEFF")), []byte("\uFFFD"))
	d := &document{name: note.Name, source: bytes.ReplaceAll(source, []byte(holeMark), []byte("\uFFFD")), anchors: map[string]string{}}
	title := d.takeFrontMatter()
	offset := 0
	for line := range bytes.Lines(d.source) {
		d.lineStarts, offset = append(d.lineStarts, offset), offset+len(line)
	}
	d.root = d.parseOrQuote()
	d.root.OwnerDocument().AddMeta(idPrefixKey, idPrefix)
	if title != "" && title != d.title() {
		d.addTitle(title)
	}
	slugs, ids := uniqueNames{}, uniqueNames{}
	for _, id := range layoutIDs {
		ids.claim(id)
	}
	for _, n := range descendants(d.root) {
		if n.Kind() == ast.KindHeading {
			fragment := slugs.claim(slug(d.text(n)))
			d.anchors[fragment] = ids.claim(idPrefix + fragment)
			n.SetAttributeString("id", d.anchors[fragment])
		}
	}
	return d
}

var frontMatter = regexp.MustCompile(`(?sm)\A---[ \t\r]*\n((?:#[^\n]*\n)*[\w-]+:.*?)^---[ \t\r]*$`)

// takeFrontMatter returns the title and keeps the date. It leaves empty lines behind, so that line numbers still hold.
func (d *document) takeFrontMatter() (title string) {
	match := frontMatter.FindSubmatch(d.source)
	if match == nil {
		return ""
	}
	var fields struct {
		Title, Date string
		Others      map[string]any `yaml:",inline"`
	}
	if err := yaml.Unmarshal(match[1], &fields); err != nil {
		d.warn(finding.NoteSyntax, 1, "---", "the front matter is not valid YAML; put a title that holds a colon in quotes")
		return ""
	}
	if len(fields.Others) > 0 {
		d.warn(finding.NoteFieldsUnused, 1, "", finding.Quote(slices.Sorted(maps.Keys(fields.Others))...))
	}
	if day, err := time.Parse("2006-1-2", strings.Split(strings.Replace(fields.Date, "T", " ", 1), " ")[0]); err == nil {
		d.date = day.Format(time.DateOnly)
	} else if fields.Date != "" {
		d.warn(finding.NoteSyntax, 1, "date: "+fields.Date, "write a date as 2026-10-20")
	}
	if strings.Contains(fields.Title, "{{") {
		d.warn(finding.NoteSyntax, 1, "title: "+fields.Title, "this title is plain text; for a live number, start the note with a # heading instead")
	}
	d.source = append(bytes.Repeat([]byte("\n"), bytes.Count(match[0], []byte("\n"))), d.source[len(match[0]):]...)
	return strings.TrimSpace(fields.Title)
}

func (d *document) warn(code finding.Code, line int, written, why string) {
	f := code.In(d.name).At(line).Found("%s", why)
	f.Subject = finding.Excerpt(written)
	d.findings = append(d.findings, f)
}

// parseOrQuote parses a note, unless that would take too much memory. Such a note, a pasted log or a huge table, is shown as plain text.
func (d *document) parseOrQuote() ast.Node {
	// Each line, each mark and each cell of a table becomes a node of several hundred bytes. A short row is filled up with cells.
	const maxBytes, maxNodes = 4 << 20, 500_000
	source, nodes, columns := d.source, 0, 0
	for line := range bytes.Lines(source[:min(len(source), maxBytes)]) {
		if len(bytes.TrimSpace(line)) == 0 {
			columns = 0
		}
		columns = max(columns, bytes.Count(line, []byte("|")))
		nodes += 1 + columns
		for _, mark := range []byte("*_[]`<>~-+:@{") {
			nodes += bytes.Count(line, []byte{mark})
		}
	}
	if len(source) <= maxBytes && nodes <= maxNodes {
		return markdown().Parser().Parse(text.NewReader(source))
	}
	d.warn(finding.NoteSyntax, 1, path.Base(d.name), "it is too large to format, so all of it is plain text; split it")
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

func (d *document) addTitle(title string) {
	heading := ast.NewHeading(1)
	heading.AppendChild(heading, literal(title))
	d.root.InsertBefore(d.root, d.root.FirstChild(), heading)
}

// holeMark surrounds a hole's number in the rendered HTML. No note can hold it.
const holeMark = "\x00"

// hole returns a node that stands for a piece.
func (d *document) hole(p piece) ast.Node {
	d.holes = append(d.holes, p)
	return markup(holeMark + strconv.Itoa(len(d.holes)-1) + holeMark)
}

// markup returns a node that is written as it is.
func markup(tags string) ast.Node {
	n := ast.NewString([]byte(tags))
	n.SetCode(true)
	return n
}

// literal returns a node that shows a text as it is.
func literal(text string) ast.Node {
	n := markup(html.EscapeString(text))
	n.SetAttributeString(plainTextKey, text)
	return n
}

// plainTextKey is the attribute that holds the text of a node which is not in the source.
const plainTextKey = "text"

// render returns the resolved document, with its headings some levels down.
func (d *document) render(demote int) []piece {
	if d.date != "" {
		date := markup(`<p class="hint"><time>` + d.date + `</time></p>`)
		if d.title() != "" {
			d.root.InsertAfter(d.root, d.root.FirstChild(), date)
		} else {
			d.root.InsertBefore(d.root, d.root.FirstChild(), date)
		}
	}
	joinChineseLines(d.root, d.source)
	for _, n := range descendants(d.root) {
		switch n := n.(type) {
		case *ast.Heading:
			n.Level = min(6, n.Level+demote)
		case *east.Table: // It gets the frame of the site's own, which assets/css/table.css describes.
			n.Parent().InsertBefore(n.Parent(), n, markup(`<div class="card table" tabindex="0">`))
			n.Parent().InsertAfter(n.Parent(), n, markup("</div>"))
		case *east.TableCell:
			const longestUnwrapped = 24
			if uniseg.StringWidth(d.text(n)) > longestUnwrapped {
				n.SetAttributeString("class", "wide")
			} else if n.Alignment == east.AlignRight {
				n.SetAttributeString("class", "num")
			}
		}
	}
	var out strings.Builder
	_ = markdown().Renderer().Render(&out, d.source, d.root) // Writing to memory cannot fail.
	var pieces []piece
	for pair := range slices.Chunk(strings.Split(out.String(), holeMark), 2) {
		var p piece
		if len(pair) == 2 {
			number, _ := strconv.Atoi(pair[1])
			p = d.holes[number]
		}
		p.HTML = template.HTML(pair[0])
		pieces = append(pieces, p)
	}
	return pieces
}

// fragment returns "#id" for a heading of the document, or else "".
func (d *document) fragment(written string) string {
	if id, found := d.anchors[strings.ToLower(written)]; found {
		return "#" + escapePath(id)
	}
	return ""
}

func (d *document) text(n ast.Node) string {
	var words []byte
	for _, child := range descendants(n) {
		if t, ok := child.(*ast.Text); ok {
			words = append(words, util.ResolveEntityNames(util.UnescapePunctuations(t.Value(d.source)))...)
		} else if plain, ok := child.AttributeString(plainTextKey); ok {
			words = append(words, plain.(string)...)
		}
	}
	return string(words)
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

// enclose puts a node's children in its place, between other nodes.
func enclose(before []ast.Node, n ast.Node, after ...ast.Node) {
	for n.HasChildren() {
		before = append(before, n.FirstChild())
		n.RemoveChild(n, n.FirstChild())
	}
	replace(n, append(before, after...)...)
}

func replace(n ast.Node, with ...ast.Node) {
	parent := n.Parent()
	for _, other := range with {
		parent.InsertBefore(parent, n, other)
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
	return cmp.Or(s, "section")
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
