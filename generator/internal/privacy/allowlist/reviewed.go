package allowlist

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/text/yamldoc"
)

// Overrules reports whether a person's review lifts a refusal of a file, given as it is on disk.
// It lifts only the secret scan, and only for text: what the scan finds in an image is mostly out of a reader's sight.
func (l *List) Overrules(refusal *Refusal, name string, source []byte) bool {
	if !IsText(name) || refusal.Rule == RuleNotText {
		return false
	}
	return slices.Contains(l.reviewed, digest.Of(source))
}

func (l *List) addReviewed(doc *yamldoc.Doc, sums []string) {
	for i, text := range sums {
		if sum, err := hex.DecodeString(text); err != nil || len(sum) != sha256.Size {
			doc.Failf(yamldoc.Path{"reviewed", i}, "an item of reviewed is not a SHA256; give only the 64 digits that sha256sum prints for the file")
		}
		l.reviewed = append(l.reviewed, strings.ToLower(text))
	}
}
