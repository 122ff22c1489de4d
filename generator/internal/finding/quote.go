package finding

import (
	"strconv"
	"strings"

	"mkcatalog/generator/internal/privacy/secret"
)

// Hidden stands in for text that holds a secret.
const Hidden = "[withheld]"

// Excerpt returns a short piece of source text, or [Hidden] if it holds a secret.
// It scans before it shortens, since half a secret may no longer look like one.
func Excerpt(text string) string {
	const maxRunes = 80
	if secret.In(text) {
		return Hidden
	}
	if runes := []rune(text); len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "…"
	}
	return text
}

// Quote returns excerpts of source texts as a list for the terminal.
func Quote(texts ...string) string {
	const maxTexts = 40
	var quoted []string
	for _, text := range texts[:min(len(texts), maxTexts)] {
		quoted = append(quoted, strconv.Quote(Excerpt(text)))
	}
	if len(texts) > maxTexts {
		quoted = append(quoted, "and "+strconv.Itoa(len(texts)-maxTexts)+" more")
	}
	return strings.Join(quoted, ", ")
}
