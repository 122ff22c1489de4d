package kvpath

import (
	"html/template"
	"strings"

	"go.yaml.in/yaml/v4"
)

// text is something said in both languages. In YAML it is {zh: …, en: …}, or one string for both.
type text struct {
	ZH string `need:"" yaml:"zh"`
	EN string `need:"" yaml:"en"`
}

func plain(s string) text { return text{s, s} }

// UnmarshalYAML implements [yaml.Unmarshaler].
func (t *text) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*t = plain(node.Value)
		return nil
	}
	type fields text // Without this method.
	return node.Decode((*fields)(t))
}

// join puts a separator between the parts that are not empty.
func join(separator string, parts ...text) text {
	var zh, en []string
	for _, part := range parts {
		if part != (text{}) {
			zh, en = append(zh, part.ZH), append(en, part.EN)
		}
	}
	return text{strings.Join(zh, separator), strings.Join(en, separator)}
}

// both is for places that cannot switch language, such as a tooltip.
func (t text) both() string {
	if t.ZH == t.EN {
		return t.ZH
	}
	return t.ZH + " / " + t.EN
}

// HTML returns both languages, of which the style sheet shows one.
func (t text) HTML() template.HTML {
	markup := withCode(t.ZH)
	if t.ZH != t.EN {
		markup = `<span lang="zh">` + markup + `</span><span lang="en">` + withCode(t.EN) + `</span>`
	}
	return template.HTML(markup) // withCode has escaped the text
}

// withCode escapes s, and sets what stands between a pair of backticks as code. There is no other markup.
func withCode(s string) string {
	var b strings.Builder
	for {
		before, rest, _ := strings.Cut(s, "`")
		code, after, paired := strings.Cut(rest, "`")
		if !paired {
			return b.String() + template.HTMLEscapeString(s)
		}
		b.WriteString(template.HTMLEscapeString(before) + "<code>" + template.HTMLEscapeString(code) + "</code>")
		s = after
	}
}
