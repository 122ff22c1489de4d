package input

import (
	"cmp"
	"maps"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// metricObjects returns where a metric may stand, the preferred first.
func (d documents) metricObjects() []*object {
	return []*object{
		d.planned, d.files[vocab.Summary], d.files[vocab.RunMetadata], d.files[vocab.TransferTiming], d.record, d.files[vocab.StoreValidation],
	}
}

// readMetrics gathers every place where the lab wrote a metric down. An exact name wins over one that matches by its words.
// A vague name is the last resort: it counts only for a metric that cannot be derived.
func (r *caseReader) readMetrics(d documents) {
	e := &r.out.Evidence
	_, _, nominal := PlanFromID(r.ID)
	e.Measured.Set(catalog.NominalHitPct, nominal)

	vague := map[catalog.MetricID][]value{}
	for _, metric := range catalog.MetricTable {
		values := d.exactValues(metric)
		if len(values) == 0 {
			values = d.inferredValues(metric)
		}
		// Reading the requests may make a metric derivable, unless it is part of the plan.
		mayBeDerived := metric.RecordedIn != catalog.PlanRecords || r.canDerive(metric)
		if mayBeDerived && !slices.ContainsFunc(values, func(v value) bool { return !v.column.Vague }) {
			vague[metric.ID] = values
		} else {
			r.addReadings(metric, values)
		}
	}
	r.readRequests(d)
	for _, metric := range catalog.MetricTable {
		if !r.canDerive(metric) {
			r.addReadings(metric, vague[metric.ID])
		}
	}

	if given := r.run.overlay.NominalHitPct; given != nil && !nominal.Valid && len(e.Recorded[catalog.NominalHitPct]) == 0 {
		e.Recorded[catalog.NominalHitPct] = []catalog.Reading{{Value: *given, File: config.FileName}}
	}
	r.dropZeroLatencies()
	r.requireTTFT(d.files[vocab.Summary])
}

func (d documents) exactValues(metric catalog.Metric) []value {
	var values []value
	if metric.ID == catalog.CacheRemainingKeys {
		values = d.files[vocab.Cleanup].all(vocab.RemainingKeys)
	}
	for _, o := range d.metricObjects() {
		values = append(values, o.all(vocab.Metrics[metric.ID])...)
	}
	return values
}

// inferredValues returns the most precise of the values whose names mean the metric, or none if they disagree.
func (d documents) inferredValues(metric catalog.Metric) []value {
	read := func(v value) catalog.Reading {
		reading, _ := v.reading(metric.Unit)
		return reading
	}
	usable := func(v value) bool { return v.number(metric.Unit).Valid }
	rivals := matching(vocab.Metrics[metric.ID], usable, d.metricObjects()...)
	if metric.ID == catalog.CacheRemainingKeys {
		rivals = append(matching(vocab.RemainingKeys, usable, d.files[vocab.Cleanup]), rivals...)
	}
	if !agree(rivals, func(a, b value) bool { return read(a).Agrees(read(b), metric) }) {
		return nil
	}
	slices.SortStableFunc(rivals, func(a, b value) int { return cmp.Compare(read(a).Rounding, read(b).Rounding) })
	return rivals
}

func (r *caseReader) addReadings(metric catalog.Metric, values []value) {
	for _, v := range values {
		if reading, ok := v.reading(metric.Unit); ok {
			r.out.Evidence.Recorded[metric.ID] = append(r.out.Evidence.Recorded[metric.ID], reading)
			accept(v)
		}
	}
}

// recorded returns the lab's preferred record of a metric.
func (r *caseReader) recorded(id catalog.MetricID) null.Float {
	if readings := r.out.Evidence.Recorded[id]; len(readings) > 0 {
		return null.Of(readings[0].Value)
	}
	return null.Float{}
}

// canDerive reports whether a metric is measured, or follows from what is measured or recorded.
func (r *caseReader) canDerive(metric catalog.Metric) bool {
	e := r.out.Evidence
	e.Measured = maps.Clone(e.Measured)
	for _, input := range metric.Inputs {
		e.Measured.Set(input, r.recorded(input).Or(e.Measured.Get(input)))
	}
	return e.Measure(metric, r.out.Record.Plan).Valid
}

// dropZeroLatencies takes out the zeros that vLLM writes when no request came back.
func (r *caseReader) dropZeroLatencies() {
	if !r.recorded(catalog.SuccessfulRequests).Is(0) {
		return
	}
	recorded := r.out.Evidence.Recorded
	for _, metric := range catalog.MetricTable {
		if metric.Summarises != "" {
			recorded[metric.ID] = slices.DeleteFunc(recorded[metric.ID], func(r catalog.Reading) bool { return r.Value == 0 })
		}
	}
}

// requireTTFT warns of a summary without a mean TTFT, if one of its names may be that or if none is understood.
func (r *caseReader) requireTTFT(summary *object) {
	mean, _ := catalog.LookupMetric(catalog.TTFTMeanS)
	field := vocab.Metrics[mean.ID]
	if summary == nil || r.recorded(mean.ID).Valid || r.canDerive(mean) || summary.binding.Column(field).Found() {
		return
	}
	candidates := summary.candidates(field)
	if lone := summary.get(vocab.TTFTs); lone.IsScalar() {
		candidates = []string{lone.name()}
	}
	if len(candidates) > 0 || len(summary.binding.Unknown) == len(summary.binding.Names) {
		r.add(summary.binding.MissingBut(field, candidates...))
	}
}
