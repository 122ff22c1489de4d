package yamldoc

import (
	"bytes"
	"errors"
	"regexp"

	"go.yaml.in/yaml/v4"
)

var (
	unknownAnchor = regexp.MustCompile(`^unknown anchor '([\w-]+)' referenced`)
	// tightColon matches a line that starts with key:value, which YAML reads as one piece of text.
	tightColon = regexp.MustCompile(`^[\s-]*([A-Za-z_]\w*):[^\s/]`)
)

// addSyntaxError names the cause where it is a usual one, and else gives the library's words and general advice.
func (d *Doc) addSyntaxError(err error, text []byte) {
	line, cause := 1, err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		line, cause = max(1, load.Mark.Line), load.Message
	}
	if match := unknownAnchor.FindStringSubmatch(cause); match != nil {
		d.add(line, "*%[1]s refers to the anchor &%[1]s, which no line above defines; restore the anchor, write the value out, "+
			"or put quotes around text that starts with *", match[1])
		return
	}
	// The parser notices a missing space only at the next entry, so look back as far as the previous one.
	lines := bytes.Split(text, []byte("\n"))
	for n := min(line, len(lines)); n > 0; n-- {
		if match := tightColon.FindSubmatch(lines[n-1]); match != nil {
			d.addTightColon(n, string(match[1]))
			return
		}
		if content := bytes.TrimSpace(lines[n-1]); n < line && len(content) > 0 && content[0] != '#' {
			break
		}
	}
	d.add(line, "not valid YAML (%s); indent with spaces, put a space after each colon, and quote text that holds : , # * or brackets",
		printable(cause))
}

func (d *Doc) addTightColon(line int, key string) {
	d.add(line, "the colon after %s has no space behind it; write `%s: value`", key, key)
}
