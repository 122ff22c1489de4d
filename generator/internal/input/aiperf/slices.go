package aiperf

import (
	"io"
	"math"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// readSlices reads server_metrics_export.json.
func (c *collector) readSlices(r io.Reader) {
	p := newParser(r)
	var warmup, benchmark sample.Interval
	for name := range p.members() {
		switch string(name) {
		case "metrics":
			benchmark = c.readPhase(p)
		case "warmup_metrics":
			warmup = c.readPhase(p)
		default:
			p.skip()
		}
	}
	if warmup.Start < warmup.End {
		c.engine.Benchmark = benchmark
	}
	p.finish()
	if p.err != nil {
		c.found = append(c.found,
			finding.EngineExportBroken.In(c.File).With("offset", p.decoder.InputOffset()).Found("%v", p.err))
	}
}

// readPhase keeps the metrics that are complete, and returns the time that their slices span.
func (c *collector) readPhase(p *parser) sample.Interval {
	span := sample.Interval{Start: math.MaxInt64, End: math.MinInt64}
	for metric := range p.knownMetrics() {
		all := c.readMetric(p, metric)
		if p.err != nil {
			break
		}
		for _, s := range all {
			c.keep(s)
			for _, v := range s.samples {
				if v.Start != sample.NoTime {
					span.Start, span.End = min(span.Start, v.Start), max(span.End, v.End)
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
			for range p.elements() {
				s.samples = append(s.samples, c.readSlice(p, metric))
			}
		default:
			p.skip()
		}
	}
	return s
}

func (c *collector) readSlice(p *parser, metric sample.Metric) point {
	when := sample.Interval{Start: sample.NoTime, End: sample.NoTime}
	total, rate, mean := math.NaN(), math.NaN(), math.NaN()
	for name := range p.members() {
		switch string(name) {
		case "start_ns":
			when.Start = c.aligned(p.time())
		case "end_ns":
			when.End = c.aligned(p.time())
		case "total":
			total = p.number()
		case "rate":
			rate = p.number()
		case "avg":
			mean = p.number()
		default:
			p.skip()
		}
	}
	switch {
	case !metric.IsCounter():
		return point{when, mean}
	case math.IsNaN(total):
		return point{when, rate}
	}
	return point{when, total / sample.Seconds(when.Length())}
}
