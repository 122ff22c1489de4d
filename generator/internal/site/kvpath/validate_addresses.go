package kvpath

import (
	"net/netip"
	"regexp"
	"strings"

	"mkcatalog/generator/internal/text/yamldoc"
)

// dottedNumbers finds what is meant as an IPv4 address. Host names, ports and prose pass it by.
var dottedNumbers = regexp.MustCompile(`\d+(\.\d+){3,}|^\d+\.\d+\.\d+$`)

func checkAddress(doc *yamldoc.Doc, value string, where ...any) {
	for _, written := range dottedNumbers.FindAllString(value, -1) {
		if _, err := netip.ParseAddr(written); err != nil {
			doc.Failf(where, "%q is not an IP address; write four numbers from 0 to 255, with dots between them", written)
		}
	}
}

// checkHostAddresses runs before the addresses are filled in elsewhere, so that a mistake is reported once.
func (t *Topology) checkHostAddresses(doc *yamldoc.Doc) {
	checkAddress(doc, t.Hosts.Source.Address, "hosts", "source", "address")
	checkAddress(doc, t.Hosts.Target.Address, "hosts", "target", "address")
}

func (t *Topology) checkOtherAddresses(doc *yamldoc.Doc) {
	for i, d := range t.Devices {
		for j, address := range d.Addresses {
			checkAddress(doc, address.Value, "devices", i, "addresses", j, "value")
		}
	}
	for i, l := range t.Links {
		for j, address := range l.Addresses {
			checkAddress(doc, address.Value, "links", i, "addresses", j, "value")
		}
	}
	for i, f := range t.Flows {
		checkAddress(doc, f.Address, "flows", i, "address")
	}
}

// checkNPUs keeps gateways, SIDs and service addresses from being shown as an end of KV.
func (t *Topology) checkNPUs(doc *yamldoc.Doc) {
	owners := t.otherAddresses()
	for side, key := range []string{"source", "target"} {
		h := t.ends()[side]
		subnet, err := netip.ParsePrefix(h.NPUSubnet)
		if h.NPUSubnet != "" && err != nil {
			doc.Failf(yamldoc.Path{"hosts", key, "npu_subnet"}, "npu_subnet is %q; write it like 192.0.2.0/26", h.NPUSubnet)
		}
		if len(h.NPUs) == 0 {
			doc.Failf(yamldoc.Path{"hosts", key, "npus"}, "npus is empty; list the address of each NPU")
		}
		for i, written := range h.NPUs {
			where := yamldoc.Path{"hosts", key, "npus", i}
			address, err := netip.ParseAddr(written)
			switch owner, taken := owners[address]; {
			case err != nil:
				doc.Failf(where, "%q is not an IP address; write it without a prefix length or port", written)
			case subnet.IsValid() && !subnet.Contains(address):
				doc.Failf(where, "%q is outside npu_subnet %s; correct one of them", written, subnet)
			case taken:
				doc.Failf(where, "%q is also an address of %q; list each NPU's own address, once, and no gateway or SID", written, owner)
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
