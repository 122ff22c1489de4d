// Package yamldoc decodes the YAML files that users write, and gathers every mistake as "file:line: cause; remedy".
//
// A Go type gives a file's shape. Its fields are named by yaml tags, and one tagged need must be present.
// An unknown key is an error, and a string takes any scalar as it is written, unless it is a [Chooser].
// A struct that is a [yaml.Unmarshaler] may also be written as one scalar.
package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"reflect"

	"go.yaml.in/yaml/v4"

	"mkcatalog/generator/internal/text/charset"
)

// Format holds what a Go type cannot say of a kind of file. The zero Format adds no rule.
type Format struct {
	// IfEmpty makes an empty file an error, and is the remedy.
	IfEmpty string
	// MaxItems bounds every list, unless it is 0.
	MaxItems int
}

// Chooser is a string type with a fixed set of values.
type Chooser interface{ Choices() []string }

// OneOrMany marks a list type of which a single item may be written without brackets.
type OneOrMany interface{ OneOrMany() }

// Decode reads a file in any usual encoding into the struct that target points to.
// A value of the wrong shape is left as it was, so that the caller can check the rest before it calls [Doc.Err].
func (f Format) Decode(file string, data []byte, target any) *Doc {
	d := &Doc{
		file: file, root: &yaml.Node{Line: 1},
		misshapen: map[*yaml.Node]bool{}, mistakes: map[mistake]int{}, keys: map[*yaml.Node]map[string]int{},
	}
	switch root := d.parse(data); {
	case root != nil:
		d.root = root
		(&filler{Doc: d, Format: f, open: map[*yaml.Node]bool{}}).fill(root, reflect.ValueOf(target).Elem(), "the file")
	case d.Err() == nil && f.IfEmpty != "":
		d.add(1, "the file is empty; %s", f.IfEmpty)
	}
	return d
}

// parse returns the file's one document, or nil if it is empty or unreadable.
func (d *Doc) parse(data []byte) (root *yaml.Node) {
	text, encoding := charset.Decode(data)
	// A garbled name would match nothing, and say nothing of it.
	if line := charset.GarbledLine(text, encoding); line > 0 {
		d.add(line, "this line is damaged, or in another encoding than the rest; retype it, and save the file as UTF-8")
		return nil
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root
		case err != nil:
			d.addSyntaxError(err, text)
			return nil
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			d.add(document.Line, "a second YAML document starts here and would be ignored; remove the --- line")
			return root
		default:
			root = document.Content[0]
		}
	}
}
