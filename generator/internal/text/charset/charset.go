// Package charset turns text as Windows, Excel and Python save it into UTF-8.
//
// A file that is neither UTF-16 nor valid UTF-8 is read as GB18030. That is decided for the whole file,
// because a short piece of GB18030 can be valid UTF-8 too.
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
	UTF8BOM Encoding = "UTF-8 with BOM"
	UTF16LE Encoding = "UTF-16LE"
	UTF16BE Encoding = "UTF-16BE"
	GB18030 Encoding = "GB18030"
)

// ErrNotUTF8 ends a stream that was taken for UTF-8 and is not. Read the file again as [GB18030].
var ErrNotUTF8 = encoding.ErrInvalidUTF8

// Decode returns a whole file as UTF-8 without a byte order mark.
func Decode(data []byte) ([]byte, Encoding) {
	found := fromFirstBytes(data)
	if found == UTF8 {
		if utf8.Valid(data) {
			return data, UTF8
		}
		found = GB18030
	}
	text, _, _ := transform.Bytes(found.decoder(), data) // the decoders replace what is invalid
	return text, found
}

// NewReader returns r as UTF-8 without a byte order mark. A file that does not show its encoding
// in its first bytes is read as assumed, which is [UTF8] or [GB18030].
func NewReader(r io.Reader, assumed Encoding) (io.Reader, Encoding) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	head, _ := buffered.Peek(3) // a reader that has failed fails again at the first Read
	found := fromFirstBytes(head)
	if found == UTF8 {
		found = assumed
	}
	return transform.NewReader(buffered, found.decoder()), found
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

// fromFirstBytes goes by the byte order mark, or by the zero byte in UTF-16's first letter.
func fromFirstBytes(head []byte) Encoding {
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return UTF8BOM
	case bytes.HasPrefix(head, []byte("\xff\xfe")), len(head) >= 2 && head[0] != 0 && head[1] == 0:
		return UTF16LE
	case bytes.HasPrefix(head, []byte("\xfe\xff")), len(head) >= 2 && head[0] == 0 && head[1] != 0:
		return UTF16BE
	}
	return UTF8
}

func (e Encoding) decoder() transform.Transformer {
	switch e {
	case UTF8BOM:
		return unicode.UTF8BOM.NewDecoder()
	case UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	case GB18030: // it has a byte order mark too
		return transform.Chain(simplifiedchinese.GB18030.NewDecoder(), unicode.UTF8BOM.NewDecoder())
	}
	return encoding.UTF8Validator
}
