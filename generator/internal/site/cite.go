package site

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// citation identifies the current revision of a case.
type citation struct {
	SHA256 string
	// Link leads from the site's root, whose address only the browser knows.
	Link string
	// BibTeXStart and BibTeXEnd are the entry before and after its link.
	BibTeXStart, BibTeXEnd string
}

var (
	notInKey = regexp.MustCompile(`[^\w-]+`)
	// BibTeX counts escaped braces too, so they are spelled out.
	latexEscaper = strings.NewReplacer(
		`\`, `\textbackslash{}`, `{`, `\textbraceleft{}`, `}`, `\textbraceright{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`,
		`<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`, `&`, `\&`, `%`, `\%`, `$`, `\$`, `#`, `\#`, `_`, `\_`,
	)
)

func newCitation(options Options, in CasePage) citation {
	c := in.Case
	cite := citation{Link: fmt.Sprintf("%sindex.html#revision-%d", escapePath(catalog.CasePath(c.RunID, c.CaseID)), c.Revision.Number)}
	for _, f := range in.Files {
		if f.Name == "case.json" {
			cite.SHA256 = f.SHA256
		}
	}
	words, _ := lang.Site() // Rendering the page reports the error.
	title := fmt.Sprintf("%s: run %s, case %s", cmp.Or(options.Title, words["page.title"].EN), c.RunID, c.CaseID)
	note := fmt.Sprintf("Revision %d, SHA-256 %s", c.Revision.Number, cite.SHA256)
	if options.Synthetic {
		note += ". Synthetic data"
	}
	key := fmt.Sprintf("%s:%s:%d", notInKey.ReplaceAllString(c.RunID, "-"), notInKey.ReplaceAllString(c.CaseID, "-"), c.Revision.Number)
	cite.BibTeXStart = fmt.Sprintf("@misc{%s,\n  title = {{%s}},\n  note = {%s},\n  howpublished = {\\url{", key, latexEscaper.Replace(title), note)
	cite.BibTeXEnd = "}},\n}"
	return cite
}

// earlierTTFTs returns, for a revised case, the script with which another case's page checks a speed-up that was cited against it.
func earlierTTFTs(in CasePage) []Output {
	byRevision := map[int]float64{}
	for _, record := range in.History {
		if ttft := record.Metrics.Get(catalog.TTFTMeanS); ttft.Valid && !in.hides(plain(ttft.V)) {
			byRevision[record.Revision.Number] = ttft.V
		}
	}
	if len(byRevision) == 0 {
		return nil
	}
	return []Output{{catalog.CasePath(in.Case.RunID, in.Case.CaseID) + revisionsFolder + "ttft.js", script("mkEarlierTtfts", mustJSON(byRevision))}}
}
