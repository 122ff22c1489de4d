package timeline

import (
	"cmp"
	"maps"
	"slices"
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
	probes []*Probe
	// against is a ratio's denominator, or what a running total subtracts.
	against []*Probe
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
		prefill.take(e.probes[promptTokens], nil)
		decode.take(e.probes[generatedTokens], nil)
		hits.take(e.hits(), nil)
		hitRatio.takeBoth(e.hits(), e.first(prefixQueries, oldPrefixQueries, promptTokens))
		running.take(e.probes[runningRequests], nil)
		waiting.take(e.probes[waitingRequests], nil)
		usage.take(e.usage(), nil)
		hostUsage.takeBoth(e.probes[hostTokensUsed], e.probes[hostTokensTotal])
	}
	computed.take(computedTokens(endpoints))
	recipes = slices.Concat(recipes, sourceRecipes(endpoints), engineRecipes(endpoints))
	for _, r := range recipes {
		r.probes, r.against = withoutIdle(r.probes), withoutIdle(r.against)
	}
	return slices.DeleteFunc(recipes, func(r *recipe) bool { return len(r.probes) == 0 })
}

func (r *recipe) take(probes, against []*Probe) {
	r.probes, r.against = append(r.probes, probes...), append(r.against, against...)
}

func (r *recipe) takeBoth(probes, against []*Probe) {
	if len(probes) > 0 && len(against) > 0 {
		r.take(probes, against)
	}
}

// computedTokens returns the probes that count input tokens, and those of them that were reused. It returns none
// if some endpoint cannot tell the two apart, since the others' sum would pass for the whole.
func computedTokens(endpoints []*endpoint) (counted, reused []*Probe) {
	for _, e := range endpoints {
		stated := append(e.from(tokensBySource, VLLMComputed), e.from(realtimeTokens, SGLangComputed)...)
		switch prompts := e.probes[promptTokens]; {
		case len(stated) > 0:
			counted = append(counted, stated...)
		case len(prompts) > 0 && len(e.hits()) > 0:
			counted, reused = append(counted, prompts...), slices.Concat(reused, e.hits(), e.probes[externalHits])
		case !allIdle(prompts):
			return nil, nil
		}
	}
	return counted, reused
}

// sourceRecipes returns a rate for each source of prompt tokens.
func sourceRecipes(endpoints []*endpoint) []*recipe {
	bySource := map[string][]*Probe{}
	for _, e := range endpoints {
		for _, p := range slices.Concat(e.probes[tokensBySource], e.probes[cachedTokens], e.from(realtimeTokens, SGLangComputed)) {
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
		slices.SortStableFunc(engines, func(a, b []*Probe) int { return compareNames(a[0].engine, b[0].engine) })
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
func componentsOf(probes []*Probe) [][]*Probe {
	var components [][]*Probe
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
func withoutIdle(probes []*Probe) []*Probe {
	active := slices.DeleteFunc(componentsOf(probes), allIdle)
	if len(active) == 0 {
		return probes
	}
	return slices.Concat(active...)
}

func allIdle(probes []*Probe) bool {
	return !slices.ContainsFunc(probes, func(p *Probe) bool { return !p.idle })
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

func (r *recipe) mix(probes []*Probe) *mix {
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
