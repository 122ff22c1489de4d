package input

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/jsondoc"
)

// hostEntry is all that a document says of one host.
type hostEntry struct {
	id string
	// names are the other names that the document gives the host.
	names  []string
	leaves []leaf
	// declared marks an entry under the name that our rules have for it, such as clock_offsets.
	declared bool
	*object
}

// hostFinder looks through a document for hosts: as keys, as a part of a key, or as objects that name their host.
type hostFinder struct {
	*object
	container *vocab.Field
	hosts     vocab.Hosts
	// byPart makes it go by a host's part in the run, such as "source", instead of by its name.
	byPart  bool
	entries []*hostEntry
	visited int
}

// place is where a hostFinder stands.
type place struct {
	path     string
	depth    int
	declared bool
}

// hostEntries returns the hosts of which the document says something that wanted reports true for.
// Keys such as "warmup" may be phases too, so they count as hosts only where no host is named outright.
func (o *object) hostEntries(container *vocab.Field, hosts vocab.Hosts, wanted func(*hostEntry) bool) []*hostEntry {
	if o == nil {
		return nil
	}
	for _, byPart := range []bool{false, true} {
		finder := &hostFinder{object: o, container: container, hosts: hosts, byPart: byPart}
		finder.search(o.root, place{})
		entries := slices.DeleteFunc(finder.entries, func(e *hostEntry) bool {
			e.object = o.folder.bindLeaves(o.binding.File, e.leaves)
			return !wanted(e)
		})
		if len(entries) > 0 {
			return entries
		}
	}
	return nil
}

// search reports whether it found a host.
func (h *hostFinder) search(parent *jsondoc.Value, at place) (found bool) {
	for item := range parent.Items() {
		h.visited++
		if h.visited > maxNames {
			break
		}
		found = h.visit(item, at) || found
	}
	return found
}

func (h *hostFinder) visit(item *jsondoc.Value, at place) bool {
	id, rest := h.hosts.InName(item.Name)
	if h.byPart {
		id, rest = h.hosts.ByPart(item.Name)
	}
	ownID, names := h.ownHost(item)
	switch {
	case id != "" && item.Is(jsondoc.Object) && !vocab.Narrows(rest): // the rest of a hostname such as ascend-node40
		h.add(id, names, item, at, "")
		return true
	case id != "":
		h.add(id, names, item, at, rest)
		return true
	case ownID != "" && vocab.Narrows(item.Name):
		h.add(ownID, names, item, at, item.Name)
		return true
	case ownID != "":
		h.add(ownID, append(names, item.Name), item, at, "")
		return true
	case item.IsScalar() || at.depth == maxPathDepth:
		return false
	}

	inner := place{joinPath(at.path, item.Name), at.depth + 1, at.declared}
	field := h.binding.File.Lookup(inner.path, h.folder.src.Config.Names[h.binding.File.Name])
	inner.declared = inner.declared || field == h.container
	if field == vocab.Cases {
		return false
	}
	if h.search(item, inner) {
		return true
	}
	// Under clock_offsets every object is a host's, even if nothing else knows its name.
	name := cmp.Or(append([]string{item.Name}, names...)...)
	if partID, _ := h.hosts.ByPart(name); !at.declared || !item.Is(jsondoc.Object) || partID != "" {
		return false
	}
	withheld := finding.FieldWithheld.In(h.binding.File.Name).At(item.Line()).With("field", h.container.Name)
	id = h.hosts.Named(h.folder.vet(name, withheld).V)
	if id != "" {
		h.add(id, names, item, at, "")
	}
	return id != ""
}

// ownHost returns the host that an object says it is about, and every name that it has for that host.
func (h *hostFinder) ownHost(item *jsondoc.Value) (id string, names []string) {
	if !item.Is(jsondoc.Object) {
		return "", nil
	}
	for member := range item.Items() {
		if member.IsScalar() && vocab.OwnHost.Means(member.Name) {
			names = append(names, member.Text())
			if recognised, ok := h.hosts.Recognise(member.Text()); ok && id == "" {
				id = recognised
			}
		}
	}
	return id, names
}

// add gives a host the values of item. Their names keep the words around the host's own, which may rule them out.
func (h *hostFinder) add(id string, names []string, item *jsondoc.Value, at place, rest string) {
	i := slices.IndexFunc(h.entries, func(e *hostEntry) bool { return e.id == id })
	if i < 0 {
		i, h.entries = len(h.entries), append(h.entries, &hostEntry{id: id})
	}
	entry := h.entries[i]
	entry.names, entry.declared = append(entry.names, names...), entry.declared || at.declared
	prefix, shownAs := joinPath(at.path, rest), joinPath(at.path, cmp.Or(item.Name, id))
	if !item.Is(jsondoc.Object) {
		entry.leaves = append(entry.leaves, leaf{name: prefix, value: item, shownAs: shownAs})
		for _, port := range namedItems(item) {
			h.add(id, nil, port, place{path: prefix}, port.Name)
		}
		return
	}
	if at.declared {
		prefix = rest
	}
	if label := nameOf(item); item.Name == "" && vocab.Narrows(label) {
		prefix = joinPath(prefix, label) // a list may have an item for each port of each host
	}
	for _, l := range h.folder.flatten(h.binding.File, item) {
		l.name, l.shownAs = joinPath(prefix, l.name), joinPath(shownAs, l.name)
		if len(entry.leaves) < maxNames {
			entry.leaves = append(entry.leaves, l)
		}
	}
}

func joinPath(first, second string) string { return strings.Trim(first+"."+second, ".") }

// learnHostNames adds the names that a document gives its hosts, as {"ip": …, "hostname": …} does.
func (o *object) learnHostNames(hosts vocab.Hosts) vocab.Hosts {
	for _, entry := range o.hostEntries(vocab.ClockOffsets, hosts, func(e *hostEntry) bool { return len(e.names) > 0 }) {
		hosts = hosts.WithNames(entry.id, entry.names)
	}
	return hosts
}
