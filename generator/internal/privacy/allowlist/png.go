package allowlist

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"image/png"
	"io"
	"slices"
)

// maxInflatedBytes bounds the compressed text of one image.
const maxInflatedBytes = 8 << 20

func readPNG(data []byte) (metadata [][]byte, trailer []byte, err error) {
	if _, err := png.DecodeConfig(bytes.NewReader(data)); err != nil {
		return nil, nil, errInvalidImage
	}
	texts := pngTexts{budget: maxInflatedBytes}
	hasPixels := false
	for data = data[len("\x89PNG\r\n\x1a\n"):]; len(data) >= 12; {
		chunk, rest, ok := cutSized(data[4:], 4+uint64(binary.BigEndian.Uint32(data)))
		if !ok || len(rest) < 4 || crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(rest) {
			break
		}
		data = rest[4:]
		switch name, body := string(chunk[:4]), chunk[4:]; name {
		case "IDAT", "fdAT":
			hasPixels = true
		case "IEND":
			if !hasPixels {
				return nil, nil, errInvalidImage
			}
			return append(metadata, body), data, nil
		default:
			text, err := texts.read(name, body)
			if err != nil {
				return nil, nil, err
			}
			metadata = append(metadata, text)
		}
	}
	return nil, nil, errInvalidImage
}

type pngTexts struct{ budget int64 }

var nul = []byte{0}

// read returns a chunk that has a keyword as "keyword: text", and any other as it is.
func (t *pngTexts) read(name string, body []byte) (text []byte, err error) {
	keyword, text, _ := bytes.Cut(body, nul)
	switch name {
	case "tEXt":
	case "zTXt", "iCCP":
		text, err = t.inflate(text[min(1, len(text)):])
	case "iTXt":
		fields := bytes.SplitN(text[min(2, len(text)):], nul, 3) // language, translated keyword, text
		if len(fields) < 3 {
			return nil, errInvalidImage
		}
		compressed := text[0] != 0
		text = fields[2]
		if compressed {
			text, err = t.inflate(text)
		}
		text = slices.Concat(text, nul, fields[0], nul, fields[1], []byte(": "), text[:min(len(text), 256)])
	default:
		return body, nil
	}
	if bytes.HasPrefix(keyword, []byte("Raw profile type")) {
		text = slices.Concat(text, nul, decodeRawProfile(text))
	}
	return slices.Concat(keyword, []byte(": "), text), err
}

func (t *pngTexts) inflate(data []byte) ([]byte, error) {
	reader, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errInvalidImage
	}
	text, err := io.ReadAll(io.LimitReader(reader, t.budget+1))
	if err != nil {
		return nil, errInvalidImage
	}
	t.budget -= int64(len(text))
	if t.budget < 0 {
		return nil, errTooMuchText
	}
	return text, nil
}

// decodeRawProfile reads ImageMagick's and GIMP's form of EXIF and XMP: a name, a length, then lines of hex.
func decodeRawProfile(text []byte) []byte {
	fields := bytes.Fields(text)
	profile, _ := hex.AppendDecode(nil, bytes.Join(fields[min(2, len(fields)):], nil)) // keep what comes before a flaw
	return profile
}
