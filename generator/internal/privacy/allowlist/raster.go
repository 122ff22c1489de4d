package allowlist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// A rasterReader checks an image's structure, and returns all in it that is not pixels, and what follows its end.
type rasterReader func(data []byte) (metadata [][]byte, trailer []byte, err error)

var (
	errInvalidImage = errors.New("not an image of this type")
	errTooMuchText  = errors.New("too much compressed text")
)

var archiveMarks = []string{"PK\x03\x04", "Rar!\x1a\x07", "7z\xbc\xaf\x27\x1c", "\xfd7zXZ\x00", "\x1f\x8b\x08\x00", "\x1f\x8b\x08\x08"}

func vetRaster(data []byte, read rasterReader) *Refusal {
	metadata, trailer, err := read(data)
	switch {
	case errors.Is(err, errTooMuchText):
		return &Refusal{Rule: RuleEmbeddedData}
	case err != nil:
		return &Refusal{Rule: RuleInvalidImage}
	case slices.ContainsFunc(archiveMarks, func(mark string) bool { return bytes.Contains(trailer, []byte(mark)) }):
		return &Refusal{Rule: RuleEmbeddedData}
	}
	// As one text, since a dump may have a field for each variable.
	for _, text := range readings(bytes.Join(append(metadata, trailer), []byte("\n"))) {
		if refusal := scan(text); refusal != nil {
			return refusal.at(0)
		}
	}
	return nil
}

var percentEscapes = regexp.MustCompile(`(?:%[[:xdigit:]]{2})+`)

// readings returns metadata in each way that writers encode it: XMP has entities, draw.io percent escapes,
// and EXIF the system's code page or UTF-16 at any offset.
func readings(metadata []byte) []string {
	text := string(metadata)
	texts := []string{text}
	if strings.ContainsAny(text, "&%") {
		texts = append(texts, html.UnescapeString(percentEscapes.ReplaceAllStringFunc(text, func(escapes string) string {
			plain, _ := url.PathUnescape(escapes) // the pattern admits only valid escapes
			return plain
		})))
	}
	add := func(e encoding.Encoding, data []byte) {
		if decoded, err := e.NewDecoder().Bytes(data); err == nil {
			texts = append(texts, string(decoded))
		}
	}
	if !utf8.Valid(metadata) {
		add(simplifiedchinese.GB18030, metadata)
	}
	if bytes.IndexByte(metadata, 0) >= 0 {
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			add(unicode.UTF16(order, unicode.IgnoreBOM), metadata)
			add(unicode.UTF16(order, unicode.IgnoreBOM), metadata[1:])
		}
	}
	return texts
}

// cutSized splits data after size bytes, if it has that many.
func cutSized(data []byte, size uint64) (part, rest []byte, ok bool) {
	if size > uint64(len(data)) {
		return nil, nil, false
	}
	return data[:size], data[size:], true
}

func readWebP(data []byte) (metadata [][]byte, trailer []byte, err error) {
	if len(data) < 12 || string(data[:4]) != "RIFF" || string(data[8:12]) != "WEBP" {
		return nil, nil, errInvalidImage
	}
	chunks, trailer, ok := cutSized(data[12:], uint64(binary.LittleEndian.Uint32(data[4:]))-4)
	hasPixels := false
	for ok && len(chunks) >= 8 {
		name, size := string(chunks[:4]), uint64(binary.LittleEndian.Uint32(chunks[4:]))
		var body []byte
		body, chunks, ok = cutSized(chunks[8:], size+size%2)
		switch {
		case name == "VP8 " && len(body) >= 10 && string(body[3:6]) == "\x9d\x01\x2a",
			name == "VP8L" && len(body) >= 5 && body[0] == 0x2f,
			name == "ANMF":
			hasPixels = true
		case name != "ALPH":
			metadata = append(metadata, body)
		}
	}
	if !ok || !hasPixels || len(chunks) > 0 {
		return nil, nil, errInvalidImage
	}
	return metadata, trailer, nil
}
