package input

import (
	"maps"
	"math"
	"slices"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
)

// requestValue is something that the lab may record for each request.
type requestValue struct {
	field *vocab.Field
	unit  catalog.Unit
	// Statistics of a duration are derived by the table of metrics. Of the others, only the range is wanted.
	duration        catalog.RequestValue
	mean, low, high catalog.MetricID
	// until is the time at which a duration ends, for a request that records times instead.
	until *vocab.Field
}

var requestValues = []requestValue{
	{field: vocab.TTFTs, unit: catalog.Seconds, duration: catalog.RequestTTFT, mean: catalog.TTFTMeanS, until: vocab.FirstToken},
	{field: vocab.E2Es, unit: catalog.Seconds, duration: catalog.RequestE2E, mean: catalog.E2EMeanS, until: vocab.RequestEnd},
	{field: vocab.Matched, unit: catalog.Tokens, low: catalog.MatchedTokensMin, high: catalog.MatchedTokensMax},
	{field: vocab.HitPct, unit: catalog.Percent, low: catalog.ActualHitPctMin, high: catalog.ActualHitPctMax},
}

// requestLogs are a client's own files with a line for each request. The lab's rules do not name such a file,
// so it is used only where it bears out the summary, and nothing that is wrong with it is reported.
var requestLogs = alsoInRaw("requests.jsonl", "client_requests.jsonl", "per_request.jsonl")

// readRequests adds each per-request value to the evidence, from the first list that has it for all requests.
// It returns the TTFTs by request id.
func readRequests(f *folder, docs documents, plan catalog.Plan, zone *time.Location, e *catalog.Evidence) (map[string]float64, error) {
	var lists []requestList
	for _, o := range docs {
		lists = append(lists, requestList{object: o})
		for _, v := range append(allNamed(vocab.RequestList, o), worded(vocab.RequestList, value.isListOfObjects, o)...) {
			list := listOfObjects(f, v.file(), v.name()+"[].", v.Items())
			defer list.describe()
			lists = append(lists, list)
		}
	}
	quiet := &folder{ctx: f.ctx, src: f.src, dir: f.dir, modes: f.modes, rules: f.rules}
	log, err := readRequestLog(quiet)
	planned, succeeded := null.AsFloat(plan.Requests), e.Record(catalog.SuccessfulRequests)
	counted := planned.Valid || succeeded.Valid

	var ttfts map[string]float64
	usedLog := false
	for _, wanted := range requestValues {
		var found requests
		for _, list := range append(lists, log) {
			candidate := list.read(wanted, zone)
			values, n := candidate.values, float64(len(candidate.values))
			// A list may be only a sample, or hold the warm-up's requests too.
			hasAll := planned.Is(n) || succeeded.Is(n) || !counted || candidate.underOwnName && wanted.duration != "" ||
				n > 0 && wanted.duration == "" && slices.Min(values) == slices.Max(values)
			if n == 0 || !hasAll || list.object == log.object && (!counted || wanted.duration == "" || !givesTheMean(slices.Clone(values), wanted, e)) {
				continue
			}
			found = candidate
			if list.object == log.object {
				found.failed, usedLog = null.Float{}, true // only the lab's own files may exclude a case
			}
			break
		}
		if wanted.field == vocab.TTFTs {
			found.countOutcomes(succeeded, e.Measured)
			ttfts = found.byID()
			e.OnlyZeroTTFTs = slices.Contains(found.values, 0) && !slices.ContainsFunc(found.values, func(v float64) bool { return v > 0 })
		}
		values := wanted.usable(found.values)
		if lone := loneValue(docs, wanted, plan, f.src.Config.BlockTokens, e); len(found.values) == 0 && lone.Valid {
			values = []float64{lone.V}
		}
		switch {
		case len(values) == 0:
		case wanted.duration != "":
			slices.Sort(values)
			e.PerRequest[wanted.duration] = values
		case !e.Measured.Get(wanted.low).Valid: // the trace knows which lookup came first
			e.Measured[wanted.low], e.Measured[wanted.high] = slices.Min(values), slices.Max(values)
		}
	}
	if usedLog {
		log.describe()
		f.hashed, f.readings = append(f.hashed, quiet.hashed...), append(f.readings, quiet.readings...)
	}
	return ttfts, err
}

