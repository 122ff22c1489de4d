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
}

// parse returns a file's JSON, or nil with a finding if it is there and cannot be read.
func (f *folder) parse(name string) (*jsondoc.Value, error) {
	data, err := f.readAll(name)
	if data == nil {
		return nil, err
	}
	text, encoding := charset.Decode(data)
	f.reading(name).Encoding = string(encoding)
	root, fault := jsondoc.Parse(text)
	if fault != nil && fault.TooDeep {
		f.add(finding.NestedTooDeep.In(name).At(fault.Line).With("limit", jsondoc.MaxDepth))
	} else if fault != nil {
		f.add(finding.FileUnreadable.In(name).At(fault.Line).Found("it is not JSON: %s", fault.Cause))
	}
	return root, nil
}

// document returns a file that holds one object, or nil.
func (f *folder) document(file *vocab.Schema) (*object, error) {
	root, err := f.parse(file.Name)
	if root.Is(jsondoc.Sequence) {
		f.add(finding.ResultsAppended.In(file.Name))
	} else if root != nil && !root.Is(jsondoc.Object) {
		f.add(finding.FileUnreadable.In(file.Name).At(root.Line()).Found("it should hold one JSON object, in { }"))
	}
	return f.bind(file, root), err
}

// bind returns nil for a value that is no object.
func (f *folder) bind(file *vocab.Schema, v *jsondoc.Value) *object {
	if !v.Is(jsondoc.Object) {
		return nil
	}
	return f.bindLeaves(file, v, f.flatten(file, v))
}

func (f *folder) bindLeaves(file *vocab.Schema, root *jsondoc.Value, leaves []leaf) *object {
	names := make([]string, len(leaves))
	for i, l := range leaves {
		names[i] = l.name
	}
	o := &object{folder: f, root: root, leaves: leaves, binding: file.Bind(names, f.src.Config.Names[file.Name])}
	for i, l := range leaves {
		o.binding.Qualify(i, l.beside)
		// "requests" may be the requests themselves, and "completed" a flag.
		if v := (value{Value: l.value}); v.Is(jsondoc.Bool) || v.isListOfObjects() {
			o.binding.Reword(i)
		}
	}
	return o
}

// describe adds an object to the account of how its file was understood. It is called once the object has been read.
func (o *object) describe() {
	if o == nil {
		return
	}
	paths := make([]string, len(o.leaves))
	for i, l := range o.leaves {
		paths[i] = cmp.Or(l.shownAs, l.name)
	}
	o.folder.reading(o.binding.File.Name).Describe(o.binding, paths...)
	o.folder.add(o.binding.InBytes()...)
}

// readableAs returns those of the names whose values could be read as a field.
func (o *object) readableAs(field *vocab.Field, names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		v := value{o.leaves[slices.Index(o.binding.Names, name)].value, vocab.Column{}, field, o}.quiet()
		switch field.Type {
		case vocab.Integer:
			return !v.count().Valid
		case vocab.Real:
			return !v.float().Valid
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
	candidates := o.readableAs(field, o.binding.Candidates(field))
	f := o.binding.MissingBut(field, candidates...)
	if len(candidates) == 0 && len(o.readableAs(field, o.binding.Possible(field))) == 0 {
		f.Paste = nil
	}
	o.folder.add(f)
}

// leaf is a value in a JSON document that is not looked into further: a scalar, a list, or an object whose keys are data.
type leaf struct {
	// name is the dotted path that is matched against the fields.
	name  string
	value *jsondoc.Value
	// beside holds the members next to the value that bear on it, the nearest first.
	beside []vocab.Neighbour
	// shownAs is the whole path, where name leaves a part of it out.
	shownAs string
}

const (
	maxPathDepth = 6
	// maxNames bounds the names that are kept of one document. Past it, only those that spell a field exactly are.
	maxNames = 10_000
	// maxNamedItems is the length of the longest list that is read as an object.
	maxNamedItems = 64
)

// flatten lists the leaves of an object.
func (f *folder) flatten(file *vocab.Schema, root *jsondoc.Value) []leaf {
	var leaves []leaf
	var addMembers func(object *jsondoc.Value, prefix string, depth int)
	addMembers = func(object *jsondoc.Value, prefix string, depth int) {
		const maxNeighbours = 64
		first := len(leaves)
		var beside []vocab.Neighbour
		for member := range object.Items() {
			name := prefix + member.Name
			var field *vocab.Field
			if !member.IsScalar() || len(leaves) >= maxNames { // looking up every name would slow a long list of requests
				field = file.Lookup(name, f.src.Config.Names[file.Name])
			}
			open := depth < maxPathDepth && (field == nil || field.Type != vocab.Mapping)
			if member.Name == "units" && member.Is(jsondoc.Object) && len(beside)+member.Len(maxNeighbours) < maxNeighbours {
				for unit := range member.Items() { // "units": {"ttft": "ms"} says what ttft_unit would
					beside = append(beside, vocab.Neighbour{Key: unit.Name + "_unit", Text: unit.Text()})
				}
			}
			if member.Is(jsondoc.Object) && open {
				addMembers(member, name+".", depth+1)
				continue
			}
			if len(leaves) >= maxNames && (field == nil || len(leaves) >= 2*maxNames) {
				continue
			}
			leaves = append(leaves, leaf{name: name, value: member})
			if member.Is(jsondoc.Array) && open {
				for _, item := range namedItems(member) {
					addMembers(item, name+"."+item.Name+".", depth+1)
				}
			}
			if member.IsScalar() && len(beside) < maxNeighbours && vocab.Bears(member.Name, member.Text(), depth > 1) {
				beside = append(beside, vocab.Neighbour{Key: member.Name, Text: member.Text()})
			}
		}
		for i := first; i < len(leaves); i++ {
			leaves[i].beside = append(leaves[i].beside, beside...)
		}
	}
	addMembers(root, "", 1)
	return leaves
}

// namedItems reads a list such as [{"name": "ttft_mean", "value": 0.4}] as an object, by giving each item its name.
// It returns nil unless every item has a name of its own.
func namedItems(list *jsondoc.Value) []*jsondoc.Value {
	var items []*jsondoc.Value
	for item := range list.Items() {
		item.Name = nameOf(item)
		taken := slices.ContainsFunc(items, func(other *jsondoc.Value) bool { return other.Name == item.Name })
		if item.Name == "" || taken || len(items) == maxNamedItems {
			return nil
		}
		items = append(items, item)
	}
	return items
}

// nameOf returns the name that an item of a list gives itself, or "".
func nameOf(item *jsondoc.Value) string {
	for member := range item.Items() {
		if name := vocab.ItemName(member.Name, member.Text()); name != "" || !item.Is(jsondoc.Object) {
			return name
		}
	}
	return ""
}
