package kvpath

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/text/yamldoc"
)

// An id becomes part of a URL and of an element's id. It may hold a host's name.
var idPattern = regexp.MustCompile(`^([A-Za-z0-9]|\{source\}|\{target\})([A-Za-z0-9_-]|\{source\}|\{target\})*$`)

// validate stops at the first step that finds problems, because each step relies on those before it.
func (t *Topology) validate(doc *yamldoc.Doc) error {
	for _, step := range []func(*yamldoc.Doc){
		t.checkNames, t.checkHostAddresses, t.fillHostNames,
		t.checkUniqueIDs, t.checkReferences, t.checkPath, t.checkPlaces, t.checkLinks, t.checkFlows,
		t.checkOtherAddresses, t.checkNPUs, t.checkDocumented,
	} {
		if doc.Err() == nil {
			step(doc)
		}
	}
	return doc.Err()
}

func (t *Topology) checkNames(doc *yamldoc.Doc) {
	if _, err := time.Parse(time.DateOnly, t.Snapshot); err != nil {
		doc.Failf(yamldoc.Path{"snapshot"}, "snapshot is %q; write the day the network was read as YYYY-MM-DD", t.Snapshot)
	}
	if strings.EqualFold(t.Hosts.Source.Name, t.Hosts.Target.Name) {
		doc.Failf(yamldoc.Path{"hosts", "target", "name"}, "both hosts are named %q; give each its own name", t.Hosts.Source.Name)
	}
	for list, ids := range t.idLists() {
		for i, id := range ids {
			if !idPattern.MatchString(id) {
				doc.Failf(yamldoc.Path{list, i, "id"}, "id %q has other characters than letters, digits, - and _; rename it", id)
			}
		}
	}
}

func (t *Topology) checkUniqueIDs(doc *yamldoc.Doc) {
	for list, ids := range t.idLists() {
		for i, id := range ids {
			if slices.Index(ids, id) < i {
				doc.Failf(yamldoc.Path{list, i, "id"}, "id %q is used twice in %s; rename one", id, list)
			}
		}
	}
}

func (t *Topology) idLists() map[string][]string {
	return map[string][]string{"devices": t.deviceIDs(), "flows": t.flowIDs()}
}

func (t *Topology) checkReferences(doc *yamldoc.Doc) {
	checker := func(noun string, known []string) func(string, ...any) {
		return func(id string, where ...any) {
			if !slices.Contains(known, id) {
				doc.Failf(where, "unknown %s %q; add it under %ss, or use one of: %s", noun, id, noun, strings.Join(known, ", "))
			}
		}
	}
	checkDevice, checkFlow := checker("device", t.deviceIDs()), checker("flow", t.flowIDs())
	for i, id := range t.Path {
		checkDevice(id, "path", i)
	}
	for i, l := range t.Links {
		checkDevice(l.From, "links", i, "from")
		checkDevice(l.To, "links", i, "to")
	}
	for i, f := range t.Flows {
		checkDevice(f.From, "flows", i, "from")
		checkDevice(f.To, "flows", i, "to")
	}
	for _, s := range t.stages() {
		for i, id := range s.Flows {
			checkFlow(id, "stages", s.ID, "flows", i)
		}
		for i, id := range s.Busy {
			checkDevice(id, "stages", s.ID, "busy", i)
		}
	}
}

func (t *Topology) checkDocumented(doc *yamldoc.Doc) {
	var seen []sampleKind
	for i, s := range t.documentedSamples() {
		for _, id := range slices.Sorted(maps.Keys(s.Entry.Metrics)) {
			where := yamldoc.Path{"documented", i, "metrics", string(id)}
			if _, known := catalog.LookupMetric(id); !known {
				doc.Failf(where, "unknown metric %q; use a name from the metrics of case.json", id)
			} else if v := s.Entry.Metrics[id]; !(v >= 0) || math.IsInf(v, 0) {
				doc.Failf(where, "%s is %v; write a finite number that is not negative", id, v)
			}
		}
		switch kind := s.kind(); {
		case kind == "":
			doc.Failf(yamldoc.Path{"documented", i}, "the figures do not show what kind of sample this is; state input_tokens, matched_tokens_min and get_count")
		case slices.Contains(seen, kind):
			doc.Failf(yamldoc.Path{"documented", i}, "this is a second %s sample; keep one of each kind", kind.name())
		default:
			seen = append(seen, kind)
		}
	}
}
