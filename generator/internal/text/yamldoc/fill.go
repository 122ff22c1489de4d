package yamldoc

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Aliases may repeat maxRepeated bytes in all. A value counts for valueBytes more than its text.
const (
	maxRepeated = 4 << 20
	valueBytes  = 32
)

// filler copies YAML into Go values. The library does the same, but words its errors in Go's types,
// and knows neither the keys that there are, nor those that are needed, nor a value's choices.
type filler struct {
	*Doc
	Format
	// open holds the anchors whose aliases are being followed, and repeated is what aliases have cost so far.
	open     map[*yaml.Node]bool
	repeated int
}

func (f *filler) reject(node *yaml.Node, format string, args ...any) {
	f.misshapen[node] = true
	f.add(node.Line, format, args...)
}

func (f *filler) fill(node *yaml.Node, v reflect.Value, name string) {
	if len(f.open) > 0 {
		f.repeated += weight(node)
	}
	switch kind := v.Kind(); {
	case node.Kind == yaml.AliasNode:
		f.follow(node, v, name)
	case isTagged(node):
		f.reject(node, "%s starts with !, which YAML reads as a tag; put it in quotes, or remove the tag", name)
	case isNull(node):
		if kind == reflect.Slice || kind == reflect.Map || kind == reflect.Pointer {
			v.SetZero()
		}
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		f.fill(node, v.Elem(), name)
	case kind == reflect.Slice:
		f.fillList(node, v, name)
	case kind == reflect.String:
		f.fillText(node, v, name)
	case kind == reflect.Map, kind == reflect.Struct && !isShorthand(node, v):
		f.fillMapping(node, v, name)
	case node.Kind != yaml.ScalarNode || node.Decode(v.Addr().Interface()) != nil:
		f.reject(node, "%s must be %s", name, describeScalar(kind))
	}
}

// weight is what it costs to look at a node and at the keys or items directly in it.
func weight(node *yaml.Node) int {
	total := valueBytes + len(node.Value)
	for _, inner := range node.Content {
		total += valueBytes + len(resolve(inner).Value)
	}
	return total
}

func (f *filler) follow(alias *yaml.Node, v reflect.Value, name string) {
	anchor := alias.Alias
	switch {
	case f.repeated > maxRepeated:
		f.misshapen[anchor] = true
	case f.open[anchor]:
		f.reject(alias, "the alias *%s stands inside its own anchor; write the value out", printable(alias.Value))
	default:
		f.open[anchor] = true
		f.fill(anchor, v, name)
		delete(f.open, anchor)
		if f.repeated > maxRepeated && len(f.open) == 0 {
			f.misshapen[anchor] = true
			f.add(alias.Line, "the aliases up to here repeat too much; use fewer, or write the values out")
		}
	}
}

func isShorthand(node *yaml.Node, v reflect.Value) bool {
	_, unmarshals := reflect.TypeAssert[yaml.Unmarshaler](v.Addr())
	return unmarshals && node.Kind == yaml.ScalarNode
}

func describeScalar(kind reflect.Kind) string {
	switch kind {
	case reflect.Bool:
		return "true or false; write it without quotes"
	case reflect.Float64:
		return "a number; write it without quotes or a unit"
	}
	return "a whole number; write it without quotes or a unit"
}

func (f *filler) fillText(node *yaml.Node, v reflect.Value, name string) {
	chooser, limited := reflect.TypeAssert[Chooser](v)
	switch {
	case node.Kind != yaml.ScalarNode:
		f.reject(node, "%s must be text; put it in quotes", name)
	case limited && !slices.Contains(chooser.Choices(), node.Value):
		f.reject(node, "%s is %q; use one of %s", name, node.Value, strings.Join(chooser.Choices(), ", "))
	default:
		v.SetString(node.Value)
	}
}

func (f *filler) fillList(node *yaml.Node, v reflect.Value, name string) {
	count := len(node.Content)
	_, bracketsOptional := reflect.TypeAssert[OneOrMany](v)
	switch {
	case bracketsOptional && node.Kind == yaml.ScalarNode:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		f.fill(node, v.Index(0), name)
	case node.Kind != yaml.SequenceNode:
		f.reject(node, `%s must be a list; write it as [a, b], or start each item's line with "- "`, name)
	case f.MaxItems > 0 && count > f.MaxItems:
		f.reject(node, "%s has %d items; keep at most %d", name, count, f.MaxItems)
	default:
		v.Set(reflect.MakeSlice(v.Type(), count, count))
		for i, item := range node.Content {
			if isBlank(resolve(item)) {
				f.reject(resolve(item), "an item of %s is empty; fill it in, or remove it", name)
			} else {
				f.fill(item, v.Index(i), "an item of "+name)
			}
		}
	}
}
