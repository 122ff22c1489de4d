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

// citation identifies the current revision of a case. assets/js/cite.js adds the speed-up and its baseline.
type citation struct {
	SHA256, Year string
	options      Options
	record       *catalog.Case
}

func newCitation(options Options, in CasePage) citation {
	cite := citation{options: options, record: in.Case}
	cite.Year, _, _ = strings.Cut(in.RunCreated.V, "-")
	for _, f := range in.Files {
		if f.Name == "case.json" {
			cite.SHA256 = f.SHA256
		}
	}
	return cite
}

// Address returns that of the case's page. Without the site's own, it leads from the site's root.
func (c citation) Address(ext string) string {
	address := escapePath(catalog.CasePath(c.record.RunID, c.record.CaseID)) + "index" + ext
	if site, err := url.Parse(c.options.URL); err == nil && c.options.URL != "" {
		return strings.TrimSuffix(site.String(), "/") + "/" + address
	}
	return address
}

var notInKey = regexp.MustCompile(`[^\w-]+`)

// BibTeXStart returns the entry up to the end of its note.
func (c citation) BibTeXStart(language string) string {
	runID, caseID, revision := c.record.RunID, c.record.CaseID, c.record.Revision.Number
	key := notInKey.ReplaceAllString(runID, "-") + ":" + notInKey.ReplaceAllString(caseID, "-")
	if key != runID+":"+caseID { // Other ids may have lost as much.
		key += ":" + fingerprint([]byte(catalog.Ref(runID, caseID)))
	}
	words, _ := lang.Site() // Rendering the page reports the error.
	title := fmt.Sprintf("%s: run %s, case %s", cmp.Or(c.options.Title, words["page.title"].EN), runID, caseID)
	author := "key = {" + key + "}" // what BibTeX sorts by, where there is no author
	if c.options.Author != "" {
		author = "author = {{" + latex(c.options.Author, language) + "}}"
	}
	note := fmt.Sprintf("Revision %d, SHA-256 %s", revision, c.SHA256)
	if c.options.Synthetic {
		note += ". Synthetic data"
	}
	return fmt.Sprintf("@misc{%s:%d,\n  %s,\n  title = {{%s}},\n  year = {%s},\n  note = {%s",
		key, revision, author, latex(title, language), cmp.Or(c.Year, "n.d."), note)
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
