package kvpath

import (
	"slices"
	"strconv"

	"mkcatalog/generator/internal/lang"
)

// detail is what opens when a device, link or flow is selected.
type detail struct {
	Item             string
	Name, Role       lang.Text
	Evidence         grade
	Basis            lang.Text
	Addresses, Ports []fact
	Notes            []lang.Text
	// OffPath marks what carries no KV.
	OffPath bool
	Spare   bool
}

func (t *Topology) deviceDetails(w lang.Words) []detail {
	return collect(t.Devices, func(d device) detail {
		role := lang.Join(" · ", lang.Same(d.Host), d.Role) // the host tells apart services of the same name
		var npus []fact
		if d.Kind == npuKind {
			role = d.Role
			for i, address := range t.ends()[min(slices.Index(t.Path, d.ID), 1)].NPUs {
				npus = append(npus, fact{address, lang.Same("NPU " + strconv.Itoa(i))})
			}
		}
		return detail{
			Item: deviceItem(&d), Name: d.Name, Role: role, Evidence: d.Evidence, Basis: d.Basis,
			Addresses: slices.Concat(npus, d.Addresses), Ports: slices.Concat(t.cabledPorts(w, &d), d.Ports),
			Notes: d.Notes, OffPath: !slices.Contains(t.Path, d.ID),
		}
	})
}

// cabledPorts lists a device's ports from the links, so that the two cannot disagree.
func (t *Topology) cabledPorts(w lang.Words, d *device) []fact {
	var facts []fact
	add := func(id, port, peerID, peerPort string) {
		if id != d.ID || port == "" {
			return
		}
		peer := t.device(peerID)
		note := lang.Join(" ", lang.Same("↔"), peer.Name, lang.Same(peerPort))
		if peer.Evidence == inferred {
			note = lang.Join("", note, w["inferred_peer"])
		}
		facts = append(facts, fact{port, note})
	}
	for _, l := range t.Links {
		add(l.From, l.FromPort, l.To, l.ToPort)
		add(l.To, l.ToPort, l.From, l.FromPort)
	}
	return facts
}

// linkDetails lists the hops in the order of the path, then the spare links.
func (t *Topology) linkDetails() []detail {
	var order []int
	for i := range len(t.Path) - 1 {
		order = append(order, t.hop(i))
	}
	return collect(append(order, t.spares()...), func(index int) detail {
		l := &t.Links[index]
		ports := []fact{{l.FromPort, t.device(l.From).Name}, {l.ToPort, t.device(l.To).Name}}
		return detail{
			Item: linkItem(index), Name: t.linkName(l), Role: t.Planes.Data.Name, Evidence: l.Evidence, Basis: l.Basis,
			Addresses: l.Addresses, Ports: slices.DeleteFunc(ports, func(f fact) bool { return f.Value == "" }), Notes: l.Notes, Spare: l.Spare,
		}
	})
}

func (t *Topology) linkName(l *link) lang.Text {
	return lang.Join(" – ", t.device(l.From).Name, t.device(l.To).Name)
}

// flowDetails gives each flow the evidence of its less certain end.
func (t *Topology) flowDetails() []detail {
	return collect(t.Flows, func(f flow) detail {
		weaker, other := t.device(f.From), t.device(f.To)
		if grades := observed.Choices(); slices.Index(grades, string(other.Evidence)) > slices.Index(grades, string(weaker.Evidence)) {
			weaker = other
		}
		return detail{
			Item: flowItem(&f), Name: f.Name, Role: t.Planes.Service.Name, Evidence: weaker.Evidence, Basis: weaker.Basis,
			Addresses: []fact{{Value: f.Address}}, OffPath: true,
		}
	})
}
