// Package yamldoc decodes the YAML files that users write, and words each mistake with its file and line.
package yamldoc

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"

	"mkcatalog/generator/internal/charset"
)

// Doc is a decoded file, kept to find the line of a value that turns out to be wrong.
type Doc struct {
	file string
	root *yaml.Node
}

// Decode reads a file in any usual encoding into the struct that target points to.
// An unknown key is an error, a text field takes any scalar as it is written, and an empty file sets nothing.
func Decode(file string, data []byte, target any) (*Doc, error) {
	text, _ := charset.Decode(data)
	d := &Doc{file: file, root: &yaml.Node{Line: 1}}
	decoder := yaml.NewDecoder(strings.NewReader(string(text)))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return d, nil
	} else if err != nil {
		return nil, d.syntaxError(err)
	}
	if err := decoder.Decode(&second); err == nil && second.Content[0].ShortTag() != nullTag {
		return nil, d.errorAt(second.Line, "a second document starts here and would be ignored; remove the --- line")
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, d.syntaxError(err)
	}
	d.root = document.Content[0]
	if err := d.conform(d.root, reflect.TypeOf(target), "the file"); err != nil {
		return nil, err
	}
	if err := d.root.Decode(target); err != nil {
		return nil, d.syntaxError(err)
	}
	return d, nil
}

// Path leads to a value, by keys (strings) and list positions (ints).
type Path []any

// To returns the path of a value inside p's.
func (p Path) To(steps ...any) Path { return append(p[:len(p):len(p)], steps...) }

// Errorf returns an error at the line of a value, or of as much of its path as the file has.
func (d *Doc) Errorf(path Path, format string, args ...any) error {
	node, line := d.root, d.root.Line
	for _, step := range path {
		var marker *yaml.Node
		if marker, node = child(node, step); node == nil {
			break
		}
		line = marker.Line
	}
	return d.errorAt(line, format, args...)
}

// child returns a value, and the node that marks its place: its key, or itself in a list.
func child(parent *yaml.Node, step any) (marker, value *yaml.Node) {
	for i, node := range parent.Content {
		switch {
		case parent.Kind == yaml.SequenceNode && step == i:
			return node, node
		case parent.Kind == yaml.MappingNode && i%2 == 0 && step == node.Value:
			return node, parent.Content[i+1]
		}
	}
	return nil, nil
}

func (d *Doc) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", d.file, line, fmt.Sprintf(format, args...))
}

func (d *Doc) syntaxError(err error) error {
	const remedy = "indent with spaces, put a space after each colon, and quote text that holds : # * or brackets"
	if load, ok := errors.AsType[*yaml.LoadError](err); ok && load.Mark.Line > 0 {
		return d.errorAt(load.Mark.Line, "%s; %s", load.Message, remedy)
	}
	return fmt.Errorf("%s: %w; %s", d.file, err, remedy)
}
