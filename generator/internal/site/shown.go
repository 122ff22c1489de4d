package site

import (
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// markedValue is a value of another page's case, with what a reader must know about it. The template "marked" shows it.
type markedValue struct {
	Text      string
	Doubts    []finding.Code
	Corrected bool
}

func marked(e catalog.Entry, id catalog.MetricID, text string) markedValue {
	return markedValue{text, e.Doubts[id], slices.Contains(e.Corrected, id)}
}

// differenceView is a condition that differs. The template "differences" shows a list of them.
type differenceView struct {
	// Code names a row of the table of conditions, or Factor one of the lab's own.
	Code, Factor string
	A, B         string
}

func differenceViews(differences []catalog.Difference) []differenceView {
	return mapped(differences, func(d catalog.Difference) differenceView {
		view := differenceView{Code: d.Condition, A: shortened(d.A), B: shortened(d.B)}
		if name, isFactor := strings.CutPrefix(d.Condition, catalog.FactorsID+"."); isFactor {
			view.Code, view.Factor = "", name
		}
		return view
	})
}

var longHash = regexp.MustCompile(`([0-9a-f]{12})[0-9a-f]{20,}`)

// shortened cuts a hash to its first twelve digits, as container tools do.
func shortened(s null.String) string { return longHash.ReplaceAllString(orMissing(s), "$1…") }

// caseLink leads to a case's page.
type caseLink struct {
	// Folder is the escaped path from the site's root.
	Folder string
	// Name includes the run's id where that is not the page's.
	Name string
}

func linkTo(c analysis.Case) caseLink { return caseLink{escapePath(c.Path), c.Ref()} }
