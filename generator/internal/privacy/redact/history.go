package redact

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/privacy/secret"
)

// History says what a case's earlier revisions must not show on the site. They cannot carry marks, since each is known by its hash.
type History struct {
	listed *Redactor
	// names are those that the allowlist no longer admits.
	names []string
}

// Hides reports whether a key, a value or a reason must not be shown.
// That goes for a secret too: the scanner may have learned more since a revision was made.
func (h History) Hides(text string) bool {
	return h.listed.Holds(text) || secret.In(text) || slices.ContainsFunc(h.names, func(name string) bool { return strings.Contains(text, name) })
}

// Withholds reports whether a record must stay in the index.
func (h History) Withholds(record catalog.Stored) bool {
	texts := textsOf(record)
	for _, text := range texts {
		h.listed.replace(text, "revision") // for the footprint
	}
	return slices.ContainsFunc(texts, h.Hides)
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

// History returns the rule for the revisions that went before a case's new record. Beside the listed texts, it hides
// the names that they took from files or columns which list no longer admits. isInput knows the files that are only read.
func (r *Redactor) History(earlier []catalog.Stored, record *catalog.Case, list *allowlist.List, isInput func(file string) bool) History {
	if len(earlier) == 0 {
		return History{listed: r}
	}
	var files, names []string
	for _, older := range earlier {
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
		if !isInput(file) && list.File(allowlist.CaseFolder, file) != allowlist.Allowed {
			names = append(names, file)
		}
	}
	// What the new record says is public anyway.
	public := strings.Join(textsOf(catalog.Stored{Case: record, JSON: catalog.Encode(record)}), "\n")
	return History{r, slices.DeleteFunc(names, func(name string) bool { return strings.Contains(public, name) })}
}
