package timeline

import (
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

const (
	// overCount is how many lookups or hits an engine may count for each prompt token. It is above 1 because
	// a request that is under way when the recording ends has been looked up, but not yet counted as a prompt.
	overCount = 1.05
	// inBlocks is the number of lookups for each prompt token below which they cannot be counted in tokens.
	inBlocks = 0.5
)

var (
	cacheHits    = firstOf{sample.PrefixHits, sample.OldPrefixHits, sample.CachedTokens}
	cacheLookups = firstOf{sample.PrefixQueries, sample.OldPrefixQueries}
)

// checkHits compares an endpoint's cache counters with its prompt tokens. It returns why its hits
// cannot be subtracted from those, or "".
func (e *endpoint) checkHits(scraped bool) finding.Code {
	prompts, hits, lookups := e.tracks[sample.PromptTokens], cacheHits.on(e), cacheLookups.on(e)
	tokens := growth(prompts)
	switch {
	case tokens == 0 || len(hits) == 0:
		return ""
	case max(growth(lookups), growth(slices.Concat(hits, e.tracks[sample.ExternalHits]))) > tokens*overCount:
		return finding.HitsOverCounted
	case hits[0].metric == sample.OldPrefixHits && !allIdle(hits) && len(lookups) > 0 && growth(lookups) < tokens*inBlocks:
		return finding.HitsInBlocks
	case hits[0].metric == sample.CachedTokens && !scraped && len(e.statedComputed()) == 0 && startsLate(hits, prompts):
		return finding.HitsStartLate
	}
	return ""
}

// hitsAreTokens reports whether the endpoint counts each token of a hit once.
func (e *endpoint) hitsAreTokens() bool {
	return e.hitsFault != finding.HitsOverCounted && e.hitsFault != finding.HitsInBlocks
}

// startsLate reports whether one of the tracks begins a whole sample after the first of the others.
func startsLate(tracks, others []*engineTrack) bool {
	first := sample.Empty
	for _, t := range others {
		first = first.Hull(t.steps[0].Interval)
	}
	return slices.ContainsFunc(tracks, func(t *engineTrack) bool { return t.steps[0].Start-first.Start >= t.spacing })
}

// growth returns how much some counters grew in all. The ranks of one engine are averaged.
func growth(tracks []*engineTrack) (total float64) {
	for _, ranks := range componentsOf(tracks) {
		for _, rank := range ranks {
			for _, s := range rank.steps {
				total += s.amount() / float64(len(ranks))
			}
		}
	}
	return total
}

// localHits returns the hits in the endpoint's own cache. SGLang counts those of the external store
// in the same metric; they stay as zeros, so that an engine with no other hits has a ratio of 0.
func (e *endpoint) localHits() []*engineTrack {
	hits := slices.Clone(cacheHits.on(e))
	for i, t := range hits {
		if !IsExternal(t.source) {
			continue
		}
		zero := *t
		zero.idle, zero.steps = true, nil
		for _, s := range t.steps {
			zero.steps = append(zero.steps, step{Interval: s.Interval})
		}
		hits[i] = &zero
	}
	return hits
}

// statedComputed returns the counters in which the endpoint itself states the tokens that it computed.
func (e *endpoint) statedComputed() []*engineTrack {
	return append(e.from(sample.TokensBySource, VLLMComputed), e.from(sample.RealtimeTokens, SGLangComputed)...)
}

// hitTokens is the tokens found in the engines' own caches. It picks nothing if some endpoint counts something else.
type hitTokens struct{}

func (hitTokens) pick(endpoints []*endpoint) []selection {
	var s selection
	for _, e := range endpoints {
		if !e.hitsAreTokens() {
			return nil
		}
		s.tracks = append(s.tracks, e.localHits()...)
	}
	return []selection{s}
}

func (hitTokens) String() string { return cacheHits.String() + ", without the external store's" }

// externalHits is the tokens that vLLM found in the external store, which is Mooncake.
type externalHits struct{ firstOf }

func (x externalHits) pick(endpoints []*endpoint) []selection {
	if slices.ContainsFunc(endpoints, func(e *endpoint) bool { return e.hitsFault == finding.HitsOverCounted }) {
		return nil
	}
	return x.firstOf.pick(endpoints)
}

// hitRatio is the local hits over the lookups, or over the prompt tokens where an endpoint counts no lookups.
type hitRatio struct{}

func (hitRatio) pick(endpoints []*endpoint) []selection {
	var s selection
	for _, e := range endpoints {
		lookups := cacheLookups.on(e)
		if len(lookups) == 0 {
			if !e.hitsAreTokens() {
				return nil
			}
			lookups = e.tracks[sample.PromptTokens]
		}
		s.addBoth(e.localHits(), lookups)
	}
	return []selection{s}
}

func (hitRatio) String() string {
	return "those hits ÷ " + cacheLookups.String() + " or the prompt tokens"
}
