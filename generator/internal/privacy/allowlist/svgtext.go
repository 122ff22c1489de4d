package allowlist

import (
	"cmp"
	"strings"
)

// svgText gathers an SVG's text in each way that it can be read.
type svgText struct {
	joined   excerpts // the spans of a text element as one line
	apart    excerpts // each span as a line
	comments excerpts
	hidden   excerpts // attributes and style sheets
	inText   bool     // whether the next span continues the last line of joined
}

// boundary notes the start or the end of an element.
func (t *svgText) boundary(element string) {
	if element != "tspan" && element != "textpath" && element != "a" {
		t.inText = false
	}
}

func (t *svgText) addShown(text string, line int) {
	if strings.TrimSpace(text) == "" && strings.Contains(text, "\n") {
		return // indentation
	}
	t.apart.add(text, line)
	// A line end is drawn as a space.
	text = strings.ReplaceAll(text, "\n", " ")
	if t.inText {
		t.joined.text.WriteString(oneLine(text))
	} else {
		t.joined.add(text, line)
	}
	t.inText = true
}

func (t *svgText) scan() *Refusal {
	return cmp.Or(t.joined.scan(), t.apart.scan(), t.comments.scan(), t.hidden.scan())
}

// excerpts is a text with one excerpt of a file on each line.
type excerpts struct {
	text  strings.Builder
	lines []int // where each excerpt starts in the file
}

func (e *excerpts) add(text string, line int) {
	if len(e.lines) > 0 {
		e.text.WriteByte('\n')
	}
	e.text.WriteString(oneLine(text))
	e.lines = append(e.lines, line)
}

func (e *excerpts) scan() *Refusal {
	refusal := scan(e.text.String())
	if refusal == nil {
		return nil
	}
	return refusal.at(e.lines[refusal.Line-1])
}
