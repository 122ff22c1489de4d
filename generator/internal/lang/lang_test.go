package lang

import (
	"strings"
	"testing"
	"testing/fstest"
)

func load(files ...string) (Words, error) {
	folder := fstest.MapFS{}
	for i, content := range files {
		folder[string(rune('a'+i))+".yaml"] = &fstest.MapFile{Data: []byte(content)}
	}
	return Load(folder, "*.yaml")
}

func TestSayAndTerm(t *testing.T) {
	words, err := load(`of: {en: "{0} of {1}", zh: "{1}的{0}"}`, "op.get: GET")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := words.Say("of", "{1}", 2); err != nil || got != (Text{ZH: "2的{1}", EN: "{1} of 2"}) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := words.Say("absent"); err == nil {
		t.Error("an unknown key gave no error")
	}
	if got := Join("/", words.Term("op", "get"), Text{}, words.Term("op", "scan")); got != Same("GET/scan") {
		t.Errorf("got %q", got)
	}
}

func TestLoadRefuses(t *testing.T) {
	for want, files := range map[string][]string{
		"a.yaml: dark needs both zh and en":   {"dark: {en: Dark}"},
		"b.yaml: dark is in another file too": {"dark: Dark", "dark: Black"},
	} {
		if _, err := load(files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
