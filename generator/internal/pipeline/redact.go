package pipeline

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/privacy/secret"
)

// redaction holds the texts that a case's history must not show on the site. Nor may it show a secret:
// the scanner may have learned more since a revision was made.
type redaction []string

func (r redaction) isListedIn(text string) bool {
	return slices.ContainsFunc(r, func(part string) bool { return strings.Contains(text, part) })
}

// hides reports whether a key, a value or a reason must not be shown.
func (r redaction) hides(text string) bool { return r.isListedIn(text) || secret.In(text) }

// withholds reports whether a record must stay in the index.
func (r redaction) withholds(record catalog.Stored) bool {
	return slices.ContainsFunc(textsOf(record), r.hides)
}

// textsOf returns every key and value in a record.
func textsOf(record catalog.Stored) []string {
	var texts []string
	decoder := jsontext.NewDecoder(bytes.NewBuffer(record.JSON), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for token, err := decoder.ReadToken(); err == nil; token, err = decoder.ReadToken() { // The record has parsed before.
		if kind := token.Kind(); kind == '"' || kind == '0' {
			texts = append(texts, token.String())
		}
	}
	for name, value := range record.Case.Conditions.Factors {
		texts = append(texts, name+"="+value) // The scanner may need to see both.
	}
	return texts
}

// noLongerAllowed returns the names that earlier revisions took from files or columns that the allowlist no longer admits.
func noLongerAllowed(list *allowlist.List, record *catalog.Case, h *history) redaction {
	if h.latest.Case == nil {
		return nil
	}
	var files, names []string
	for _, older := range append(h.ancestors(h.latest), h.latest) {
		for _, source := range older.Case.Sources {
			files = append(files, source.Name)
		}
		if !list.Labels().Admits(vocab.Traffic.Name, vocab.Host.Name) {
			names = slices.AppendSeq(names, maps.Keys(older.Case.MACBytes))
		}
		for _, f := range slices.Concat(older.Case.Warnings, older.Case.Notices) {
			files = append(files, f.File)
		}
	}
	for _, file := range files {
		isInput := input.IsRead(file) || slices.Contains([]string{vocab.Manifest.Name, vocab.SuiteResults.Name, config.FileName}, file)
		if !isInput && list.File(allowlist.CaseFolder, file) != allowlist.Allowed {
			names = append(names, file)
		}
	}
	// What the new record says is public anyway.
	public := strings.Join(textsOf(catalog.Stored{Case: record, JSON: catalog.Encode(record)}), "\n")
	return slices.DeleteFunc(names, func(name string) bool { return strings.Contains(public, name) })
}
