package catalog

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Change is one field that differs between two revisions of a case.
type Change struct {
	// Field is a dotted path in case.json, such as "metrics.ttft_mean_s" or "sources.summary.json".
	Field string
	// Old and New are display text, and empty for null.
	Old, New string
}

// Changes lists how two records differ, apart from their revision, sorted by field.
func Changes(older, newer *Case) []Change {
	before, after := flatten(older), flatten(newer)
	fields := maps.Clone(before)
	maps.Copy(fields, after)
	var changes []Change
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if before[field] != after[field] {
			changes = append(changes, Change{field, before[field], after[field]})
		}
	}
	return changes
}

// flatten goes through JSON, so that a field added to Case is compared without being listed here.
func flatten(c *Case) map[string]string {
	fields := map[string]string{}
	for _, source := range c.Sources {
		fields["sources."+source.Name] = source.SHA256
	}
	rest := *c
	rest.Sources, rest.Revision = nil, Revision{}
	decoder := json.NewDecoder(bytes.NewReader(Encode(rest)))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		panic(err) // Encode returns valid JSON.
	}
	for name, value := range tree.(map[string]any) {
		addLeaves(fields, name, value)
	}
	return fields
}

func addLeaves(fields map[string]string, path string, value any) {
	switch v := value.(type) {
	case nil:
	case string:
		fields[path] = v
	case map[string]any:
		for name, child := range v {
			addLeaves(fields, path+"."+name, child)
		}
	case []any:
		for _, item := range v {
			if word, ok := item.(string); ok {
				fields[path] = strings.TrimSpace(fields[path] + " " + word)
				continue
			}
			// A finding is named by its code, and told apart by the rest.
			f, _ := item.(map[string]any)
			code, _ := f["code"].(string)
			text, _ := json.Marshal(f)
			fields[path+"."+code] += string(text)
		}
	default:
		text, _ := json.Marshal(v)
		fields[path] = string(text)
	}
}
