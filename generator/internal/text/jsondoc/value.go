package jsondoc

import (
	"bytes"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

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
	// Sequence is a file of several documents, as appending to it leaves it. Its items are the documents.
	Sequence
)

// Value is a place in a document's text. Nothing in it is decoded until it is asked for, so a list of
// a million numbers that nobody needs costs no memory beyond the text. Its methods take a nil Value as null.
type Value struct {
	// Name is the value's key in the object that holds it.
	Name string
	Kind Kind

	document   []byte
	start, end int
}

func newValue(name string, document []byte, start, end int) *Value {
	v := &Value{Name: name, Kind: Number, document: document, start: start, end: end}
	switch document[start] {
	case 'n':
		v.Kind = Null
	case 't', 'f':
		v.Kind = Bool
	case '"':
		v.Kind = String
	case '[':
		v.Kind = Array
	case '{':
		v.Kind = Object
	}
	return v
}

// Place is where a value stands in a document of under 2 GiB. It takes an eighth of the value's memory.
type Place struct{ start, end int32 }

// Place returns where the value stands.
func (v *Value) Place() Place { return Place{int32(v.start), int32(v.end)} }

// At returns the value at a place in v's document, without its name.
func (v *Value) At(p Place) *Value { return newValue("", v.document, int(p.start), int(p.end)) }

// Is reports whether v has the given kind.
func (v *Value) Is(kind Kind) bool { return v == nil && kind == Null || v != nil && v.Kind == kind }

// IsScalar reports whether v is a string, a number or a boolean.
func (v *Value) IsScalar() bool { return v.Is(String) || v.Is(Number) || v.Is(Bool) }

// JSON returns the value as it is written. The caller must not change it.
func (v *Value) JSON() []byte {
	if v == nil {
		return nil
	}
	return v.document[v.start:v.end]
}

// AppendCompact appends the value without the spaces between its parts, so that its indentation does not count.
func (v *Value) AppendCompact(dst []byte) []byte {
	compact, _ := jsontext.AppendFormat(dst, v.JSON(), tolerant) // it fails only for a nil Value
	return compact
}

// Text returns a string's content, a number or a boolean as it is written, and "" for any other value.
func (v *Value) Text() string {
	switch {
	case v.Is(String):
		return unquote(v.JSON())
	case v.IsScalar():
		return string(v.JSON())
	}
	return ""
}

func unquote(quoted []byte) string {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // Parse has checked it, and half a surrogate pair becomes U+FFFD
	return string(text)
}

// Line returns the line on which the value starts, from 1.
func (v *Value) Line() int { return lineAt(v.document, int64(v.start)) }

// Items yields the values of an array, an object or a sequence, in order, repeated names included.
func (v *Value) Items() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		if v.Is(Null) || v.IsScalar() {
			return
		}
		decoder := newMemoryDecoder(v.JSON())
		if v.Kind != Sequence {
			_, _ = decoder.ReadToken() // the opening bracket
		}
		for {
			var name string
			// Parse has checked the text, so reading fails only at the closing bracket or at the end.
			item, err := decoder.ReadValue()
			if err == nil && v.Kind == Object {
				name = unquote(item)
				item, err = decoder.ReadValue()
			}
			end := v.start + int(decoder.InputOffset())
			if err != nil || !yield(newValue(name, v.document, end-len(item), end)) {
				return
			}
		}
	}
}

// Len counts the items, but no more than limit.
func (v *Value) Len(limit int) int {
	n := 0
	for range v.Items() {
		if n == limit {
			break
		}
		n++
	}
	return n
}

// IsEmpty reports whether v has no item.
func (v *Value) IsEmpty() bool { return v.Len(1) == 0 }
