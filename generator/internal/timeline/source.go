package timeline

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/sample"
)

// source says which samples a series is made of. Its String is for the manual.
type source interface{ fmt.Stringer }

// engineSource is a source among the engine metrics. Each endpoint picks its own metrics,
// so that engines of different kinds and ages add up.
type engineSource interface {
	pick(endpoints []*endpoint) []selection
}

// selection is the tracks behind one series.
type selection struct {
	of     string
	tracks []*engineTrack
	// against is a ratio's denominator, or what a running total subtracts.
	against []*engineTrack
}

// addBoth adds one endpoint's two sides of a ratio, if it reports both.
func (s *selection) addBoth(numerator, denominator []*engineTrack) {
	if len(numerator) > 0 && len(denominator) > 0 {
		s.tracks, s.against = append(s.tracks, numerator...), append(s.against, denominator...)
	}
}

// portColumn is one quantity of a host's ports.
type portColumn struct {
	quantity sample.Quantity
	// scale turns a counter's growth a nanosecond into the series' unit.
	scale float64
}

func (portColumn) String() string { return "the host's ports in `" + trafficFile + "`" }

// firstOf is the first of the metrics that an endpoint reports.
type firstOf []sample.Metric

func (f firstOf) on(e *endpoint) []*engineTrack {
	for _, m := range f {
		if len(e.tracks[m]) > 0 {
			return e.tracks[m]
		}
	}
	return nil
}

func (f firstOf) pick(endpoints []*endpoint) []selection {
	var s selection
	for _, e := range endpoints {
		s.tracks = append(s.tracks, f.on(e)...)
	}
	return []selection{s}
}

func (f firstOf) String() string {
	var names []string
	for _, m := range f {
		names = append(names, m.Names()...)
	}
	return "`" + strings.Join(names, "`, `") + "`"
}

// quotient is a ratio, over the endpoints that report both of its sides.
type quotient struct{ numerator, denominator firstOf }

func (q quotient) pick(endpoints []*endpoint) []selection {
	var s selection
	for _, e := range endpoints {
		s.addBoth(q.numerator.on(e), q.denominator.on(e))
	}
	return []selection{s}
}

func (q quotient) String() string { return fmt.Sprint(q.numerator, " ÷ ", q.denominator) }

// notReused is the input tokens that the engines computed: as they state it, or else the prompts less the hits.
// It picks nothing if some endpoint cannot tell the two apart, since the others' sum would pass for the whole.
type notReused struct{}

func (notReused) pick(endpoints []*endpoint) []selection {
	var s selection
	for _, e := range endpoints {
		stated, prompts, hits := e.statedComputed(), e.tracks[sample.PromptTokens], cacheHits.on(e)
		switch {
		case len(stated) > 0:
			s.tracks = append(s.tracks, stated...)
		case len(prompts) > 0 && len(hits) > 0 && e.hitsFault == "":
			s.tracks, s.against = append(s.tracks, prompts...), slices.Concat(s.against, hits, e.tracks[sample.ExternalHits])
		case !allIdle(prompts):
			return nil
		}
	}
	return []selection{s}
}

func (notReused) String() string {
	return fmt.Sprintf("the source `%s` or `%s`; or else prompt tokens − hits − %s", VLLMComputed, SGLangComputed, firstOf{sample.ExternalHits})
}

// eachTokenSource gives a series for each source of prompt tokens.
type eachTokenSource struct{}

func (eachTokenSource) pick(endpoints []*endpoint) []selection {
	bySource := map[string][]*engineTrack{}
	for _, e := range endpoints {
		for _, t := range slices.Concat(e.tracks[sample.TokensBySource], e.tracks[sample.CachedTokens], e.from(sample.RealtimeTokens, SGLangComputed)) {
			if t.source != "" {
				bySource[t.source] = append(bySource[t.source], t)
			}
		}
	}
	var all []selection
	for _, name := range slices.Sorted(maps.Keys(bySource)) {
		all = append(all, selection{of: name, tracks: bySource[name]})
	}
	return all
}

func (eachTokenSource) String() string {
	var parts []string
	for _, m := range []sample.Metric{sample.TokensBySource, sample.CachedTokens, sample.RealtimeTokens} {
		parts = append(parts, fmt.Sprintf("%s by `%s`", firstOf{m}, sourceLabels[m]))
	}
	return strings.Join(parts, "; ") + " (only `" + SGLangComputed + "`)"
}

// eachEngine gives a series for each engine, if there are several.
type eachEngine struct{ metrics firstOf }

func (s eachEngine) pick(endpoints []*endpoint) []selection {
	var all []selection
	names := nameCounts{}
	for _, e := range endpoints {
		engines := componentsOf(s.metrics.on(e))
		slices.SortStableFunc(engines, func(a, b []*engineTrack) int { return sample.CompareNames(a[0].engine, b[0].engine) })
		for _, ranks := range engines {
			all = append(all, selection{of: names.unique(e.name + ranks[0].engine), tracks: ranks})
		}
	}
	if len(all) < 2 {
		return nil
	}
	return all
}

func (s eachEngine) String() string { return s.metrics.String() + ", where there are several engines" }
