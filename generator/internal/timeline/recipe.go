package timeline

import (
	"cmp"
	"maps"
	"slices"

	"mkcatalog/generator/internal/sample"
)

const (
	// Share is the unit of the series that run from 0 to 1.
	Share           = "ratio"
	tokensPerSecond = "tokens/s"
)

// recipe says how to make one engine series.
type recipe struct {
	Series
	how    combination
	probes []*engineTrack
	// against is a ratio's denominator, or what a running total subtracts.
	against []*engineTrack
}

// recipesFor returns the series that the endpoints can give. Each endpoint picks its own metrics,
// so that engines of different kinds and ages add up.
func recipesFor(endpoints []*endpoint) []*recipe {
	var recipes []*recipe
	add := func(name Name, unit string, kind Kind, how combination) *recipe {
		recipes = append(recipes, &recipe{Series: Series{ID: "engine/" + string(name), Name: name, Unit: unit, Kind: kind}, how: how})
		return recipes[len(recipes)-1]
	}
	var (
		prefill   = add(PrefillTPS, tokensPerSecond, Rate, sumOfRates)
		decode    = add(DecodeTPS, tokensPerSecond, Rate, sumOfRates)
		hits      = add(PrefixHitTPS, tokensPerSecond, Rate, sumOfRates)
		hitRatio  = add(PrefixHitRatio, Share, Ratio, sumOfRates)
		running   = add(Running, "requests", Gauge, sumOfGauges)
		waiting   = add(Waiting, "requests", Gauge, sumOfGauges)
		usage     = add(KVUsage, Share, Gauge, meanOfGauges)
		hostUsage = add(HostKVUsage, Share, Ratio, sumOfGauges)
		computed  = add(ComputedTokens, "tokens", RunningTotal, sumOfRates)
	)
	for _, e := range endpoints {
		prefill.take(e.probes[sample.PromptTokens], nil)
		decode.take(e.probes[sample.GeneratedTokens], nil)
		hits.take(e.hits(), nil)
		hitRatio.takeBoth(e.hits(), e.first(sample.PrefixQueries, sample.OldPrefixQueries, sample.PromptTokens))
		running.take(e.probes[sample.RunningRequests], nil)
		waiting.take(e.probes[sample.WaitingRequests], nil)
		usage.take(e.usage(), nil)
		hostUsage.takeBoth(e.probes[sample.HostTokensUsed], e.probes[sample.HostTokensTotal])
	}
	computed.take(computedTokens(endpoints))
	recipes = slices.Concat(recipes, sourceRecipes(endpoints), engineRecipes(endpoints))
	for _, r := range recipes {
		r.probes, r.against = withoutIdle(r.probes), withoutIdle(r.against)
	}
	return slices.DeleteFunc(recipes, func(r *recipe) bool { return len(r.probes) == 0 })
}

func (r *recipe) take(probes, against []*engineTrack) {
	r.probes, r.against = append(r.probes, probes...), append(r.against, against...)
}

func (r *recipe) takeBoth(probes, against []*engineTrack) {
	if len(probes) > 0 && len(against) > 0 {
		r.take(probes, against)
	}
}

// computedTokens returns the probes that count input tokens, and those of them that were reused. It returns none
// if some endpoint cannot tell the two apart, since the others' sum would pass for the whole.
func computedTokens(endpoints []*endpoint) (counted, reused []*engineTrack) {
	for _, e := range endpoints {
		stated := append(e.from(sample.TokensBySource, VLLMComputed), e.from(sample.RealtimeTokens, SGLangComputed)...)
		switch prompts := e.probes[sample.PromptTokens]; {
		case len(stated) > 0:
			counted = append(counted, stated...)
		case len(prompts) > 0 && len(e.hits()) > 0:
			counted, reused = append(counted, prompts...), slices.Concat(reused, e.hits(), e.probes[sample.ExternalHits])
		case !allIdle(prompts):
			return nil, nil
		}
	}
	return counted, reused
}

// sourceRecipes returns a rate for each source of prompt tokens.
func sourceRecipes(endpoints []*endpoint) []*recipe {
	bySource := map[string][]*engineTrack{}
	for _, e := range endpoints {
		for _, p := range slices.Concat(e.probes[sample.TokensBySource], e.probes[sample.CachedTokens], e.from(sample.RealtimeTokens, SGLangComputed)) {
			if p.source != "" {
				bySource[p.source] = append(bySource[p.source], p)
			}
		}
	}
	var recipes []*recipe
	for _, source := range slices.Sorted(maps.Keys(bySource)) {
		s := Series{ID: "engine/source/" + source + "_tps", Name: SourceTPS, Of: source, Unit: tokensPerSecond, Kind: Rate}
		recipes = append(recipes, &recipe{Series: s, how: sumOfRates, probes: bySource[source]})
	}
	return recipes
}

// engineRecipes returns the KV usage of each engine, if there are several.
func engineRecipes(endpoints []*endpoint) []*recipe {
	var recipes []*recipe
	names := namer{}
	for _, e := range endpoints {
		engines := componentsOf(e.usage())
		slices.SortStableFunc(engines, func(a, b []*engineTrack) int { return compareNames(a[0].engine, b[0].engine) })
		for _, ranks := range engines {
			name := names.unique(e.name + ranks[0].engine)
			s := Series{ID: "engine/" + string(KVUsage) + "/" + name, Name: EngineKVUsage, Of: name, Unit: Share, Kind: Gauge}
			recipes = append(recipes, &recipe{Series: s, how: meanOfGauges, probes: ranks})
		}
	}
	if len(recipes) < 2 {
		return nil
	}
	return recipes
}

// componentsOf groups the probes that differ only in their ranks.
func componentsOf(probes []*engineTrack) [][]*engineTrack {
	var components [][]*engineTrack
	index := map[probeKey]int{}
	for _, p := range probes {
		key := probeKey{p.url, p.metric, p.component}
		if _, seen := index[key]; !seen {
			index[key], components = len(components), append(components, nil)
		}
		components[index[key]] = append(components[index[key]], p)
	}
	return components
}

// withoutIdle drops the components that are zero throughout, unless all are: then the series is a true zero.
func withoutIdle(probes []*engineTrack) []*engineTrack {
	active := slices.DeleteFunc(componentsOf(probes), allIdle)
	if len(active) == 0 {
		return probes
	}
	return slices.Concat(active...)
}

func allIdle(probes []*engineTrack) bool {
	return !slices.ContainsFunc(probes, func(p *engineTrack) bool { return !p.idle })
}

func (r *recipe) cook(g Grid) Series {
	s := r.Series
	s.Spacing = cmp.Or(typicalSpacing(tracksOf(r.probes)), g.Tick)
	switch s.Kind {
	case Ratio:
		s.fillRatio(g, r.mix(r.probes), r.mix(r.against))
	case RunningTotal:
		s.fillRunningTotal(g, r.mix(r.probes), r.mix(r.against))
	case Rate, Gauge:
		s.fill(g, r.mix(r.probes))
	}
	return s
}

func (r *recipe) mix(probes []*engineTrack) *mix {
	m := &mix{how: r.how}
	for _, ranks := range componentsOf(probes) {
		cursors := make([]cursor, len(ranks))
		for i, p := range ranks {
			cursors[i].steps = p.steps
		}
		m.components = append(m.components, cursors)
	}
	return m
}
