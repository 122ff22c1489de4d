package charset

import (
	"bytes"
	"errors"
	"io"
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
		{"\xef\xbb\xbf密码", "密码", UTF8BOM},
		{"\xff\xfe\xc6\x5b\x01\x78", "密码", UTF16LE},
		{"\xfe\xff\x5b\xc6\x78\x01", "密码", UTF16BE},
		{"\xc3\xdc\xc2\xeb", "密码", GB18030},
		{"\xe5\xaf\x86\xe7\xa0\x81\xff", "密码\ufffd", Damaged}, // as GB18030, the word would be garbled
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
	f.Fuzz(func(t *testing.T, data []byte) {
		want, encoding := Decode(data)
		if !utf8.Valid(want) {
			t.Errorf("decoded to %q", want)
		}
		r, _, err := NewReader(iotest.OneByteReader(bytes.NewReader(data)), "")
		if err != nil {
			t.Fatal(err)
		}
		got, err := io.ReadAll(r)
		if needsJudging := encoding == GB18030 || encoding == Damaged; needsJudging != errors.Is(err, ErrNotUTF8) || err == nil && !bytes.Equal(got, want) {
			t.Errorf("%s streams as %q, %v; want %q", encoding, got, err, want)
		}
	})
}