func readRequestLog(f *folder) (requestList, error) {
	names := f.present(requestLogs)
	if len(names) != 1 {
		return requestList{}, nil
	}
	root, err := f.parse(names[0])
	if root.Is(jsondoc.Object) { // a single line
		return listOfObjects(f, names[0], "", slices.Values([]*jsondoc.Value{root})), err
	}
	return listOfObjects(f, names[0], "", root.Items()), err
}

// givesTheMean reports whether durations give the mean that the lab recorded, if it did.
func givesTheMean(values []float64, wanted requestValue, e *catalog.Evidence) bool {
	mean, _ := catalog.LookupMetric(wanted.mean)
	own := mean.Derive(catalog.Inputs{PerRequest: map[catalog.RequestValue][]float64{wanted.duration: wanted.usable(values)}})
	return own.Valid && (len(e.Recorded[mean.ID]) == 0 || e.Recorded[mean.ID][0].Agrees(catalog.Reading{Value: own.V}, mean))
}

// requests holds one value of each of the benchmark's requests. It is NaN for one that failed or has none.
type requests struct {
	values []float64
	ids    []string
	// failed counts the requests that failed, if the file says how they ended.
	failed       null.Float
	underOwnName bool
}

// usable leaves out, in place, the requests without a value. No first token takes no time, so a duration of 0 is none.
func (wanted requestValue) usable(values []float64) []float64 {
	return slices.DeleteFunc(values, func(v float64) bool { return math.IsNaN(v) || v == 0 && wanted.duration != "" })
}

// countOutcomes counts the failed requests. vLLM gives some an empty error and a TTFT of 0, and only its total shows that they failed.
func (r requests) countOutcomes(succeeded null.Float, measured catalog.Metrics) {
	total, withoutToken := float64(len(r.values)), 0.0
	for _, ttft := range r.values {
		if ttft == 0 {
			withoutToken++
		}
	}
	if succeeded.Is(total - r.failed.V - withoutToken) {
		r.failed.V += withoutToken
	}
	if r.failed.Valid {
		measured[catalog.FailedRequests], measured[catalog.SuccessfulRequests] = r.failed.V, total-r.failed.V
	}
}

// byID returns the durations of the ids that stand once.
func (r requests) byID() map[string]float64 {
	byID := make(map[string]float64, len(r.ids))
	for i, id := range r.ids {
		_, again := byID[id]
		if byID[id] = r.values[i]; again || id == "" {
			byID[id] = 0
		}
	}
	maps.DeleteFunc(byID, func(_ string, duration float64) bool { return duration == 0 || math.IsNaN(duration) })
	return byID
}

// loneValue reads a single number, such as "matched_tokens": 12288. It might be a sum or a mean, so it counts
// only if the case has one request, or if it is the match that the plan expects of each.
func loneValue(docs documents, wanted requestValue, plan catalog.Plan, blockTokens int64, e *catalog.Evidence) null.Float {
	single := null.AsFloat(plan.Requests).Or(e.Record(catalog.SuccessfulRequests)).Is(1)
	expected, nominal := plan.ExpectedMatchedTokens, stated(e, catalog.NominalHitPct)
	if nominal.Valid && plan.InputTokens.Valid {
		expected = expected.Or(null.Of(catalog.ExpectedMatch(plan.InputTokens.V, nominal.V, blockTokens)))
	}
	read := func(v value) null.Float { return v.quiet().number(wanted.unit) }
	if wanted.duration != "" && !single {
		return null.Float{}
	}
	lone := find(wanted.field, read, docs.in(vocab.Summary), docs.in(vocab.StoreValidation))
	if wanted.duration != "" {
		return null.Float{V: lone.V, Valid: lone.V > 0}
	}
	return null.Float{V: lone.V, Valid: lone.Valid && (single || lone.V == 0 || wanted.field == vocab.Matched && expected.Is(int64(lone.V)))}
}
