package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/digest"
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

const reasonWithheld = "a reason was withheld"

// Revise places a new record after the published one, which is the zero Stored for a new case.
// If nothing differs it returns the published one, so that other code computing the same record leaves no trace.
// The reason is the correction's, else the one given, else a description of what changed.
//
// hides says which reasons may not be published. If the published record has such a one, it gets a successor without it.
func Revise(published Stored, c *Case, reason, codeSHA256 string, hides func(reason string) bool) Stored {
	c.Revision = Revision{Number: 1, CodeSHA256: codeSHA256}
	if published.Case != nil {
		changes := Changes(published.Case, c)
		old := published.Case.Revision.Reason
		if len(changes) == 0 && (!old.Valid || old.V == reasonWithheld || !hides(old.V)) {
			return published
		}
		reason = cmp.Or(correctionReason(published.Case, c), reason, describe(changes))
		if len(changes) == 0 || hides(reason) {
			reason = reasonWithheld
		}
		c.Revision.Number = published.Number() + 1
		c.Revision.ParentSHA256 = null.Of(published.SHA256())
		c.Revision.Reason = null.Of(reason)
	}
	return Stored{c, Encode(c)}
}

// correctionReason returns the correction's reason only if the correction is what is new.
func correctionReason(older, newer *Case) string {
	now, before := newer.Correction, older.Correction
	if now == nil {
		return ""
	}
	same := before != nil && before.Reason == now.Reason && maps.Equal(correctedValues(older), correctedValues(newer))
	if same {
		return ""
	}
	return now.Reason
}

func correctedValues(c *Case) map[string]float64 {
	values := map[string]float64{}
	for id := range c.Correction.Replaced {
		values[string(id)] = c.Metrics[id]
	}
	for name, field := range c.Plan.Fields() {
		if _, corrected := c.Correction.ReplacedPlan[name]; corrected {
			values[name] = float64(field.V)
		}
	}
	return values
}

// describe names what changed: each source and metric, and otherwise the top-level fields.
func describe(changes []Change) string {
	var sources, fields []string
	for _, change := range changes {
		top, rest, _ := strings.Cut(change.Field, ".")
		switch {
		case top == "sources" && change.Old == "":
			sources = append(sources, rest+" added")
		case top == "sources" && change.New == "":
			sources = append(sources, rest+" no longer read")
		case top == "sources":
			sources = append(sources, rest+" changed")
		case top == "metrics":
			fields = append(fields, rest)
		case top == "timeline_sha256":
			fields = append(fields, "timeline")
		default:
			fields = append(fields, top)
		}
	}
	var parts []string
	if len(sources) > 0 {
		parts = append(parts, "source "+strings.Join(sources, ", "))
	}
	if len(fields) > 0 {
		parts = append(parts, strings.Join(slices.Compact(fields), ", ")+" changed")
	}
	return strings.Join(parts, "; ")
}
