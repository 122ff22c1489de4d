package kvpath

import (
	"html/template"
	"strings"

	"mkcatalog/generator/internal/lang"
)

// both is for places that cannot switch language, such as a tooltip.
func both(t lang.Text) string {
	if t.ZH == t.EN {
		return t.ZH
	}
	return t.ZH + " / " + t.EN
}

// textHTML returns both languages, of which the style sheet shows one.
func textHTML(t lang.Text) template.HTML {
	markup := withCode(t.ZH)
	if t.ZH != t.EN {
		markup = `<span lang="zh">` + markup + `</span><span lang="en">` + withCode(t.EN) + `</span>`
	}
	return template.HTML(markup) // withCode has escaped the lang.Text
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
