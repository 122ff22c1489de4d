package input

import (
	"fmt"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
)

// readVerdicts reads the checks that a JSON file settles, or why it does not.
func (r *caseReader) readVerdicts(d documents) {
	results := r.out.Evidence.Results
	results[catalog.CheckWarmup] = r.verdict(vocab.WarmupValidation, d.files[vocab.WarmupValidation])
	results[catalog.CheckStore] = r.verdict(vocab.StoreValidation, d.files[vocab.StoreValidation])
	if r.has(vocab.Cleanup.Name) && !r.recorded(catalog.CacheRemainingKeys).Valid {
		results[catalog.CheckCleanup] = whyNoVerdict(d.files[vocab.Cleanup], vocab.RemainingKeys)
	}
	if results[catalog.CheckSource] == (catalog.Result{}) {
		results[catalog.CheckSource] = r.checkSources(d.files[vocab.StoreValidation])
	}
}

func (r *caseReader) verdict(file *vocab.Schema, o *object) catalog.Result {
	passed := o.get(vocab.Passed).flag()
	if o != nil && !o.binding.Column(vocab.Passed).Found() {
		passed = infer(vocab.Passed, value.verdict, o).Or(o.allAffirmed())
	}
	if passed.Valid {
		return catalog.PassIf(passed.V)
	}
	skipped := matching(vocab.Passed, func(v value) bool { return v.IsScalar() && vocab.MeansUnfinished(v.Text()) }, o)
	if !r.has(file.Name) || len(skipped) > 0 {
		return catalog.Result{}
	}
	return whyNoVerdict(o, vocab.Passed)
}

// allAffirmed is true for a file without a verdict whose flags, such as all_visible, all say that things went well.
// It is never false: a case without a prefix has nothing to make visible.
func (o *object) allAffirmed() null.Bool {
	var affirmed null.Bool
	for _, l := range o.leaves {
		if !l.value.Is(jsondoc.Bool) {
			continue
		}
		good := vocab.Says(l.name, "ok", "all", "verified", "visible", "match", "done") && !vocab.Says(l.name, "failed", "not")
		if !good || l.value.Text() != "true" {
			return null.Bool{}
		}
		affirmed = null.Of(true)
	}
	return affirmed
}

// whyNoVerdict explains a file that is there, and gives its check no verdict.
func whyNoVerdict(o *object, field *vocab.Field) catalog.Result {
	switch {
	case o != nil && !o.binding.Column(field).Found():
		o.missing(field)
	case o != nil && o.get(field).Value == nil:
		return catalog.Result{Gap: catalog.NotRecorded}
	}
	return catalog.Result{Gap: catalog.NotUnderstood}
}

// checkSources compares the hosts that a validation file says the KV came from with the plan's warm-up host.
func (r *caseReader) checkSources(validation *object) catalog.Result {
	namesHosts := func(v value) bool {
		return len(v.texts()) > 0 && !slices.ContainsFunc(v.texts(), func(name string) bool {
			_, recognised := r.hosts.Recognise(name)
			return !recognised
		})
	}
	values := slices.DeleteFunc(validation.all(vocab.SourceHosts), func(v value) bool { return !namesHosts(v) })
	if len(values) == 0 {
		// A bare "replicas": 32 is a count.
		values = matching(vocab.SourceHosts, func(v value) bool { return namesHosts(v) && !v.Is(jsondoc.Number) }, validation)
	}
	warmup, understood := r.hosts.Resolve(r.out.Record.Conditions.Hosts.Warmup.V)
	if len(values) == 0 || !understood {
		return catalog.Result{}
	}
	accept(values...)
	for _, v := range values {
		for _, name := range v.texts() {
			if id, _ := r.hosts.Recognise(name); id != warmup {
				return catalog.Result{Verdict: catalog.Fail, Detail: fmt.Sprintf("%s in %s has %s, read as host %s; the warm-up host is %s",
					finding.Quote(v.name()), v.file(), finding.Quote(name), id, warmup)}
			}
		}
	}
	return catalog.PassIf(true)
}
