package yamldoc

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// slots are the places in a struct or a map for a mapping's values.
type slots struct {
	keys, needed []string
	fields       map[string]reflect.Value
	// others is the map that takes any other key, if it is valid.
	others reflect.Value
}

func slotsOf(v reflect.Value) slots {
	if v.Kind() == reflect.Map {
		return slots{others: v}
	}
	s := slots{fields: map[string]reflect.Value{}}
	for _, field := range reflect.VisibleFields(v.Type()) {
		switch key := field.Tag.Get("yaml"); {
		case field.Anonymous, key == "", key == "-":
		case key == ",inline":
			s.others = v.FieldByIndex(field.Index)
		default:
			s.keys, s.fields[key] = append(s.keys, key), v.FieldByIndex(field.Index)
			if _, needed := field.Tag.Lookup("need"); needed {
				s.needed = append(s.needed, key)
			}
		}
	}
	return s
}

func (f *filler) fillMapping(node *yaml.Node, v reflect.Value, name string) {
	s := slotsOf(v)
	if node.Kind != yaml.MappingNode {
		remedy := "write each with a plain colon and a space after it"
		if !s.others.IsValid() {
			remedy += ", and use the keys " + strings.Join(s.keys, ", ")
		}
		f.reject(node, "%s must hold `key: value` entries; %s", name, remedy)
		return
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, line, value := resolve(pair[0]), pair[0].Line, pair[1]
		if !f.checkKey(key, line, lines, name) {
			continue
		}
		field, known := s.fields[key.Value]
		meant, _, hasColon := strings.Cut(key.Value, ":")
		switch {
		case known:
			f.fill(value, field, key.Value)
		case hasColon && isNull(value) && (s.others.IsValid() || slices.Contains(s.keys, meant)) && key.Style == 0:
			f.addTightColon(line, printable(meant))
			f.misshapen[node] = true
		case s.others.IsValid():
			f.fillEntry(key.Value, value, s.others)
		case node.Style == yaml.FlowStyle && isNull(value):
			f.add(line, "%q reads as a key without a value; within braces, put quotes around text that holds a comma", key.Value)
		default:
			f.add(line, "unknown key %q in %s; use one of %s", key.Value, name, strings.Join(s.keys, ", "))
		}
	}
	if f.misshapen[node] {
		return // The key that seems to be missing is the one without its space.
	}
	for _, key := range s.needed {
		if _, value := f.child(node, key); value == nil || isBlank(resolve(value)) {
			f.add(node.Line, "%s has no %s; add it", name, key)
		}
	}
}

// checkKey reports whether a key is plain and new, and then notes its line.
func (f *filler) checkKey(key *yaml.Node, line int, lines map[string]int, name string) bool {
	switch first, repeated := lines[key.Value]; {
	case key.Kind != yaml.ScalarNode || isTagged(key):
		f.add(line, "a key in %s is not plain text; put it in quotes", name)
	case key.ShortTag() == "!!merge":
		f.add(line, "the merge key << is not read; write the entries out")
	case repeated:
		f.add(line, "%q stands on line %d already; join the two into one", key.Value, first)
	default:
		lines[key.Value] = line
		return true
	}
	return false
}

func (f *filler) fillEntry(key string, value *yaml.Node, m reflect.Value) {
	if m.IsNil() {
		m.Set(reflect.MakeMap(m.Type()))
	}
	entry := reflect.New(m.Type().Elem()).Elem()
	f.fill(value, entry, printable(key))
	m.SetMapIndex(reflect.ValueOf(key).Convert(m.Type().Key()), entry)
}
