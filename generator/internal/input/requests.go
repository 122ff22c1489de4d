package input

import (
	"maps"
	"math"
	"slices"
	"strings"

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

// requestTable holds the requests of one place in the files. Its slices have an entry for each request, or are nil.
type requestTable struct {
	ids    []string
	failed []bool
	// columns holds NaN for a request without a value.
	columns map[*vocab.Field][]float64
	// exact holds the columns that stood under an exact name. They are taken however many requests they have.
	exact map[*vocab.Field]bool
	// outcomesKnown is set if the file says of each request whether it succeeded.
	outcomesKnown bool
}

func newRequestTable() *requestTable {
	return &requestTable{columns: map[*vocab.Field][]float64{}, exact: map[*vocab.Field]bool{}}
}

// readRequests takes each per-request value from the first list that has it.
func (r *caseReader) readRequests(d documents) {
	var tables []*requestTable
	for _, o := range []*object{d.files[vocab.Summary], d.files[vocab.TransferTiming], d.files[vocab.StoreValidation]} {
		tables = append(tables, o.requestsInLists())
		for _, list := range append(o.all(vocab.RequestList), matching(vocab.RequestList, value.isListOfObjects, o)...) {
			tables = append(tables, list.requestsInObjects(r.run.zone))
		}
	}
	for _, wanted := range requestValues {
		i := slices.IndexFunc(tables, func(t *requestTable) bool { return r.hasAllRequests(t, wanted) })
		if i >= 0 {
			r.useRequests(tables[i], wanted)
			continue
		}
		fromLog := r.useRequestLog(wanted)
		if lone, ok := r.loneValue(d, wanted); ok && !fromLog {
			r.useValues([]float64{lone}, wanted)
		}
	}
}

// hasAllRequests guards against a list that is only a sample, or that holds the warm-up's requests too.
func (r *caseReader) hasAllRequests(t *requestTable, wanted requestValue) bool {
	values := t.columns[wanted.field]
	if len(values) == 0 {
		return false
	}
	planned, succeeded := r.out.Record.Plan.Requests, r.recorded(catalog.SuccessfulRequests)
	allAlike := wanted.duration == "" && slices.Min(values) == slices.Max(values)
	return t.exact[wanted.field] && wanted.duration != "" || allAlike || !planned.Valid && !succeeded.Valid ||
		planned.Is(int64(len(values))) || succeeded.Is(float64(len(values)))
}

func (r *caseReader) useRequests(t *requestTable, wanted requestValue) {
	values := t.columns[wanted.field]
	if len(t.failed) == len(values) {
		for i, failed := range t.failed {
			if failed {
				values[i] = math.NaN()
			}
		}
	}
	if wanted.field == vocab.TTFTs {
		r.countOutcomes(t, values)
		r.out.TTFTByRequest = byRequest(t.ids, values)
		r.out.Evidence.OnlyZeroTTFTs = slices.Contains(values, 0) && !slices.ContainsFunc(values, func(v float64) bool { return v > 0 })
	}
	// No first token takes no time: a duration of 0 marks a request without one.
	r.useValues(slices.DeleteFunc(values, func(v float64) bool { return math.IsNaN(v) || v == 0 && wanted.duration != "" }), wanted)
}

func (r *caseReader) useValues(values []float64, wanted requestValue) {
	e := &r.out.Evidence
	switch {
	case len(values) == 0:
	case wanted.duration != "":
		slices.Sort(values)
		e.PerRequest[wanted.duration] = values
	case !e.Measured.Get(wanted.low).Valid: // the trace knows which lookup came first
		e.Measured[wanted.low], e.Measured[wanted.high] = slices.Min(values), slices.Max(values)
	}
}

// countOutcomes counts the failed requests. vLLM gives some an empty error and a TTFT of 0, and only its total shows that they failed.
func (r *caseReader) countOutcomes(t *requestTable, ttfts []float64) {
	if !t.outcomesKnown || len(t.failed) != len(ttfts) {
		return
	}
	var failed, withoutToken float64
	for i, ttft := range ttfts {
		if t.failed[i] {
			failed++
		} else if ttft == 0 {
			withoutToken++
		}
	}
	total := float64(len(ttfts))
	if r.recorded(catalog.SuccessfulRequests).Is(total - failed - withoutToken) {
		failed += withoutToken
	}
	r.out.Evidence.Measured[catalog.FailedRequests], r.out.Evidence.Measured[catalog.SuccessfulRequests] = failed, total-failed
}

// byRequest returns the values of the ids that stand once.
func byRequest(ids []string, values []float64) map[string]float64 {
	if len(ids) != len(values) {
		return nil
	}
	byID := make(map[string]float64, len(ids))
	for i, id := range ids {
		_, repeated := byID[id]
		byID[id] = values[i]
		if repeated {
			byID[id] = math.NaN()
		}
	}
	maps.DeleteFunc(byID, func(id string, v float64) bool { return id == "" || math.IsNaN(v) || v == 0 })
	return byID
}

// loneValue reads a single number, such as "matched_tokens": 12288. It might be a sum or a mean, so it counts
// only if the case has one request, or if it is the match that the plan expects of each.
func (r *caseReader) loneValue(d documents, wanted requestValue) (float64, bool) {
	read := func(v value) null.Float { return v.quiet().number(wanted.unit) }
	objects := []*object{d.files[vocab.Summary], d.files[vocab.StoreValidation]}
	v := first(wanted.field, objects...)
	if v.Value == nil {
		v = inferValue(wanted.field, read, objects...)
	}
	lone := read(v)
	single := r.out.Record.Plan.Requests.Or(null.Int{V: int64(r.recorded(catalog.SuccessfulRequests).V), Valid: true}).Is(1)
	if wanted.duration != "" {
		return lone.V, lone.V > 0 && single
	}
	return lone.V, lone.Valid && (single || lone.V == 0 || wanted.field == vocab.Matched && r.expectedMatch().Is(int64(lone.V)))
}

func (r *caseReader) expectedMatch() null.Int {
	plan := r.out.Record.Plan
	nominal := r.recorded(catalog.NominalHitPct).Or(r.out.Evidence.Measured.Get(catalog.NominalHitPct))
	if plan.ExpectedMatchedTokens.Valid || !nominal.Valid || !plan.InputTokens.Valid {
		return plan.ExpectedMatchedTokens
	}
	return null.Of(catalog.ExpectedMatch(plan.InputTokens.V, nominal.V, r.src.Config.BlockTokens))
}

// requestsInLists reads parallel lists, as vLLM's ttfts and errors are.
func (o *object) requestsInLists() *requestTable {
	t := newRequestTable()
	for _, wanted := range requestValues {
		list := o.findList(wanted.field)
		t.columns[wanted.field], t.exact[wanted.field] = list.numbers(wanted.unit), !list.column.Inferred
	}
	for id := range o.findList(vocab.RequestIDs).Items() {
		t.ids = append(t.ids, strings.TrimSpace(id.Text()))
	}
	for entry := range o.findList(vocab.RequestErrors).Items() {
		t.failed, t.outcomesKnown = append(t.failed, isError(entry)), true
	}
	return t
}

// findList returns the list that stands under a field's exact name, or else the one list whose name means the field.
func (o *object) findList(field *vocab.Field) value {
	isList := func(v value) bool { return v.Is(jsondoc.Array) && !v.isListOfObjects() }
	if v := o.get(field); v.Is(jsondoc.Array) {
		return v
	}
	lists := matching(field, isList, o)
	if len(lists) == 0 || !agree(lists, func(a, b value) bool { return slices.Equal(a.JSON(), b.JSON()) }) {
		return value{field: field}
	}
	accept(lists...)
	return lists[0]
}

// numbers reads a list, with NaN for null. It returns nil if an item cannot be read, since a mean of the others would be a guess.
func (v value) numbers(unit catalog.Unit) []float64 {
	numbers := make([]float64, 0, v.Len(math.MaxInt)) // counted first, since growing a long list takes several times its size
	for item := range v.Items() {
		v.Value = item
		n := v.number(unit)
		if item.Is(jsondoc.Null) {
			n.V = math.NaN()
		} else if !n.Valid {
			return nil
		}
		numbers = append(numbers, n.V)
	}
	return numbers
}

// isError reports whether an entry for a request's error is filled.
func isError(entry *jsondoc.Value) bool {
	return entry.Is(jsondoc.String) && entry.Text() != "" || entry.Text() == "true" || !entry.IsEmpty()
}
