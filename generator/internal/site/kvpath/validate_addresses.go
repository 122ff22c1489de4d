package kvpath

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/text/yamldoc"
)

var (
	// dottedNumbers finds what is meant as IPv4 addresses, even with a comma for a dot. Host names, ports and prose pass it by.
	dottedNumbers = regexp.MustCompile(`\d+([.,，。]+\d+){3,}|^\d+\.\d+\.\d+$`)
	// In a host's name, the last of several parts begins with a letter.
	hostNamePattern = regexp.MustCompile(`^([\pL\pN_.-]+\.\pL)?[\pL\pN_-]*(:\d+)?$`)
)

const notAnAddress = "%q is not an IP address; write four numbers from 0 to 255, with dots between them"

// checkAddress checks the addresses within a text, which may list several with commas between them.
func checkAddress(doc *yamldoc.Doc, text string, where ...any) {
	for _, written := range dottedNumbers.FindAllString(text, -1) {
		listed := strings.FieldsFunc(written, func(r rune) bool { return r == ',' || r == '，' })
		if slices.ContainsFunc(listed, func(one string) bool { return !ipOf(one).IsValid() }) {
			doc.Failf(where, notAnAddress, written)
		}
	}
}

// ipOf reads an address that may have a prefix length or a port. For any other text, the result is not valid.
func ipOf(text string) netip.Addr {
	text, _, _ = strings.Cut(text, "/")
	if endpoint, err := netip.ParseAddrPort(text); err == nil {
		return endpoint.Addr()
	}
	address, _ := netip.ParseAddr(text)
	return address
}

// checkHostAddresses runs before the addresses are filled in elsewhere, so that a mistake is reported once.
func (t *Topology) checkHostAddresses(doc *yamldoc.Doc) {
	for side, key := range []string{"source", "target"} {
		if address := t.ends()[side].Address; !ipOf(address).IsValid() && !hostNamePattern.MatchString(address) {
			doc.Failf(yamldoc.Path{"hosts", key, "address"}, notAnAddress+", or an IPv6 address or a DNS name", address)
		}
	}
	source, target := t.Hosts.Source, t.Hosts.Target
	sameText := strings.EqualFold(cmp.Or(source.Address, source.Name), cmp.Or(target.Address, target.Name))
	if ip := ipOf(source.Address); sameText || ip.IsValid() && ip == ipOf(target.Address) {
		doc.Failf(yamldoc.Path{"hosts", "target", "address"}, "both hosts have the address %q; give each its own", cmp.Or(target.Address, source.Address))
	}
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
	source, target := t.Hosts.Source, t.Hosts.Target
	owners := map[netip.Addr]string{ipOf(source.Address): source.Name, ipOf(target.Address): target.Name}
	for _, d := range t.Devices {
		for _, address := range d.Addresses {
			if d.Kind != npuKind {
				owners[ipOf(address.Value)] = d.ID
			}
		}
	}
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
