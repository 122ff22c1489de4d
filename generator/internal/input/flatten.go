package input

import (
	"slices"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/jsondoc"
)

// leaf is a value in a JSON document that is not looked into further: a scalar, a list, or an object whose keys are data.
type leaf struct {
	// name is the dotted path that is matched against the fields.
	name  string
	value *jsondoc.Value
	// beside holds the words next to the value that bear on it, such as its unit.
	beside string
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

// flattener lists the leaves of a document.
type flattener struct {
	file   *vocab.Schema
	mapped vocab.Names
	leaves []leaf
}

func (f *folder) flatten(file *vocab.Schema, v *jsondoc.Value) []leaf {
	fl := flattener{file: file, mapped: f.src.Config.Names[file.Name]}
	fl.addMembers(v, "", 1)
	return fl.leaves
}

func (fl *flattener) addMembers(object *jsondoc.Value, prefix string, depth int) {
	first, beside := len(fl.leaves), ""
	for member := range object.Items() {
		fl.add(member, prefix+member.Name, depth)
		if depth > 1 && len(fl.leaves) < maxNames {
			beside += bearingOf(member)
		}
	}
	for i := first; i < len(fl.leaves) && beside != ""; i++ {
		fl.leaves[i].beside += beside
	}
}

func (fl *flattener) add(v *jsondoc.Value, name string, depth int) {
	field := fl.file.Lookup(name, fl.mapped)
	open := depth < maxPathDepth && (field == nil || field.Type != vocab.Mapping)
	if v.Is(jsondoc.Object) && open {
		fl.addMembers(v, name+".", depth+1)
		return
	}
	if len(fl.leaves) >= maxNames && (field == nil || len(fl.leaves) >= 2*maxNames) {
		return
	}
	fl.leaves = append(fl.leaves, leaf{name: name, value: v})
	if v.Is(jsondoc.Array) && open {
		for _, item := range namedItems(v) {
			fl.addMembers(item, name+"."+item.Name+".", depth+1)
		}
	}
}

// bearingOf returns what one member says of the others in its object: their unit, their phase, or that they are one worker's.
func bearingOf(member *jsondoc.Value) string {
	switch {
	case !member.IsScalar():
	case vocab.Is(member.Name, "unit", "phase"):
		return " " + member.Text()
	case vocab.Is(member.Name, "worker"), vocab.Fold(member.Name) == "worker_id":
		return " worker"
	}
	return ""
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
	if !item.Is(jsondoc.Object) {
		return ""
	}
	for member := range item.Items() {
		switch {
		case !member.IsScalar():
		case vocab.Port.Means(member.Name) && vocab.IsNumber(member.Text()):
			return "npu" + member.Text()
		case vocab.Port.Means(member.Name), vocab.Is(member.Name, "name", "check", "operation", "phase", "role"), member.Name == "metric":
			return member.Text()
		}
	}
	return ""
}
