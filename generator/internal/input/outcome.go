package input

import (
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/jsondoc"
	"mkcatalog/generator/internal/text/number"
)

// signs is a set of the things that values say of how a case, a validation or a request ended.
type signs uint8

const (
	saysPassed signs = 1 << iota
	// saysEnded is a neutral status such as "finished", and saysNoError an empty error or a code of 0.
	saysEnded
	saysNoError
	saysFailed
	saysUnfinished
	// saysError is an error text or a failing code, which only a plain "passed" outweighs.
	saysError
	// saysUnclear is a status whose word is not understood.
	saysUnclear
	saysWarmup
)

func (s signs) has(some signs) bool { return s&some != 0 }

var outcomeFields = []*vocab.Field{vocab.Accepted, vocab.Passed, vocab.Verdict, vocab.Errors, vocab.TimedOut, vocab.ExitCode}

// signs reads a value as a flag, a status, an error or a code, whichever its field is.
func (v value) signs() signs {
	if v.Value == nil {
		return 0
	}
	text, values := v.Text(), v.owner.folder.src.Config.Values
	code, status := number.Int(v.digits(), number.DecimalPoint)
	isCode, meaning := status == number.OK, values.Meaning(vocab.Status, text)
	either := func(condition bool, yes, no signs) signs {
		if condition {
			return yes
		}
		return no
	}
	switch {
	case v.field == vocab.Errors:
		return either(v.IsEmpty() && vocab.MeansNoError(text), saysNoError, saysError)
	case !v.IsScalar() || number.IsMissing(v.digits()):
		return 0
	case v.field == vocab.TimedOut: // "timeout": 600 is a setting
		return either(v.flag().V, saysError, 0)
	case v.field == vocab.IsWarmup:
		return either(v.flag().V, saysWarmup, 0)
	case v.field == vocab.IsMeasured:
		return either(v.flag().Is(false), saysWarmup, 0)
	case v.field == vocab.RequestPhase:
		return either(slices.Contains([]string{vocab.Warmup, vocab.Precheck}, values.Meaning(vocab.Phase, text)), saysWarmup, 0)
	case v.field == vocab.StopReason:
		return either(meaning == vocab.Failed, saysFailed, 0)
	case v.field == vocab.Finished:
		return either(v.flag().Is(false), saysFailed, 0)
	case v.field == vocab.ExitCode && isCode, v.field == vocab.Verdict && meaning == "" && code >= 200 && code < 600:
		return either(code == 0 || code >= 200 && code < 300, saysNoError, saysError)
	case v.field.Type == vocab.Flag && isCode:
		return either(code > 0, saysPassed, saysFailed)
	case meaning == vocab.OK:
		return either(vocab.MeansEnded(text), saysEnded, saysPassed)
	case meaning == vocab.Failed, code < 0:
		return saysFailed
	case vocab.MeansUnfinished(text):
		return saysUnfinished
	}
	// "result" and "validation" may as well hold a number or a path.
	isStatus := !v.column.Vague && v.field != vocab.ExitCode && !strings.ContainsAny(text, "./") && (!isCode || code != 0 && !v.column.Inferred)
	return either(isStatus, saysUnclear, 0)
}

// outcome returns all that an object's values say of how it ended, and the values that are not understood.
func (o *object) outcome() (all signs, unclear []value) {
	for _, field := range outcomeFields {
		for _, v := range o.every(field) {
			said := v.signs()
			switch {
			case said == 0, field == vocab.Passed && v.Is(jsondoc.Number): // "checks": {"passed": 0} counts them
				continue
			case said == saysUnclear:
				unclear = append(unclear, v)
			default:
				accept(v)
			}
			all |= said
		}
	}
	return all, unclear
}

// isRejected reports whether a record says that its case failed. Short of "accepted": true, one word of failure is enough.
// An error, or a failure under a key that is not understood, counts unless something says that the case passed.
func (o *object) isRejected() bool {
	if accepted := named(vocab.Accepted, o).signs(); accepted.has(saysPassed) {
		return named(vocab.Verdict, o).signs().has(saysFailed | saysUnfinished)
	}
	said, unclear := o.outcome()
	for _, v := range unclear {
		v.reportWord(finding.AcceptanceUnclear)
	}
	for _, field := range outcomeFields {
		for _, v := range o.values(field, (*vocab.Binding).Beneath) {
			if v.signs().has(saysFailed|saysError) && (field != vocab.Errors || v.IsScalar() && !v.float().Valid) { // not some tool's count of errors
				said |= saysError
			}
		}
	}
	return said.has(saysFailed|saysUnfinished) || said.has(saysError) && !said.has(saysPassed)
}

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
	cached, cold := warmup.every(vocab.CachedBefore), warmup.every(vocab.ColdBefore)
	accept(slices.Concat(cached, cold)...)
	// A count of 0 misses is right where there is no prefix.
	if slices.ContainsFunc(cached, func(v value) bool { return v.flag().V || v.count().V > 0 }) ||
		slices.ContainsFunc(cold, func(v value) bool { return v.flag().Is(false) && (!v.column.Vague || v.Is(jsondoc.Bool)) }) {
		f.add(finding.CachedBeforeWarmup.In(vocab.WarmupValidation.Name))
	}
}

// verdict reads a validation file. Its own flag decides. Without one, any sign of failure outweighs a neutral status.
func verdict(o *object) catalog.Result {
	flags := slices.DeleteFunc(allNamed(vocab.Passed, o), func(v value) bool { return !v.flag().Valid })
	if len(flags) > 0 {
		denied := slices.ContainsFunc(flags, func(v value) bool { return !v.flag().V }) || findValue(vocab.Verdict, value.str, o).signs().has(saysFailed)
		return catalog.PassIf(flags[0].flag().V && (flags[0].column.Mapped() || !denied))
	}
	if o == nil || o.binding.Column(vocab.Passed).Found() {
		return whyNoVerdict(o, vocab.Passed)
	}
	// Flags such as all_visible say that things went well. A false one is no failure, since a case
	// without a prefix has nothing to make visible, but a neutral status does not outweigh it.
	var all, affirmed, denied int
	for _, l := range o.leaves {
		if !l.value.Is(jsondoc.Bool) {
			continue
		} else if all++; vocab.Affirms(l.name) && l.value.Text() == "true" {
			affirmed++
		} else if vocab.Affirms(l.name) {
			denied++
		}
	}
	switch said, _ := o.outcome(); {
	case said.has(saysFailed), said.has(saysError) && !said.has(saysPassed):
		return catalog.PassIf(false)
	case said.has(saysUnfinished):
		return catalog.Result{}
	case said.has(saysPassed), said.has(saysEnded) && denied == 0, all > 0 && affirmed == all:
		return catalog.PassIf(true)
	}
	return whyNoVerdict(o, vocab.Passed)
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
