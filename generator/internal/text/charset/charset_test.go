package charset

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func TestDecode(t *testing.T) {
	for _, tt := range []struct {
		data, want string
		encoding   Encoding
	}{
		{"密码", "密码", UTF8},
		{"\xef\xbb\xbf密码", "密码", UTF8},
		{"\xff\xfe\xc6\x5b\x01\x78", "密码", UTF16},
		{"\xfe\xff\x5b\xc6\x78\x01", "密码", UTF16},
		{"\xc3\xdc\xc2\xeb", "密码", GB18030},
		{"\x84\x31\x95\x33\xc3\xdc", "密", GB18030},
		{"\xef\xbb\xbf密\xff", "密\ufffd", GB18030}, // damaged, and never passed on as it is
		{"", "", UTF8},
		{"a", "a", UTF8},
		{"a" + strings.Repeat("密😀", 5000), "a" + strings.Repeat("密😀", 5000), UTF8},
	} {
		if got, encoding := Decode([]byte(tt.data)); string(got) != tt.want || encoding != tt.encoding {
			t.Errorf("Decode(%q) = %q, %s; want %q, %s", tt.data, got, encoding, tt.want, tt.encoding)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add([]byte("a密😀"))
	f.Add([]byte("ab\xe5\xaf"))
	f.Add([]byte("\xff\xfea"))
	f.Add([]byte("a" + strings.Repeat("密😀", 5000)))
	f.Add([]byte(strings.Repeat("密😀", 5000) + "\xc3\xdc"))
	f.Fuzz(func(t *testing.T, data []byte) {
		want, encoding := Decode(data)
		if !utf8.Valid(want) {
			t.Errorf("decoded to %q", want)
		}
		r, _ := NewReader(iotest.OneByteReader(bytes.NewReader(data)), UTF8)
		got, err := io.ReadAll(r)
		if (encoding == GB18030) != errors.Is(err, ErrNotUTF8) || err == nil && !bytes.Equal(got, want) {
			t.Errorf("%s streams as %q, %v; want %q", encoding, got, err, want)
		}
	})
}
