package aiperf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/jsondoc"
)

// maxHeld bounds what must be in memory at once: one string or number, or one line of scrapes. Tests lower it.
var maxHeld = 64 << 20

// parser walks one JSON value. After the first error every method does nothing, and loops end.
// A value of an unexpected kind is skipped and reads as missing.
type parser struct {
	decoder *jsontext.Decoder
	source  io.Reader
	fetched int64
	// sourceErr is kept apart, so that a failing disk is never taken for a broken file.
	err, sourceErr error
	// metricsSeen counts the metrics so far, known or not.
	metricsSeen int
}

func newParser(source io.Reader) *parser {
	p := &parser{source: source}
	p.decoder = jsondoc.NewDecoder(p)
	return p
}

// Read feeds the decoder, but not a string that never ends.
func (p *parser) Read(buffer []byte) (int, error) {
	if p.fetched-p.decoder.InputOffset() > int64(maxHeld) {
		return 0, fmt.Errorf("a value is longer than %d MiB", maxHeld>>20)
	}
	n, err := p.source.Read(buffer)
	p.fetched += int64(n)
	if !errors.Is(err, io.EOF) {
		p.sourceErr = err
	}
	return n, err
}

// finish requires that nothing follows the value.
func (p *parser) finish() {
	if p.err != nil {
		return
	}
	if _, err := p.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		p.err = errors.New("more follows the JSON value")
	}
}

func (p *parser) skip() {
	if p.err == nil {
		p.err = p.decoder.SkipValue()
	}
}

// take reads the next token if it is of the given kind.
func (p *parser) take(kind jsontext.Kind) bool {
	if p.err != nil || p.decoder.PeekKind() != kind {
		return false
	}
	_, p.err = p.decoder.ReadToken()
	return true
}

// elements runs the loop's body, which must read one value, for each element of an array.
func (p *parser) elements() func(yield func() bool) {
	return func(yield func() bool) { p.each('[', ']', yield) }
}

// members yields each name of an object. It is good until the loop's body reads the value, as it must.
func (p *parser) members() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		p.each('{', '}', func() bool { return yield(p.scalar()) })
	}
}

func (p *parser) each(opening, closing jsontext.Kind, yield func() bool) {
	if !p.take(opening) {
		p.skip()
		return
	}
	for !p.take(closing) && p.err == nil {
		if !yield() {
			return
		}
	}
}

// scalar returns the text of a string or a number, which is good until the next read.
func (p *parser) scalar() []byte {
	if p.err != nil {
		return nil
	}
	kind := p.decoder.PeekKind()
	if kind != '"' && kind != '0' {
		p.skip()
		return nil
	}
	var raw jsontext.Value
	raw, p.err = p.decoder.ReadValue()
	switch {
	case p.err != nil || kind == '0':
		return raw
	case bytes.IndexByte(raw, '\\') < 0:
		return raw[1 : len(raw)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, raw) // it fails only for invalid UTF-8, which it replaces
	return text
}

func (p *parser) number() float64 {
	v, err := strconv.ParseFloat(string(p.scalar()), 64)
	if err != nil {
		return math.NaN()
	}
	return v
}

// time reads epoch nanoseconds. A time that went through a double is accepted, since that costs
// under a microsecond, but not one that was rounded to fewer digits.
func (p *parser) time() int64 {
	text := p.scalar()
	if t, err := strconv.ParseInt(string(text), 10, 64); err == nil {
		return t
	}
	const shortest = len("1.792129400123e18")
	if t, err := strconv.ParseFloat(string(text), 64); err == nil && len(text) >= shortest && math.Abs(t) < math.MaxInt64 {
		return int64(t)
	}
	return sample.NoTime
}

func (p *parser) labels() []sample.Label {
	var labels []sample.Label
	for name := range p.members() {
		label := sample.Label{Name: string(name)}
		label.Value = string(p.scalar())
		if label.Value != "" { // to Prometheus an empty label is no label
			labels = append(labels, label)
		}
	}
	return labels
}

// knownMetrics yields the members of an object that name a metric which the charts use, and skips the rest.
func (p *parser) knownMetrics() iter.Seq[sample.Metric] {
	return func(yield func(sample.Metric) bool) {
		for name := range p.members() {
			p.metricsSeen++
			if m, known := sample.MetricNamed(string(name)); !known {
				p.skip()
			} else if !yield(m) {
				return
			}
		}
	}
}
