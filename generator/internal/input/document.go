package input

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/charset"
	"mkcatalog/generator/internal/text/jsondoc"
)

// object is a JSON object whose names are bound to a file's fields. A nil object has no values.
type object struct {
	folder  *folder
	binding *vocab.Binding
	root    *jsondoc.Value
	leaves  []leaf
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
	if fault != nil && fault.TooDeep {
		f.add(finding.NestedTooDeep.In(file.Name).At(fault.Line).With("limit", jsondoc.MaxDepth))
	} else if fault != nil {
		f.add(finding.FileUnreadable.In(file.Name).At(fault.Line).Found("it is not JSON: %s", fault.Cause))
	}
	return root, nil
}

// document returns a file that holds one object, or nil.
func (f *folder) document(file *vocab.Schema) (*object, error) {
	root, err := f.parse(file)
	switch {
	case root == nil:
		return nil, err
	case root.Is(jsondoc.Sequence):
		f.add(finding.ResultsAppended.In(file.Name))
		return nil, nil
	case !root.Is(jsondoc.Object):
		f.add(finding.FileUnreadable.In(file.Name).At(root.Line()).Found("it should hold one JSON object, in { }"))
		return nil, nil
	}
	o := f.bind(file, root)
	f.objects = append(f.objects, o)
	return o, nil
}

// bind returns nil for a value that is no object.
func (f *folder) bind(file *vocab.Schema, v *jsondoc.Value) *object {
	if !v.Is(jsondoc.Object) {
		return nil
	}
	o := f.bindLeaves(file, f.flatten(file, v))
	o.root = v
	return o
}

func (f *folder) bindLeaves(file *vocab.Schema, leaves []leaf) *object {
	names := make([]string, len(leaves))
	for i, l := range leaves {
		names[i] = l.name
	}
	o := &object{folder: f, leaves: leaves, binding: file.Bind(names, f.src.Config.Names[file.Name])}
	for i, l := range leaves {
		if l.beside != "" {
			o.binding.Qualify(i, l.beside)
		}
		// "requests" may be the requests themselves, and "completed" a flag.
		if v := (value{Value: l.value}); v.Is(jsondoc.Bool) || v.isListOfObjects() {
			o.binding.NoNumber(i)
		}
	}
	return o
}

// describe adds an object to the account of how its file was understood. It is called once the object has been read.
func (o *object) describe() {
	paths := make([]string, len(o.leaves))
	for i, l := range o.leaves {
		paths[i] = cmp.Or(l.shownAs, l.name)
	}
	o.folder.reading(o.binding.File.Name).Describe(o.binding, paths...)
	o.folder.add(o.binding.InBytes()...)
}

// describeObjects describes the documents that were read.
func (f *folder) describeObjects() {
	for _, o := range f.objects {
		o.describe()
	}
	f.objects = nil
}

// all returns the values under a field's exact names that are not null, the preferred first.
func (o *object) all(field *vocab.Field) []value {
	if o == nil {
		return nil
	}
	var values []value
	for _, column := range o.binding.Columns(field) {
		v := value{o.leaves[column.Index].value, column, field, o}
		if v.isBlank() {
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

// get returns the value under a field's exact name. Where there is none, its Value is nil.
func (o *object) get(field *vocab.Field) value {
	if values := o.all(field); len(values) > 0 {
		return values[0]
	}
	return value{field: field}
}

// first is get, from the first object that has a value.
func first(field *vocab.Field, objects ...*object) value {
	for _, o := range objects {
		if v := o.get(field); v.Value != nil {
			return v
		}
	}
	return value{field: field}
}

// candidates returns the unknown names that might be a field, and whose values could be read as it.
func (o *object) candidates(field *vocab.Field) []string {
	return o.readableAs(field, o.binding.Candidates(field))
}

func (o *object) readableAs(field *vocab.Field, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		v := value{o.leaves[slices.Index(o.binding.Names, name)].value, vocab.Column{}, field, o}.quiet()
		switch field.Type {
		case vocab.Integer:
			return !v.count().Valid
		case vocab.Real:
			return !v.isNumber()
		case vocab.Flag:
			return !v.flag().V // a false one would exclude the case, on a guess
		case vocab.Mapping:
			return v.IsEmpty() || field == vocab.HostCounters && !v.isListOfObjects()
		}
		return !v.str().Valid
	})
}

// missing reports a field that the object lacks.
func (o *object) missing(field *vocab.Field) {
	candidates := o.candidates(field)
	f := o.binding.MissingBut(field, candidates...)
	if len(candidates) == 0 && len(o.readableAs(field, o.binding.Possible(field))) == 0 {
		f.Paste = nil
	}
	o.folder.add(f)
}

// value is a JSON value together with the spelling it stood under.
type value struct {
	*jsondoc.Value
	column vocab.Column
	field  *vocab.Field
	owner  *object
}

func (v value) name() string { return v.owner.binding.Names[v.column.Index] }

func (v value) file() string { return v.owner.binding.File.Name }

// path returns the value's whole name, with its host or its list.
func (v value) path() string { return cmp.Or(v.owner.leaves[v.column.Index].shownAs, v.name()) }

// quiet returns the value as one that is only tried out, so that nothing is reported if it cannot be read.
func (v value) quiet() value {
	v.column.Inferred = true
	return v
}

// finding returns a finding at the value's place.
func (v value) finding(code finding.Code) finding.Finding {
	f := code.In(v.file()).With("field", v.field.Name)
	if !v.owner.shared {
		f.Line = v.Line()
	}
	return f
}

// report logs a finding about a value that stands under an exact name.
func (v value) report(code finding.Code, format string, args ...any) {
	if !v.column.Inferred {
		v.owner.folder.add(v.finding(code).With("count", 1).Found(format, args...))
	}
}

// refuse reports that the value is not what its field needs.
func (v value) refuse(expected string) {
	if v.column.Inferred {
		return
	}
	found := "a list or an object"
	if v.IsScalar() {
		found = finding.Quote(v.Text())
	}
	v.report(finding.ValueUnreadable, "%s is %s; expected %s", finding.Quote(v.name()), found, expected)
}
