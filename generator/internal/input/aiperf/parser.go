package aiperf

import (
	"errors"
	"fmt"
	"io"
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
func (p *parser) elements(yield func() bool) { p.each('[', ']', yield) }

// members yields each name of an object, and skips the value unless the loop's body has read it.
func (p *parser) members(yield func(string) bool) {
	p.each('{', '}', func() bool {
		name := p.scalar()
		atValue := p.decoder.InputOffset()
		more := yield(name)
		if p.decoder.InputOffset() == atValue {
			p.skip()
		}
		return more
	})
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

// scalar returns the text of a string or a number.
func (p *parser) scalar() string {
	if p.err != nil || p.decoder.PeekKind() != '"' && p.decoder.PeekKind() != '0' {
		p.skip()
		return ""
	}
	var token jsontext.Token
	token, p.err = p.decoder.ReadToken()
	return token.String()
}

func (p *parser) labels() []sample.Label {
	var labels []sample.Label
	for name := range p.members {
		if value := p.scalar(); value != "" { // to Prometheus an empty label is no label
			labels = append(labels, sample.Label{Name: name, Value: value})
		}
	}
	return labels
}

// parseNumber returns NaN for a text that is none.
func parseNumber(text string) float64 {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return v
}
