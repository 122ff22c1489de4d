package site

import (
	"bytes"
	"regexp"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is CommonMark with tables, fitted to Chinese. It leaves out strikethrough, which would eat "5~6ms，0~7".
// A lower priority than goldmark's own parser or renderer takes its place.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.NewCJK(extension.WithEscapedSpace())),
		goldmark.WithParserOptions(parser.WithInlineParsers(util.Prioritized(emphasis{}, 499))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(htmlAsText{}, 999))),
	)
})

// emphasis parses * and _. CommonMark wants a space outside a ** that has punctuation inside it,
// as in **结论：**KV or 名义**80%**命中. Chinese has no spaces, so beside Chinese that rule is lifted.
type emphasis struct{}

func (emphasis) Trigger() []byte                                { return []byte{'*', '_'} }
func (emphasis) IsDelimiter(b byte) bool                        { return b == '*' || b == '_' }
func (emphasis) CanOpenCloser(open, end *parser.Delimiter) bool { return open.Char == end.Char }
func (emphasis) OnMatch(consumed int) ast.Node                  { return ast.NewEmphasis(consumed) }

func (e emphasis) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, segment := block.PeekLine()
	d := parser.ScanDelimiter(line, before, 1, e)
	if d == nil {
		return nil
	}
	after := ' '
	if d.OriginalLength < len(line) {
		after = util.ToRune(line, d.OriginalLength)
	}
	if d.Char == '*' && (isCJK(before) || isCJK(after)) {
		d.CanOpen, d.CanClose = !unicode.IsSpace(after), !unicode.IsSpace(before)
	}
	d.Segment = segment.WithStop(segment.Start + d.OriginalLength)
	block.Advance(d.OriginalLength)
	context.PushDelimiter(d)
	return d
}

// isCJK includes the full-width punctuation.
func isCJK(r rune) bool { return util.IsEastAsianWideRune(r) || r >= 0xFF00 && r <= 0xFFEF }

// joinChineseLines removes a line wrap that has Chinese on both sides, where a browser would show a space.
// goldmark's own option for this also removes every wrap before markup, in any language.
func joinChineseLines(root ast.Node, source []byte) {
	var wrap *ast.Text
	var before rune
	for _, n := range descendants(root) {
		piece, isText := n.(*ast.Text)
		if !isText {
			continue
		}
		if runes := bytes.Runes(piece.Value(source)); len(runes) > 0 {
			if wrap != nil && isCJK(before) && isCJK(runes[0]) {
				wrap.SetSoftLineBreak(false)
			}
			wrap, before = nil, runes[len(runes)-1]
		}
		if piece.SoftLineBreak() {
			wrap = piece
		}
	}
}

// htmlAsText shows raw HTML as it was typed, so that "<run_id>" in a sentence is not lost.
// Comments stay hidden, as their author meant, and <br> is the only line break that a table's cell can have.
type htmlAsText struct{}

var (
	htmlComment = regexp.MustCompile(`(?s)<!--.*?(-->|$)`)
	htmlBreak   = regexp.MustCompile(`(?i)^<br ?/?>$`)
)

func (h htmlAsText) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindRawHTML, h.render)
	r.Register(ast.KindHTMLBlock, h.render)
}

func (htmlAsText) render(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var raw []byte
	var before, after string
	switch n := node.(type) {
	case *ast.RawHTML:
		raw = n.Segments.Value(source)
	case *ast.HTMLBlock:
		raw, before, after = n.Lines().Value(source), "<p>", "</p>"
		if n.HasClosure() {
			raw = append(raw, n.ClosureLine.Value(source)...)
		}
	}
	raw = bytes.TrimSpace(htmlComment.ReplaceAll(raw, nil))
	var out string
	if htmlBreak.Match(raw) {
		out = "<br>"
	} else if len(raw) > 0 {
		out = before + string(util.EscapeHTML(raw)) + after
	}
	_, err := w.WriteString(out)
	return ast.WalkSkipChildren, err
}
