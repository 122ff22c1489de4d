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
	note := func(err error) {
		bad++
		if bad == 1 {
			first = finding.EngineLinesSkipped.In(c.File).At(number).Found("%v", err)
		}
	}
	for ; c.overflow == nil && lines.Scan(); number++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			if err := c.readScrape(newParser(bytes.NewReader(line))); err != nil {
				note(err)
			} else if bad > 0 {
				c.engine.ScrapesLost = true
			}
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
	var (
		url        string
		when       = int64(sample.NoTime)
		all        []series
		hasMetrics bool
	)
	for name := range p.members() {
		switch string(name) {
		case "endpoint_url":
			url = string(p.scalar())
		case "timestamp_ns":
			when = c.aligned(p.time())
		case "metrics":
			hasMetrics = true
			for metric := range p.knownMetrics() {
				for range p.elements() {
					all = append(all, readReading(p, metric))
					c.count(p)
				}
			}
		default:
			p.skip()
		}
	}
	p.finish()
	if p.err != nil {
		return p.err
	}
	if when == sample.NoTime || !hasMetrics {
		return errors.New("timestamp_ns or metrics is missing")
	}
	if p.metricsSeen > 0 { // an empty answer does not show that a counter was still 0
		c.engine.Scrapes[url] = append(c.engine.Scrapes[url], when)
	}
	for _, s := range all {
		s.url, s.samples[0].End = url, when
		c.keep(s)
	}
	return nil
}

// readReading returns a series of one sample, which still lacks its endpoint and its time.
func readReading(p *parser, metric sample.Metric) series {
	s := series{metric: metric, samples: []sample.Row{{Interval: sample.Interval{Start: sample.NoTime}, Values: [sample.Quantities]float64{math.NaN()}}}}
	for name := range p.members() {
		switch string(name) {
		case "labels":
			s.labels = p.labels()
		case "value":
			if v := p.number(); v >= 0 {
				s.samples[0].Values[0] = v
			}
		default:
			p.skip()
		}
	}
	return s
}
