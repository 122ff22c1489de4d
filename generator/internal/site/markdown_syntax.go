package site

import (
	"bytes"
	"regexp"
	"slices"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is CommonMark with tables, footnotes and bare addresses, fitted to Chinese. It leaves out strikethrough,
// which would eat "5~6ms，0~7". Of two parsers, the one with the lower priority is asked first.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	idPrefix := func(n ast.Node) []byte { return []byte(n.OwnerDocument().Meta()[idPrefixKey].(string)) }
	return goldmark.New(
		goldmark.WithExtensions(
			extension.Table, extension.Linkify, extension.NewCJK(extension.WithEscapedSpace()),
			extension.NewFootnote(extension.WithFootnoteIDPrefixFunction(idPrefix)),
		),
		goldmark.WithParserOptions(
			parser.WithInlineParsers(
				util.Prioritized(typedParser("["), 150), // after footnotes, and before links
				util.Prioritized(emphasis{}, 499), util.Prioritized(typedParser("{]"), 999), util.Prioritized(gluedAddress{}, 999),
			),
			parser.WithASTTransformers(util.Prioritized(keepDropped{}, 998)),
		),
	)
})

// idPrefixKey is where a document's tree keeps what its ids start with.
const idPrefixKey = "idPrefix"

// typed is a live number, or Markdown that did not work. A resolver replaces each before rendering.
type typed struct {
	ast.BaseInline
	text string
	// fault says what is wrong, and is empty for a live number.
	fault string
}

var kindTyped = ast.NewNodeKind("Typed")

func (*typed) Kind() ast.NodeKind              { return kindTyped }
func (t *typed) Dump(source []byte, level int) { ast.DumpHelper(t, source, level, nil, nil) }

// typedParser takes {{…}}, one with a RUN/CASE that was left open, and the footnotes and links that goldmark has turned down.
// It is the characters that start them.
type typedParser string

var (
	typedForms  = regexp.MustCompile(`^(?:\{\{[^{}]*\}\}|\{\{ *[^{}\s]+/[^{}\n]*\}?|\[\^[^][\s]+\]|\]\([^]\n]*?\))`)
	typedFaults = map[byte]string{
		'[': "the note has no footnote of that name",
		']': "this is no link as it stands; put an address that holds a space between < and >",
	}
)

func (p typedParser) Trigger() []byte { return []byte(p) }

func (typedParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	match := block.FindSubMatch(typedForms)
	if match == nil {
		return nil
	}
	return &typed{text: string(match[0]), fault: typedFaults[match[0][0]]}
}

// keepDropped marks what goldmark would drop: a footnote that nothing refers to, and the cells beyond a table's last column.
type keepDropped struct{}

func (keepDropped) Transform(root *ast.Document, reader text.Reader, _ parser.Context) {
	mark := func(parent, at ast.Node, written []byte, fault string) {
		n := &typed{text: string(written), fault: fault}
		n.SetPos(at.Pos())
		parent.AppendChild(parent, n)
	}
	for _, n := range descendants(root) {
		if footnote, ok := n.(*east.Footnote); ok && footnote.Index < 0 {
			paragraph := ast.NewParagraph()
			root.AppendChild(root, paragraph)
			mark(paragraph, n, slices.Concat([]byte("[^"), footnote.Ref, []byte("]:")), "nothing refers to this footnote")
		}
		if last := n.LastChild(); n.Kind() == east.KindTableRow && last.Lines().Len() > 0 {
			rest, _, _ := bytes.Cut(reader.Source()[last.Lines().At(0).Stop:], []byte("\n"))
			if len(bytes.Trim(rest, "| \t\r")) > 0 {
				mark(last, n, rest, "the row has more cells than the table's heading")
			}
		}
	}
}

// gluedAddress finds a bare address that follows Chinese. goldmark looks for one only after a space.
type gluedAddress struct{}

var (
	gluedScheme = regexp.MustCompile(`(?:^|\W)(https?)$`)
	linkify     = extension.NewLinkifyParser()
)

func (gluedAddress) Trigger() []byte { return []byte{':'} }

func (gluedAddress) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	before, isText := parent.LastChild().(*ast.Text)
	line, at := block.Position()
	if !isText || before.Segment.Stop != at.Start {
		return nil
	}
	scheme := gluedScheme.FindSubmatch(block.Source()[max(before.Segment.Start, at.Start-len("_https")):at.Start])
	if scheme == nil {
		return nil
	}
	start := at.Start - len(scheme[1])
	block.SetPosition(line, at.WithStart(start))
	link := linkify.Parse(parent, block, context)
	if link != nil {
		before.Segment.Stop = start
	}
	return link
}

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

// joinChineseLines removes a line wrap that has Chinese on both sides or follows its punctuation, where a browser would show a space.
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
			if wrap != nil && isCJK(before) && (isCJK(runes[0]) || unicode.IsPunct(before)) {
				wrap.SetSoftLineBreak(false)
			}
			wrap, before = nil, runes[len(runes)-1]
		}
		if piece.SoftLineBreak() {
			wrap = piece
		}
	}
}
