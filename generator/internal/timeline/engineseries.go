package timeline

import (
	"cmp"
	"slices"
)

// plannedSeries is an engine series and the tracks that it will be made of.
type plannedSeries struct {
	*Definition
	selection
}

// planSeries returns the series that the endpoints can give.
func planSeries(endpoints []*endpoint) []plannedSeries {
	var all []plannedSeries
	for _, d := range Definitions {
		source, ok := d.source.(engineSource)
		if !ok {
			continue
		}
		for _, s := range source.pick(endpoints) {
			s.tracks, s.against = withoutIdle(s.tracks), withoutIdle(s.against)
			if len(s.tracks) > 0 {
				all = append(all, plannedSeries{d, s})
			}
		}
	}
	return all
}

// componentsOf groups the tracks that differ only in their ranks.
func componentsOf(tracks []*engineTrack) [][]*engineTrack {
	var components [][]*engineTrack
	index := map[trackKey]int{}
	for _, p := range tracks {
		key := trackKey{p.url, p.metric, p.component}
		if _, seen := index[key]; !seen {
			index[key], components = len(components), append(components, nil)
		}
		components[index[key]] = append(components[index[key]], p)
	}
	return components
}

// withoutIdle drops the components that are zero throughout, unless all are: then the series is a true zero.
func withoutIdle(tracks []*engineTrack) []*engineTrack {
	active := slices.DeleteFunc(componentsOf(tracks), allIdle)
	if len(active) == 0 {
		return tracks
	}
	return slices.Concat(active...)
}

func allIdle(tracks []*engineTrack) bool {
	return !slices.ContainsFunc(tracks, func(p *engineTrack) bool { return !p.idle })
}

func (p plannedSeries) build(g Grid) Series {
	s := p.newSeries(p.of)
	s.Spacing = cmp.Or(typicalSpacing(rowsOf(p.tracks)), g.Tick)
	switch s.Kind {
	case Ratio:
		s.fillRatio(g, p.combiner(p.tracks), p.combiner(p.against))
	case RunningTotal:
		s.fillRunningTotal(g, p.combiner(p.tracks), p.combiner(p.against))
	case Rate, Gauge:
		s.fillWithPeak(g, p.combiner(p.tracks))
	}
	return s
}

func (p plannedSeries) combiner(tracks []*engineTrack) *combiner {
	m := &combiner{how: p.combine}
	for _, ranks := range componentsOf(tracks) {
		cursors := make([]cursor, len(ranks))
		for i, rank := range ranks {
			cursors[i].steps = rank.steps
		}
		m.components = append(m.components, cursors)
	}
	return m
}
