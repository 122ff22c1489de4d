package catalog

import (
	"cmp"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Stored is a record together with the exact bytes that were published.
type Stored struct {
	Case *Case
	JSON []byte
}

// Number returns the revision's number, and 0 for the zero Stored.
func (s Stored) Number() int {
	if s.Case == nil {
		return 0
	}
	return s.Case.Revision.Number
}

// SHA256 identifies the stored bytes.
func (s Stored) SHA256() string { return digest.Of(s.JSON) }

// Revise places a new record after the published one, which is the zero Stored for a new case.
// If nothing differs it returns the published one, so that other code computing the same record leaves no trace.
// The reason is that of a new correction or waiver, else the one given, else an automatic one.
//
// hides says which reasons may not be published. If the published record has such a one, it gets a successor without it.
func Revise(published Stored, c *Case, reason, codeSHA256 string, hides func(reason string) bool) Stored {
	c.Revision = Revision{Number: 1, CodeSHA256: codeSHA256}
	if published.Case == nil {
		return Stored{c, Encode(c)}
	}
	withheld := []finding.Finding{{Code: finding.ReasonWithheld}}
	same, old := len(Changes(published.Case, c)) == 0, published.Case.Revision.Reason
	if same && (!old.Valid || old.V == inEnglish(withheld) || !hides(old.V)) {
		return published
	}
	reason = cmp.Or(labsReason(published.Case, c), reason)
	var automatic []finding.Finding
	if reason == "" {
		automatic = automaticReason(published.Case, c)
		reason = inEnglish(automatic)
	}
	if same || hides(reason) {
		automatic, reason = withheld, inEnglish(withheld)
	}
	c.Revision = Revision{
		Number: published.Number() + 1, ParentSHA256: null.Of(published.SHA256()),
		Reason: null.Of(reason), AutomaticReason: automatic, CodeSHA256: codeSHA256,
	}
	return Stored{c, Encode(c)}
}
