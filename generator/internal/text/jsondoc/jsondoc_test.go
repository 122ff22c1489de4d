package jsondoc

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/transform"
)

func TestParseKeepsDigitsAndLines(t *testing.T) {
	v, err := Parse([]byte("{\"a\": 1792129400123456789,\n\"b\": [NaN, -Infinity, -1],\n\"c\": \"NaN \\\" NaN\"}"))
	if err != nil {
		t.Fatal(err)
	}
	items := slices.Collect(v.Items())
	a, b, c := items[0], slices.Collect(items[1].Items()), items[2]
	if a.Text() != "1792129400123456789" || c.Text() != `NaN " NaN` || c.Name != "c" || c.Line() != 3 ||
		len(b) != 3 || !b[0].Is(Null) || !b[1].Is(Null) || b[2].Text() != "-1" {
		t.Errorf("got %s", v.JSON())
	}
}

func TestAppendedDocumentsMakeASequence(t *testing.T) {
	v, err := Parse([]byte(" {\"a\": 1}\n[]\n"))
	if err != nil {
		t.Fatal(err)
	}
	if items := slices.Collect(v.Items()); !v.Is(Sequence) || len(items) != 2 || !items[0].Is(Object) || items[1].Line() != 2 {
		t.Errorf("got %+v", items)
	}
}

func TestErrorsGiveTheLineAndQuoteNothing(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "line 1: the file is empty",
		"{\n\"private\": 1,\n\"b\":": "line 3: the file ends in the middle of a value",
		"{\n\"private\": oops}":      "line 2: invalid character 'o'",
		"{}\nend":                    "line 2: invalid character 'e'",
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
		whole, _ := io.ReadAll(transform.NewReader(strings.NewReader(text), &finite{}))
		piecemeal, _ := io.ReadAll(transform.NewReader(iotest.OneByteReader(strings.NewReader(text)), &finite{}))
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
