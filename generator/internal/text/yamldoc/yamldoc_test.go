package yamldoc

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

type sample struct {
	Title string              `yaml:"title"`
	Count int64               `yaml:"count"`
	On    bool                `yaml:"on"`
	Tags  []string            `yaml:"tags"`
	Parts []part              `yaml:"parts"`
	Rates map[string]*float64 `yaml:"rates"`
	Tree  tree                `yaml:"tree"`
}

type tree []tree

type part struct {
	ID   string `need:"" yaml:"id"`
	Size size   `yaml:"size"`
}

func (p *part) UnmarshalYAML(node *yaml.Node) error {
	p.ID = node.Value
	return nil
}

type size string

func (size) Choices() []string { return []string{"s", "m"} }

func decode(text string) (sample, *Doc) {
	s := sample{Title: "default"}
	doc := Format{}.Decode("f", []byte(text), &s)
	return s, doc
}

func wantErr(t *testing.T, doc *Doc, want string) {
	t.Helper()
	if got := fmt.Sprint(doc.Err()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

var mistakes = map[string]string{
	"title: x\ntitel: y":           `f:2: unknown key "titel" in the file; use one of title, count, on, tags, parts, rates, tree`,
	"title: a\ntitle: b":           `f:2: "title" stands on line 1 already`,
	"rates:\n  a: 1\n  a: 2":       `f:3: "a" stands on line 2 already`,
	"title：实验":                     "f:1: the file must hold `key: value` entries; write each with a plain colon",
	"rates:\n\tr: 1":               "f:2: not valid YAML",
	"title: x\ncount: a: 1":        "f:2: not valid YAML",
	"tags:\n  - a\n  - *.log":      "f:3: not valid YAML",
	"title: a\n---\ntitle: b":      "f:2: a second YAML document",
	"title: a\n---\n---\ncount: 1": "f:3: a second YAML document",
	"count: 4K":                    "f:1: count must be a whole number",
	"count: 1.5":                   "f:1: count must be a whole number",
	"on: 7":                        "f:1: on must be true or false",
	"rates: {a: 4ms}":              "f:1: a must be a number",
	`rates: {"\e[2J\n": x}`:        `f:1: "\x1b[2J\n" must be a number`,
	"rates: [a]":                   "f:1: rates must hold `key: value` entries",
	"rates: {[a]: 1}":              "f:1: a key in rates is not plain text",
	"rates: {<<: {a: 1}}":          "f:1: the merge key << is not read",
	"title: *name":                 "f:1: *name refers to the anchor &name, which no line above defines; restore",
	"parts: [{id:a, size: s}]":     "f:1: the colon after id has no space behind it; write `id: value`",
	"rates: {a:1}":                 "f:1: the colon after a has no space",
	"title:x\n\n# note\ncount: 1":  "f:1: the colon after title has no space",
	"on: true\ntitle:x\ncount: 1":  "f:2: the colon after title has no space",
	"on: true\ntitle:x":            "f:2: the colon after title has no space",
	"tags: a":                      "f:1: tags must be a list",
	"tags:\n  - {a,b}":             "f:2: an item of tags must be text",
	"tags:\n  - !a.csv":            "f:2: an item of tags starts with !",
	"tags: [a,\n  ~]":              "f:2: an item of tags is empty",
	"tags: ['']":                   "f:1: an item of tags is empty",
	"parts:\n- size: s":            "f:2: an item of parts has no id",
	"parts:\n- id: ''":             "f:2: an item of parts has no id",
	"parts: [{id: a, size: xl}]":   `f:1: size is "xl"; use one of s, m`,
	"parts: [{id: left, right}]":   `f:1: "right" reads as a key without a value; within braces, put quotes`,
	"tree: &a [*a]":                "f:1: the alias *a stands inside its own anchor",
	"\ufeffon: true\ntitle: \xff":  "f:2: this line is damaged",
}

func TestMistakesNameTheirLineAndRemedy(t *testing.T) {
	for text, want := range mistakes {
		_, doc := decode(text)
		if got := fmt.Sprint(doc.Err()); !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%q gives\n%s, want only\n%s", text, got, want)
		}
	}
}

func TestValues(t *testing.T) {
	got, doc := decode("title: &n 040\ncount: 7\ntags: [1.10, no, *n]\nparts: [a, {id: b, size: m}]\nrates: {1: 0.5, gone: ~}\n---\n")
	wantErr(t, doc, "<nil>")
	want := sample{
		Title: "040", Count: 7, Tags: []string{"1.10", "no", "040"},
		Parts: []part{{ID: "a"}, {"b", "m"}}, Rates: map[string]*float64{"1": new(0.5), "gone": nil},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEmptyFiles(t *testing.T) {
	for _, text := range []string{"", "# nothing\n", "---\n", "~"} {
		if got, doc := decode(text); doc.Err() != nil || got.Title != "default" {
			t.Errorf("%q gives %+v, %v", text, got, doc.Err())
		}
		wantErr(t, Format{IfEmpty: "fill it"}.Decode("f", []byte(text), &sample{}), "f:1: the file is empty; fill it")
	}
}

func TestMaxItems(t *testing.T) {
	wantErr(t, Format{MaxItems: 2}.Decode("f", []byte("tags: [a, b]\nparts: [a, b, c]"), &sample{}), "f:2: parts has 3 items; keep at most 2")
}

func TestEncodings(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, simplifiedchinese.GBK,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		text, err := e.NewEncoder().String("on: true\r\ntitle: 上海实验\r\n")
		if got, doc := decode(text); err != nil || doc.Err() != nil || got.Title != "上海实验" {
			t.Errorf("%v gives %+v, %v, %v", e, got, err, doc.Err())
		}
	}
}

func TestAllMistakesComeOnceAndInOrder(t *testing.T) {
	_, doc := decode("tags:\n- a\n- b\ncount: x\nparts:\n- &p {id: a, size: xl}\n- *p")
	doc.Failf(Path{"parts", 1, "id"}, "at the alias")
	doc.Failf(Path{"count"}, "follows from the first mistake")
	doc.Failf(Path{"tags", 1}, "at the item")
	doc.Failf(Path{"tags", 9}, "at the key")
	wantErr(t, doc, `f:1: at the key
f:3: at the item
f:4: count must be a whole number; write it without quotes or a unit
f:6: size is "xl"; use one of s, m
f:7: at the alias`)
}

func TestAliasBombs(t *testing.T) {
	nested := "tree:\n- &a0 []\n"
	for i := range 30 {
		nested += fmt.Sprintf("- &a%d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	long := "title: &a " + strings.Repeat("x", 100_000) + "\ntags: [" + strings.Repeat("*a,", 1000) + "]"
	for _, text := range []string{nested, long} {
		if _, doc := decode(text); !regexp.MustCompile(`^f:\d+: the aliases up to here repeat too much; .*$`).MatchString(fmt.Sprint(doc.Err())) {
			t.Errorf("%.40q gives %v", text, doc.Err())
		}
	}
}

func FuzzDecode(f *testing.F) {
	for text := range mistakes {
		f.Add(text)
	}
	located := regexp.MustCompile(`^(f:[1-9]\d*: \PC+; \PC+\n)+$`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, doc := decode(text); doc.Err() != nil && !located.MatchString(doc.Err().Error()+"\n") {
			t.Errorf("no line or no remedy: %q", doc.Err())
		}
	})
}
