package timeline

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// enginePlan is the engine metrics on their way to the grid.
type enginePlan struct {
	engine *sample.Engine
	// probes is in order of endpoint, metric and labels, and all holds their tracks.
	probes    []*engineTrack
	all       []*track
	recipes   []*recipe
	mirrors   []Mirror
	benchmark sample.Interval
	odd       oddities
}

func planEngine(e *sample.Engine) *enginePlan {
	p := &enginePlan{engine: cmp.Or(e, &sample.Engine{}), benchmark: sample.Empty}
	for _, s := range p.engine.All {
		p.probes = append(p.probes, newEngineTrack(p.engine, s))
	}
	slices.SortFunc(p.probes, func(a, b *engineTrack) int {
		return cmp.Or(strings.Compare(a.url, b.url), cmp.Compare(a.metric, b.metric), strings.Compare(a.labels, b.labels))
	})
	p.all = tracksOf(p.probes)
	return p
}

func tracksOf(probes []*engineTrack) []*track {
	tracks := make([]*track, len(probes))
	for i, p := range probes {
		tracks[i] = p.track
	}
	return tracks
}

// settle decides which probes make which series, and returns the time that those cover and their spacing.
func (p *enginePlan) settle(period sample.Interval, rules sample.EndpointRules) (extent sample.Interval, spacing int64) {
	p.makeSteps(period)
	observed := slices.DeleteFunc(p.probes, func(probe *engineTrack) bool { return len(probe.steps) == 0 })
	endpoints, mirrors := withoutMirrors(endpointsOf(p.engine, observed), rules)
	p.recipes, p.mirrors = recipesFor(endpoints), mirrors

	var used []*engineTrack
	for _, r := range p.recipes {
		used = slices.Concat(used, r.probes, r.against)
	}
	extent = sample.Empty
	for _, probe := range used {
		extent = extent.Hull(sample.Interval{Start: probe.steps[0].Start, End: probe.steps[len(probe.steps)-1].End})
	}
	if b := p.engine.Benchmark; b.Start < b.End && extent != sample.Empty {
		p.benchmark = b.Clip(extent)
	}
	return extent, typicalSpacing(tracksOf(used))
}

func (p *enginePlan) makeSteps(period sample.Interval) {
	last := int64(sample.NoTime)
	for _, probe := range p.probes {
		if probe.tidy([]meaning{p.meaning(probe)}, period, &p.odd); probe.rows > 0 {
			last = max(last, probe.time(probe.rows-1).End)
		}
	}
	spacing, heldUntil := typicalSpacing(p.all), int64(sample.NoTime)
	if p.engine.Scraped {
		heldUntil = last + spacing
	}
	for _, probe := range p.probes {
		probe.spacing = cmp.Or(probe.spacing, spacing)
		steps := make([]step, 0, probe.rows)
		switch p.meaning(probe) {
		case counter:
			probe.steps = probe.appendGrowth(steps, 0, second, &p.odd)
		case rate:
			probe.coverBackwards(&p.odd)
			probe.steps = probe.appendSteps(steps, 0)
		case gauge:
			probe.coverForwards(heldUntil)
			probe.steps = probe.appendSteps(steps, 0)
		}
		probe.idle = !slices.ContainsFunc(probe.steps, func(s step) bool { return s.value != 0 })
		if spacing == 0 && probe.rows == 1 {
			p.odd.lone++
		}
	}
}

func (p *enginePlan) meaning(probe *engineTrack) meaning {
	switch {
	case !probe.metric.IsCounter():
		return gauge
	case p.engine.Scraped:
		return counter
	}
	return rate
}

func (p *enginePlan) series(g Grid) []Series {
	var all []Series
	for _, r := range p.recipes {
		if s := r.cook(g); s.observed() {
			all = append(all, s)
		}
	}
	return all
}

func (p *enginePlan) findings(file string) []finding.Finding {
	found := p.odd.findings(file)
	for _, m := range p.mirrors[:min(len(p.mirrors), MaxNamed)] {
		if !m.Declared {
			found = append(found, finding.MirroredEndpoints.In(file).
				With("counted", m.Counted).With("skipped", m.SkippedNames()))
		}
	}
	return found
}
