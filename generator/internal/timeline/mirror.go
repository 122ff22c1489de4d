package timeline

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/sample"
)

// Mirror is a group of endpoints that report the same engines, of which one is counted.
type Mirror struct {
	Counted string   `json:"counted"`
	Skipped []string `json:"skipped"`
	// Declared is true if mkcatalog.yaml says so, and false for a guess.
	Declared bool `json:"declared"`
}

// MaxNamed is the most mirrors that a page or the terminal names. timeline.json has all.
const MaxNamed = 8

// SkippedNames lists the skipped endpoints for people.
func (m Mirror) SkippedNames() string {
	if len(m.Skipped) > MaxNamed {
		return strings.Join(m.Skipped[:MaxNamed], ", ") + ", …"
	}
	return strings.Join(m.Skipped, ", ")
}

// withoutMirrors keeps, of each group of mirrors, the endpoint that was observed longest.
func withoutMirrors(endpoints []*endpoint, rules sample.EndpointRules) ([]*endpoint, []Mirror) {
	observed := map[*endpoint]float64{}
	for _, e := range endpoints {
		observed[e], rules.Mirrors = e.observed(), e.unite(rules.Mirrors)
	}
	var groups [][]*endpoint
	guessed := map[*endpoint]bool{}
	for _, e := range slices.SortedStableFunc(slices.Values(endpoints), func(a, b *endpoint) int {
		return cmp.Compare(observed[b], observed[a])
	}) {
		i := slices.IndexFunc(groups, func(group []*endpoint) bool { return e.declaredMirrorOf(group, rules) })
		if i < 0 && !e.among(rules.Distinct) {
			i = slices.IndexFunc(groups, func(group []*endpoint) bool {
				return e.mirrors(group[0]) && !group[0].among(rules.Distinct)
			})
			guessed[e] = i >= 0
		}
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], e)
	}
	var mirrors []Mirror
	for _, group := range groups {
		m := Mirror{Counted: group[0].name, Declared: true}
		for _, e := range group[1:] {
			m.Skipped, m.Declared = append(m.Skipped, e.name), m.Declared && !guessed[e]
			endpoints = slices.DeleteFunc(endpoints, func(other *endpoint) bool { return other == e })
		}
		if len(m.Skipped) > 0 {
			mirrors = append(mirrors, m)
		}
	}
	return endpoints, mirrors
}

// unite makes one of all the declared groups that name e.
func (e *endpoint) unite(groups [][]string) [][]string {
	united := [][]string{nil}
	for _, entries := range groups {
		if e.among(entries) {
			united[0] = append(united[0], entries...)
		} else if len(entries) > 0 {
			united = append(united, entries)
		}
	}
	return united
}

// declaredMirrorOf reports whether the rules declare e a mirror of a member of group.
func (e *endpoint) declaredMirrorOf(group []*endpoint, rules sample.EndpointRules) bool {
	return slices.ContainsFunc(rules.Mirrors, func(entries []string) bool {
		return e.among(entries) && slices.ContainsFunc(group, func(member *endpoint) bool { return member.among(entries) })
	})
}
