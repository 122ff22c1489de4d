package vocab

import (
	"slices"
	"strings"
)

// Matches returns the names that mean a field by their words, the best first. Names that spell a field exactly are not among them.
// Matches of one rank are rivals: the caller takes them only if they agree.
func (b *Binding) Matches(field *Field) []Column {
	matches := slices.DeleteFunc(b.fitting(b.worded, field, vagueFit, clearFit), func(c Column) bool { return b.isRuledOut(field, c) })
	slices.SortStableFunc(matches, byRank)
	return matches
}

// isRuledOut reports whether the file's other names show that a match is something else.
func (b *Binding) isRuledOut(field *Field, c Column) bool {
	p := b.paths[c.Index]
	switch {
	case field == RequestRate: // among results it is the rate that was reached, unless they repeat the client's settings, as vLLM's do
		return (p.has("result") || Is(Parent(b.Names[c.Index]), "request")) && !slices.Contains(b.Names, Parent(b.Names[c.Index])+MaxConcurrency.Name)
	case slices.Contains(getMetrics, field) && p.has("total") && !p.has("get", "payload"): // beside PUTs, a total may count them too
		return slices.ContainsFunc(b.worded, func(i int) bool {
			return b.paths[i].has("put") && b.paths[i].has("bytes", "payload") && !b.paths[i].has("warmup")
		})
	case field.Type == Real && p.has("serving"): // beside a block for the store, one for the engine is the other arm of a comparison
		return slices.ContainsFunc(b.worded, func(i int) bool { return b.paths[i].has("store", "cache", "hit") && b.paths[i].has("ttft") })
	}
	return false
}

// Parent returns the keys that lead to a name's last one.
func Parent(name string) string { return name[:strings.LastIndex(name, ".")+1] }

// Beneath returns the names that would mean a field, if a key above them were understood.
func (b *Binding) Beneath(field *Field) []Column { return b.fitting(b.worded, field, keyFit, keyFit) }

func (b *Binding) fitting(among []int, field *Field, least, most fit) (columns []Column) {
	for _, i := range among {
		if c, quality := b.File.fit(b.paths[i], field); quality >= least && quality <= most {
			c.Index = i
			columns = append(columns, c)
		}
	}
	return columns
}

// Unexplained returns the unknown names that do not speak of something else than the case itself.
// Only their values can tell whether they are a field.
func (b *Binding) Unexplained(*Field) (columns []Column) {
	for _, i := range b.Unknown {
		isOther := b.paths[i].has(foreign, "before", "failed", "timeout", "not", "repeatof", "control")
		if !isOther && !slices.ContainsFunc(splitWords(b.Names[i]), MeansUnfinished) {
			columns = append(columns, Column{Index: i, Inferred: true, Vague: true})
		}
	}
	return columns
}

// Reword leaves a name that spells a numeric field to the matcher, unless the user mapped it.
func (b *Binding) Reword(i int) {
	for field, columns := range b.columns {
		at := slices.IndexFunc(columns, func(c Column) bool { return c.Index == i && !c.Mapped() })
		if at >= 0 && (field.Type == Integer || field.Type == Real) && field != RemainingKeys {
			b.columns[field], b.Unknown, b.worded = slices.Delete(columns, at, at+1), append(b.Unknown, i), append(b.worded, i)
		}
	}
}

// Dismiss says that a name is not what it seems. Unless the user mapped it, it is then neither read nor suggested.
func (b *Binding) Dismiss(i int) {
	b.Reword(i)
	b.paths[i].concepts = append(b.paths[i].concepts, dismissed)
}

// Accept notes that a match was read as a field, so that its name is no longer unknown.
func (b *Binding) Accept(field *Field, c Column) {
	b.Unknown = slices.DeleteFunc(b.Unknown, func(i int) bool { return i == c.Index })
	b.accepted[field] = addOnce(b.accepted[field], c)
}

// Neighbour is a member of a JSON object that bears on the others, such as the "unit": "ms" beside a mean.
type Neighbour struct{ Key, Text string }

// Bears reports whether a member gives the unit of the others in its object. In an inner object it may also give
// their phase, or say that they are one worker's, or the PUTs'.
func Bears(name, text string, inner bool) bool {
	if isUnit := strings.Contains(strings.ToLower(name), "unit") || strings.Contains(name, "单位"); isUnit || !inner {
		return isUnit
	}
	key := parsePath(name)
	return key.is("phase", "worker") || strings.EqualFold(name, "worker_id") || key.is("warmup") && text == "true" ||
		key.is("operation", "kind", "direction", "scope") && (Is(text, "put", "warmup") || Fold(text) == "baseline")
}

// Qualify reads a name together with its neighbours, the nearest first. The nearest unit counts, also against one in a
// key further up. If it contradicts the value's own key, nobody knows which is right, and the name is dismissed.
func (b *Binding) Qualify(i int, neighbours []Neighbour) {
	settled := false
	for _, n := range neighbours {
		p, key, text := b.paths[i], parsePath(n.Key), parsePath(n.Text)
		if Fold(n.Text) == "min" { // as a unit it is no minimum
			text = parsePath("minute")
		}
		// ttft_unit is not about any other value, and time_unit is about a duration that states none.
		aboutOthers := key.unknown || slices.ContainsFunc(key.concepts, func(concept string) bool {
			return concept != "unit" && !p.has(concept) && (p.unit.kind != "" || concept != "time" && concept != "latency")
		})
		switch {
		case strings.HasSuffix(b.Names[i], "."+n.Key): // the neighbour itself
		case key.is("phase", "operation", "kind", "direction", "scope"):
			p.concepts, p.unknown = append(p.concepts, text.concepts...), p.unknown || text.unknown && Vocabularies[Phase].Meaning(n.Text) != Benchmark
		case !key.has("unit") && !key.unknown: // a worker's number or the warm-up's flag, which leave only the settings as they are
			p.concepts = append(p.concepts, oneWorker)
		case aboutOthers, settled, text.unit.kind == "":
		case text.unit == p.unit, p.unitInLastKey && text.unit.kind != p.unit.kind:
			settled = true
		case p.unitInLastKey:
			b.Dismiss(i)
			return
		default:
			p.concepts = slices.DeleteFunc(p.concepts, func(concept string) bool { return concept == p.unit.name })
			p.unit, settled = text.unit, true
			if p.has("ttft", "e2e") { // vLLM's ttfts are in seconds only where nothing says otherwise
				b.Reword(i)
			}
		}
		b.paths[i] = p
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
