package vocab

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/privacy/allowlist"
)

// phrase says which concepts a name must hold to mean a field, and which it may hold. It is written as
// "get|transfer window ?total": a bar separates alternatives, and a question mark makes a concept optional.
// Any other concept in the name rules it out. That is what keeps warmup.ttft and worker_3.payload_bytes away.
type phrase struct {
	required [][]string
	allowed  []string
	// vague phrases start with "~". They might mean something else, so a value that can be derived is preferred.
	vague bool
	// rank is the phrase's place among those of its field.
	rank int
}

// impliedByUnit lists the concepts that only repeat what a kind of unit says.
var impliedByUnit = map[string][]string{
	timeUnit: {"time", "elapsed"}, rateUnit: {"bandwidth", "ratio"}, packetRateUnit: {"packet", "ratio"},
	sizeUnit: {"size"}, shareUnit: {"ratio"},
}

// phrases returns the field's Phrases, parsed.
func (f *Field) phrases() []phrase {
	f.parse()
	return f.parsed
}

func (f *Field) parse() {
	f.parseOnce.Do(func() {
		f.ownUnit = unitOf(f.Name)
		for rank, text := range f.Phrases {
			ph := parsePhrase(text+" "+f.Optional, f.ownUnit)
			ph.rank = rank
			f.parsed = append(f.parsed, ph)
		}
	})
}

// Means reports whether a name means the field by its words.
func (f *Field) Means(name string) bool {
	p := parsePath(name)
	return slices.ContainsFunc(f.phrases(), func(ph phrase) bool { return ph.fit(p, f, "") >= vagueFit })
}

func parsePhrase(text string, own unit) phrase {
	p := phrase{allowed: slices.Concat(harmless, impliedByUnit[own.kind])}
	text, p.vague = strings.CutPrefix(text, "~")
	for slot := range strings.FieldsSeq(text) {
		slot, optional := strings.CutPrefix(slot, "?")
		alternatives := strings.Split(slot, "|")
		p.allowed = append(p.allowed, alternatives...)
		if !optional {
			p.required = append(p.required, alternatives)
		}
	}
	return p
}

// fit is how well a name fits a phrase.
type fit int

const (
	noFit fit = iota
	// nearFit is a name with the right concepts that also has unknown words, or lacks its unit. It is only suggested.
	nearFit
	// vagueFit is a name that fits, beneath a key that is not understood or by what its file is about.
	vagueFit
	clearFit
)

// fit compares a name with the phrase. subject is the concept that the name's file is about, which the name need not repeat.
func (ph phrase) fit(p path, field *Field, subject string) fit {
	if ph.rulesOut(p, field) || p.isPrivate() {
		return noFit
	}
	if len(ph.required) == 0 && field.unit().kind != "" && p.unit().kind == "" {
		return noFit // such a phrase asks for nothing but the unit
	}
	result, firstUsed := clearFit, len(p)-1
	for _, alternatives := range ph.required {
		at := slices.IndexFunc(p, func(k key) bool { return slices.ContainsFunc(alternatives, k.has) })
		switch {
		case at >= 0:
			firstUsed = min(firstUsed, at)
		case slices.Contains(alternatives, subject) && (len(ph.required) > 1 || p.unit().kind != ""):
			result = vagueFit
		default:
			return noFit
		}
	}
	isUnknown := func(k key) bool { return k.unknown }
	unsure := ph.vague || result == vagueFit
	switch {
	case slices.ContainsFunc(p[firstUsed:], isUnknown), !field.statesUnit(p):
		return nearFit
	case slices.ContainsFunc(p[:firstUsed], isUnknown):
		if unsure {
			return nearFit
		}
		return vagueFit
	case unsure:
		return vagueFit
	}
	return clearFit
}

// rulesOut reports whether a name holds a concept or a unit that the phrase has no place for.
func (ph phrase) rulesOut(p path, field *Field) bool {
	stated := p.unit()
	for _, k := range p {
		for _, concept := range k.concepts {
			if _, isUnit := units[concept]; isUnit && concept == stated.name && field.takes(stated) {
				continue
			}
			if !slices.Contains(ph.allowed, concept) {
				return true
			}
		}
	}
	return false
}

// isPrivate reports whether a value stands under a key such as env, cmd or prompt.
// In time_to_first_token the word "token" is no credential.
func (p path) isPrivate() bool {
	return slices.ContainsFunc(p[:len(p)-1], func(k key) bool { return !Is(k.text, "ttft") && allowlist.IsPrivateName(k.text) })
}
