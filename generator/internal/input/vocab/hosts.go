package vocab

import (
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/text/number"
)

// Hosts resolves the ways in which files name a machine to the lab's short ids, such as "40".
type Hosts struct {
	Values Values
	Clocks map[string]catalog.ClockOffset
}

// Named is Resolve where an empty name means no host, whatever the user has mapped an empty cell to.
func (h Hosts) Named(name string) string {
	if name == "" {
		return ""
	}
	id, _ := h.Resolve(name)
	return id
}

// Resolve returns a host's id. A name that is not understood comes back as text that is safe to publish.
func (h Hosts) Resolve(name string) (id string, understood bool) {
	name = strings.TrimSpace(name)
	if ours, ok := h.Values.Mapped(Host, name); ok {
		return finding.Excerpt(ours), true
	}
	if number.IsMissing([]byte(name)) {
		return "", false
	}
	if id, ok := h.known(name); ok {
		return id, true
	}
	if host, _, err := net.SplitHostPort(name); err == nil && host != "" {
		if ours, ok := h.Values.Mapped(Host, host); ok {
			return finding.Excerpt(ours), true
		}
		if id, ok := h.known(host); ok {
			return id, true
		}
	}
	return finding.Excerpt(name), false
}

func (h Hosts) known(name string) (string, bool) {
	folded := Fold(name)
	for _, id := range slices.Sorted(maps.Keys(h.Clocks)) {
		if hostname := h.Clocks[id].Hostname; Fold(id) == folded || hostname.Valid && Fold(hostname.V) == folded {
			return id, true
		}
	}
	if address, err := netip.ParseAddr(name); err == nil && address.Is4() {
		return strconv.Itoa(int(address.As4()[3])), true
	}
	if n, status := number.Int([]byte(name), number.DecimalComma); status == number.OK && n >= 0 {
		return strconv.FormatInt(n, 10), true
	}
	return "", false
}
