package input

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/plan"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// PlanOf returns what the manifest, or else the id, says of a case that may not have been measured yet.
func (r *Run) PlanOf(caseID string) plan.Original {
	original, _ := r.newCase(caseEntry{id: caseID}).planWith(nil)
	return original
}

// planWith reads the case's entry in the plan and its metadata, which may be nil. It reports nothing, since Read does.
func (c *Case) planWith(metadata *object) (plan.Original, documents) {
	scratch := &folder{src: c.run.src}
	docs := documents{scratch.bind(vocab.PlanEntry, c.planned), metadata}
	_, _, nominal := PlanFromID(c.ID)
	share := func(v value) null.Float { return v.number(catalog.Percent) }
	return plan.Original{
		Ref: catalog.Ref(c.run.Record.RunID, c.ID), Plan: c.readPlan(scratch, docs), Role: cmp.Or(c.findRole(docs).Role, catalog.Main),
		NominalPct: share(named(vocab.NominalHitPct, docs...)).Or(nominal).Or(find(vocab.NominalHitPct, share, docs...)),
	}, docs
}

// readPlan takes each field from the first of: its own name, the case's id, a name that means it, and a value for the whole run.
func (c *Case) readPlan(f *folder, docs documents) catalog.Plan {
	inputTokens, concurrency, _ := PlanFromID(c.ID)
	summary := docs.in(vocab.Summary)
	served := find(vocab.Metrics[string(catalog.SuccessfulRequests)], func(v value) null.Int { return v.quiet().count() }, summary)
	meanOf := func(total *vocab.Field) null.Float {
		return catalog.Ratio(null.AsFloat(find(total, value.count, summary)), null.AsFloat(served))
	}
	meanInput, meanOutput := meanOf(vocab.InputTotal), meanOf(vocab.OutputTotal)
	atFixedRate := find(vocab.RequestRate, value.float, docs...).V > 0
	for _, o := range docs {
		o.dismissLengths(vocab.InputTokens, inputTokens, meanInput)
		o.dismissLengths(vocab.OutputTokens, null.Int{}, meanOutput)
		o.dismissConcurrency(concurrency, atFixedRate)
	}

	given, shared := c.run.overlay, c.run.sharedPlan
	count := func(field *vocab.Field) null.Int { return find(field, value.count, docs...) }
	forRun := func(n *int64) null.Int { return null.Int{V: *cmp.Or(n, new(int64)), Valid: n != nil} }
	planned := catalog.Plan{
		InputTokens:           count(vocab.InputTokens).Or(inputTokens).Or(forRun(given.InputTokens)).Or(shared.InputTokens),
		Concurrency:           count(vocab.Concurrency).Or(count(vocab.MaxConcurrency)).Or(concurrency).Or(forRun(given.Concurrency)),
		Requests:              count(vocab.Requests).Or(forRun(given.Requests)),
		OutputTokens:          count(vocab.OutputTokens).Or(forRun(given.OutputTokens)).Or(shared.OutputTokens),
		ExpectedMatchedTokens: count(vocab.ExpectedMatched).Or(forRun(given.ExpectedMatchedTokens)),
	}
	if isFarFrom(planned.InputTokens, meanInput) && f.src.Config.RulingsFor(c.run.Record.RunID, c.ID).Correct == nil {
		f.add(finding.InputLengthDiffers.In(vocab.Summary.Name).With("planned", planned.InputTokens.V).With("mean", int64(math.Round(meanInput.V))))
	}
	return planned
}

// isFarFrom leaves room for the few tokens that a chat template adds.
func isFarFrom(length null.Int, mean null.Float) bool {
	const template = 32
	return length.Valid && mean.Valid && math.Abs(float64(length.V)-mean.V) > max(template, mean.V/10)
}

// dismissLengths rules out the names that mean a length, but hold a sum over all requests or only the longest of them.
func (o *object) dismissLengths(field *vocab.Field, fromID null.Int, mean null.Float) {
	ratio := find(vocab.RangeRatio, value.float, o)
	varies := ratio.V > 0 && ratio.V < 1 // a fixed length is 0 for vLLM, and 1 for SGLang
	for _, v := range o.values(field, (*vocab.Binding).Matches) {
		// prompt_tokens is a sum where completion_tokens stands beside it.
		isSum := v.column.Vague && !fromID.Valid && slices.ContainsFunc(o.every(vocab.GeneratedSum), func(other value) bool {
			return vocab.Parent(other.name()) == vocab.Parent(v.name())
		})
		if n := v.count(); varies || isSum || isFarFrom(n, mean) || fromID.Valid && n != fromID {
			o.binding.Dismiss(v.column.Index)
		}
	}
}

// dismissConcurrency rules out what only looks like it. A client's max_concurrency is the concurrency, unless requests are
// sent at a fixed rate and may never reach it. Beside it, SGLang's "concurrency" is a measured mean.
func (o *object) dismissConcurrency(fromID null.Int, atFixedRate bool) {
	ceilings := o.every(vocab.MaxConcurrency)
	hasCeiling := len(ceilings) > 0 || o != nil && o.binding.Column(vocab.MaxConcurrency).Found()
	for _, v := range append(o.every(vocab.Concurrency), ceilings...) {
		unreached := v.field == vocab.MaxConcurrency && atFixedRate
		measured := v.field == vocab.Concurrency && (len(ceilings) > 0 && !atFixedRate || hasCeiling && strings.Contains(v.Text(), "."))
		if unreached || measured || v.column.Inferred && fromID.Valid && v.count() != fromID {
			o.binding.Dismiss(v.column.Index)
		}
	}
}
