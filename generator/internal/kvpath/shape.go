package kvpath

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// chooser is a string type with a fixed set of values.
type chooser interface{ choices() []string }

// maxItems bounds every list, which also bounds what aliases can multiply.
const maxItems = 64

// checkShape compares YAML with the type that will hold it. The decoder could do part of this,
// but it speaks of Go types, and knows neither the needed keys nor the choices.
func (r *report) checkShape(node *yaml.Node, want reflect.Type, name string) {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	switch kind := want.Kind(); {
	case want == reflect.TypeFor[text]() && node.Kind == yaml.ScalarNode:
	case kind == reflect.Slice:
		r.checkList(node, want.Elem(), name)
	case (kind == reflect.Struct || kind == reflect.Map) && node.Kind != yaml.MappingNode:
		r.add(node.Line, "%s is not a mapping; write it as key: value lines", name)
	case kind == reflect.Struct:
		r.checkKeys(node, want, name)
	case kind != reflect.Map:
		r.checkScalar(node, want, name)
	}
}

func (r *report) checkList(node *yaml.Node, item reflect.Type, name string) {
	switch {
	case node.Kind != yaml.SequenceNode:
		r.add(node.Line, "%s is not a list; write it as [a, b], or start each item with a dash", name)
	case len(node.Content) > maxItems:
		r.add(node.Line, "%s has %d items; keep at most %d", name, len(node.Content), maxItems)
	default:
		for _, element := range node.Content {
			r.checkShape(element, item, "an item of "+name)
		}
	}
}

func (r *report) checkScalar(node *yaml.Node, want reflect.Type, name string) {
	options, limited := reflect.Zero(want).Interface().(chooser)
	switch {
	case node.Kind != yaml.ScalarNode || isBlank(node):
		r.add(node.Line, "%s is not a single value; write one, in quotes if it holds punctuation", name)
	case limited && !slices.Contains(options.choices(), node.Value):
		r.add(node.Line, "%s is %q; use one of %s", name, node.Value, strings.Join(options.choices(), ", "))
	}
}

func (r *report) checkKeys(node *yaml.Node, want reflect.Type, name string) {
	var known []string
	for _, field := range reflect.VisibleFields(want) {
		if field.Anonymous {
			continue
		}
		key := field.Tag.Get("yaml")
		known = append(known, key)
		_, needed := field.Tag.Lookup("need")
		if value := child(node, key); value != nil && !isBlank(value) {
			r.checkShape(value, field.Type, key)
		} else if needed {
			r.add(node.Line, "%s has no %s; add it", name, key)
		}
	}
	for pair := range slices.Chunk(node.Content, 2) {
		switch key := pair[0]; {
		case slices.Contains(known, key.Value):
		case node.Style == yaml.FlowStyle && isBlank(pair[1]):
			r.add(key.Line, "%q reads as a key without a value; within braces, put quotes around text that holds a comma", key.Value)
		default:
			r.add(key.Line, "unknown key %q in %s; use one of %s", key.Value, name, strings.Join(known, ", "))
		}
	}
}

func isBlank(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && (node.Value == "" || node.ShortTag() == "!!null")
}
