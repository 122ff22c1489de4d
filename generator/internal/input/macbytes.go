package input

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// readMACBytes reads how much each host's NPU ports sent and received.
func readMACBytes(summary *object, hosts vocab.Hosts) map[string]catalog.MACBytes {
	counters := map[string]catalog.MACBytes{}
	hasCounters := func(entry *hostEntry) bool {
		found := catalog.MACBytes{Tx: entry.portTotal(vocab.TxTotal, vocab.TxOfAPort), Rx: entry.portTotal(vocab.RxTotal, vocab.RxOfAPort)}
		if found != (catalog.MACBytes{}) || entry.declared {
			counters[entry.id] = found
		}
		return found != catalog.MACBytes{} || entry.declared
	}
	entries := summary.hostEntries(vocab.HostCounters, hosts, hasCounters)
	if len(entries) == 0 && summary != nil {
		entries = summary.hostEntries(vocab.HostCounters, hosts, func(*hostEntry) bool { return true })
	}
	if len(entries) == 0 && summary != nil && named(vocab.HostCounters, summary).Value == nil && len(summary.binding.Unknown) > 0 {
		summary.missing(vocab.HostCounters)
	}
	for _, entry := range entries {
		if counters[entry.id] == (catalog.MACBytes{}) && len(entry.binding.Unknown) > 0 {
			entry.missing(vocab.TxTotal)
			entry.missing(vocab.RxTotal)
		}
		entry.describe()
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
