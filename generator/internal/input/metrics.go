package input

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/jsondoc"
)

// readMetrics gathers every place where the lab wrote a metric down.
func (r *caseReader) readMetrics(d documents) {
	e := &r.out.Evidence
	e.Recorded, e.Measured = map[catalog.MetricID][]catalog.Reading{}, catalog.Metrics{}
	e.PerRequest = map[catalog.RequestValue][]float64{}
	summary := d.files[vocab.Summary]
	for _, metric := range catalog.MetricTable {
		var values []value
		if metric.ID == catalog.CacheRemainingKeys {
			values = d.files[vocab.Cleanup].all(vocab.RemainingKeys)
		}
		for _, o := range []*object{d.planned, summary, d.files[vocab.RunMetadata], d.files[vocab.TransferTiming], d.record} {
			values = append(values, o.all(vocab.Metrics[metric.ID])...)
		}
		for _, v := range values {
			if reading, ok := v.reading(metric.Unit); ok {
				e.Recorded[metric.ID] = append(e.Recorded[metric.ID], reading)
			}
		}
	}
	if succeeded := e.Recorded[catalog.SuccessfulRequests]; len(succeeded) > 0 && succeeded[0].Value == 0 {
		// vLLM writes zeros when no request came back.
		for _, id := range []catalog.MetricID{catalog.TTFTMeanS, catalog.TTFTMedianS, catalog.TTFTP99S} {
			e.Recorded[id] = slices.DeleteFunc(e.Recorded[id], func(r catalog.Reading) bool { return r.Value == 0 })
		}
	}
	_, _, nominal := PlanFromID(r.ID)
	e.Measured.Set(catalog.NominalHitPct, nominal)
	r.readRequests(summary)
	r.suggestMetrics(summary)
}

// readRequests works out what it can from the per-request lists.
func (r *caseReader) readRequests(summary *object) {
	ttfts, failures := summary.get(vocab.TTFTs), summary.get(vocab.RequestErrors)
	if ttfts.Value == nil {
		return
	}
	if !ttfts.Is(jsondoc.Array) {
		if len(r.out.Evidence.Recorded[catalog.TTFTMeanS]) == 0 {
			r.add(summary.binding.MissingBut(vocab.Metrics[catalog.TTFTMeanS], ttfts.name()))
		}
		return
	}
	paired := failures.Is(jsondoc.Array) && len(failures.Items) == len(ttfts.Items)
	var seconds []float64
	var failed float64
	for i := range ttfts.Items {
		if paired && isError(&failures.Items[i]) {
			failed++
			continue
		}
		item := ttfts
		item.Value = &ttfts.Items[i]
		reading, ok := item.reading(catalog.Seconds)
		if !ok && !item.Is(jsondoc.Null) {
			return // a mean of the readable ones would be a guess
		}
		if ok && reading.Value > 0 { // no first token takes no time: 0 marks a request without one
			seconds = append(seconds, reading.Value)
		}
	}
	r.out.Evidence.PerRequest[catalog.RequestTTFT] = seconds
	if paired && len(ttfts.Items) > 0 {
		r.out.Evidence.Measured[catalog.FailedRequests] = failed
		r.out.Evidence.Measured[catalog.SuccessfulRequests] = float64(len(ttfts.Items)) - failed
	}
}

// isError reports whether an entry of vLLM's `errors` is filled.
func isError(entry *jsondoc.Value) bool {
	return entry.Is(jsondoc.String) && entry.Text != "" || len(entry.Items) > 0
}

// suggestMetrics points out unknown names in the summary that may be metrics which nothing else records.
func (r *caseReader) suggestMetrics(summary *object) {
	if summary == nil {
		return
	}
	for _, metric := range catalog.MetricTable {
		field := vocab.Metrics[metric.ID]
		known := len(r.out.Evidence.Recorded[metric.ID]) > 0 || r.out.Evidence.Measure(metric, catalog.Plan{}).Valid
		if known || metric.RecordedIn == catalog.DerivedOnly || summary.binding.Column(field).Found() {
			continue
		}
		nothingUnderstood := len(summary.binding.Unknown) == len(summary.binding.Names)
		if likely := len(summary.binding.Candidates(field)) > 0; metric.ID == catalog.TTFTMeanS && (likely || nothingUnderstood) {
			summary.missing(field)
		} else if likely { // the trace may well supply it
			r.add(summary.binding.Suggested(field))
		}
	}
}

// readVerdicts reads the checks that a JSON file settles, or why it does not.
func (r *caseReader) readVerdicts(d documents) {
	r.out.Evidence.Results = map[catalog.CheckID]catalog.Result{
		catalog.CheckWarmup: r.verdict(vocab.WarmupValidation, d.files[vocab.WarmupValidation]),
		catalog.CheckStore:  r.verdict(vocab.StoreValidation, d.files[vocab.StoreValidation]),
	}
	if cleanup := d.files[vocab.Cleanup]; r.has(vocab.Cleanup.Name) {
		r.out.Evidence.Results[catalog.CheckCleanup] = r.gap(cleanup, vocab.RemainingKeys)
	}
}

func (r *caseReader) verdict(file *vocab.Schema, o *object) catalog.Result {
	if passed := o.get(vocab.Passed).flag(); passed.Valid {
		return catalog.PassIf(passed.V)
	}
	if !r.has(file.Name) {
		return catalog.Result{}
	}
	return r.gap(o, vocab.Passed)
}

// gap says why a file that is there might give a check no verdict.
func (r *caseReader) gap(o *object, field *vocab.Field) catalog.Result {
	switch {
	case o != nil && !o.binding.Column(field).Found():
		o.missing(field)
	case o != nil && o.get(field).Value == nil:
		return catalog.Result{Gap: catalog.NotRecorded}
	}
	return catalog.Result{Gap: catalog.NotUnderstood}
}
