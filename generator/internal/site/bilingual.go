package site

import (
	"crypto/rand"
	"strings"
)

// A page is rendered once for both languages, since its template costs far more than its words.
// Text that differs is written in both, and parted afterwards:
//
//	<h2> seam 指标 seam Metrics seam </h2>

// seam is letters and digits, which every escaper leaves alone, and random, so that no user's text can hold it.
// No page keeps it. Its first letter occurs only once, so it cannot be found too early.
var seam = "q" + rand.Text()[:13]

// both joins two texts, neither of which may be in both languages itself.
func both(chinese, english string) string {
	if chinese == english {
		return chinese
	}
	return seam + chinese + seam + english + seam
}

// inBoth joins word's result for each language.
func inBoth(word func(language string) string) string { return both(word("zh"), word("en")) }

// appendIn appends what text says in one language.
func appendIn(out []byte, language, text string) []byte {
	owners, i := [...]string{language, "zh", "en"}, 0
	for part := range strings.SplitSeq(text, seam) {
		if owners[i%len(owners)] == language {
			out = append(out, part...)
		}
		i++
	}
	return out
}

// inOne returns what text says in one language.
func inOne(language, text string) string {
	if !strings.Contains(text, seam) {
		return text
	}
	return string(appendIn(nil, language, text))
}
