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
	entry := scratch.bind(vocab.PlanEntry, r.newCase(caseEntry{id: caseID}).planned)
	inputTokens, concurrency, nominal := PlanFromID(caseID)
	count := func(field *vocab.Field, fromID null.Int) null.Int {
		return entry.get(field).count().Or(fromID).Or(infer(field, value.count, entry))
	}
	share := func(v value) null.Float { return v.number(catalog.Percent) }
	field := vocab.Metrics[catalog.NominalHitPct]
	nominal = share(entry.get(field)).Or(nominal).Or(infer(field, share, entry))
	var none null.Int
	return plan.Original{
		Ref: catalog.Ref(r.Record.RunID, caseID), NominalPct: nominal,
		Role: cmp.Or(r.overlay.Cases[caseID].Role, r.overlay.Role, entry.get(vocab.Role).role(), r.role, inferRole(entry).Role, catalog.Main),
		Plan: catalog.Plan{
			InputTokens: count(vocab.InputTokens, inputTokens), Concurrency: count(vocab.Concurrency, concurrency),
			Requests: count(vocab.Requests, none), OutputTokens: count(vocab.OutputTokens, none).Or(r.sharedPlan.OutputTokens),
			ExpectedMatchedTokens: count(vocab.ExpectedMatched, none),
		},
	}
}
