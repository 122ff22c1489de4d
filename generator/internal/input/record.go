package input

import (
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
