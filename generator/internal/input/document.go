package input

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/charset"
	"mkcatalog/generator/internal/text/jsondoc"
)

// object is a JSON object whose names are bound to a file's fields. A nil object has no values.
type object struct {
	folder  *folder
	binding *vocab.Binding
	values  []*jsondoc.Value
	// shared marks part of a run's file. Its findings name no line, because
	// the lines move as the file grows, and a case's record must not change with them.
	shared bool
}

// parse returns a file's JSON, or nil with a finding if it is there and cannot be read.
func (f *folder) parse(file *vocab.Schema) (*jsondoc.Value, error) {
	data, err := f.readAll(file.Name)
	if data == nil {
		return nil, err
	}
	text, encoding := charset.Decode(data)
	f.reading(file.Name).Encoding = string(encoding)
	root, fault := jsondoc.Parse(text)
	if fault != nil {
		f.add(finding.FileUnreadable.In(file.Name).At(fault.Line).Found("it is not JSON: %s", fault.Cause))
	}
	return root, nil
}

// document returns a file that holds one object, or nil.
func (f *folder) document(file *vocab.Schema) (*object, error) {
	root, err := f.parse(file)
	if root == nil {
		return nil, err
	}
	if !root.Is(jsondoc.Object) {
		f.add(finding.FileUnreadable.In(file.Name).At(int(root.Line)).Found("it should hold one JSON object, in { }"))
		return nil, nil
	}
	return f.bind(file, root), nil
}

// bind returns nil for a value that is no object.
func (f *folder) bind(file *vocab.Schema, v *jsondoc.Value) *object {
	if !v.Is(jsondoc.Object) {
		return nil
	}
	const maxDepth = 6
	o, mapped := &object{folder: f}, f.src.Config.Names[file.Name]
	var names []string
	var flatten func(parent *jsondoc.Value, prefix string, depth int)
	flatten = func(parent *jsondoc.Value, prefix string, depth int) {
		for i := range parent.Items {
			item := &parent.Items[i]
			name := prefix + item.Name
			if item.Is(jsondoc.Object) && depth < maxDepth {
				if field := file.Lookup(name, mapped); field == nil || field.Type != vocab.Mapping {
					flatten(item, name+".", depth+1)
					continue
				}
			}
			names, o.values = append(names, name), append(o.values, item)
		}
	}
	flatten(v, "", 1)
	o.binding = file.Bind(names, mapped)
	f.reading(file.Name).Describe(o.binding)
	f.add(o.binding.InBytes()...)
	return o
}

// bindShared binds a case's part of a run's file.
func (f *folder) bindShared(file *vocab.Schema, v *jsondoc.Value) *object {
	o := f.bind(file, v)
	if o != nil {
		o.shared = true
	}
	return o
}

// value is a JSON value together with the spelling it stood under.
type value struct {
	*jsondoc.Value
	column vocab.Column
	field  *vocab.Field
	owner  *object
}

// all returns the values of a field that are not null, the preferred first.
func (o *object) all(field *vocab.Field) []value {
	if o == nil {
		return nil
	}
	var values []value
	for _, column := range o.binding.Columns(field) {
		v := value{o.values[column.Index], column, field, o}
		if v.Is(jsondoc.Null) || v.Is(jsondoc.String) && strings.TrimSpace(v.Text) == "" {
			continue
		}
		// Of a repeated name the last counts, as in Python.
		at := slices.IndexFunc(values, func(earlier value) bool { return earlier.name() == v.name() })
		if at < 0 {
			at = len(values)
		}
		values = slices.Insert(values, at, v)
	}
	return values
}

// get returns a field's value. Where there is none, its Value is nil.
func (o *object) get(field *vocab.Field) value {
	if values := o.all(field); len(values) > 0 {
		return values[0]
	}
	return value{field: field}
}

// first returns a field's value from the first object that has one.
func first(field *vocab.Field, objects ...*object) value {
	for _, o := range objects {
		if v := o.get(field); v.Value != nil {
			return v
		}
	}
	return value{field: field}
}

// missing reports a field that the object lacks.
func (o *object) missing(field *vocab.Field) { o.folder.add(o.binding.Missing(field)) }

func (v value) name() string { return v.owner.binding.Names[v.column.Index] }

// finding returns a finding at the value's place.
func (v value) finding(code finding.Code) finding.Finding {
	f := code.In(v.owner.binding.File.Name).With("field", v.field.Name)
	if !v.owner.shared {
		f.Line = int(v.Line)
	}
	return f
}

// report logs a finding about the value.
func (v value) report(code finding.Code, format string, args ...any) {
	v.owner.folder.add(v.finding(code).With("count", 1).Found(format, args...))
}

// refuse reports that the value is not what its field needs.
func (v value) refuse(expected string) {
	found := "a list or an object"
	if v.IsScalar() {
		found = finding.Quote(v.Text)
	}
	v.report(finding.ValueUnreadable, "%s is %s; expected %s", finding.Quote(v.name()), found, expected)
}
