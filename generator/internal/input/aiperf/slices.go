package aiperf

import (
	"io"
	"math"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// readSlices reads server_metrics_export.json.
func (c *collector) readSlices(r io.Reader) error {
	p := newParser(r)
	warmup := sample.Empty
	for name := range p.members() {
		switch string(name) {
		case "metrics":
			c.readPhase(p)
		case "warmup_metrics":
			warmup = c.readPhase(p)
		default:
			p.skip()
		}
	}
	if warmup.Start < warmup.End {
		c.engine.Benchmark = c.after(warmup.End)
	}
	p.finish()
	if p.err != nil {
		c.found = append(c.found,
			finding.EngineExportBroken.In(c.File).With("offset", p.decoder.InputOffset()).Found("%v", p.err))
	}
	return p.sourceErr
}

// after returns the time that the slices span after the warm-up's end. The profiling phase itself is no guide,
// since AIPerf starts it with a reference sample from before the warm-up.
func (c *collector) after(end int64) sample.Interval {
	span := sample.Empty
	for _, s := range c.engine.All {
		for _, slice := range s.Rows {
			if slice.End > end {
				span = span.Hull(sample.Interval{Start: max(slice.Start, end), End: slice.End})
			}
		}
	}
	return span
}

// readPhase keeps the metrics that are complete, and returns the time that their slices span.
func (c *collector) readPhase(p *parser) sample.Interval {
	span := sample.Empty
	for metric := range p.knownMetrics() {
		all := c.readMetric(p, metric)
		if p.err != nil {
			break
		}
		for _, s := range all {
			c.keep(s)
			for _, v := range s.samples {
				if v.Start != sample.NoTime {
					span = span.Hull(v.Interval)
				}
			}
		}
	}
	return span
}

func (c *collector) readMetric(p *parser, metric sample.Metric) []series {
	var all []series
	for name := range p.members() {
		if string(name) != "series" {
			p.skip()
			continue
		}
		for range p.elements() {
			all = append(all, c.readSeries(p, metric))
		}
	}
	return all
}

func (c *collector) readSeries(p *parser, metric sample.Metric) series {
	s := series{metric: metric}
	for name := range p.members() {
		switch string(name) {
		case "endpoint_url":
			s.url = string(p.scalar())
		case "labels":
			s.labels = p.labels()
		case "timeslices":
			before := timeSlice{most: math.NaN()}
			for range p.elements() {
				slice := c.readSlice(p)
				c.count(p)
				s.samples = append(s.samples, sample.Row{Interval: slice.Interval, Values: [sample.Quantities]float64{c.valueOf(slice, before, metric)}})
				before = slice
			}
		default:
			p.skip()
		}
	}
	return s
}

// timeSlice is what AIPerf says of one slice. What it does not say is NaN or [sample.NoTime].
type timeSlice struct {
	sample.Interval
	total, rate, mean, least, most float64
}

func (c *collector) readSlice(p *parser) timeSlice {
	nan := math.NaN()
	s := timeSlice{sample.Interval{Start: sample.NoTime, End: sample.NoTime}, nan, nan, nan, nan, nan}
	for name := range p.members() {
		switch string(name) {
		case "start_ns":
			s.Start = c.aligned(p.time())
		case "end_ns":
			s.End = c.aligned(p.time())
		case "total":
			s.total = p.number()
		case "rate":
			s.rate = p.number()
		case "avg":
			s.mean = p.number()
		case "min":
			s.least = p.number()
		case "max":
			s.most = p.number()
		default:
			p.skip()
		}
	}
	return s
}

// valueOf returns a gauge's mean, or a counter's growth a second.
func (c *collector) valueOf(s, before timeSlice, metric sample.Metric) float64 {
	seconds := sample.Seconds(s.Length())
	switch {
	case !metric.IsCounter():
		return s.mean
	case !math.IsNaN(s.total):
		return s.total / seconds
	case !math.IsNaN(s.rate) || math.IsNaN(s.most):
		return s.rate
	}
	// AIPerf took the counter for a gauge, so the slice holds its least and greatest reading.
	c.untyped = true
	if before.End == s.Start && !math.IsNaN(before.most) {
		s.least = before.most
	}
	return (s.most - s.least) / seconds
}
