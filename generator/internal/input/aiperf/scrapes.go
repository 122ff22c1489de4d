package aiperf

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// readScrapes reads server_metrics_export.jsonl. A bad line costs only itself.
func (c *collector) readScrapes(r io.Reader) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxHeld)
	var first finding.Finding
	number, bad := 1, 0
	for ; c.overflow == nil && lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		if err := c.readScrape(newParser(bytes.NewReader(lines.Bytes()))); err == nil {
			c.engine.ScrapesLost = bad > 0
		} else if bad++; bad == 1 {
			first = finding.EngineLinesSkipped.In(c.File).At(number).Found("%v", err)
		}
	}
	if bad > 0 {
		c.found = append(c.found, first.With("count", bad))
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		c.found = append(c.found, finding.EngineLineTooLong.In(c.File).At(number).With("limit", fmt.Sprint(maxHeld>>20, " MiB")))
		return nil
	}
	return lines.Err()
}

func (c *collector) readScrape(p *parser) error {
	var url string
	var all []series
	when, hasMetrics, answered := int64(sample.NoTime), false, false
	for name := range p.members {
		switch name {
		case "endpoint_url":
			url = p.scalar()
		case "timestamp_ns":
			when = c.time(p.scalar())
		case "metrics":
			hasMetrics = true
			for name := range p.members {
				answered, all = true, append(all, c.readReadings(p, name)...)
			}
		}
	}
	p.finish()
	if p.err != nil {
		return p.err
	}
	if when == sample.NoTime || !hasMetrics {
		return errors.New("timestamp_ns or metrics is missing")
	}
	if answered { // an empty answer does not show that a counter was still 0
		c.engine.Scrapes[url] = append(c.engine.Scrapes[url], when)
	}
	for _, s := range all {
		s.url, s.samples[0].End = url, when
		c.keep(s)
	}
	return nil
}

// readReadings returns a series of one sample for each label set of a metric that the charts use. They still lack their endpoint and time.
func (c *collector) readReadings(p *parser, name string) (all []series) {
	metric, known := sample.MetricNamed(name)
	if !known {
		return nil
	}
	for range p.elements {
		s := series{metric: metric, samples: []sample.Row{{Interval: sample.Interval{Start: sample.NoTime}, Values: [sample.Quantities]float64{math.NaN()}}}}
		for member := range p.members {
			if member == "labels" {
				s.labels = p.labels()
			} else if v := parseNumber(p.scalar()); member == "value" && v >= 0 {
				s.samples[0].Values[0] = v
			}
		}
		c.count(p)
		all = append(all, s)
	}
	return all
}
