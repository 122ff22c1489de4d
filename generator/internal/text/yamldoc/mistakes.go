package yamldoc

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Doc is a decoded file and its mistakes.
type Doc struct {
	file string
	root *yaml.Node
	// misshapen holds the values that could not be read.
	misshapen map[*yaml.Node]bool
	// mistakes holds each once, however many aliases lead to it, with the order in which it was found.
	mistakes map[mistake]int
	keys     map[*yaml.Node]map[string]int
}

type mistake struct {
	line int
	text string
}

// Path leads to a value, by keys (strings) and list positions (ints).
type Path []any

// To returns the path of a value inside p's.
func (p Path) To(steps ...any) Path { return append(p[:len(p):len(p)], steps...) }

// IsEmpty reports whether the file holds no value at all.
func (d *Doc) IsEmpty() bool { return d.root.Kind == 0 }

// Failf records a mistake at the line of a value, or of as much of its path as the file has.
// It says no more about a value that could not be read.
func (d *Doc) Failf(path Path, format string, args ...any) {
	node, line, aliased := d.root, d.root.Line, false
	for _, step := range path {
		aliased = aliased || node.Kind == yaml.AliasNode
		marker, value := d.child(resolve(node), step)
		if value == nil {
			break
		}
		node = value
		if !aliased { // what is wrong here may be right at the anchor
			line = marker.Line
		}
	}
	if !d.misshapen[resolve(node)] {
		d.add(line, format, args...)
	}
}

// Has reports whether the file has a key, even one without a value.
func (d *Doc) Has(path Path) bool {
	node := d.root
	for _, step := range path {
		_, node = d.child(resolve(node), step)
		if node == nil {
			return false
		}
	}
	return true
}

// Err returns the mistakes so far, one a line and in the file's order, or nil.
func (d *Doc) Err() error {
	var errs []error
	for _, m := range slices.SortedFunc(maps.Keys(d.mistakes), func(a, b mistake) int {
		return cmp.Or(a.line-b.line, d.mistakes[a]-d.mistakes[b])
	}) {
		errs = append(errs, fmt.Errorf("%s:%d: %s", d.file, m.line, m.text))
	}
	return errors.Join(errs...)
}

func (d *Doc) add(line int, format string, args ...any) {
	if m := (mistake{line, fmt.Sprintf(format, args...)}); d.mistakes[m] == 0 {
		d.mistakes[m] = len(d.mistakes) + 1
	}
}

// child returns a value, and the node that marks its place: its key, or itself in a list.
func (d *Doc) child(parent *yaml.Node, step any) (marker, value *yaml.Node) {
	if i, ok := step.(int); ok && parent.Kind == yaml.SequenceNode && i < len(parent.Content) {
		return parent.Content[i], parent.Content[i]
	}
	if key, ok := step.(string); ok && parent.Kind == yaml.MappingNode {
		if i, found := d.keysOf(parent)[key]; found {
			return parent.Content[i], parent.Content[i+1]
		}
	}
	return nil, nil
}

// keysOf returns where each key of a mapping first stands. It is kept, since a caller may ask for every key in turn.
func (d *Doc) keysOf(mapping *yaml.Node) map[string]int {
	if d.keys[mapping] == nil {
		d.keys[mapping] = map[string]int{}
		for i := len(mapping.Content) - 2; i >= 0; i -= 2 {
			d.keys[mapping][resolve(mapping.Content[i]).Value] = i
		}
	}
	return d.keys[mapping]
}

func resolve(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

func isTagged(node *yaml.Node) bool { return node.Style&yaml.TaggedStyle != 0 }

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && !isTagged(node) && node.ShortTag() == "!!null"
}

func isBlank(node *yaml.Node) bool {
	return isNull(node) || node.Kind == yaml.ScalarNode && !isTagged(node) && node.Value == ""
}

// printable quotes text that would break a message's line or act on a terminal.
func printable(text string) string {
	if text == "" || strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}
