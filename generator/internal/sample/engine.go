package sample

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Engine collects the metrics of a case's inference engines. The zero Engine is ready for use.
type Engine struct {
	// Scraped says that the samples are scrapes, not time slices: a counter is cumulative,
	// and a gauge holds until it is next recorded.
	Scraped bool
	// Scrapes holds the times at which each endpoint answered, by URL.
	Scrapes map[string][]int64
	// ScrapesLost says that a pause between two scrapes may stand for a line that could not be read.
	// Otherwise it stands for scrapes that were left out because nothing had changed.
	ScrapesLost bool
	// Private reports whether text must not be published. It may be nil.
	Private func(text string) bool
	// Benchmark is the time after the warm-up, where the file tells the two apart.
	Benchmark Interval
	// All holds the series in the order in which they were first named.
	All []*EngineSeries

	byKey map[seriesKey]*EngineSeries
}

// Label is a Prometheus label.
type Label struct{ Name, Value string }

// EngineSeries collects the samples of one metric with one label set on one endpoint.
type EngineSeries struct {
	URL    string
	Metric Metric
	// Labels is in order of name.
	Labels []Label
	Rows   []Row
}

type seriesKey struct {
	url    string
	metric Metric
	labels string
}

// Series returns a series of the endpoint at url, creating it if it is new. It sorts labels.
func (e *Engine) Series(url string, m Metric, labels []Label) (*EngineSeries, error) {
	slices.SortFunc(labels, func(a, b Label) int { return strings.Compare(a.Name, b.Name) })
	key := seriesKey{url, m, LabelKey(labels)}
	if s := e.byKey[key]; s != nil {
		return s, nil
	}
	if len(e.All) == MaxParts {
		return nil, fmt.Errorf("more than %d series", MaxParts)
	}
	if e.byKey == nil {
		e.byKey = map[seriesKey]*EngineSeries{}
	}
	s := &EngineSeries{URL: url, Metric: m, Labels: slices.Clone(labels)}
	e.byKey[key], e.All = s, append(e.All, s)
	return s, nil
}

// Add records a sample. Samples may come in any order and more than once, and NaN is a missing value.
// For a time slice, value is a counter's growth a second or a gauge's mean.
// For a scrape, start is [NoTime] and value is the reading at end.
func (s *EngineSeries) Add(start, end int64, value float64) {
	s.Rows = append(s.Rows, Row{Interval{start, end}, [Quantities]float64{value}})
}

// LabelKey returns a text that two lists of labels share only if they are equal.
func LabelKey(labels []Label) string {
	var key strings.Builder
	for _, l := range labels {
		for _, text := range [...]string{l.Name, l.Value} {
			key.WriteString(strconv.Itoa(len(text)))
			key.WriteByte(':')
			key.WriteString(text)
		}
	}
	return key.String()
}
