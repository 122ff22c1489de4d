package jsondoc

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestParseKeepsDigitsAndLines(t *testing.T) {
	v, err := Parse([]byte("{\"a\": 1792129400123456789,\n\"b\": [NaN, -Infinity, -1],\n\"c\": \"NaN \\\" NaN\"}"))
	if err != nil {
		t.Fatal(err)
	}
	a, b, c := v.Items[0], v.Items[1], v.Items[2]
	if a.Text != "1792129400123456789" || c.Text != `NaN " NaN` || c.Name != "c" || c.Line != 3 ||
		!b.Items[0].Is(Null) || !b.Items[1].Is(Null) || b.Items[2].Text != "-1" {
		t.Errorf("got %+v", v)
	}
}

func TestErrorsGiveTheLineAndQuoteNothing(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "line 1: the file is empty",
		"{\n\"private\": 1,\n\"b\":": "line 3: the file ends in the middle of a value",
		"{\n\"private\": oops}":      "line 2: invalid character 'o'",
		"{}\n{}":                     "line 2: there is more text after the document",
		strings.Repeat("[", 101):     "line 1: values are nested more than 100 deep",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "private") {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"a": [1, NaN, "NaN\\", -Infinity], "b": {"c": Infinity}}`)
	f.Add(`[-1, "I", Na`)
	f.Fuzz(func(t *testing.T, text string) {
		whole, _ := io.ReadAll(&finiteReader{source: strings.NewReader(text)})
		piecemeal, _ := io.ReadAll(&finiteReader{source: iotest.OneByteReader(strings.NewReader(text))})
		if string(whole) != string(piecemeal) {
			t.Errorf("%q, but byte by byte %q", whole, piecemeal)
		}
		valid := json.Valid([]byte(text))
		if valid && string(whole) != text {
			t.Errorf("strict JSON became %q", whole)
		}
		if _, err := Parse([]byte(text)); valid && err != nil && !strings.Contains(err.Cause, "nested") {
			t.Errorf("strict JSON was refused: %v", err)
		}
	})
}
