package input

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// documents holds a case's JSON, the preferred first: its entry in the plan, its files, and its record in suite_results.json.
type documents []*object

func (c *Case) readDocuments(f *folder) (documents, error) {
	docs := documents{f.bind(vocab.PlanEntry, c.planned)}
	for _, file := range vocab.CaseDocuments {
		o, err := f.document(file)
		if err != nil {
			return nil, err
		}
		docs = append(docs, o)
	}
	return slices.DeleteFunc(append(docs, f.bind(vocab.SuiteRecord, c.record)), func(o *object) bool { return o == nil }), nil
}

// in returns the document of one file, or nil.
func (docs documents) in(file *vocab.Schema) *object {
	if i := slices.IndexFunc(docs, func(o *object) bool { return o != nil && o.binding.File == file }); i >= 0 {
		return docs[i]
	}
	return nil
}

// newRecord gives the case its run's conditions, and takes those that the run lacks from the case's own files.
func (c *Case) newRecord(f *folder, docs documents) (*catalog.Case, vocab.Hosts) {
	run, metadata := c.run, docs.in(vocab.RunMetadata)
	record := &catalog.Case{
		SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy,
		RunID: run.Record.RunID, CaseID: c.ID, Status: catalog.Accepted,
		Network: run.Record.Network, Conditions: run.Record.Conditions, BlockTokens: f.src.Config.BlockTokens,
	}
	if run.Record.Status == catalog.Historical {
		record.Status = catalog.Historical
	}
	for _, o := range docs {
		if !record.Network.Label.Valid {
			record.Network = cmp.Or(o.network(), record.Network)
		}
		// A model may be named by its folder or its repository.
		planned, used := run.Record.Conditions.Model.Name, find(vocab.ModelName, value.str, o)
		if planned.Valid && used.Valid && run.overlay.Model.Name == "" && vocab.Fold(path.Base(planned.V)) != vocab.Fold(path.Base(used.V)) {
			f.add(finding.ModelDiffers.In(o.binding.File.Name).Found("it has %s, and the manifest %s", finding.Quote(used.V), finding.Quote(planned.V)))
		}
	}
	record.Conditions.Factors = configuredFactors(docs...)
	maps.Copy(record.Conditions.Factors, run.Record.Conditions.Factors)

	hosts := metadata.learnHostNames(run.hosts)
	metadata.fillConditions(&record.Conditions, hosts)
	record.ClockOffsets, hosts = metadata.clocks(run.clocks, hosts.WithParts(vocab.Parts(record.Conditions.Hosts)))
	// The manifest may name a host by a hostname that only this case's clock_offsets know.
	parts, unmapped := &record.Conditions.Hosts, hosts
	unmapped.Values = nil
	for _, host := range []*null.String{&parts.Client, &parts.Warmup, &parts.Benchmark, &parts.Master} {
		if id, understood := unmapped.Resolve(host.V); understood && host.Valid {
			host.V = id
		}
	}
	return record, hosts.WithParts(vocab.Parts(*parts))
}

// applyRulings adds the corrections and waivers that mkcatalog.yaml has for the case or for its whole run.
func (c *Case) applyRulings(f *folder, record *catalog.Case, e *catalog.Evidence) {
	overlay := f.src.Config.RulingsFor(record.RunID, c.ID)
	e.Waivers = map[catalog.CheckID]string{}
	for _, check := range slices.Sorted(maps.Keys(overlay.Waive)) {
		e.Waivers[check] = cmp.Or(f.setting("waive", overlay.Waive[check]).V, finding.Hidden)
	}
	if overlay.Correct == nil {
		return
	}
	correction := &catalog.Correction{
		Reason:   cmp.Or(f.setting("reason", overlay.Correct.Reason).V, finding.Hidden),
		Replaced: map[catalog.MetricID]null.Float{}, ReplacedPlan: map[string]null.Int{},
	}
	record.Correction, e.Corrected = correction, map[catalog.MetricID]null.Float{}
	for name, given := range overlay.Correct.Values {
		value := null.Float{V: *cmp.Or(given, new(float64)), Valid: given != nil}
		if field := record.Plan.Fields()[name]; field != nil {
			correction.ReplacedPlan[name], *field = *field, null.Int{V: int64(value.V), Valid: value.Valid}
		} else {
			e.Corrected[catalog.MetricID(name)] = value
		}
	}
}

// Candidates are the names in one of a case's files that might be a field.
type Candidates struct {
	File  string
	Names []string
	// Line is the entry of mkcatalog.yaml that would map them.
	Line finding.Mapping
}

// candidates returns each number's near misses, from the first document that has any.
func (docs documents) candidates() map[string]Candidates {
	all := map[string]Candidates{}
	for _, o := range docs {
		for _, field := range o.binding.File.Fields {
			if _, have := all[field.Name]; have || field.Type != vocab.Integer && field.Type != vocab.Real {
				continue
			}
			if names := o.readableAs(field, o.binding.Candidates(field)); len(names) > 0 {
				all[field.Name] = Candidates{o.binding.File.Name, names, o.binding.NameMapping(field, names...)}
			}
		}
	}
	return all
}
