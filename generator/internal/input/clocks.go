package input

import (
	"maps"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
)

// byHost calls use for each entry of an object whose keys are hosts.
func (v value) byHost(hosts vocab.Hosts, use func(id string, entry *object)) {
	if v.Value == nil {
		return
	}
	if !v.Is(jsondoc.Object) {
		v.refuse("an object with an entry for each host")
		return
	}
	const maxHosts = 4096
	for i := range v.Items[:min(len(v.Items), maxHosts)] {
		item := value{&v.Items[i], v.column, v.field, v.owner}
		id := hosts.Named(v.owner.folder.vet(item.Name, item.finding(finding.FieldWithheld)).V)
		if entry := v.owner.folder.bind(v.owner.binding.File, item.Value); entry != nil && id != "" {
			use(id, entry)
		} else if entry == nil && !item.Is(jsondoc.Null) {
			item.refuse("an object for each host")
		}
	}
}

func (v value) clocks() map[string]catalog.ClockOffset {
	clocks := map[string]catalog.ClockOffset{}
	if v.Value != nil {
		v.byHost(vocab.Hosts{Values: v.owner.folder.src.Config.Values}, func(id string, entry *object) {
			clocks[id] = catalog.ClockOffset{
				Hostname: entry.get(vocab.Hostname).public(),
				OffsetNS: entry.get(vocab.OffsetNS).nanoseconds(), UncertaintyNS: entry.get(vocab.UncertaintyNS).nanoseconds(),
			}
		})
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
