package input

import (
	"maps"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// clocks returns the clock offsets that a manifest or a run_metadata.json gives.
func (o *object) clocks(hosts vocab.Hosts) map[string]catalog.ClockOffset {
	clocks := map[string]catalog.ClockOffset{}
	hasClock := func(entry *hostEntry) bool {
		clock := catalog.ClockOffset{
			OffsetNS: find(vocab.OffsetNS, value.nanoseconds, entry.object), UncertaintyNS: find(vocab.UncertaintyNS, value.nanoseconds, entry.object),
		}
		if !entry.declared && clock == (catalog.ClockOffset{}) {
			return false
		}
		if bare := named(vocab.ClockOffsets, entry.object); bare.IsScalar() { // a number whose unit nothing states
			o.folder.add(entry.binding.MissingBut(vocab.OffsetNS, bare.name()))
		}
		clock.Hostname = named(vocab.Hostname, entry.object).public()
		clocks[entry.id] = clock
		return true
	}
	for _, entry := range o.hostEntries(vocab.ClockOffsets, hosts, hasClock) {
		entry.describe()
	}
	if v := named(vocab.ClockOffsets, o); v.IsScalar() {
		v.refuse("an object with an entry for each host")
	}
	return clocks
}

func (f *folder) overlayClocks(given map[string]config.Clock) map[string]catalog.ClockOffset {
	nanos := func(text string) null.Nanos {
		n, err := strconv.ParseInt(text, 10, 64)
		return null.Nanos{V: null.NS(n), Valid: err == nil}
	}
	clocks := map[string]catalog.ClockOffset{}
	for _, host := range slices.Sorted(maps.Keys(given)) {
		if c, id := given[host], f.setting("clock_offsets", host); id.Valid {
			clocks[id.V] = catalog.ClockOffset{
				Hostname: f.setting("hostname", c.Hostname), OffsetNS: nanos(c.OffsetNS), UncertaintyNS: nanos(c.UncertaintyNS),
			}
		}
	}
	return clocks
}

// withClocks returns hosts with those that have a clock offset.
func withClocks(hosts vocab.Hosts, clocks map[string]catalog.ClockOffset) vocab.Hosts {
	for _, id := range slices.Sorted(maps.Keys(clocks)) {
		hosts = hosts.WithHost(id, clocks[id].Hostname.V)
	}
	return hosts
}

// mergeClocks fills the gaps in preferred from fallback, which it changes and returns.
func mergeClocks(preferred, fallback map[string]catalog.ClockOffset) map[string]catalog.ClockOffset {
	for id, p := range preferred {
		other := fallback[id]
		if p.OffsetNS.Valid && p.OffsetNS != other.OffsetNS && other.OffsetNS.Valid {
			other.UncertaintyNS = null.Nanos{} // it bounds another measurement
		}
		fallback[id] = catalog.ClockOffset{
			Hostname: p.Hostname.Or(other.Hostname),
			OffsetNS: p.OffsetNS.Or(other.OffsetNS), UncertaintyNS: p.UncertaintyNS.Or(other.UncertaintyNS),
		}
	}
	return fallback
}
