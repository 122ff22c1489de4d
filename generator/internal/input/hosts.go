package input

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
)

// hostEntry is all that a document says of one host.
type hostEntry struct {
	object
	id string
	// names are the other names that the document gives the host.
	names []string
	// declared marks an entry under the name that our rules have for it, such as clock_offsets.
	declared bool
}

// hostEntries returns the hosts of which the document says something that wanted reports true for.
// Keys such as "warmup" may be phases too, so they count as hosts only where no host is named outright.
func (o *object) hostEntries(container *vocab.Field, hosts vocab.Hosts, wanted func(*hostEntry) bool) (entries []*hostEntry) {
	for _, hostIn := range []func(string) (string, string){hosts.InName, hosts.ByPart} {
		if o != nil && len(entries) == 0 {
			entries = slices.DeleteFunc(o.findHosts(container, hosts, hostIn), func(e *hostEntry) bool {
				e.object = *o.folder.bindLeaves(o.binding.File, nil, e.leaves)
				return !wanted(e)
			})
		}
	}
	return entries
}

// findHosts looks through a document for hosts: as keys, as a part of a key, or as objects that name their host.
func (o *object) findHosts(container *vocab.Field, hosts vocab.Hosts, hostIn func(key string) (id, rest string)) []*hostEntry {
	f, file := o.folder, o.binding.File
	var entries []*hostEntry
	var search func(parent *jsondoc.Value, path string, depth int, declared bool) (found bool)
	visited := 0
	search = func(parent *jsondoc.Value, path string, depth int, declared bool) (found bool) {
		for item := range parent.Items() {
			if visited++; visited > maxNames {
				break
			}
			id, rest := hostIn(item.Name)
			ownID, names := ownHost(item, hosts)
			if id == "" && ownID != "" {
				id, rest = ownID, item.Name
			}
			if id == "" && !item.IsScalar() && depth < maxPathDepth {
				inner := joinPath(path, item.Name)
				field := file.Lookup(inner, f.src.Config.Names[file.Name])
				if field == vocab.Cases {
					continue
				} else if search(item, inner, depth+1, declared || field == container) {
					found = true
					continue
				}
				// Under clock_offsets every object is a host's, even if nothing else knows its name.
				name := cmp.Or(append([]string{item.Name}, names...)...)
				if part, _ := hosts.ByPart(name); declared && item.Is(jsondoc.Object) && part == "" {
					id, rest = hosts.Named(f.vet(name, finding.FieldWithheld.In(file.Name).At(item.Line()).With("field", container.Name)).V), ""
				}
			}
			if id == "" {
				continue
			}
			if item.Is(jsondoc.Object) && !vocab.Narrows(rest) { // it is a name for the host, or the rest of one such as ascend-node40
				if rest == item.Name {
					names = append(names, rest)
				}
				rest = ""
			}
			i := slices.IndexFunc(entries, func(e *hostEntry) bool { return e.id == id })
			if i < 0 {
				i, entries = len(entries), append(entries, &hostEntry{id: id})
			}
			// The names keep the words around the host's own, which may rule them out.
			e, prefix := entries[i], joinPath(path, rest)
			if declared && item.Is(jsondoc.Object) {
				prefix = rest
			}
			e.names, e.declared, found = append(e.names, names...), e.declared || declared, true
			if len(e.leaves) < maxNames {
				e.leaves = append(e.leaves, f.leavesOfHost(file, item, prefix, joinPath(path, cmp.Or(item.Name, id)))...)
			}
		}
		return found
	}
	search(o.root, "", 0, false)
	return entries
}

// ownHost returns the host that an object says it is about, and every name that it has for that host.
func ownHost(item *jsondoc.Value, hosts vocab.Hosts) (id string, names []string) {
	for member := range item.Items() {
		if !item.Is(jsondoc.Object) {
			break
		} else if member.IsScalar() && vocab.OwnHost.Means(member.Name) {
			recognised, _ := hosts.Recognise(member.Text())
			id, names = cmp.Or(id, recognised), append(names, member.Text())
		}
	}
	return id, names
}

// leavesOfHost lists the values that stand at a host's name. A list may have an item for each of its ports.
func (f *folder) leavesOfHost(file *vocab.Schema, item *jsondoc.Value, prefix, shownAs string) []leaf {
	if !item.Is(jsondoc.Object) {
		leaves := []leaf{{name: prefix, value: item, shownAs: shownAs}}
		for _, port := range namedItems(item) {
			leaves = append(leaves, f.leavesOfHost(file, port, joinPath(prefix, port.Name), joinPath(shownAs, port.Name))...)
		}
		return leaves
	}
	if port := nameOf(item); item.Name == "" && vocab.Narrows(port) {
		prefix = joinPath(prefix, port)
	}
	leaves := f.flatten(file, item)
	for i, l := range leaves {
		leaves[i].name, leaves[i].shownAs = joinPath(prefix, l.name), joinPath(shownAs, l.name)
	}
	return leaves
}

func joinPath(first, second string) string { return strings.Trim(first+"."+second, ".") }

// learnHostNames adds the names that a document gives its hosts, as {"ip": …, "hostname": …} does.
func (o *object) learnHostNames(hosts vocab.Hosts) vocab.Hosts {
	for _, entry := range o.hostEntries(vocab.ClockOffsets, hosts, func(e *hostEntry) bool { return len(e.names) > 0 }) {
		hosts = hosts.WithNames(entry.id, entry.names)
	}
	return hosts
}

