// Package charset turns text as Windows, Excel and Python save it into UTF-8.
//
// The encoding is decided for a whole file, never for a line: short GBK text can be valid UTF-8.
package charset

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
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
	// Damaged is UTF-8 with stray bytes, which are read as U+FFFD.
	Damaged Encoding = "UTF-8 with invalid bytes"
)

// ErrNotUTF8 ends a stream that was taken for UTF-8 and is not. Call [Judge], and read the file again.
var ErrNotUTF8 = errors.New("text is not UTF-8")

// Decode returns a whole file as UTF-8 without a byte order mark.
func Decode(data []byte) ([]byte, Encoding) {
	encoding := sniff(data)
	if encoding == UTF8 {
		if utf8.Valid(data) {
			return data, UTF8
		}
		encoding, _ = Judge(bytes.NewReader(data)) // reading memory cannot fail
	}
	text, _ := io.ReadAll(decoder(bytes.NewReader(data), encoding)) // the decoders replace what is invalid
	return text, encoding
}

// GarbledLine returns the first line, from 1, at which [Decode] met bytes outside the encoding, or 0.
// In valid UTF-8 a U+FFFD is the author's own.
func GarbledLine(text []byte, encoding Encoding) int {
	at := bytes.IndexRune(text, '\ufffd')
	if at < 0 || encoding == UTF8 {
		return 0
	}
	return 1 + bytes.Count(text[:at], []byte("\n"))
}

// NewReader returns r as UTF-8 without a byte order mark. With an empty encoding it goes by
// the first bytes, and may later return [ErrNotUTF8].
func NewReader(r io.Reader, encoding Encoding) (io.Reader, Encoding, error) {
	if encoding == "" {
		head := make([]byte, 4)
		n, err := io.ReadFull(r, head)
		if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, "", err
		}
		encoding = sniff(head[:n])
		r = io.MultiReader(bytes.NewReader(head[:n]), r)
	}
	return decoder(r, encoding), encoding, nil
}

// Judge reads a file that is not valid UTF-8 and tells GB18030 from UTF-8 with a few stray bytes.
func Judge(r io.Reader) (Encoding, error) {
	var chinese, invalid int
	runes := bufio.NewReader(r)
	for {
		c, size, err := runes.ReadRune()
		switch {
		case errors.Is(err, io.EOF) && chinese >= invalid:
			return Damaged, nil
		case errors.Is(err, io.EOF):
			return GB18030, nil
		case err != nil:
			return "", err
		case c == utf8.RuneError && size == 1:
			invalid++
		case size == 3: // GBK pairs often pass for two-byte UTF-8, seldom for three-byte
			chinese++
		}
	}
}

func sniff(head []byte) Encoding {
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

func decoder(r io.Reader, encoding Encoding) io.Reader {
	switch encoding {
	case UTF8:
		return &validator{source: r}
	case UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(r)
	case UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(r)
	case GB18030:
		r = simplifiedchinese.GB18030.NewDecoder().Reader(r)
	}
	return unicode.UTF8BOM.NewDecoder().Reader(r)
}

// validator passes UTF-8 through without copying it, and stops at anything else.
type validator struct {
	source io.Reader
	// partial is the start of a character that the last read cut in two.
	partial []byte
}

func (v *validator) Read(p []byte) (int, error) {
	n, err := v.source.Read(p)
	rest := p[:n]
	for len(v.partial) > 0 && len(rest) > 0 {
		v.partial, rest = append(v.partial, rest[0]), rest[1:]
		if utf8.FullRune(v.partial) {
			if !utf8.Valid(v.partial) {
				return 0, ErrNotUTF8
			}
			v.partial = v.partial[:0]
		}
	}
	for i := len(rest) - 1; i >= 0 && i > len(rest)-utf8.UTFMax; i-- {
		if utf8.RuneStart(rest[i]) {
			if !utf8.FullRune(rest[i:]) {
				v.partial, rest = append(v.partial, rest[i:]...), rest[:i]
			}
			break
		}
	}
	if !utf8.Valid(rest) || errors.Is(err, io.EOF) && len(v.partial) > 0 {
		return 0, ErrNotUTF8
	}
	return n, err
}
