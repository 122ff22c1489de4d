package allowlist

import (
	"bytes"
	"encoding/xml"
	"errors"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
)

const maxSVGDepth = 1000

// svgReader walks an SVG's tokens, refusing what is active and gathering what can be read.
type svgReader struct {
	line    int      // where the current token starts
	open    []string // the elements around it
	hasRoot bool
	style   strings.Builder // of the open style element
	text    svgText
}

func vetSVG(data []byte) *Refusal {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = asciiSuperset
	var r svgReader
	for {
		r.line, _ = decoder.InputPos()
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && r.hasRoot {
			return r.text.scan()
		}
		if err != nil {
			return &Refusal{Rule: RuleInvalidImage, Line: r.line}
		}
		if rule := r.read(token, data[start:decoder.InputOffset()]); rule != "" {
			return &Refusal{Rule: rule, Line: r.line}
		}
	}
}

// asciiSuperset accepts the encodings in which a browser finds the same markup as we do in UTF-8.
func asciiSuperset(charset string, input io.Reader) (io.Reader, error) {
	if !slices.Contains([]string{"us-ascii", "ascii", "iso-8859-1", "utf8"}, strings.ToLower(charset)) {
		return nil, errInvalidImage
	}
	return input, nil
}

// read returns the rule that a token breaks, or "".
func (r *svgReader) read(token xml.Token, source []byte) string {
	switch t := token.(type) {
	case xml.StartElement:
		return r.start(t)
	case xml.EndElement:
		return r.end()
	case xml.CharData:
		if len(r.open) == 0 && len(bytes.TrimSpace(t)) > 0 {
			return RuleInvalidImage
		}
		if r.inStyle() {
			r.style.Write(t)
		} else {
			r.text.addShown(string(t), r.line)
		}
	case xml.Comment:
		// matplotlib draws text as paths, and keeps the words in a comment.
		r.text.comments.add(html.UnescapeString(string(t)), r.line)
	case xml.ProcInst:
		r.text.hidden.add(string(t.Inst), r.line)
		if t.Target != "xml" && t.Target != "xpacket" {
			return RuleOutsideReference
		}
	case xml.Directive:
		return checkDoctype(source)
	}
	return ""
}

func (r *svgReader) inStyle() bool { return len(r.open) > 0 && r.open[len(r.open)-1] == "style" }

func (r *svgReader) start(element xml.StartElement) string {
	name := strings.ToLower(element.Name.Local)
	if len(r.open) == 0 && (r.hasRoot || name != "svg") || len(r.open) == maxSVGDepth || r.inStyle() {
		return RuleInvalidImage
	}
	r.hasRoot, r.open = true, append(r.open, name)
	r.text.boundary(name)
	if rule := checkElement(element.Name); rule != "" {
		return rule
	}
	for _, attribute := range element.Attr {
		if rule := checkAttribute(attribute); rule != "" {
			return rule
		}
		r.text.hidden.add(attribute.Name.Local+`="`+withoutData(attribute.Value)+`"`, r.line)
	}
	return ""
}

func (r *svgReader) end() string {
	name := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	r.text.boundary(name)
	if name != "style" {
		return ""
	}
	sheet := r.style.String()
	r.style.Reset()
	r.text.hidden.add(withoutData(sheet), r.line)
	return checkCSS(sheet)
}

var standardDoctype = regexp.MustCompile(
	`^<!DOCTYPE\s+svg(\s+PUBLIC\s+["']-//W3C//DTD SVG [\w. ]+//EN["']\s+["']https?://www\.w3\.org/[\w./-]+["'])?\s*>$`)

func checkDoctype(source []byte) string {
	switch {
	case standardDoctype.Match(source):
		return ""
	case bytes.ContainsRune(source, '['), bytes.Contains(source, []byte("ENTITY")):
		return RuleEntity
	case bytes.HasPrefix(bytes.ToLower(source), []byte("<!doctype html")):
		return RuleInvalidImage
	}
	return RuleOutsideReference
}
