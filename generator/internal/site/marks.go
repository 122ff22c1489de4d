package site

import (
	"html"
	"html/template"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
)

// markedValue is a value with what a reader must know about it. The template "marked" shows it.
type markedValue struct {
	Text      string
	Doubts    []finding.Code
	Corrected bool
}

func marked(e catalog.Entry, id catalog.MetricID, text string) markedValue {
	if slices.Contains(e.AtLeast, id) {
		text = "≥\u00a0" + text
	}
	return markedValue{text, e.Doubts[id], slices.Contains(e.Corrected, id)}
}

// doubtMark returns the mark that follows a doubted value, with its reasons. assets/js/marks.js makes the same.
func doubtMark(codes []finding.Code, words lang.Words, language string) template.HTML {
	if len(codes) == 0 {
		return ""
	}
	reasons := mapped(codes, func(code finding.Code) string { return words["doubt."+string(code)].In(language) })
	text := html.EscapeString(words["doubt.reasons"].Fill(map[string]string{"0": strings.Join(reasons, " ")}).In(language))
	return template.HTML(`<mark class="doubt" role="img" title="` + text + `" aria-label="` + text + `">?</mark>`)
}

// correctedMark returns the mark that follows a corrected value.
func correctedMark(words lang.Words, language string) template.HTML {
	return template.HTML(`<abbr class="corrected" title="` + html.EscapeString(words["provenance.corrected"].In(language)) + `">*</abbr>`)
}

// doubtsOf returns the codes that put any of the metrics in doubt, each once.
func doubtsOf(doubts catalog.Doubts, ids ...catalog.MetricID) []finding.Code {
	var codes []finding.Code
	for _, id := range ids {
		codes = analysis.AppendNew(codes, doubts[id]...)
	}
	return codes
}

// DoubtCodes lists the warnings that can put a value in doubt.
func (*methodView) DoubtCodes() []finding.Code {
	var codes []finding.Code
	for _, check := range catalog.CrossChecks {
		if check.CanDoubt() {
			codes = analysis.AppendNew(codes, check.Code)
		}
	}
	return codes
}
