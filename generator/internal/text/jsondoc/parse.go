package jsondoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/transform"
)

// Error says where and why a text is not JSON. It never quotes more than one character of the text.
type Error struct {
	Line  int
	Cause string
	// TooDeep marks sound JSON that is nested deeper than [MaxDepth].
	TooDeep bool
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Parse checks that UTF-8 text is JSON, and returns its top value. Several documents, one after another, make a [Sequence].
func Parse(text []byte) (*Value, *Error) {
	if bytes.Contains(text, []byte("NaN")) || bytes.Contains(text, []byte("Infinity")) {
		text, _, _ = transform.Bytes(&finite{}, text) // it finds no fault
	}
	decoder := newMemoryDecoder(text)
	documents := 0
	for {
		_, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, describe(text, decoder.InputOffset(), err)
		}
		switch depth := decoder.StackDepth(); {
		case depth == 0:
			documents++
		case depth > MaxDepth:
			cause := fmt.Sprintf("values are nested more than %d deep", MaxDepth)
			return nil, &Error{Line: lineAt(text, decoder.InputOffset()), Cause: cause, TooDeep: true}
		}
	}
	if documents == 0 {
		return nil, &Error{Line: 1, Cause: "the file is empty"}
	}
	start := len(text) - len(bytes.TrimLeft(text, " \t\r\n"))
	top := newValue("", text, start, start+len(bytes.TrimSpace(text)))
	if documents > 1 {
		top.Kind = Sequence
	}
	return top, nil
}

// newMemoryDecoder reads text in place: the library makes no copy of a [bytes.Buffer].
func newMemoryDecoder(text []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(text), tolerant)
}

func lineAt(text []byte, offset int64) int {
	return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
}

func describe(text []byte, offset int64, err error) *Error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset, err = syntax.ByteOffset, syntax.Err // the wrapper would quote the file's keys
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{Line: lineAt(text, offset), Cause: "the file ends in the middle of a value"}
	}
	return &Error{Line: lineAt(text, offset), Cause: err.Error()}
}
