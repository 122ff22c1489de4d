package timeline

import (
	"regexp"
	"slices"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// engineTrack is one metric with one label set on one endpoint.
type engineTrack struct {
	*track
	trackKey
	// component identifies the labels apart from the ranks.
	component string
	// whole identifies the labels apart from the priority, or is null if there is no priority.
	whole null.String
	// engine and source are fit to publish.
	engine, source string
	// steps is the track's step function, and idle says that it is zero throughout. Both are set by prepare.
	steps []step
	idle  bool
}

type trackKey struct {
	url    string
	metric sample.Metric
	labels string
}

func newEngineTrack(e *sample.Engine, s *sample.EngineSeries) *engineTrack {
	p := &engineTrack{track: &track{rows: s.Rows}, trackKey: trackKey{s.URL, s.Metric, sample.LabelKey(s.Labels)}}
	labels := slices.DeleteFunc(slices.Clone(s.Labels), func(l sample.Label) bool { return isRank(l.Name) })
	p.component = sample.LabelKey(labels)
	if slices.ContainsFunc(s.Labels, isPriority) {
		p.whole = null.Of(sample.LabelKey(slices.DeleteFunc(slices.Clone(s.Labels), isPriority)))
	}
	for _, l := range labels {
		switch {
		case l.Name == "" || l.Value == "":
		case l.Name == sourceLabels[s.Metric] && publishable(e, l.Value):
			p.source = l.Value
		case l.Name == sourceLabels[s.Metric]:
			p.source = "other"
		case (l.Name == "engine" || l.Name == "dp_rank") && publishable(e, l.Value):
			p.engine += " " + l.Name + "=" + l.Value
		}
	}
	return p
}

var plainWord = regexp.MustCompile(`^[\w.-]{1,40}$`)

// publishable reports whether a label's value is a short word and no secret. A path or a sentence is neither.
func publishable(e *sample.Engine, value string) bool {
	return plainWord.MatchString(value) && !private(e, value)
}

func private(e *sample.Engine, text string) bool { return e.Private != nil && e.Private(text) }
