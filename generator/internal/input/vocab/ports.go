package vocab

import (
	"regexp"
	"slices"
	"strings"
)

// PortKind says how much an interface's name is like that of an NPU's port. A later kind is more so.
type PortKind int

// The kinds.
const (
	// OtherNetwork is an interface that is known to carry no KV, such as bond0 or lo.
	OtherNetwork PortKind = iota
	// HostAdapter has a name that Linux gives a host's own adapters, such as enp189s0f0.
	HostAdapter
	// UnknownPort may be anything: an NPU calls its own ports eth0 to eth7.
	UnknownPort
	NPUPort
)

var (
	otherNetwork = regexp.MustCompile(`(?i)^(lo$|docker|veth|virbr|br[-\d]|tun|tap|cali|flannel|cni)`)
	eightPorts   = regexp.MustCompile(`(^|\D)0(-|~|\.\.)7$`)
	hostAdapter  = regexp.MustCompile(`(?i)^(en[opsd]|ib\d)`)
)

// KindOfPort judges an interface by its name.
func KindOfPort(name string) PortKind {
	switch {
	case otherNetwork.MatchString(name), Says(name, foreign):
		return OtherNetwork
	case IsNumber(strings.TrimSuffix(name, ".0")), Says(name, "npu"):
		return NPUPort
	case hostAdapter.MatchString(name):
		return HostAdapter
	}
	return UnknownPort
}

// MeansAllPorts reports whether a port's name stands for a host's NPU ports together, as "npu", "sum8" and "npu0-7" do.
func MeansAllPorts(name string) bool {
	k := parsePath(name)
	isPortWord := func(concept string) bool { return concept == "npu" || concept == "port" }
	unnumbered := !k.unknown && len(k.concepts) > 0 && !slices.ContainsFunc(k.concepts, func(c string) bool { return !isPortWord(c) })
	return unnumbered || !k.has(foreign) && (Says(name, "total", "all", "overall") || eightPorts.MatchString(name))
}

// PortInName finds the number of a port in a column's name, such as npu3_tx_gbps, and returns the rest of the name.
func PortInName(name string) (port, rest string) {
	words := splitWords(name)
	for i := 1; i < len(words); i++ {
		if IsNumber(words[i]) && Is(words[i-1], "npu", "port") {
			port = words[i]
			return port, strings.Join(slices.Delete(words, i-1, i+1), "_")
		}
	}
	return "", name
}

// Direction returns "tx", "rx" or "" for a cell of a column that says which way the traffic went.
func Direction(word string) string {
	switch {
	case Is(word, "tx", "output"):
		return "tx"
	case Is(word, "rx", "in"):
		return "rx"
	}
	return ""
}

// Undirected finds the column that says which way the traffic went, and the columns of traffic that do not say so themselves.
func Undirected(names []string, mapped Names) (direction int, values []int) {
	direction = slices.IndexFunc(names, func(name string) bool { return Is(name, "direction") || Fold(name) == "dir" })
	if direction < 0 {
		return 0, nil
	}
	for i, name := range names {
		sent := Traffic.BindTable([]string{"tx_" + name}, mapped, func(*Field, Column) bool { return true })
		if Traffic.Lookup(name, mapped) == nil && !Says(name, "tx", "rx") && sent.HasTraffic() {
			values = append(values, i)
		}
	}
	return direction, values
}

// TrafficFields holds the fields of each quantity that a port counts, in the order of sample.Quantity:
// as a rate, as a counter's reading, and as what a counter grew by.
var TrafficFields = [...][3]*Field{
	{TxGbps, TxBytes, TxGrowth}, {RxGbps, RxBytes, RxGrowth}, {TxPPS, TxPackets, TxPacketGrowth}, {RxPPS, RxPackets, RxPacketGrowth},
}

func isTraffic(field *Field) bool {
	return slices.ContainsFunc(TrafficFields[:], func(forms [3]*Field) bool { return slices.Contains(forms[:], field) })
}

// HasTraffic reports whether a table has a column for any of those fields.
func (b *Binding) HasTraffic() bool {
	return slices.ContainsFunc(b.File.Fields, func(field *Field) bool { return isTraffic(field) && b.Column(field).Found() })
}
