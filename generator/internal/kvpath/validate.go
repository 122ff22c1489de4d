package kvpath

import (
	"maps"
	"math"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
)

// maxOutside is how many machines beside the two hosts the diagram has room for.
const maxOutside = 2

// An id becomes part of a URL and of an element's id.
var idPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)

// validate stops at the first step that finds problems, because each step relies on those before it.
func (t *Topology) validate(r *report) {
	for _, step := range []func(*report){
		t.checkNames, t.checkReferences, t.checkPath, t.checkPlaces, t.checkLinks, t.checkFlows, t.checkNPUs, t.checkDocumented,
	} {
		if step(r); r.err() != nil {
			return
		}
	}
}

func (t *Topology) checkNames(r *report) {
	if _, err := time.Parse(time.DateOnly, t.Snapshot); err != nil {
		r.addAt(place{"snapshot"}, "snapshot is %q; write the day the network was read as YYYY-MM-DD", t.Snapshot)
	}
	if t.Hosts.Source.Name == t.Hosts.Target.Name {
		r.addAt(place{"hosts", "target", "name"}, "both hosts are named %q; give each its own name", t.Hosts.Source.Name)
	}
	for list, ids := range t.ids {
		for i, id := range ids {
			if !idPattern.MatchString(id) {
				r.addAt(place{list, i, "id"}, "id %q has other characters than letters, digits, - and _; rename it", id)
			} else if slices.Index(ids, id) < i {
				r.addAt(place{list, i, "id"}, "id %q is used twice in %s; rename one", id, list)
			}
		}
	}
}

func (t *Topology) ids(yield func(list string, ids []string) bool) {
	_ = yield("devices", t.deviceIDs()) && yield("flows", t.flowIDs())
}

func (t *Topology) deviceIDs() []string {
	return collect(t.Devices, func(d device) string { return d.ID })
}

func (t *Topology) flowIDs() []string { return collect(t.Flows, func(f flow) string { return f.ID }) }

