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
	// tracks is in order of endpoint, metric and labels, and all holds their rows.
	tracks     []*engineTrack
	all        []*track
	planned    []plannedSeries
	mirrors    []Mirror
	benchmark  sample.Interval
	problems   problemCounts
	hitsFaults []finding.Code
}

func planEngine(e *sample.Engine) *enginePlan {
	p := &enginePlan{engine: cmp.Or(e, &sample.Engine{}), benchmark: sample.Empty}
	for _, s := range p.engine.All {
		p.tracks = append(p.tracks, newEngineTrack(p.engine, s))
	}
	slices.SortFunc(p.tracks, func(a, b *engineTrack) int {
		return cmp.Or(strings.Compare(a.url, b.url), cmp.Compare(a.metric, b.metric), strings.Compare(a.labels, b.labels))
	})
	p.all = rowsOf(p.tracks)
	return p
}

func rowsOf(tracks []*engineTrack) []*track {
	rows := make([]*track, len(tracks))
	for i, t := range tracks {
		rows[i] = t.track
	}
	return rows
}

// prepare decides which tracks make which series, and returns the time that those cover and their spacing.
func (p *enginePlan) prepare(period sample.Interval, rules sample.EndpointRules) (extent sample.Interval, spacing int64) {
	p.makeSteps(period)
	observed := slices.DeleteFunc(p.tracks, func(t *engineTrack) bool { return len(t.steps) == 0 })
	endpoints, mirrors := withoutMirrors(endpointsOf(p.engine, withoutParts(observed)), rules)
	for _, e := range endpoints {
		e.hitsFault = e.checkHits(p.engine.Scraped)
		if e.hitsFault != "" && !slices.Contains(p.hitsFaults, e.hitsFault) {
			p.hitsFaults = append(p.hitsFaults, e.hitsFault)
		}
	}
	p.planned, p.mirrors = planSeries(endpoints), mirrors

	var used []*engineTrack
	for _, r := range p.planned {
		used = slices.Concat(used, r.tracks, r.against)
	}
	extent = sample.Empty
	for _, t := range used {
		extent = extent.Hull(sample.Interval{Start: t.steps[0].Start, End: t.steps[len(t.steps)-1].End})
	}
	if b := p.engine.Benchmark; b.Start < b.End && extent != sample.Empty {
		p.benchmark = b.Clip(extent)
	}
	return extent, typicalSpacing(rowsOf(used))
}

func (p *enginePlan) makeSteps(period sample.Interval) {
	last := int64(sample.NoTime)
	for _, t := range p.tracks {
		t.clean([]valueKind{p.valueKind(t)}, period, &p.problems)
		if len(t.rows) > 0 {
			last = max(last, t.rows[len(t.rows)-1].End)
		}
	}
	spacing, heldUntil := typicalSpacing(p.all), int64(sample.NoTime)
	if p.engine.Scraped {
		heldUntil = last + spacing
	}
	scrapes := scrapesWithin(p.engine, period)
	for _, t := range p.tracks {
		t.spacing = cmp.Or(t.spacing, spacing)
		steps := make([]step, 0, len(t.rows))
		switch p.valueKind(t) {
		case counter:
			t.startFromZero(scrapes[t.url])
			if !p.engine.ScrapesLost {
				t.restoreUnchanged()
			}
			t.steps = t.appendGrowth(steps, 0, second, &p.problems)
		case rate:
			t.coverBackwards(&p.problems)
			t.steps = t.appendSteps(steps, 0)
		case gauge:
			t.coverForwards(heldUntil)
			t.steps = t.appendSteps(steps, 0)
		}
		t.idle = !slices.ContainsFunc(t.steps, func(s step) bool { return s.value != 0 })
		if spacing == 0 && len(t.rows) == 1 {
			p.problems.lone++
		}
	}
}

func (p *enginePlan) valueKind(t *engineTrack) valueKind {
	switch {
	case !t.metric.IsCounter():
		return gauge
	case p.engine.Scraped:
		return counter
	}
	return rate
}

func (p *enginePlan) series(g Grid) []Series {
	var all []Series
	for _, r := range p.planned {
		if s := r.build(g); s.observed() {
			all = append(all, s)
		}
	}
	return all
}

func (p *enginePlan) findings(file string) []finding.Finding {
	found := p.problems.findings(file)
	for _, code := range p.hitsFaults {
		found = append(found, code.In(file))
	}
	for _, m := range p.mirrors[:min(len(p.mirrors), MaxNamed)] {
		if !m.Declared {
			found = append(found, finding.MirroredEndpoints.In(file).
				With("counted", m.Counted).With("skipped", m.SkippedNames()))
		}
	}
	return found
}
