package yamldoc

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

const nullTag = "!!null"

// conform checks a node against the Go type it will fill. The library checks the same,
// but words its errors in Go's types, and does not say which keys there are.
func (d *Doc) conform(node *yaml.Node, t reflect.Type, name string) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.ShortTag() == nullTag {
		return nil
	}
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return d.conformMapping(node, t, name)
	case reflect.Slice:
		if node.Kind != yaml.SequenceNode {
			return d.errorAt(node.Line, "%s must be a list, such as [a, b]", name)
		}
		for _, item := range node.Content {
			if err := d.conform(item, t.Elem(), "an item of "+name); err != nil {
				return err
			}
		}
		return nil
	case reflect.String:
		if node.Kind != yaml.ScalarNode {
			return d.errorAt(node.Line, "%s must be text; put it in quotes", name)
		}
		node.Tag = "!!str"
		return nil
	}
	if node.Decode(reflect.New(t).Interface()) != nil {
		return d.errorAt(node.Line, "%s must be %s", name, describeScalar(t))
	}
	return nil
}

func describeScalar(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false, without quotes"
	case reflect.Float64:
		return "a number, without quotes or a unit"
	}
	return "a whole number, without quotes or a unit"
}

func (d *Doc) conformMapping(node *yaml.Node, t reflect.Type, name string) error {
	if node.Kind != yaml.MappingNode {
		return d.errorAt(node.Line, "%s must hold `key: value` entries, with a plain colon and a space after it", name)
	}
	fields, others := keysOf(t)
	seen := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		if key.ShortTag() == "!!merge" {
			return d.errorAt(key.Line, "the merge key << is not read; write the entries out")
		}
		key.Tag = "!!str"
		if line, repeated := seen[key.Value]; repeated {
			return d.errorAt(key.Line, "%q stands on line %d already; join the two into one", key.Value, line)
		}
		seen[key.Value] = key.Line
		valueType, known := fields[key.Value]
		if !known {
			valueType = others
		}
		if valueType == nil {
			return d.errorAt(key.Line, "unknown key %q in %s; the keys there are %s",
				key.Value, name, strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		}
		if err := d.conform(value, valueType, key.Value); err != nil {
			return err
		}
	}
	return nil
}

// keysOf returns the types of a mapping's fixed keys, and the type of any other key, or nil.
func keysOf(t reflect.Type) (fields map[string]reflect.Type, others reflect.Type) {
	if t.Kind() == reflect.Map {
		return nil, t.Elem()
	}
	fields = map[string]reflect.Type{}
	for field := range t.Fields() {
		key, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case option == "inline":
			inner, rest := keysOf(field.Type)
			maps.Copy(fields, inner)
			others = rest
		case key != "" && key != "-":
			fields[key] = field.Type
		}
	}
	return fields, others
}
