// Package jsondoc reads JSON as Python writes it. It knows nothing of the lab.
//
// [Parse] checks a document in memory, whose values are then decoded as they are needed.
// [NewDecoder] streams a document of any size.
package jsondoc

import (
	"bytes"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/transform"
)

// MaxDepth is the deepest nesting that is read.
const MaxDepth = 100

// NewDecoder returns a streaming decoder of UTF-8 text that reads NaN, Infinity and -Infinity as null
// and tolerates repeated names and invalid UTF-8.
func NewDecoder(r io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(transform.NewReader(r, &finite{}), tolerant)
}

var tolerant = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// finite rewrites Python's non-finite numbers to null, outside strings. Line breaks keep their places.
type finite struct {
	transform.NopResetter
	inString, escaped bool
}

var nonFinite = [][]byte{[]byte("NaN"), []byte("Infinity"), []byte("-Infinity")}

func (f *finite) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < len("null") {
			return written, read, transform.ErrShortDst
		}
		c := src[read]
		switch {
		case f.escaped:
			f.escaped = false
		case c == '"':
			f.inString = !f.inString
		case f.inString:
			f.escaped = c == '\\'
		case c == 'N' || c == 'I' || c == '-':
			rest := src[read:]
			if !atEOF && len(rest) < len("-Infinity") {
				return written, read, transform.ErrShortSrc
			}
			if i := slices.IndexFunc(nonFinite, func(word []byte) bool { return bytes.HasPrefix(rest, word) }); i >= 0 {
				written, read = written+copy(dst[written:], "null"), read+len(nonFinite[i])
				continue
			}
		}
		dst[written] = c
		written, read = written+1, read+1
	}
	return written, read, nil
}
