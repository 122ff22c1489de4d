package allowlist

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"image"
	"image/jpeg"
	"slices"
	"strings"
	"testing"
)

// images makes real images with something added.
type images struct{ png, jpeg, webp []byte }

func loadImages(tb testing.TB) images {
	tb.Helper()
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 16, 16)), nil); err != nil {
		tb.Fatal(err)
	}
	return images{readFile(tb, "testdata/matplotlib.png"), photo.Bytes(), readFile(tb, "testdata/plain.webp")}
}

func (i images) byName() map[string][]byte {
	return map[string][]byte{"a.png": i.png, "a.jpg": i.jpeg, "a.webp": i.webp}
}

func (i images) pngWith(name, body string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), name+body...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Insert(slices.Clone(i.png), len(i.png)-12, chunk...)
}

func (i images) jpegWith(marker byte, body string) []byte {
	segment := append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body...)
	return slices.Insert(slices.Clone(i.jpeg), len(i.jpeg)-2, segment...)
}

func (i images) webpWith(name, body string) []byte {
	data := append(binary.LittleEndian.AppendUint32(append(slices.Clone(i.webp), name...), uint32(len(body))), body...)
	data = append(data, make([]byte, len(body)%2)...)
	binary.LittleEndian.PutUint32(data[4:], uint32(len(data)-8))
	return data
}

func deflated(text string) string {
	var out strings.Builder
	w := zlib.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

// carrying returns, by file name, an image for each place that can hold text.
func (i images) carrying(text string) map[string][]byte {
	wide := strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	return map[string][]byte{
		"text.png":     i.pngWith("tEXt", "Comment\x00"+text),
		"ztxt.png":     i.pngWith("zTXt", "Comment\x00\x00"+deflated(text)),
		"itxt.png":     i.pngWith("iTXt", "Comment\x00\x00\x00zh\x00\x00"+text),
		"itxt-z.png":   i.pngWith("iTXt", "Comment\x00\x01\x00\x00\x00"+deflated(text)),
		"keyword.png":  i.pngWith("tEXt", strings.Replace(text, "=", "\x00", 1)),
		"ikeyword.png": i.pngWith("iTXt", strings.Replace(text, "=", "\x00\x00\x00\x00\x00", 1)),
		"profile.png":  i.pngWith("tEXt", "Raw profile type exif\x00\nexif\n 16\n"+hex.EncodeToString([]byte(text))),
		"percent.png":  i.pngWith("tEXt", "mxfile\x00"+strings.NewReplacer("=", "%20%3D%20", "s", "%73").Replace(text)),
		"exif.png":     i.pngWith("eXIf", "MM\x00*\xff"+text),
		"private.png":  i.pngWith("prVt", text),
		"trailer.png":  append(slices.Clone(i.png), text...),
		"comment.jpg":  i.jpegWith(0xfe, text),
		"wide.jpg":     i.jpegWith(0xe1, "Exif\x00\x00"+wide),
		"wide-odd.jpg": i.jpegWith(0xe1, "Exif\x00\x00\x01"+wide),
		"xmp.jpeg":     i.jpegWith(0xe1, "<x>"+strings.ReplaceAll(text, "=", "&#61;")+"</x>"),
		"trailer.jpg":  append(slices.Clone(i.jpeg), text...),
		"exif.webp":    i.webpWith("EXIF", text),
		"xmp.webp":     i.webpWith("XMP ", text+" "),
		"trailer.webp": append(slices.Clone(i.webp), text...),
	}
}

func TestImageMetadataIsScanned(t *testing.T) {
	i := loadImages(t)
	for name, data := range i.carrying("input_tokens=16384") {
		wantVerdict(t, name, data, Refusal{})
	}
	for name, data := range i.carrying(planted) {
		wantVerdict(t, name, data, Refusal{Rule: "password"})
	}
	wantVerdict(t, "gbk.jpg", i.jpegWith(0xfe, "\xc3\xdc\xc2\xeb:abc"), Refusal{Rule: "password"})
}

func TestAnImageIsWhatItsNameSays(t *testing.T) {
	all := loadImages(t).byName()
	invalid := Refusal{Rule: RuleInvalidImage}
	for name, data := range all {
		wantVerdict(t, name, data, Refusal{})
		wantVerdict(t, name, []byte("<html></html>"), invalid)
		for size := range len(data) {
			wantVerdict(t, name, data[:size], invalid)
		}
		for other := range all {
			if other != name {
				wantVerdict(t, other, data, invalid)
			}
		}
	}
	damaged := all["a.png"]
	damaged[len(damaged)/2]++
	wantVerdict(t, "a.png", damaged, invalid)
}

func TestWhatCannotBeReadInAnImageIsRefused(t *testing.T) {
	i := loadImages(t)
	wantVerdict(t, "a.png", append(slices.Clone(i.png), "PK\x03\x04"...), Refusal{Rule: RuleEmbeddedData})
	wantVerdict(t, "a.png", i.pngWith("zTXt", "a\x00\x00"+deflated(strings.Repeat("a", 9<<20))), Refusal{Rule: RuleEmbeddedData})
	wantVerdict(t, "a.png", i.pngWith("zTXt", "a\x00\x00not zlib"), Refusal{Rule: RuleInvalidImage})
}

func FuzzRaster(f *testing.F) {
	for _, data := range loadImages(f).carrying("a=b") {
		f.Add(data)
	}
	fuzzVet(f, "a.png", "a.jpg", "a.webp")
}
