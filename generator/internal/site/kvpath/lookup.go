package kvpath

import (
	"slices"
	"strings"
)

const getStage = "get"

// namedStage is a stage with the id that the URL and the style sheet know it by.
type namedStage struct {
	*stage

	ID string
}

func (t *Topology) stages() []namedStage {
	s := &t.Stages
	return []namedStage{{&s.Warmup, "warmup"}, {&s.Lookup, "lookup"}, {&s.Get, getStage}, {&s.Writeback, "writeback"}, {&s.Cleanup, "cleanup"}}
}

// ends returns the source host, then the target.
func (t *Topology) ends() [2]*host { return [2]*host{&t.Hosts.Source, &t.Hosts.Target} }

// device returns nil for an unknown id.
func (t *Topology) device(id string) *device {
	return first(t.Devices, func(d device) bool { return d.ID == id })
}

// hop returns the index of the link that leaves the path's ith device, or -1.
func (t *Topology) hop(i int) int {
	return slices.IndexFunc(t.Links, func(l link) bool { return !l.Spare && l.From == t.Path[i] && l.To == t.Path[i+1] })
}

// spares returns the indexes of the spare links, the shortest first so that their arcs nest.
func (t *Topology) spares() []int {
	var indexes []int
	for i := range t.Links {
		if t.Links[i].Spare {
			indexes = append(indexes, i)
		}
	}
	reach := func(i int) int {
		steps := slices.Index(t.Path, t.Links[i].To) - slices.Index(t.Path, t.Links[i].From)
		return max(steps, -steps)
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return reach(a) - reach(b) })
	return indexes
}

// services returns the programs on a host, or for "" the machines beside both hosts.
func (t *Topology) services(hostName string) []*device {
	var found []*device
	for i := range t.Devices {
		if d := &t.Devices[i]; d.Kind.serves() && d.Host == hostName {
			found = append(found, d)
		}
	}
	return found
}

// serviceSwitch returns the switch that is not on the path, or nil.
func (t *Topology) serviceSwitch() *device {
	return first(t.Devices, func(d device) bool { return d.Kind == switchKind && !slices.Contains(t.Path, d.ID) })
}

// flowKinds returns the kinds of flow that the topology has.
func (t *Topology) flowKinds() []flowKind {
	kinds := collect(t.Flows, func(f flow) flowKind { return f.Kind })
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// npuRange abbreviates the host's NPU addresses, as in 100.79.154.x.
func (h *host) npuRange() string {
	first := h.NPUs[0]
	if len(h.NPUs) == 1 {
		return first
	}
	shared := first[:strings.LastIndexAny(first, ".:")+1]
	if slices.ContainsFunc(h.NPUs, func(address string) bool { return !strings.HasPrefix(address, shared) }) {
		return first + " …"
	}
	return shared + "x"
}

func (t *Topology) deviceIDs() []string {
	return collect(t.Devices, func(d device) string { return d.ID })
}

func (t *Topology) flowIDs() []string { return collect(t.Flows, func(f flow) string { return f.ID }) }

// first points to the first item that fits, or is nil.
func first[T any](items []T, fits func(T) bool) *T {
	if i := slices.IndexFunc(items, fits); i >= 0 {
		return &items[i]
	}
	return nil
}

func collect[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}
