package input

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// documents holds a case's JSON. Any of it may be nil.
type documents struct {
	planned, record *object
	files           map[*vocab.Schema]*object
}

// planObjects returns where a field of the plan may stand, the preferred first.
func (d documents) planObjects() []*object {
	return []*object{d.planned, d.files[vocab.RunMetadata], d.files[vocab.Summary], d.record}
}

// bindRunEntries binds the case's entries in manifest.json and suite_results.json.
func (r *caseReader) bindRunEntries() {
	r.documents = documents{
		planned: r.bindShared(vocab.PlanEntry, r.planned), record: r.bindShared(vocab.SuiteRecord, r.record),
		files: map[*vocab.Schema]*object{},
	}
	r.readings = nil // those two are the run's to describe
}

func (r *caseReader) readDocument(s source) (err error) {
	r.documents.files[s.schema], err = r.document(s.schema)
	return err
}

func (r *caseReader) readMetadata(s source) error {
	err := r.readDocument(s)
	r.startRecord(r.documents)
	return err
}

// readSummary reads the one file that a case must have. An observation keeps whatever it has, even without a summary.
func (r *caseReader) readSummary(s source) error {
	err := r.readDocument(s)
	present := r.has(s.schema.Name)
	r.out.SummaryUnreadable = r.documents.files[s.schema] == nil && (present || r.out.Record.Status != catalog.Historical)
	if r.out.SummaryUnreadable && !present {
		r.add(finding.SummaryAbsent.In(s.schema.Name))
	}
	return err
}

func (r *caseReader) readTrafficSummary(s source) error {
	summary, err := r.document(s.schema)
	r.readMACBytes(summary)
	return err
}

// combineDocuments reads what may stand in several files.
func (r *caseReader) combineDocuments() {
	r.readPlan(r.documents)
	r.readMetrics(r.documents)
	r.readVerdicts(r.documents)
	r.applyOverlay()
}

func (r *caseReader) startRecord(d documents) {
	run := r.run
	r.out.Record = &catalog.Case{
		SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy,
		RunID: run.Record.RunID, CaseID: r.ID, Status: catalog.Accepted,
		Network: run.Record.Network, Conditions: run.Record.Conditions, BlockTokens: r.src.Config.BlockTokens,
		ClockOffsets: mergeClocks(run.clocks, d.files[vocab.RunMetadata].get(vocab.ClockOffsets).clocks()),
	}
	if run.Record.Status == catalog.Historical {
		r.out.Record.Status = catalog.Historical
	}
	r.hosts = vocab.Hosts{Values: r.src.Config.Values, Clocks: r.out.Record.ClockOffsets}
	// The manifest may name a host by a hostname that only this case's clock_offsets know.
	hosts := &r.out.Record.Conditions.Hosts
	for _, host := range []*null.String{&hosts.Client, &hosts.Warmup, &hosts.Benchmark, &hosts.Master} {
		if id, understood := (vocab.Hosts{Clocks: r.hosts.Clocks}).Resolve(host.V); understood && host.Valid {
			host.V = id
		}
	}
}

func (r *caseReader) readPlan(d documents) {
	objects, overlay := d.planObjects(), r.run.overlay.Cases[r.ID]
	count := func(field *vocab.Field) null.Int { return first(field, objects...).count() }
	inputTokens, concurrency, _ := PlanFromID(r.ID)
	r.out.Record.Plan = catalog.Plan{
		InputTokens: count(vocab.InputTokens).Or(inputTokens), Concurrency: count(vocab.Concurrency).Or(concurrency),
		Requests: count(vocab.Requests), OutputTokens: count(vocab.OutputTokens), ExpectedMatchedTokens: count(vocab.ExpectedMatched),
	}
	r.out.Namespace = first(vocab.Namespace, objects...).text()

	r.out.Record.Role = cmp.Or(overlay.Role, r.run.overlay.Role)
	if r.out.Record.Role == "" {
		r.out.Record.Role = cmp.Or(d.planned.get(vocab.Role).role(), r.run.role)
	}
	if r.out.Record.Role == "" {
		r.out.Record.Role = cmp.Or(first(vocab.Role, objects...).role(), catalog.Main)
	}

	repeat := first(vocab.RepeatOf, objects...)
	if overlay.RepeatOf == "" && repeat.word() == "" {
		if r.run.repeats != "" {
			r.out.Record.RepeatOf = null.Of(catalog.Ref(r.run.repeats, r.ID))
		}
		return
	}
	original := cmp.Or(r.overlaid("repeat_of", overlay.RepeatOf, repeat).V, finding.Hidden) // withheld, it is still a repeat
	if !strings.Contains(original, "/") {
		original = catalog.Ref(r.out.Record.RunID, original)
	}
	r.out.Record.RepeatOf = null.Of(original)
}

func (r *caseReader) readMACBytes(summary *object) {
	r.out.Record.MACBytes = map[string]catalog.MACBytes{}
	if summary != nil && summary.get(vocab.HostCounters).Value == nil && len(summary.binding.Unknown) > 0 {
		summary.missing(vocab.HostCounters)
	}
	summary.get(vocab.HostCounters).byHost(r.hosts, func(id string, entry *object) {
		counters := catalog.MACBytes{Tx: entry.get(vocab.TxBytes).count(), Rx: entry.get(vocab.RxBytes).count()}
		if !counters.Tx.Valid && !counters.Rx.Valid && len(entry.binding.Unknown) > 0 {
			entry.missing(vocab.TxBytes)
			entry.missing(vocab.RxBytes)
		}
		r.out.Record.MACBytes[id] = counters
	})
}

// applyOverlay adds the case's corrections and waivers.
func (r *caseReader) applyOverlay() {
	overlay := r.run.overlay.Cases[r.ID]
	r.out.Evidence.Waivers = map[catalog.CheckID]string{}
	for _, check := range slices.Sorted(maps.Keys(overlay.Waive)) {
		r.out.Evidence.Waivers[check] = cmp.Or(r.setting("waive", overlay.Waive[check]).V, finding.Hidden)
	}
	if overlay.Correct == nil {
		return
	}
	correction := &catalog.Correction{
		Reason:   cmp.Or(r.setting("reason", overlay.Correct.Reason).V, finding.Hidden),
		Replaced: map[catalog.MetricID]null.Float{}, ReplacedPlan: map[string]null.Int{},
	}
	r.out.Record.Correction, r.out.Evidence.Corrected = correction, map[catalog.MetricID]null.Float{}
	for name, given := range overlay.Correct.Values {
		var value null.Float
		if given != nil {
			value = null.Of(*given)
		}
		if field := r.out.Record.Plan.Fields()[name]; field != nil {
			correction.ReplacedPlan[name], *field = *field, null.Int{V: int64(value.V), Valid: value.Valid}
		} else {
			r.out.Evidence.Corrected[catalog.MetricID(name)] = value
		}
	}
}
