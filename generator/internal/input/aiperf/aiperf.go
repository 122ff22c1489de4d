// Package aiperf streams the server metrics that NVIDIA AIPerf exports: time slices in
// server_metrics_export.json, or one scrape a line in server_metrics_export.jsonl.
//
// An export can exceed 1 GB, nearly all of it histograms. Only the samples of the metrics that
// [sample.MetricNamed] knows are kept.
package aiperf

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// Options says how to read an export.
type Options struct {
	// File names the export in findings.
	File string
	// Lines selects the .jsonl format.
	Lines bool
	// OffsetNS is the client's clock offset, which is subtracted from every time.
	OffsetNS int64
	// Private reports whether text holds a secret. It vets the little text that reaches a page, and may be nil.
	Private func(text string) bool
}

// Read reads an export from UTF-8 text. Bad content gives findings, and whatever can be read truthfully
// in spite of it; the engine is nil if that is nothing. The only error is r's own.
// Read may stop before the end of r.
func Read(r io.Reader, options Options) (*sample.Engine, []finding.Finding, error) {
	c := &collector{Options: options, engine: &sample.Engine{Scraped: options.Lines, Scrapes: map[string][]int64{}, Private: options.Private}}
	read := c.readSlices
	if options.Lines {
		read = c.readScrapes
	}
	if err := read(r); err != nil {
		return nil, nil, fmt.Errorf("reading %s: %w", options.File, err)
	}
	engine, found := c.result()
	return engine, found, nil
}

// series is samples of one label set. They wait here because their endpoint may be named after them,
// and because part of a metric's series would add up to a wrong number.
type series struct {
	url    string
	metric sample.Metric
	labels []sample.Label
	// samples holds time slices or a scrape. What could not be read is [sample.NoTime] or NaN.
	samples []sample.Row
}

// collector fills an engine, and counts what does not go in.
type collector struct {
	Options
	engine *sample.Engine
	found  []finding.Finding
	// series counts the series of known metrics. The others count their samples.
	series, seen, kept, skipped int
	// untyped is set once a counter has come with the slices of a gauge.
	untyped bool
	// overflow is set once there are too many series or samples.
	overflow error
}

// maxSamples bounds the samples that are held. Tests lower it.
var maxSamples = sample.MaxRows

// count counts one more sample, and stops the parser once there are too many.
func (c *collector) count(p *parser) {
	if c.seen++; c.seen > maxSamples {
		c.overflow = errors.New("too many samples")
		p.err = c.overflow
	}
}

func (c *collector) keep(s series) {
	c.series++
	if len(s.samples) == 0 || c.overflow != nil {
		return
	}
	target, err := c.engine.Series(s.url, s.metric, s.labels)
	if c.overflow = err; err != nil {
		return
	}
	for _, v := range s.samples {
		timed := v.End != sample.NoTime && (c.Lines || v.Start != sample.NoTime)
		if timed { // even without a value, since that ends what a gauge held before
			target.Add(v.Start, v.End, v.Values[0])
		}
		if timed && !math.IsNaN(v.Values[0]) {
			c.kept++
		} else {
			c.skipped++
		}
	}
}

// time reads epoch nanoseconds, and aligns them. A time that went through a double is accepted,
// since that costs under a microsecond, but not one that was rounded to fewer digits.
func (c *collector) time(text string) int64 {
	const shortest = len("1.792129400123e18")
	if t, err := strconv.ParseInt(text, 10, 64); err == nil && t != sample.NoTime {
		return t - c.OffsetNS
	} else if t := parseNumber(text); len(text) >= shortest && math.Abs(t) < math.MaxInt64 {
		return int64(t) - c.OffsetNS
	}
	return sample.NoTime
}

func (c *collector) result() (*sample.Engine, []finding.Finding) {
	if c.seen > maxSamples {
		return nil, []finding.Finding{finding.TooManyEngineSamples.In(c.File).With("limit", maxSamples)}
	}
	if c.overflow != nil {
		return nil, []finding.Finding{finding.TooManyEngineSeries.In(c.File).Found("%v", c.overflow)}
	}
	if c.untyped {
		c.found = append(c.found, finding.EngineCountersUntyped.In(c.File))
	}
	if c.skipped > 0 {
		c.found = append(c.found, finding.EngineSamplesSkipped.In(c.File).With("count", c.skipped))
	}
	switch {
	case c.kept > 0:
		return c.engine, c.found
	case len(c.found) > 0:
		return nil, c.found
	case c.series > 0:
		return nil, []finding.Finding{finding.EngineWithoutSlices.In(c.File)}
	}
	return nil, []finding.Finding{finding.EngineWithoutMetrics.In(c.File)}
}
