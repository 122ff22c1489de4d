package jsondoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxBytes is the size of the largest document that is read whole.
const MaxBytes = 64 << 20

// Kind is a JSON type.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// Value is one node of a document. Its methods take a nil Value as null.
type Value struct {
	// Name is the value's key in the object that holds it.
	Name string
	// Text is a string's content, or a number or boolean as written.
	Text string
	// Items are an array's or an object's values, in order, repeated names included.
	Items []Value
	Line  int32
	Kind  Kind
}

// Is reports whether v has the given kind.
func (v *Value) Is(kind Kind) bool { return v == nil && kind == Null || v != nil && v.Kind == kind }

// IsScalar reports whether v is a string, a number or a boolean.
func (v *Value) IsScalar() bool { return v.Is(String) || v.Is(Number) || v.Is(Bool) }

// AppendContent appends a form of v that is equal exactly for equal content, wherever v stands in its file.
func (v *Value) AppendContent(dst []byte) []byte {
	if v == nil {
		return append(dst, '.')
	}
	dst = append(dst, '(', '0'+byte(v.Kind))
	dst = append(append(strconv.AppendInt(dst, int64(len(v.Name)), 10), ':'), v.Name...)
	dst = append(append(strconv.AppendInt(dst, int64(len(v.Text)), 10), ':'), v.Text...)
	for i := range v.Items {
		dst = v.Items[i].AppendContent(dst)
	}
	return append(dst, ')')
}

// Error says where and why a text is not JSON. It never quotes more than one character of the text.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Parse reads one document of UTF-8 text.
func Parse(text []byte) (*Value, *Error) {
	filter := finiteReader{err: io.EOF}
	filter.rewrite(text)
	p := parser{text: filter.out.Bytes(), line: 1}
	if len(bytes.TrimSpace(p.text)) == 0 {
		return nil, &Error{1, "the file is empty"}
	}
	p.decoder = jsontext.NewDecoder(bytes.NewBuffer(p.text), tolerant)
	root, err := p.value(0)
	if err == nil {
		_, err = p.decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return &root, nil
		}
		err = errors.New("there is more text after the document")
	}
	return nil, p.describe(err)
}

type parser struct {
	decoder *jsontext.Decoder
	text    []byte
	// line is the line of text[counted].
	line, counted int
}

func (p *parser) value(depth int) (Value, error) {
	token, err := p.decoder.ReadToken()
	if err != nil {
		return Value{}, err
	}
	v := Value{Line: int32(p.lineAt(p.decoder.InputOffset()))}
	switch token.Kind() {
	case 't', 'f':
		v.Kind, v.Text = Bool, token.String()
	case '0':
		v.Kind, v.Text = Number, token.String()
	case '"':
		v.Kind, v.Text = String, token.String()
	case '[':
		v.Kind, err = Array, p.items(&v, ']', depth+1)
	case '{':
		v.Kind, err = Object, p.items(&v, '}', depth+1)
	}
	return v, err
}

func (p *parser) items(parent *Value, closer jsontext.Kind, depth int) error {
	if depth > MaxDepth {
		return fmt.Errorf("values are nested more than %d deep", MaxDepth)
	}
	for p.decoder.PeekKind() != closer {
		var name string
		if closer == '}' {
			token, err := p.decoder.ReadToken()
			if err != nil {
				return err
			}
			name = token.String()
		}
		item, err := p.value(depth)
		if err != nil {
			return err
		}
		item.Name = name
		parent.Items = append(parent.Items, item)
	}
	_, err := p.decoder.ReadToken()
	return err
}

func (p *parser) lineAt(offset int64) int {
	if end := min(int(offset), len(p.text)); end > p.counted {
		p.line += bytes.Count(p.text[p.counted:end], []byte("\n"))
		p.counted = end
	}
	return p.line
}

func (p *parser) describe(err error) *Error {
	offset := p.decoder.InputOffset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset, err = syntax.ByteOffset, syntax.Err // the wrapper would quote the file's keys
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{p.lineAt(offset), "the file ends in the middle of a value"}
	}
	return &Error{p.lineAt(offset), err.Error()}
}
