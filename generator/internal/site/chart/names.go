package chart

import "encoding/json"

// nameList holds the ids that a chart's tooltips show. Its rows refer to them by index, so that each is stored once.
type nameList struct {
	names []string
	index map[string]int
}

// add returns the index of a name, or -1 for none.
func (l *nameList) add(name string) int64 {
	if name == "" {
		return -1
	}
	i, known := l.index[name]
	if !known {
		if l.index == nil {
			l.index = map[string]int{}
		}
		i = len(l.names)
		l.names, l.index[name] = append(l.names, name), i
	}
	return int64(i)
}

// encode returns the names as JSON, and what they cost of a page's budget. That is twice their size, since ids
// compress less than numbers do. Where they would cost more than room, their middles are cut out, or else all is left out.
func (l *nameList) encode(room int) (names json.RawMessage, cost int) {
	const longest, shortest = 80, 10
	labels := make([]Label, len(l.names))
	for limit := longest; limit >= shortest; limit /= 2 {
		for i, name := range l.names {
			labels[i] = Verbatim(shortenTo(name, limit))
		}
		encoded, _ := json.Marshal(labels) // Strings always encode.
		if 2*len(encoded) <= room {
			return encoded, 2 * len(encoded)
		}
	}
	return json.RawMessage("[]"), 0
}