// clocks returns the preferred clock offsets, with their gaps filled from a manifest or a run_metadata.json.
// It adds their hosts to those that are known.
func (o *object) clocks(preferred map[string]catalog.ClockOffset, hosts vocab.Hosts) (map[string]catalog.ClockOffset, vocab.Hosts) {
	clockOf := func(e *hostEntry) catalog.ClockOffset {
		return catalog.ClockOffset{OffsetNS: find(vocab.OffsetNS, value.nanoseconds, &e.object), UncertaintyNS: find(vocab.UncertaintyNS, value.nanoseconds, &e.object)}
	}
	clocks := map[string]catalog.ClockOffset{}
	maps.Copy(clocks, preferred)
	for _, e := range o.hostEntries(vocab.ClockOffsets, hosts, func(e *hostEntry) bool { return e.declared || clockOf(e) != catalog.ClockOffset{} }) {
		if bare := named(vocab.ClockOffsets, &e.object); bare.IsScalar() { // a number whose unit nothing states
			o.folder.add(e.binding.MissingBut(vocab.OffsetNS, bare.name()))
		}
		p, own := preferred[e.id], clockOf(e)
		if p.OffsetNS.Valid && own.OffsetNS.Valid && p.OffsetNS != own.OffsetNS {
			own.UncertaintyNS = null.Nanos{} // it bounds another measurement
		}
		clocks[e.id] = catalog.ClockOffset{
			Hostname: p.Hostname.Or(named(vocab.Hostname, &e.object).public()),
			OffsetNS: p.OffsetNS.Or(own.OffsetNS), UncertaintyNS: p.UncertaintyNS.Or(own.UncertaintyNS),
		}
		e.describe()
	}
	if v := named(vocab.ClockOffsets, o); v.IsScalar() {
		v.refuse("an object with an entry for each host")
	}
	for _, id := range slices.Sorted(maps.Keys(clocks)) {
		hosts = hosts.WithHost(id, clocks[id].Hostname.V)
	}
	return clocks, hosts
}

// givenClocks returns the clock offsets of mkcatalog.yaml, and adds their hosts to those that are known.
func (f *folder) givenClocks(given map[string]config.Clock, hosts vocab.Hosts) (map[string]catalog.ClockOffset, vocab.Hosts) {
	nanos := func(text string) null.Nanos {
		n, err := strconv.ParseInt(text, 10, 64)
		return null.Nanos{V: null.NS(n), Valid: err == nil}
	}
	clocks := map[string]catalog.ClockOffset{}
	for _, id := range slices.Sorted(maps.Keys(given)) {
		if c := given[id]; f.setting("clock_offsets", id).Valid {
			clocks[id] = catalog.ClockOffset{Hostname: f.setting("hostname", c.Hostname), OffsetNS: nanos(c.OffsetNS), UncertaintyNS: nanos(c.UncertaintyNS)}
			hosts = hosts.WithHost(id, clocks[id].Hostname.V)
		}
	}
	return clocks, hosts
}

// readMACBytes reads how much each host's NPU ports sent and received.
func readMACBytes(summary *object, hosts vocab.Hosts) map[string]catalog.MACBytes {
	countersOf := func(e *hostEntry) catalog.MACBytes {
		return catalog.MACBytes{Tx: e.portTotal(vocab.TxTotal, vocab.TxOfAPort), Rx: e.portTotal(vocab.RxTotal, vocab.RxOfAPort)}
	}
	counters := map[string]catalog.MACBytes{}
	entries := summary.hostEntries(vocab.HostCounters, hosts, func(e *hostEntry) bool { return e.declared || countersOf(e) != catalog.MACBytes{} })
	for _, e := range entries {
		counters[e.id] = countersOf(e)
	}
	if len(entries) == 0 {
		entries = summary.hostEntries(vocab.HostCounters, hosts, func(*hostEntry) bool { return true })
	}
	if len(entries) == 0 && summary != nil && named(vocab.HostCounters, summary).Value == nil && len(summary.binding.Unknown) > 0 {
		summary.missing(vocab.HostCounters)
	}
	for _, e := range entries {
		if counters[e.id] == (catalog.MACBytes{}) && len(e.binding.Unknown) > 0 {
			e.missing(vocab.TxTotal)
			e.missing(vocab.RxTotal)
		}
		e.describe()
	}
	return counters
}

// portTotal returns the total of a host's NPU ports, or else the sum of one counter of each. A bare tx_bytes comes last.
func (o *object) portTotal(total, ofAPort *vocab.Field) null.Int {
	ports := worded(ofAPort, func(v value) bool { return v.count().Valid }, o)
	if v := findValue(total, value.count, o); len(ports) == 0 || v.Value != nil && !v.column.Vague {
		return v.count()
	}
	var sum int64
	seen := map[string]bool{}
	for _, port := range ports {
		// Two counters of one port, or two samples of one counter, must not both be added.
		if seen[port.name()] || vocab.WithoutNumbers(port.name()) != vocab.WithoutNumbers(ports[0].name()) {
			return null.Int{}
		}
		seen[port.name()], sum = true, sum+port.count().V
	}
	accept(ports...)
	return null.Int{V: sum, Valid: catalog.Bytes.Holds(float64(sum))}
}
