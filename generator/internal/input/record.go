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
	"mkcatalog/generator/internal/text/jsondoc"
)

// documents holds a case's JSON. Any of it may be nil.
type documents struct {
	planned, record *object
	files           map[*vocab.Schema]*object
	requestLog      requestLog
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
}

// bindShared binds a case's part of a run's file.
func (r *caseReader) bindShared(file *vocab.Schema, v *jsondoc.Value) *object {
	o := r.bind(file, v)
	if o != nil {
		o.shared, r.objects = true, append(r.objects, o)
	}
	return o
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

// readSummary reads the one file that a case must have. An observation, or a case whose summary is ignored, does without.
func (r *caseReader) readSummary(s source) error {
	err := r.readDocument(s)
	present, optional := r.has(s.schema.Name), r.out.Record.Status == catalog.Historical || r.ignores(s.schema.Name)
	r.out.SummaryUnreadable = r.documents.files[s.schema] == nil && (present || !optional)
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
	r.readRole(r.documents)
	r.readRepeat(r.documents)
	r.readMetrics(r.documents)
	r.readVerdicts(r.documents)
	r.applyOverlay()
	r.describeObjects()
	r.out.documents = r.documents
}

// startRecord gives the case its run's conditions, and takes those that the run lacks from the case's own files.
func (r *caseReader) startRecord(d documents) {
	run, metadata := r.run, d.files[vocab.RunMetadata]
	record := &catalog.Case{
		SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy,
		RunID: run.Record.RunID, CaseID: r.ID, Status: catalog.Accepted,
		Network: run.Record.Network, Conditions: run.Record.Conditions, BlockTokens: r.src.Config.BlockTokens,
	}
	if run.Record.Status == catalog.Historical {
		record.Status = catalog.Historical
	}
	hosts := metadata.learnHostNames(run.hosts)
	metadata.fillConditions(&record.Conditions, hosts)
	record.ClockOffsets = mergeClocks(run.hosts.Clocks, metadata.clocks(hosts.WithParts(record.Conditions.Hosts)))
	hosts.Clocks = record.ClockOffsets
	// The manifest may name a host by a hostname that only this case's clock_offsets know.
	parts, unmapped := &record.Conditions.Hosts, hosts
	unmapped.Values = nil
	for _, host := range []*null.String{&parts.Client, &parts.Warmup, &parts.Benchmark, &parts.Master} {
		if id, understood := unmapped.Resolve(host.V); understood && host.Valid {
			host.V = id
		}
	}
	r.out.Record, r.hosts = record, hosts.WithParts(*parts)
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

// readMACBytes reads how much each host's NPU ports sent and received.
func (r *caseReader) readMACBytes(summary *object) {
	counters := map[string]catalog.MACBytes{}
	r.out.Record.MACBytes = counters
	hasCounters := func(entry *hostEntry) bool {
		found := catalog.MACBytes{Tx: entry.portTotal(vocab.TxTotal), Rx: entry.portTotal(vocab.RxTotal)}
		if found != (catalog.MACBytes{}) || entry.declared {
			counters[entry.id] = found
		}
		return found != catalog.MACBytes{} || entry.declared
	}
	entries := summary.hostEntries(vocab.HostCounters, r.hosts, hasCounters)
	if len(entries) == 0 && summary != nil {
		entries = summary.hostEntries(vocab.HostCounters, r.hosts, func(*hostEntry) bool { return true })
	}
	if len(entries) == 0 && summary != nil && summary.get(vocab.HostCounters).Value == nil && len(summary.binding.Unknown) > 0 {
		summary.missing(vocab.HostCounters)
	}
	for _, entry := range entries {
		if counters[entry.id] == (catalog.MACBytes{}) && len(entry.binding.Unknown) > 0 {
			entry.missing(vocab.TxTotal)
			entry.missing(vocab.RxTotal)
		}
		entry.describe()
	}
}

// portTotal returns a host's total, or else the sum of one counter of each of its ports.
func (o *object) portTotal(field *vocab.Field) null.Int {
	if v := o.get(field); v.Value != nil {
		return v.count()
	}
	ports := matching(field, func(v value) bool { return v.count().Valid }, o)
	if len(ports) == 0 || !vocab.Says(ports[0].name(), "index") {
		return infer(field, value.count, o)
	}
	var sum int64
	seen := map[string]bool{}
	for _, port := range ports {
		// Two counters of one port, or two samples of one counter, must not both be added.
		if seen[port.name()] || vocab.WithoutNumbers(port.name()) != vocab.WithoutNumbers(ports[0].name()) {
			return null.Int{}
		}
		seen[port.name()], sum = true, sum+port.count().V
	}
	accept(ports...)
	return null.Int{V: sum, Valid: catalog.Bytes.Holds(float64(sum))}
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
