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

// readVerdicts adds the checks that a JSON file settles, or why it does not.
func readVerdicts(f *folder, docs documents, record *catalog.Case, hosts vocab.Hosts, e *catalog.Evidence) {
	warmup, store := docs.in(vocab.WarmupValidation), docs.in(vocab.StoreValidation)
	if f.has(vocab.WarmupValidation.Name) {
		e.Results[catalog.CheckWarmup] = verdict(warmup)
	}
	if f.has(vocab.StoreValidation.Name) {
		e.Results[catalog.CheckStore] = verdict(store)
	}
	if f.has(vocab.Cleanup.Name) && len(e.Recorded[catalog.CacheRemainingKeys]) == 0 {
		e.Results[catalog.CheckCleanup] = whyNoVerdict(docs.in(vocab.Cleanup), vocab.RemainingKeys)
	}
	if e.Results[catalog.CheckSource] == (catalog.Result{}) {
		e.Results[catalog.CheckSource] = checkSources(store, record.Conditions.Hosts.Warmup.V, hosts)
	}
	cached := func(v value) null.Bool { return v.flag().Or(null.Bool{V: v.count().V > 0, Valid: v.count().Valid}) }
	if find(vocab.CachedBefore, cached, warmup).V || find(vocab.ColdBefore, value.flag, warmup).Is(false) {
		f.add(finding.CachedBeforeWarmup.In(vocab.WarmupValidation.Name))
	}
}

// verdict reads a validation file. Its own flag decides. Without one, any sign of failure outweighs a neutral status.
func verdict(o *object) catalog.Result {
	flags := slices.DeleteFunc(allNamed(vocab.Passed, o), func(v value) bool { return !v.flag().Valid })
	if len(flags) > 0 {
		return catalog.PassIf(flags[0].flag().V && (flags[0].column.Mapped() || !slices.ContainsFunc(flags, func(v value) bool { return !v.flag().V })))
	}
	if o == nil || o.binding.Column(vocab.Passed).Found() {
		return whyNoVerdict(o, vocab.Passed)
	}
	switch said, _ := o.outcome(); {
	case said.has(saysFailed), said.has(saysError) && !said.has(saysPassed):
		return catalog.PassIf(false)
	case said.has(saysUnfinished):
		return catalog.Result{}
	case said.has(saysPassed | saysEnded), o.allAffirmed():
		return catalog.PassIf(true)
	}
	return whyNoVerdict(o, vocab.Passed)
}

// allAffirmed reports whether a file has flags, such as all_visible, that all say that things went well.
// A false one is no failure: a case without a prefix has nothing to make visible.
func (o *object) allAffirmed() bool {
	flags := slices.DeleteFunc(slices.Clone(o.leaves), func(l leaf) bool { return !l.value.Is(jsondoc.Bool) })
	return len(flags) > 0 && !slices.ContainsFunc(flags, func(l leaf) bool { return !vocab.Affirms(l.name) || l.value.Text() != "true" })
}

// whyNoVerdict explains a file that is there, and gives its check no verdict.
func whyNoVerdict(o *object, field *vocab.Field) catalog.Result {
	switch {
	case o != nil && !o.binding.Column(field).Found():
		o.missing(field)
	case o != nil && named(field, o).Value == nil:
		return catalog.Result{Gap: catalog.NotRecorded}
	}
	return catalog.Result{Gap: catalog.NotUnderstood}
}

// checkSources compares the hosts that a validation file says the KV came from with the plan's warm-up host.
func checkSources(validation *object, plannedWarmup string, hosts vocab.Hosts) catalog.Result {
	namesHosts := func(v value) bool {
		return len(v.texts()) > 0 && !slices.ContainsFunc(v.texts(), func(name string) bool {
			_, recognised := hosts.Recognise(name)
			return !recognised
		})
	}
	values := slices.DeleteFunc(allNamed(vocab.SourceHosts, validation), func(v value) bool { return !namesHosts(v) })
	if len(values) == 0 {
		// A bare "replicas": 32 is a count.
		values = worded(vocab.SourceHosts, func(v value) bool { return namesHosts(v) && !v.Is(jsondoc.Number) }, validation)
	}
	warmup, understood := hosts.Resolve(plannedWarmup)
	if len(values) == 0 || !understood {
		return catalog.Result{}
	}
	accept(values...)
	for _, v := range values {
		for _, name := range v.texts() {
			if id, _ := hosts.Recognise(name); id != warmup {
				return catalog.Result{Verdict: catalog.Fail, Detail: fmt.Sprintf("%s in %s has %s, read as host %s; the warm-up host is %s",
					finding.Quote(v.name()), v.file(), finding.Quote(name), id, warmup)}
			}
		}
	}
	return catalog.PassIf(true)
}
