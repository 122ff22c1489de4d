package vocab

import (
	"slices"
	"strings"
)

// Neighbour is a member of a JSON object that bears on the others, such as the "unit": "ms" beside a mean.
type Neighbour struct{ Key, Text string }

// Bears reports whether a member gives the unit of the others in its object. In an inner object it may also give
// their phase, or say that they are one worker's.
func Bears(key string, inner bool) bool {
	return strings.Contains(strings.ToLower(key), "unit") || strings.Contains(key, "单位") ||
		inner && (Is(key, "phase", "worker") || Fold(key) == "worker_id")
}

// Qualify reads a name together with its neighbours, the nearest first. The nearest unit counts, also against one in a
// key further up. If it contradicts the value's own key, nobody knows which is right, and the name is dismissed.
func (b *Binding) Qualify(i int, neighbours []Neighbour) {
	settled := false
	for _, n := range neighbours {
		p, key, text := b.path(i), parsePath(n.Key), parsePath(n.Text)
		// ttft_unit is not about any other value.
		aboutOthers := key.unknown || slices.ContainsFunc(key.concepts, func(concept string) bool { return concept != "unit" && !p.has(concept) })
		switch {
		case Is(n.Key, "phase"):
			p.concepts, p.unknown = append(p.concepts, text.concepts...), p.unknown || text.unknown && Vocabularies[Phase].Meaning(n.Text) != Benchmark
		case !key.has("unit") && !key.unknown:
			p.concepts = append(p.concepts, oneWorker)
		case aboutOthers, settled, text.unit.kind == "":
		case text.unit == p.unit, p.unitInLastKey && text.unit.kind != p.unit.kind:
			settled = true
		case p.unitInLastKey:
			b.Dismiss(i)
		default:
			p.concepts = slices.DeleteFunc(p.concepts, func(concept string) bool { return concept == p.unit.name })
			p.unit, settled = text.unit, true
		}
		b.paths[i] = &p
	}
}

// ItemName returns the name that a member gives its object in a list, as "name": "ttft_mean" and "npu": 3 do, or "".
func ItemName(key, text string) string {
	_, quality := Traffic.fit(parsePath(key), Port)
	switch {
	case quality >= vagueFit && IsNumber(text):
		return "npu" + text
	case quality >= vagueFit, Is(key, "name", "check", "operation", "phase", "role"), key == "metric":
		return text
	}
	return ""
}

// Narrows reports whether a key beside a host's name says which of its values are meant, as bond0 or tx does.
func Narrows(key string) bool {
	return Says(key, foreign, "before", "after", "cumulative", "expected", "npu", "port", "tx", "rx", "offset", "uncertainty")
}

// OnOneClock reports whether the names of two times agree on being aligned.
func OnOneClock(start, end string) bool { return Says(start, "aligned") == Says(end, "aligned") }
