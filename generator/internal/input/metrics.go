package input

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// readMetrics adds to the evidence every place where the lab wrote a metric down, and the values of each request.
// It returns the TTFTs by request id. A vague name is the last resort: it counts only for a metric that cannot be derived.
func (c *Case) readMetrics(f *folder, docs documents, plan catalog.Plan, e *catalog.Evidence) (map[string]float64, error) {
	record := func(metric catalog.Metric, values []value) {
		for _, v := range values {
			if reading, ok := v.reading(metric.Unit); ok {
				e.Recorded[metric.ID] = append(e.Recorded[metric.ID], reading)
				accept(v)
			}
		}
	}
	_, _, nominal := PlanFromID(c.ID)
	e.Measured.Set(catalog.NominalHitPct, nominal)

	vague := map[catalog.MetricID][]value{}
	for _, metric := range catalog.MetricTable {
		values := recordsOf(metric, docs)
		// The requests may yet make a metric derivable. They cannot give the nominal prefix, but they need it.
		if len(values) > 0 && values[0].column.Vague && (metric.ID != catalog.NominalHitPct || nominal.Valid) {
			vague[metric.ID] = values
		} else {
			record(metric, values)
		}
	}
	ttfts, err := readRequests(f, docs, plan, c.run.zone, e)
	for _, metric := range catalog.MetricTable {
		if !canDerive(metric, plan, *e) {
			record(metric, vague[metric.ID])
		}
		if metric.Summarises != "" && e.Record(catalog.SuccessfulRequests).Is(0) { // vLLM writes zeros when no request came back
			e.Recorded[metric.ID] = slices.DeleteFunc(e.Recorded[metric.ID], func(r catalog.Reading) bool { return r.Value == 0 })
		}
	}
	if given := c.run.overlay.NominalHitPct; given != nil && !nominal.Valid && !e.Record(catalog.NominalHitPct).Valid {
		e.Recorded[catalog.NominalHitPct] = []catalog.Reading{{Value: *given, File: config.FileName}}
	}

	// A summary without a mean TTFT is pointed out, if one of its names may be that or if none is understood.
	mean, _ := catalog.LookupMetric(catalog.TTFTMeanS)
	summary, field := docs.in(vocab.Summary), vocab.Metrics[string(mean.ID)]
	if summary == nil || e.Record(mean.ID).Valid || canDerive(mean, plan, *e) || summary.binding.Column(field).Found() {
		return ttfts, err
	}
	candidates := summary.readableAs(field, summary.binding.Candidates(field))
	if lone := named(vocab.TTFTs, summary); lone.IsScalar() {
		candidates = []string{lone.name()}
	}
	if len(candidates) > 0 || len(summary.binding.Unknown) == len(summary.binding.Names) {
		f.add(summary.binding.MissingBut(field, candidates...))
	}
	return ttfts, err
}

// recordsOf returns the values of a metric, the preferred first. Those under its own name may disagree, and are then
// cross-checked. Without any, the names that mean it must agree, and the most precise is preferred.
func recordsOf(metric catalog.Metric, docs documents) []value {
	fields := []*vocab.Field{vocab.Metrics[string(metric.ID)]}
	if fields[0] == nil {
		return nil
	} else if metric.ID == catalog.CacheRemainingKeys {
		fields = slices.Insert(fields, 0, vocab.RemainingKeys)
	}
	var own, rivals []value
	for _, field := range fields {
		own = append(own, allNamed(field, docs...)...)
		rivals = append(rivals, worded(field, func(v value) bool { return v.number(metric.Unit).Valid }, docs...)...)
	}
	if len(own) > 0 { // mean_ttft_ms beside ttft_mean_s is a second witness
		return append(own, slices.DeleteFunc(rivals, func(v value) bool {
			return own[0].column.Mapped() || v.column.Rank > 0 || v.column.Vague || strings.Contains(v.name(), ".")
		})...)
	}
	read := func(v value) catalog.Reading {
		reading, _ := v.reading(metric.Unit)
		return reading
	}
	if !agree(rivals, func(a, b value) bool { return read(a).Agrees(read(b), metric) }) {
		return nil
	}
	slices.SortStableFunc(rivals, func(a, b value) int { return cmp.Compare(read(a).Rounding, read(b).Rounding) })
	return rivals
}

// stated returns the lab's preferred record of a metric, or else what was measured.
func stated(e *catalog.Evidence, id catalog.MetricID) null.Float {
	return e.Record(id).Or(e.Measured.Get(id))
}

// canDerive reports whether a metric is measured, or follows from what is measured or recorded.
func canDerive(metric catalog.Metric, plan catalog.Plan, e catalog.Evidence) bool {
	e.Measured = maps.Clone(e.Measured)
	for _, input := range metric.Inputs {
		e.Measured.Set(input, stated(&e, input))
	}
	return e.Measure(metric, plan).Valid
}