func collect[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func (t *Topology) checkReferences(r *report) {
	checker := func(noun string, known []string) func(string, ...any) {
		return func(id string, where ...any) {
			if !slices.Contains(known, id) {
				r.addAt(where, "unknown %s %q; add it under %ss, or use one of: %s", noun, id, noun, strings.Join(known, ", "))
			}
		}
	}
	checkDevice, checkFlow := checker("device", t.deviceIDs()), checker("flow", t.flowIDs())
	for i, id := range t.Path {
		checkDevice(id, "path", i)
	}
	for i, l := range t.Links {
		checkDevice(l.From, "links", i, "from")
		checkDevice(l.To, "links", i, "to")
	}
	for i, f := range t.Flows {
		checkDevice(f.From, "flows", i, "from")
		checkDevice(f.To, "flows", i, "to")
	}
	for _, s := range t.stages() {
		for i, id := range s.Flows {
			checkFlow(id, "stages", s.ID, "flows", i)
		}
		for i, id := range s.Busy {
			checkDevice(id, "stages", s.ID, "busy", i)
		}
	}
}

// checkPath holds KV to NPUs at its ends, and to forwarding devices between them.
func (t *Topology) checkPath(r *report) {
	last := len(t.Path) - 1
	if last < 1 {
		r.addAt(place{"path"}, "path is too short; list the source's NPUs, each device between, and the target's NPUs")
		return
	}
	for i, id := range t.Path {
		d, end := t.device(id), t.ends()[min(i, 1)]
		switch isEnd := i == 0 || i == last; {
		case slices.Index(t.Path, id) < i:
			r.addAt(place{"path", i}, "path passes %q twice; list it once", id)
		case isEnd && (d.Kind != npuKind || d.Host != end.Name):
			r.addAt(place{"path", i}, "KV cannot start or end at %q; put a device with kind: npu and host: %q here", id, end.Name)
		case !isEnd && (!d.Kind.forwards() || d.Host != ""):
			r.addAt(place{"path", i}, "%q cannot forward KV; between the NPUs, list only devices without a host, of kind %s",
				id, strings.Join(forwardingKinds, ", "))
		case i < last && t.hop(i) < 0:
			r.addAt(place{"path", i}, "no link leads from %q to %q; add one under links, in that direction", id, t.Path[i+1])
		}
	}
}

// checkPlaces makes sure that the diagram has a place for each device off the path.
func (t *Topology) checkPlaces(r *report) {
	for i := range t.Devices {
		switch d := &t.Devices[i]; {
		case d.Host != "" && d.Host != t.Hosts.Source.Name && d.Host != t.Hosts.Target.Name:
			r.addAt(place{"devices", i, "host"}, "unknown host %q; use %q or %q, or leave it out for a machine of its own",
				d.Host, t.Hosts.Source.Name, t.Hosts.Target.Name)
		case !d.Kind.serves() && !slices.Contains(t.Path, d.ID) && (d != t.serviceSwitch() || d.Host != ""):
			r.addAt(place{"devices", i}, "%q is not on the path, and off it there is room only for services and one switch without a host; "+
				"add it to path or remove it", d.ID)
		case slices.Index(t.services(""), d) >= maxOutside:
			r.addAt(place{"devices", i}, "there is room for %d machines beside the two hosts; give %q a host or remove it", maxOutside, d.ID)
		}
	}
}

func (t *Topology) checkLinks(r *report) {
	between := t.Path[1 : len(t.Path)-1]
	for i, l := range t.Links {
		from := slices.Index(t.Path[:len(t.Path)-1], l.From)
		switch {
		case l.Spare && (l.From == l.To || !slices.Contains(between, l.From) || !slices.Contains(between, l.To)):
			r.addAt(place{"links", i}, "a spare link cannot join %q and %q; name two devices that stand between the NPUs", l.From, l.To)
		case !l.Spare && (from < 0 || t.hop(from) != i):
			r.addAt(place{"links", i}, "the link from %q to %q is not a step of path, or repeats one; mark it spare: true, or remove it", l.From, l.To)
		}
		for _, end := range []struct{ id, port, key string }{{l.From, l.FromPort, "from_port"}, {l.To, l.ToPort, "to_port"}} {
			if t.device(end.id).Evidence != inferred {
				continue
			}
			if end.port != "" {
				r.addAt(place{"links", i, end.key}, "the position of %q is inferred, so its ports have no sides; list %q under its ports instead", end.id, end.port)
			}
			if l.Evidence == observed || l.Evidence == reconstructed {
				r.addAt(place{"links", i, "evidence"}, "the position of %q is inferred, so a link to it cannot be %s; write evidence: inferred", end.id, l.Evidence)
			}
		}
	}
}

func (t *Topology) checkFlows(r *report) {
	for i, f := range t.Flows {
		switch from, to := t.device(f.From), t.device(f.To); {
		case !from.Kind.serves() || !to.Kind.serves():
			r.addAt(place{"flows", i}, "flow %q leaves the service plane; let both its ends be of kind %s", f.ID, strings.Join(serviceKinds, ", "))
		case from.Host == to.Host:
			r.addAt(place{"flows", i}, "flow %q neither enters nor leaves a host; list its devices under a stage's busy instead", f.ID)
		}
	}
}

// checkNPUs keeps gateways, SIDs and service addresses from being shown as an end of KV.
func (t *Topology) checkNPUs(r *report) {
	owners := t.otherAddresses()
	for side, key := range []string{"source", "target"} {
		h := t.ends()[side]
		subnet, err := netip.ParsePrefix(h.NPUSubnet)
		if h.NPUSubnet != "" && err != nil {
			r.addAt(place{"hosts", key, "npu_subnet"}, "npu_subnet is %q; write it like 192.0.2.0/26", h.NPUSubnet)
		}
		if len(h.NPUs) == 0 {
			r.addAt(place{"hosts", key, "npus"}, "npus is empty; list the address of each NPU")
		}
		for i, written := range h.NPUs {
			where := place{"hosts", key, "npus", i}
			address, err := netip.ParseAddr(written)
			switch owner, taken := owners[address]; {
			case err != nil:
				r.addAt(where, "%q is not an IP address; write it without a prefix length or port", written)
			case subnet.IsValid() && !subnet.Contains(address):
				r.addAt(where, "%q is outside npu_subnet %s; correct one of them", written, subnet)
			case taken:
				r.addAt(where, "%q is also an address of %q; list each NPU's own address, once, and no gateway or SID", written, owner)
			default:
				owners[address] = h.Name
			}
		}
	}
}

// otherAddresses maps each address that is not an NPU's to its owner.
func (t *Topology) otherAddresses() map[netip.Addr]string {
	owners := map[netip.Addr]string{}
	add := func(value, owner string) {
		value, _, _ = strings.Cut(value, "/")
		if address, err := netip.ParseAddr(value); err == nil {
			owners[address] = owner
		} else if endpoint, err := netip.ParseAddrPort(value); err == nil {
			owners[endpoint.Addr()] = owner
		}
	}
	for _, h := range t.ends() {
		add(h.Address, h.Name)
	}
	for _, d := range t.Devices {
		for _, address := range d.Addresses {
			if d.Kind != npuKind {
				add(address.Value, d.ID)
			}
		}
	}
	return owners
}

func (t *Topology) checkDocumented(r *report) {
	var seen []sampleKind
	for i, s := range t.documentedSamples() {
		for _, id := range slices.Sorted(maps.Keys(s.Entry.Metrics)) {
			where := place{"documented", i, "metrics", string(id)}
			if _, known := catalog.LookupMetric(id); !known {
				r.addAt(where, "unknown metric %q; use a name from the metrics of case.json", id)
			} else if v := s.Entry.Metrics[id]; !(v >= 0) || math.IsInf(v, 0) {
				r.addAt(where, "%s is %v; write a finite number that is not negative", id, v)
			}
		}
		switch kind := s.kind(); {
		case kind == "":
			r.addAt(place{"documented", i}, "the figures do not show what kind of sample this is; state input_tokens, matched_tokens_min and get_count")
		case slices.Contains(seen, kind):
			r.addAt(place{"documented", i}, "this is a second %s sample; keep one of each kind", kind.name())
		default:
			seen = append(seen, kind)
		}
	}
}
