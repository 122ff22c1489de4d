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
		const maxNeighbours = 16
		first := len(leaves)
		var beside []vocab.Neighbour
		for member := range object.Items() {
			name := prefix + member.Name
			field := file.Lookup(name, f.src.Config.Names[file.Name])
			open := depth < maxPathDepth && (field == nil || field.Type != vocab.Mapping)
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
			if member.IsScalar() && len(beside) < maxNeighbours && vocab.Bears(member.Name, depth > 1) {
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
		if !item.Is(jsondoc.Object) {
			break
		}
		if name := vocab.ItemName(member.Name, member.Text()); name != "" {
			return name
		}
	}
	return ""
}
