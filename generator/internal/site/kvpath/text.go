package kvpath

import (
	"html/template"
	"regexp"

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

var backticked = regexp.MustCompile("`([^`]*)`")

// withCode escapes s, and sets what stands between a pair of backticks as code. There is no other markup.
func withCode(s string) string {
	return backticked.ReplaceAllString(template.HTMLEscapeString(s), "<code>$1</code>")
}
