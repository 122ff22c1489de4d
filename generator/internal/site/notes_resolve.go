package site

import (
	"cmp"
	"errors"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
)

// prose resolves and renders a note of a run, or of the workspace where runID is empty. It appends to findings.
func (r *resolver) prose(texts map[string]*document, runID string, demote int, findings *[]finding.Finding) Prose {
	prose, rendered := Prose{}, map[*document][]piece{}
	for _, language := range lang.All {
		d := texts[language]
		if rendered[d] == nil {
			(&noteResolver{r, d, runID, map[string]siteLink{}}).replaceAll()
			rendered[d], *findings = d.render(demote), append(*findings, d.findings...)
		}
		prose[language] = rendered[d]
	}
	return prose
}

// noteResolver replaces the references in one document.
type noteResolver struct {
	*resolver
	*document
	runID string
	// shown holds the pictures that the document shows, by the path that it gives them.
	shown map[string]siteLink
}

func (r *noteResolver) replaceAll() {
	nodes := descendants(r.root)
	for _, n := range nodes {
		switch n := n.(type) {
		case *typed:
			r.replaceTyped(n)
		case *ast.RawHTML:
			r.replaceHTML(n, string(n.Segments.Value(r.source)), "", "")
		case *ast.HTMLBlock:
			lines := n.Lines()
			if n.HasClosure() {
				lines.Append(n.ClosureLine)
			}
			r.replaceHTML(n, string(lines.Value(r.source)), "<p>", "</p>")
		case *ast.AutoLink:
			if n.AutoLinkType == ast.AutoLinkURL && !leavesSite(parseAddress(n.URL(r.source))) {
				replace(n, literal(string(n.Label(r.source))))
			}
		}
	}
	// A picture's text may hold a number, and a link may lead to a picture, so these come later.
	for _, n := range nodes {
		if image, ok := n.(*ast.Image); ok && n.OwnerDocument() != nil {
			r.replaceImage(image)
		}
	}
	for _, n := range nodes {
		if link, ok := n.(*ast.Link); ok && n.OwnerDocument() != nil {
			r.replaceLink(link)
		}
	}
	slices.SortStableFunc(r.findings, func(a, b finding.Finding) int { return a.Line - b.Line })
}

// gap warns of what cannot be resolved, and returns the mark that a reader sees in its place.
func (r *noteResolver) gap(code finding.Code, n ast.Node, written string, why error) ast.Node {
	if !errors.Is(why, errUnread) {
		line, _ := slices.BinarySearch(r.lineStarts, n.Pos()+1)
		r.warn(code, max(line, 1), written, why.Error())
	}
	if errors.Is(why, errWithdrawn) {
		return r.hole(piece{Gap: "gap.withdrawn"})
	}
	return r.hole(piece{Gap: "gap." + string(code)})
}

// liveNumber takes any kind of space, since a Chinese keyboard may type a full-width one.
var liveNumber = regexp.MustCompile(`^\{\{[\s\pZ]*([^\s\pZ].*?)[\s\pZ]+([^\s\pZ]+)[\s\pZ]*\}\}$`)

func (r *noteResolver) replaceTyped(n *typed) {
	words := liveNumber.FindStringSubmatch(n.text)
	if words == nil {
		fault := cmp.Or(n.fault, "a live number is written {{RUN/CASE METRIC}}")
		replace(n, literal(n.text), r.gap(finding.NoteSyntax, n, n.text, errors.New(fault)))
		return
	}
	value, page, err := r.number(r.places(words[1]), words[2])
	if err != nil {
		replace(n, r.gap(finding.NoteNumber, n, "{{"+words[1]+" "+words[2]+"}}", err))
		return
	}
	number := r.hole(piece{Number: &value})
	number.SetAttributeString(plainTextKey, value.Text+strings.Repeat("?", min(len(value.Doubts), 1)))
	if within(n, ast.KindLink) {
		replace(n, number)
	} else {
		replace(n, markup(`<span class="live">`), r.hole(piece{Link: &page}), number, markup("</a></span>"))
	}
}

