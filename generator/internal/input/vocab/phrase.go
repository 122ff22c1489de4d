package vocab

import (
	"slices"
	"strings"
)

// phrase says which concepts a name must hold to mean a field, and which it may hold. It is written as
// "get|transfer window ?total": a bar separates alternatives, and a question mark makes a concept optional.
// Any other concept in the name rules it out. That is what keeps warmup.ttft and worker_3.payload_bytes away.
// An exclamation mark forbids a concept that would otherwise be allowed.
type phrase struct {
	required           [][]string
	allowed, forbidden []string
	// vague phrases start with "~". They might mean something else, so the reader wants more proof or another source.
	vague bool
	// rank is the phrase's place among those of its field, and unit is the field's.
	rank int
	unit unit
}

// impliedByUnit lists the concepts that only repeat what a kind of unit says.
var impliedByUnit = map[string][]string{
	timeUnit: {"time", "elapsed"}, rateUnit: {"bandwidth", "ratio"}, packetRateUnit: {"packet", "ratio"},
	sizeUnit: {"size"}, shareUnit: {"ratio"},
}

// phrases parses the field's Phrases.
func (f *Field) phrases() []phrase {
	var parsed []phrase
	for rank, text := range f.Phrases {
		ph := phrase{rank: rank, unit: f.unit()}
		ph.allowed = slices.Clone(impliedByUnit[ph.unit.kind])
		text, ph.vague = strings.CutPrefix(text, "~")
		for slot := range strings.FieldsSeq(text + " " + f.Optional) {
			alternatives := strings.Split(strings.TrimLeft(slot, "?!"), "|")
			ph.allowed = append(ph.allowed, alternatives...)
			if slot[0] == '!' {
				ph.forbidden = append(ph.forbidden, alternatives...)
			} else if slot[0] != '?' {
				ph.required = append(ph.required, alternatives)
			}
		}
		parsed = append(parsed, ph)
	}
	return parsed
}

// Means reports whether a name means the field by its words.
func (f *Field) Means(name string) bool {
	_, quality := anyDocument.fit(parsePath(name), f, f.phrases()...)
	return quality >= vagueFit
}

var anyDocument = &Schema{harmless: harmlessInDocuments}

// fit is how well a name fits a field. Only the last two are read.
type fit int

const (
	// noFit is a name with a concept that has no place in the field.
	noFit fit = iota
	// openFit is a name that says nothing for the field, and nothing against it.
	openFit
	// nearFit is a name with the right concepts that has an unknown word too, or lacks its unit or "mean".
	nearFit
	// keyFit is a name whose last key fits, beneath one that is not understood.
	keyFit
	vagueFit
	clearFit
)

// fit returns how a name is read by the first of a field's phrases that it means, or else how near it comes to any.
func (f *Schema) fit(p path, field *Field, phrases ...phrase) (Column, fit) {
	if phrases == nil {
		phrases = f.phrases[field]
	}
	nearest := noFit
	for _, ph := range phrases {
		quality := ph.fit(p, field, f)
		if quality >= vagueFit {
			c := field.columnFor(p)
			c.Rank, c.Inferred, c.Vague = ph.rank, true, quality == vagueFit
			return c, quality
		}
		nearest = max(nearest, quality)
	}
	return Column{Inferred: true, Vague: true}, nearest
}

// headings may only sort a document's values by topic. Above a name they keep it from being read, but not from being suggested.
var headings = []string{
	"after", "bandwidth", "cache", "check", "client", "generated", "latency", "local", "master", "network", "output", "serving", "traffic", "verdict",
}

func (ph phrase) fit(p path, field *Field, file *Schema) fit {
	for i, concept := range p.concepts {
		switch {
		case slices.Contains(ph.forbidden, concept):
			return noFit
		case concept == p.unit.name && ph.unit.takes(p.unit), slices.Contains(ph.allowed, concept), slices.Contains(file.harmless, concept):
		case i < p.lastKey && slices.Contains(headings, concept):
			p.unknown = true
		default:
			return noFit
		}
	}
	result, hasUnit := clearFit, ph.unit.kind != "" && ph.unit.takes(p.unit)
	for _, alternatives := range ph.required {
		hasMore := len(ph.required) > 1 || hasUnit // than the concept that it lacks
		switch {
		case p.has(alternatives...):
		case hasMore && slices.Contains(alternatives, file.subject) && !p.has("store"): // which may be the verb
			result = min(result, vagueFit)
		case hasMore && (alternatives[0] == "mean" || alternatives[0] == "effective"):
			result = min(result, nearFit)
		default:
			return openFit
		}
	}
	// The size of a time tells its unit, and so does that of a hit ratio.
	unitIsKnown := hasUnit || ph.unit.kind == "" || field.Type == Time ||
		ph.unit.kind == shareUnit && p.unit.kind == "" && p.has("ratio") && !p.has("loss")
	switch {
	case !unitIsKnown && len(ph.required) == 0 && !p.has("size", "length"): // such a phrase asks for nothing but the unit
		return openFit
	case !unitIsKnown, p.unknownInLastKey:
		return nearFit
	case p.unknown:
		return min(result, keyFit)
	case ph.vague:
		return min(result, vagueFit)
	}
	return result
}

// columnFor says how the values under a matching name are read: under which spelling, and in which unit.
func (f *Field) columnFor(p path) Column {
	own := f.unit()
	switch {
	case f.Type == Time: // the first spelling that says the same of its unit and of its clock
		spellings := f.Spellings()
		return Column{As: spellings[slices.IndexFunc(spellings, func(s string) bool {
			return Column{As: s}.Nanoseconds() == (p.unit.name == "ns") && Column{As: s}.Aligned() == p.has("aligned")
		})]}
	case f == Status && p.has("ok"):
		return Column{As: "success"} // a flag, in which 1 is success
	case own.kind == "" || p.unit.kind == "":
		return Column{As: f.Name, ratio: own.kind == shareUnit}
	}
	return Column{As: f.spellingIn(p.unit), from: p.unit.size, to: own.size}
}
