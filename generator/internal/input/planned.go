package input

import (
	"cmp"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/plan"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// PlanOf returns what the manifest, or else the id, says of a case that may not have been measured yet.
func (r *Run) PlanOf(caseID string) plan.Original {
	scratch := &folder{src: r.src} // what cannot be read is reported when the case itself is read
	entry := scratch.bindShared(vocab.PlanEntry, r.newCase(caseEntry{id: caseID}).planned)
	inputTokens, concurrency, nominal := PlanFromID(caseID)
	for _, v := range entry.all(vocab.Metrics[catalog.NominalHitPct]) {
		if reading, ok := v.reading(catalog.Percent); ok {
			nominal = null.Of(reading.Value)
			break
		}
	}
	return plan.Original{
		Ref: catalog.Ref(r.Record.RunID, caseID), NominalPct: nominal,
		Role: cmp.Or(r.overlay.Cases[caseID].Role, r.overlay.Role, entry.get(vocab.Role).role(), r.role, catalog.Main),
		Plan: catalog.Plan{
			InputTokens: entry.get(vocab.InputTokens).count().Or(inputTokens), Concurrency: entry.get(vocab.Concurrency).count().Or(concurrency),
			Requests: entry.get(vocab.Requests).count(), OutputTokens: entry.get(vocab.OutputTokens).count(),
			ExpectedMatchedTokens: entry.get(vocab.ExpectedMatched).count(),
		},
	}
}