var (
	htmlComment   = regexp.MustCompile(`(?s)<!--.*?(-->|$)`)
	htmlBreak     = regexp.MustCompile(`(?i)^<br ?/?>$`)
	htmlReference = regexp.MustCompile(`(?i)<\w+\s[^>]*\b(src|href)=|\{\{|\]\(`)
)

// replaceHTML shows raw HTML as it was typed, so that "<run_id>" in a sentence is not lost.
// Comments stay hidden, as their author meant, and <br> is the only line break that a table's cell can have.
func (r *noteResolver) replaceHTML(n ast.Node, raw, before, after string) {
	switch raw = strings.TrimSpace(htmlComment.ReplaceAllString(raw, "")); {
	case raw == "":
		replace(n)
	case htmlBreak.MatchString(raw):
		replace(n, markup("<br>"))
	case htmlReference.MatchString(raw):
		gap := r.gap(finding.NoteSyntax, n, raw, errors.New("HTML is shown as text, with all that is in it; use Markdown"))
		replace(n, markup(before), literal(raw), gap, markup(after))
	default:
		replace(n, markup(before), literal(raw), markup(after))
	}
}

func (r *noteResolver) replaceImage(n *ast.Image) {
	address, written := parseAddress(n.Destination), string(n.Destination)
	if isRelative(address) && sitePage(address.Path) == sweepPage {
		chart, err := r.chart(address)
		if err != nil {
			enclose(nil, n, r.gap(finding.NoteChart, n, written, err))
			return
		}
		if !n.HasChildren() {
			n.AppendChild(n, r.hole(piece{Text: &chart.Title}))
		}
		replaceWithFigure(n, r.hole(piece{Chart: chart}))
		return
	}
	file, err := r.picture(address)
	if err != nil {
		enclose(nil, n, r.gap(finding.NotePicture, n, written, err))
		return
	}
	r.shown[path.Clean(address.Path)] = file
	image := r.hole(piece{Picture: &picture{file, r.text(n)}})
	if parent := n.Parent(); ast.IsParagraph(parent) && parent.ChildCount() == 1 && n.HasChildren() {
		replaceWithFigure(n, image)
	} else {
		replace(n, image)
	}
}

// replaceWithFigure makes the text of an image the caption.
func replaceWithFigure(n *ast.Image, content ast.Node) {
	parent := n.Parent()
	enclose([]ast.Node{markup(`<figure class="card"><figcaption>`)}, n, markup("</figcaption>"), content, markup("</figure>"))
	if ast.IsParagraph(parent) { // A <p> cannot hold a figure.
		enclose([]ast.Node{markup("<div>")}, parent, markup("</div>"))
	}
}

func (r *noteResolver) replaceLink(n *ast.Link) {
	address := parseAddress(n.Destination)
	if leavesSite(address) {
		return
	}
	if anchor := r.fragment(address.Fragment); isRelative(address) && address.Path == "" && anchor != "" {
		n.Destination = []byte(anchor)
		return
	}
	to, err := r.link(address)
	if err != nil {
		enclose(nil, n, r.gap(finding.NoteLink, n, string(n.Destination), err))
		return
	}
	enclose([]ast.Node{r.hole(piece{Link: &to})}, n, markup("</a>"))
}

// parseAddress reads a destination as Markdown has it. One that is no URL gets a scheme that leads nowhere.
func parseAddress(written []byte) *url.URL {
	address, err := url.Parse(string(util.URLEscape(written, true)))
	if err != nil {
		return &url.URL{Scheme: "invalid"}
	}
	return address
}

func leavesSite(u *url.URL) bool {
	return u.Scheme == "http" || u.Scheme == "https" || u.Scheme == "mailto"
}
func isRelative(u *url.URL) bool { return u.Scheme == "" && u.Host == "" }

func queryAndFragment(u *url.URL) string {
	return (&url.URL{RawQuery: u.RawQuery, Fragment: u.Fragment}).String()
}

func within(n ast.Node, kind ast.NodeKind) bool {
	return n != nil && (n.Kind() == kind || within(n.Parent(), kind))
}
