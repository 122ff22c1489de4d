// Package charset turns text as Windows, Excel and Python save it into UTF-8.
//
// A byte order mark says UTF-8 or UTF-16. A file without one that is not valid UTF-8 is read as GB18030.
// That is decided for the whole file, because a short piece of GB18030 can be valid UTF-8 too.
package charset

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding names a file's encoding.
type Encoding string

// The encodings that are read.
const (
	UTF8    Encoding = "UTF-8"
	UTF16   Encoding = "UTF-16"
	GB18030 Encoding = "GB18030"
)

// ErrNotUTF8 ends a stream that was taken for UTF-8 and is not. Read the file again as [GB18030].
var ErrNotUTF8 = encoding.ErrInvalidUTF8

// Decode returns a whole file as UTF-8 without a byte order mark.
func Decode(data []byte) ([]byte, Encoding) {
	if text, _, err := transform.Bytes(decoder(UTF8), data); err == nil {
		return text, nameOf(UTF8, data)
	}
	text, _, _ := transform.Bytes(decoder(GB18030), data) // it replaces what is invalid
	return text, GB18030
}

// NewReader returns r as UTF-8 without a byte order mark. A file without one is read as assumed, which is [UTF8] or [GB18030].
func NewReader(r io.Reader, assumed Encoding) (io.Reader, Encoding) {
	buffered := bufio.NewReaderSize(r, 32<<10)
	head, _ := buffered.Peek(1) // a reader that has failed fails again at the first Read
	return transform.NewReader(buffered, decoder(assumed)), nameOf(assumed, head)
}

// GarbledLine returns the first line, from 1, at which [Decode] met bytes outside the encoding, or 0.
// In valid UTF-8 a U+FFFD is the author's own.
func GarbledLine(text []byte, decodedFrom Encoding) int {
	at := bytes.IndexRune(text, utf8.RuneError)
	if at < 0 || decodedFrom == UTF8 {
		return 0
	}
	return 1 + bytes.Count(text[:at], []byte("\n"))
}

// nameOf is for telling the user how a file was read. Only UTF-16's mark starts with so high a byte.
func nameOf(assumed Encoding, start []byte) Encoding {
	if len(start) > 0 && start[0] >= 0xfe {
		return UTF16
	}
	return assumed
}

// decoder checks the text after BOMOverride, which passes on whatever follows a UTF-8 mark.
func decoder(assumed Encoding) transform.Transformer {
	if assumed == GB18030 { // which has a byte order mark of its own
		return transform.Chain(unicode.BOMOverride(simplifiedchinese.GB18030.NewDecoder()), unicode.UTF8BOM.NewDecoder())
	}
	return transform.Chain(unicode.BOMOverride(transform.Nop), validator{})
}

// validator passes on valid UTF-8. [encoding.UTF8Validator] goes byte by byte, and takes a twentieth of a build.
type validator struct{ transform.NopResetter }

func (validator) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	n := copy(dst, src)
	whole := n // the last character may be cut
	for n-whole < utf8.UTFMax && !utf8.Valid(src[:whole]) {
		whole--
	}
	switch {
	case whole == len(src):
		return n, n, nil
	case n-whole == utf8.UTFMax, atEOF && n == len(src):
		return 0, 0, ErrNotUTF8
	case n < len(src):
		return whole, whole, transform.ErrShortDst
	}
	return whole, whole, transform.ErrShortSrc
}
