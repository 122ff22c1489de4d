package kvpath

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/text/yamldoc"
)

// maxOutside is how many machines beside the two hosts the diagram has room for.
const maxOutside = 2

// checkPath requires NPUs at both ends of the path, and forwarding devices between them.
func (t *Topology) checkPath(doc *yamldoc.Doc) {
	last := len(t.Path) - 1
	if last < 1 {
		doc.Failf(yamldoc.Path{"path"}, "path is too short; list the source's NPUs, each device between, and the target's NPUs")
		return
	}
	for i, id := range t.Path {
		d, end := t.device(id), t.ends()[min(i, 1)]
		switch isEnd := i == 0 || i == last; {
		case slices.Index(t.Path, id) < i:
			doc.Failf(yamldoc.Path{"path", i}, "path passes %q twice; list it once", id)
		case isEnd && (d.Kind != npuKind || d.Host != end.Name):
			doc.Failf(yamldoc.Path{"path", i}, "KV cannot start or end at %q; put a device with kind: npu and host: %q here", id, end.Name)
		case !isEnd && (!d.Kind.forwards() || d.Host != ""):
			doc.Failf(yamldoc.Path{"path", i}, "%q cannot forward KV; between the NPUs, list only devices without a host, of kind %s",
				id, strings.Join(forwardingKinds, ", "))
		case i < last && t.hop(i) < 0:
			doc.Failf(yamldoc.Path{"path", i}, "no link leads from %q to %q; add one under links, in that direction", id, t.Path[i+1])
		}
	}
}

// checkPlaces makes sure that the diagram has a place for each device off the path.
func (t *Topology) checkPlaces(doc *yamldoc.Doc) {
	for i := range t.Devices {
		switch d := &t.Devices[i]; {
		case d.Host != "" && d.Host != t.Hosts.Source.Name && d.Host != t.Hosts.Target.Name:
			doc.Failf(yamldoc.Path{"devices", i, "host"}, `unknown host %q; use "{source}" for %q or "{target}" for %q, or leave it out for a machine of its own`,
				d.Host, t.Hosts.Source.Name, t.Hosts.Target.Name)
		case !d.Kind.serves() && !slices.Contains(t.Path, d.ID) && (d != t.serviceSwitch() || d.Host != ""):
			doc.Failf(yamldoc.Path{"devices", i}, "%q is not on the path, and off it there is room only for services and one switch without a host; "+
				"add it to path or remove it", d.ID)
		case slices.Index(t.services(""), d) >= maxOutside:
			doc.Failf(yamldoc.Path{"devices", i}, "there is room for %d machines beside the two hosts; give %q a host or remove it", maxOutside, d.ID)
		}
	}
}

func (t *Topology) checkLinks(doc *yamldoc.Doc) {
	between := t.Path[1 : len(t.Path)-1]
	for i, l := range t.Links {
		from := slices.Index(t.Path[:len(t.Path)-1], l.From)
		switch {
		case l.Spare && (l.From == l.To || !slices.Contains(between, l.From) || !slices.Contains(between, l.To)):
			doc.Failf(yamldoc.Path{"links", i}, "a spare link cannot join %q and %q; name two devices that stand between the NPUs", l.From, l.To)
		case !l.Spare && (from < 0 || t.hop(from) != i):
			doc.Failf(yamldoc.Path{"links", i}, "the link from %q to %q is not a step of path, or repeats one; mark it spare: true, or remove it", l.From, l.To)
		}
		for _, end := range []struct{ id, port, key string }{{l.From, l.FromPort, "from_port"}, {l.To, l.ToPort, "to_port"}} {
			if t.device(end.id).Evidence != inferred {
				continue
			}
			if end.port != "" {
				doc.Failf(yamldoc.Path{"links", i, end.key}, "the position of %q is inferred, so its ports have no sides; list %q under its ports instead", end.id, end.port)
			}
			if l.Evidence.certain() {
				doc.Failf(yamldoc.Path{"links", i, "evidence"}, "the position of %q is inferred, so a link to it cannot be %s; write evidence: inferred", end.id, l.Evidence)
			}
		}
	}
}

func (t *Topology) checkFlows(doc *yamldoc.Doc) {
	for i, f := range t.Flows {
		switch from, to := t.device(f.From), t.device(f.To); {
		case !from.Kind.serves() || !to.Kind.serves():
			doc.Failf(yamldoc.Path{"flows", i}, "flow %q leaves the service plane; let both its ends be of kind %s", f.ID, strings.Join(serviceKinds, ", "))
		case from.Host == to.Host:
			doc.Failf(yamldoc.Path{"flows", i}, "flow %q neither enters nor leaves a host; list its devices under a stage's busy instead", f.ID)
		}
	}
}
