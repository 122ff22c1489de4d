package input

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

func (r *caseReader) readTrafficSummary(s source) error {
	summary, err := r.document(s.schema)
	r.readMACBytes(summary)
	return err
}

// readMACBytes reads how much each host's NPU ports sent and received.
func (r *caseReader) readMACBytes(summary *object) {
	counters := map[string]catalog.MACBytes{}
	r.out.Record.MACBytes = counters
	hasCounters := func(entry *hostEntry) bool {
		found := catalog.MACBytes{Tx: entry.portTotal(vocab.TxTotal), Rx: entry.portTotal(vocab.RxTotal)}
		if found != (catalog.MACBytes{}) || entry.declared {
			counters[entry.id] = found
		}
		return found != catalog.MACBytes{} || entry.declared
	}
	entries := summary.hostEntries(vocab.HostCounters, r.hosts, hasCounters)
	if len(entries) == 0 && summary != nil {
		entries = summary.hostEntries(vocab.HostCounters, r.hosts, func(*hostEntry) bool { return true })
	}
	if len(entries) == 0 && summary != nil && summary.get(vocab.HostCounters).Value == nil && len(summary.binding.Unknown) > 0 {
		summary.missing(vocab.HostCounters)
	}
	for _, entry := range entries {
		if counters[entry.id] == (catalog.MACBytes{}) && len(entry.binding.Unknown) > 0 {
			entry.missing(vocab.TxTotal)
			entry.missing(vocab.RxTotal)
		}
		entry.describe()
	}
}

// portTotal returns a host's total, or else the sum of one counter of each of its ports.
func (o *object) portTotal(field *vocab.Field) null.Int {
	if v := o.get(field); v.Value != nil {
		return v.count()
	}
	ports := matching(field, func(v value) bool { return v.count().Valid }, o)
	if len(ports) == 0 || !vocab.Says(ports[0].name(), "index") {
		return infer(field, value.count, o)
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
