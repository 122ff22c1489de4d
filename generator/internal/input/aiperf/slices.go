package aiperf

import (
	"cmp"
	"io"
	"math"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// readSlices reads server_metrics_export.json.
func (c *collector) readSlices(r io.Reader) error {
	p := newParser(r)
	warmup := sample.Empty
	for name := range p.members {
		switch name {
		case "metrics":
			c.readPhase(p)
		case "warmup_metrics":
			warmup = c.readPhase(p)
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
	for name := range p.members {
		all := c.readMetric(p, name)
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

// readMetric returns nothing for a metric that the charts do not use.
func (c *collector) readMetric(p *parser, name string) (all []series) {
	metric, known := sample.MetricNamed(name)
	if !known {
		return nil
	}
	for member := range p.members {
		if member == "series" {
			for range p.elements {
				all = append(all, c.readSeries(p, metric))
			}
		}
	}
	return all
}

func (c *collector) readSeries(p *parser, metric sample.Metric) series {
	s := series{metric: metric}
	for name := range p.members {
		switch name {
		case "endpoint_url":
			s.url = p.scalar()
		case "labels":
			s.labels = p.labels()
		case "timeslices":
			var before timeSlice
			for range p.elements {
				slice := timeSlice{}
				for name := range p.members {
					if slices.Contains(sliceMembers, name) {
						slice[name] = p.scalar()
					}
				}
				c.count(p)
				s.samples, before = append(s.samples, c.sampleOf(slice, before, metric)), slice
			}
		}
	}
	return s
}

// timeSlice is what AIPerf says of one slice, under the names in sliceMembers.
type timeSlice map[string]string

var sliceMembers = []string{"start_ns", "end_ns", "total", "rate", "avg", "min", "max"}

// sampleOf returns a gauge's mean in a slice, or a counter's growth a second.
func (c *collector) sampleOf(s, before timeSlice, metric sample.Metric) sample.Row {
	row := sample.Row{Interval: sample.Interval{Start: c.time(s["start_ns"]), End: c.time(s["end_ns"])}}
	has, seconds := func(name string) bool { return !math.IsNaN(parseNumber(s[name])) }, sample.Seconds(row.Length())
	switch {
	case !metric.IsCounter():
		row.Values[0] = parseNumber(s["avg"])
	case has("total"):
		row.Values[0] = parseNumber(s["total"]) / seconds
	case has("rate") || !has("max"):
		row.Values[0] = parseNumber(s["rate"])
	default: // AIPerf took the counter for a gauge, so the slice holds its least and greatest reading
		least := s["min"]
		if c.time(before["end_ns"]) == row.Start {
			least = cmp.Or(before["max"], least)
		}
		c.untyped, row.Values[0] = true, (parseNumber(s["max"])-parseNumber(least))/seconds
	}
	return row
}
