package secret

import (
	"slices"
	"strings"
)

// maxDistance is how far a check looks from its word.
const maxDistance = 256

func head(text string) string { return text[:min(len(text), maxDistance)] }
func tail(text string) string { return text[max(0, len(text)-maxDistance):] }

// first and last return 0 for empty text.
func first(text string) byte {
	if text == "" {
		return 0
	}
	return text[0]
}

func last(text string) byte {
	if text == "" {
		return 0
	}
	return text[len(text)-1]
}

func toLower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// set is a set of bytes.
type set [256]bool

var (
	digits     = newSet(func(c byte) bool { return '0' <= c && c <= '9' })
	uppers     = newSet(func(c byte) bool { return 'A' <= c && c <= 'Z' })
	lowers     = newSet(func(c byte) bool { return 'a' <= c && c <= 'z' })
	letters    = newSet(func(c byte) bool { return uppers[c] || lowers[c] })
	alnums     = newSet(func(c byte) bool { return letters[c] || digits[c] })
	capitals   = newSet(func(c byte) bool { return uppers[c] || digits[c] })
	nonASCII   = newSet(func(c byte) bool { return c >= 0x80 })
	visible    = newSet(func(c byte) bool { return ' ' < c && c < 0x7f })
	inLine     = newSet(func(c byte) bool { return c != '\n' && c != softBreak })
	quotes     = setOf("\"'`")
	nameBytes  = alnums.with("_-")
	tokenBytes = alnums.with("_-+/=.~%")
)

func newSet(holds func(byte) bool) *set {
	var s set
	for c := range s {
		s[c] = holds(byte(c))
	}
	return &s
}

func setOf(members string) *set { return new(set).with(members) }

func (s *set) with(members string) *set {
	return newSet(func(c byte) bool { return s[c] || strings.IndexByte(members, c) >= 0 })
}

func (s *set) without(members string) *set {
	return newSet(func(c byte) bool { return s[c] && strings.IndexByte(members, c) < 0 })
}

// cut splits text after its leading members.
func (s *set) cut(text string) (run, rest string) {
	n := 0
	for n < len(text) && s[text[n]] {
		n++
	}
	return text[:n], text[n:]
}

func (s *set) leading(text string) string { return text[:len(text)-len(s.skip(text))] }

func (s *set) skip(text string) string {
	_, rest := s.cut(text)
	return rest
}

func (s *set) trailing(text string) string {
	n := len(text)
	for n > 0 && s[text[n-1]] {
		n--
	}
	return text[n:]
}

func (s *set) all(text string) bool { return s.skip(text) == "" }

func (s *set) any(text string) bool {
	for i := range len(text) {
		if s[text[i]] {
			return true
		}
	}
	return false
}

// vocabulary is a list of words whose letter case does not matter.
type vocabulary []string

func words(list string) vocabulary { return strings.Fields(list) }

func (v vocabulary) has(word string) bool {
	return slices.ContainsFunc(v, func(w string) bool { return len(w) == len(word) && strings.EqualFold(w, word) })
}

func (v vocabulary) starts(text string) bool {
	return slices.ContainsFunc(v, func(w string) bool { return hasPrefixFold(text, w) })
}

func (v vocabulary) ends(text string) bool {
	return slices.ContainsFunc(v, func(w string) bool { return hasSuffixFold(text, w) })
}

func (v vocabulary) within(text string) bool {
	for i := range len(text) {
		if v.starts(text[i:]) {
			return true
		}
	}
	return false
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && toLower(text[len(prefix)-1]) == toLower(last(prefix)) && strings.EqualFold(text[:len(prefix)], prefix)
}

func hasSuffixFold(text, suffix string) bool {
	return len(text) >= len(suffix) && strings.EqualFold(text[len(text)-len(suffix):], suffix)
}

func skipSpaces(text string) string { return strings.TrimLeft(text, " ") }
