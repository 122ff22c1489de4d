package site

import (
	"regexp"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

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
