package timeline

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Engine collects the metrics of a case's inference engines. The zero Engine is ready for use.
type Engine struct {
	// Scraped says that the samples are scrapes, not time slices: a counter is cumulative,
	// and a gauge holds until it is next recorded.
	Scraped bool
	// Private reports whether text must not be published. It may be nil.
	Private func(text string) bool
	// Benchmark is the time after the warm-up, where the file tells the two apart.
	Benchmark Interval

	probes map[probeKey]*Probe
	key    []byte // reused, since a file of scrapes names every probe on every line
}

// Label is a Prometheus label.
type Label struct{ Name, Value string }

// Probe collects the samples of one metric with one label set on one endpoint.
type Probe struct {
	track
	probeKey
	// component identifies the labels apart from the ranks.
	component string
	// engine and source are fit to publish.
	engine, source string
	// steps is the probe's step function, and idle says that it is zero throughout. Both are set by settle.
	steps []step
	idle  bool
}

type probeKey struct {
	url    string
	metric Metric
	labels string
}

// Probe returns the probe for a series of the endpoint at url, creating it if it is new.
// It sorts labels, and does not keep the slice.
func (e *Engine) Probe(url string, m Metric, labels []Label) (*Probe, error) {
	slices.SortFunc(labels, func(a, b Label) int { return strings.Compare(a.Name, b.Name) })
	e.key = appendLabels(e.key[:0], labels)
	if p := e.probes[probeKey{url, m, string(e.key)}]; p != nil {
		return p, nil
	}
	if len(e.probes) == maxParts {
		return nil, fmt.Errorf("more than %d series", maxParts)
	}
	p := &Probe{probeKey: probeKey{url, m, string(e.key)}}
	labels = slices.DeleteFunc(slices.Clone(labels), func(l Label) bool { return isRank(l.Name) })
	p.component = string(appendLabels(nil, labels))
	for _, l := range labels {
		switch {
		case l.Name == "" || l.Value == "":
		case l.Name == m.sourceLabel() && e.publishable(l.Value):
			p.source = l.Value
		case l.Name == m.sourceLabel():
			p.source = "other"
		case (l.Name == "engine" || l.Name == "dp_rank") && e.publishable(l.Value):
			p.engine += " " + l.Name + "=" + l.Value
		}
	}
	if e.probes == nil {
		e.probes = map[probeKey]*Probe{}
	}
	e.probes[p.probeKey] = p
	return p, nil
}

// Add records a sample. Samples may come in any order and more than once, and NaN is a missing value.
// For a time slice, value is a counter's growth a second or a gauge's mean.
// For a scrape, start is [NoTime] and value is the reading at end.
func (p *Probe) Add(start, end int64, value float64) { p.add(Interval{start, end}, []float64{value}) }

func appendLabels(b []byte, labels []Label) []byte {
	for _, l := range labels {
		for _, text := range [...]string{l.Name, l.Value} {
			b = append(append(strconv.AppendInt(b, int64(len(text)), 10), ':'), text...)
		}
	}
	return b
}

var plainWord = regexp.MustCompile(`^[\w.-]{1,40}$`)

// publishable reports whether a label's value is a short word and no secret. A path or a sentence is neither.
func (e *Engine) publishable(value string) bool {
	return plainWord.MatchString(value) && !e.private(value)
}

func (e *Engine) private(text string) bool { return e.Private != nil && e.Private(text) }
