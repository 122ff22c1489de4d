package input

import (
	"cmp"
	"slices"
	"strings"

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

// readPlan takes each field from the first of: an exact name, the case's id, a name that means it, and a value for the whole run.
func (r *caseReader) readPlan(d documents) {
	objects, record, given := d.planObjects(), r.out.Record, r.run.overlay
	count := func(field *vocab.Field, fromID null.Int, forRun *int64, shared null.Int) null.Int {
		n := first(field, objects...).count()
		if !n.Valid {
			n = inferFirst(field, func(v value) null.Int { return v.plannedCount(fromID) }, objects...).Or(fromID)
		}
		if !n.Valid && forRun != nil {
			n = null.Of(*forRun)
		}
		return n.Or(shared)
	}
	inputTokens, concurrency, _ := PlanFromID(r.ID)
	var none null.Int
	record.Plan = catalog.Plan{
		InputTokens:           count(vocab.InputTokens, inputTokens, given.InputTokens, r.run.sharedPlan.InputTokens),
		Concurrency:           count(vocab.Concurrency, concurrency, given.Concurrency, none),
		Requests:              count(vocab.Requests, none, given.Requests, none),
		OutputTokens:          count(vocab.OutputTokens, none, given.OutputTokens, r.run.sharedPlan.OutputTokens),
		ExpectedMatchedTokens: count(vocab.ExpectedMatched, none, given.ExpectedMatchedTokens, none),
	}
	r.out.Namespace = first(vocab.Namespace, objects...).text()
	if r.out.Namespace == "" {
		r.out.Namespace = inferFirst(vocab.Namespace, value.str, objects...).V
	}
	for _, o := range objects {
		if !record.Network.Label.Valid && o != nil {
			record.Network = cmp.Or(o.network(), record.Network)
		}
	}
}

// plannedCount is count, unless the value may be a sum over all requests, as prompt_tokens often is.
// The case's id tells. Where it is silent, a count of generated tokens beside the value marks both as sums.
func (v value) plannedCount(fromID null.Int) null.Int {
	n := v.count()
	if fromID.Valid && n != fromID {
		return null.Int{}
	}
	parent := func(name string) string { return name[:strings.LastIndex(name, ".")+1] }
	countsGenerated := func(name string) bool {
		return parent(name) == parent(v.name()) && vocab.Says(name, "generated") && vocab.Says(name, "token") && !vocab.Says(name, "max")
	}
	isResult := v.file() == vocab.Summary.Name || v.file() == vocab.SuiteResults.Name
	if !fromID.Valid && isResult && vocab.Says(v.name(), "token") && !vocab.Says(v.name(), "max", "each") &&
		slices.ContainsFunc(v.owner.binding.Names, countsGenerated) {
		return null.Int{}
	}
	return n
}
