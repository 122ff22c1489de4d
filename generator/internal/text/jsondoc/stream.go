// Package jsondoc reads JSON as Python writes it. It knows nothing of the lab.
//
// [Parse] checks a document in memory, whose values are then decoded as they are needed.
// [NewDecoder] streams a document of any size.
package jsondoc

import (
	"bytes"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is the deepest nesting that is read.
const MaxDepth = 100

// NewDecoder returns a streaming decoder of UTF-8 text that reads NaN, Infinity and -Infinity as null
// and tolerates repeated names and invalid UTF-8.
func NewDecoder(r io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(&finiteReader{source: r}, tolerant)
}

var tolerant = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// finiteReader rewrites Python's non-finite numbers to null, outside strings. Line breaks keep their places.
type finiteReader struct {
	source   io.Reader
	chunk    []byte // unprocessed input: at most a word's beginning between reads
	out      bytes.Buffer
	inString bool
	escaped  bool
	err      error
}

const chunkSize = 64 << 10

var nonFinite = [][]byte{[]byte("NaN"), []byte("Infinity"), []byte("-Infinity")}

func (f *finiteReader) Read(p []byte) (int, error) {
	for f.out.Len() == 0 {
		if f.err != nil {
			return 0, f.err
		}
		f.fill()
	}
	return f.out.Read(p)
}

func (f *finiteReader) fill() {
	if f.chunk == nil {
		f.chunk = make([]byte, 0, chunkSize)
	}
	var n int
	n, f.err = f.source.Read(f.chunk[len(f.chunk):cap(f.chunk)])
	data := f.chunk[:len(f.chunk)+n]
	done := f.rewrite(data)
	f.chunk = append(f.chunk[:0], data[done:]...)
}

// rewrite copies data to f.out, and returns how much it took: all but a word that the next read may complete.
func (f *finiteReader) rewrite(data []byte) int {
	copied := 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case f.escaped:
			f.escaped = false
		case c == '"':
			f.inString = !f.inString
		case f.inString:
			f.escaped = c == '\\'
		case c == 'N' || c == 'I' || c == '-':
			for _, word := range nonFinite {
				if f.err == nil && len(data)-i < len(word) && bytes.HasPrefix(word, data[i:]) {
					f.out.Write(data[copied:i])
					return i
				}
				if bytes.HasPrefix(data[i:], word) {
					f.out.Write(data[copied:i])
					f.out.WriteString("null")
					copied = i + len(word)
					i = copied - 1
					break
				}
			}
		}
	}
	f.out.Write(data[copied:])
	return len(data)
}
