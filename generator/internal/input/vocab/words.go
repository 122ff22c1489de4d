package vocab

import (
	"maps"
	"slices"
	"strings"
)

// The meanings that words in a trace can have.
const (
	Lookup = "lookup"
	Put    = "put"
	Get    = "get"
	Send   = "send"
	Other  = "other"

	OK     = "ok"
	Failed = "failed"

	Warmup    = "warmup"
	Benchmark = "benchmark"
)

// Words lists the words for each meaning of one field. A final * stands for any ending.
type Words map[string][]string

// Vocabularies holds the fields whose values are words.
var Vocabularies = map[*Field]Words{
	Operation: {
		Lookup: {"exists", "batch_is_exist"},
		Put:    {"batch_put_from*"},
		Get:    {"batch_get_into*"},
		Send:   {"send_handler", "handler"},
		Other:  nil,
	},
	Status: {
		OK:     {"success", "completed", "done", "true", "passed", "pass", "accepted", "yes"},
		Failed: {"error", "timeout", "false", "fail", "failure", "rejected", "aborted", "no"},
	},
	Phase: {
		Warmup:    {"warm_up"},
		Benchmark: {"bench"},
	},
}

// Meanings lists what a word can be mapped to.
func (w Words) Meanings() []string { return slices.Sorted(maps.Keys(w)) }

// Meaning returns what a word means, or "".
func (w Words) Meaning(word string) string {
	word = Fold(word)
	for meaning, others := range w {
		matches := func(other string) bool {
			prefix, open := strings.CutSuffix(other, "*")
			return word == prefix || open && strings.HasPrefix(word, prefix)
		}
		if word == meaning || slices.ContainsFunc(others, matches) {
			return meaning
		}
	}
	return ""
}

// Values is the user's `values:` block: {field: {their word: ours}}.
// The empty word stands for an empty cell, and for every row of a file without the column.
type Values map[string]map[string]string

// Mapped returns what the user mapped a word to.
func (v Values) Mapped(field *Field, word string) (string, bool) {
	words := v[field.Name]
	if ours, ok := words[word]; ok || len(words) == 0 {
		return ours, ok
	}
	word = strings.TrimSpace(word)
	for _, theirs := range slices.Sorted(maps.Keys(words)) {
		// Folding drops a sign, and the code -1 is not the code 1.
		if Fold(theirs) == Fold(word) && strings.HasPrefix(theirs, "-") == strings.HasPrefix(word, "-") {
			return words[theirs], true
		}
	}
	return "", false
}

// Meaning returns what a word of a field in [Vocabularies] means, by the user's word first, or "".
func (v Values) Meaning(field *Field, word string) string {
	if ours, ok := v.Mapped(field, word); ok {
		word = ours
	}
	return Vocabularies[field].Meaning(word)
}
