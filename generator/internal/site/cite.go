package site

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// SHA256 returns that of the current record, which a citation names. assets/js/cite.js adds the speed-up and its baseline.
func (v *caseView) SHA256() string {
	for _, f := range v.Downloads {
		if f.Name == "case.json" {
			return f.SHA256
		}
	}
	return ""
}

// CiteAddress returns the address of the case's page. Without the site's own, it leads from the site's root.
func (v *caseView) CiteAddress() string {
	address := escapePath(catalog.CasePath(v.Case.RunID, v.Case.CaseID)) + "index" + v.Ext
	if site, err := url.Parse(v.URL); err == nil && v.URL != "" {
		return strings.TrimSuffix(site.String(), "/") + "/" + address
	}
	return address
}

var notInKey = regexp.MustCompile(`[^\w-]+`)

// BibTeXStart returns the entry up to the end of its note.
func (v *caseView) BibTeXStart() string {
	runID, caseID, revision := v.Case.RunID, v.Case.CaseID, v.Case.Revision.Number
	key := notInKey.ReplaceAllString(runID, "-") + ":" + notInKey.ReplaceAllString(caseID, "-")
	if key != runID+":"+caseID { // Other ids may have lost as much.
		key += ":" + fingerprint([]byte(catalog.Ref(runID, caseID)))
	}
	words, _ := lang.Site() // Rendering the page reports the error.
	title := fmt.Sprintf("%s: run %s, case %s", cmp.Or(v.Title, words["page.title"].EN), runID, caseID)
	author := "key = {" + key + "}" // what BibTeX sorts by, where there is no author
	if v.Author != "" {
		author = "author = {{" + latex(v.Author, v.Lang) + "}}"
	}
	note := fmt.Sprintf("Revision %d, SHA-256 %s", revision, v.SHA256())
	if v.Synthetic {
		note += ". Synthetic data"
	}
	return fmt.Sprintf("@misc{%s:%d,\n  %s,\n  title = {{%s}},\n  year = {%s},\n  note = {%s",
		key, revision, author, latex(title, v.Lang), cmp.Or(v.Year, "n.d."), note)
}

var (
	// BibTeX counts escaped braces too, so they are spelled out.
	latexEscaper = strings.NewReplacer(
		`\`, `\textbackslash{}`, `{`, `\textbraceleft{}`, `}`, `\textbraceright{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`,
		`<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`, `&`, `\&`, `%`, `\%`, `$`, `\$`, `#`, `\#`, `_`, `\_`, "\n", " ",
	)
	beyondPlainLaTeX = regexp.MustCompile(`[^ -~·À-ÏÑ-Ýß-ïñ-ýÿ–—‘’“”…]+`)
)

// latex escapes a text. For an English reader, what plain LaTeX has no letters for appears only where ctex is loaded.
func latex(text, language string) string {
	text = latexEscaper.Replace(text)
	if language == lang.English {
		return beyondPlainLaTeX.ReplaceAllString(text, `{\ifdefined\CJKfamily $0\else ?\fi}`)
	}
	return text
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
