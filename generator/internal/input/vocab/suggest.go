package vocab

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/text/number"
)

// Placeholder stands in a line to paste where only the user knows the answer.
const Placeholder = "FILL_IN"

// Candidates returns the unknown names that nearly mean a field. A name that says it is something else, as warmup.ttft does, is none.
func (b *Binding) Candidates(field *Field) []string { return b.unknownNames(field, nearFit) }

// Possible returns the unknown names that nothing rules out as a field. Where there is none, no line under `names:` can help.
func (b *Binding) Possible(field *Field) []string { return b.unknownNames(field, openFit) }

func (b *Binding) unknownNames(field *Field, least fit) []string {
	var names []string
	for _, i := range b.Unknown {
		if _, quality := b.File.fit(b.paths[i], field); quality >= least && len(field.Fitting(b.Names[i])) > 0 {
			names = append(names, b.Names[i])
		}
	}
	return names
}

// Missing returns the finding for a field that the file lacks, with the line of configuration that would supply it.
func (b *Binding) Missing(field *Field) finding.Finding {
	return b.MissingBut(field, b.Candidates(field)...)
}

// MissingBut is Missing where the caller knows better which names might be the field.
func (b *Binding) MissingBut(field *Field, candidates ...string) finding.Finding {
	f := finding.FieldMissing.In(b.File.Name).With("field", field.Name).Found("the file has: %s", finding.Quote(b.Names...))
	switch {
	case len(candidates) > 0 || len(b.Possible(field)) > 0:
		f.Paste = []finding.Mapping{b.NameMapping(field, candidates...)}
	case field == Status || field == Host: // no column can be it, so all rows share one value
		line := WordMapping(field, "")
		line.Note = "what holds for every row of " + b.File.Name
		f.Paste = []finding.Mapping{line}
	}
	return f
}

// NameMapping returns the `names:` line for a field. It names a candidate only if that is the only one, and its unit is known.
func (b *Binding) NameMapping(field *Field, candidates ...string) finding.Mapping {
	line := finding.Mapping{Block: "names", Group: b.File.Name, Key: field.Name, Value: Placeholder}
	switch {
	case len(candidates) == 0:
		line.Note = assumption(field, line.Key)
	case len(candidates) > 1:
		line.Note = "one of " + finding.Quote(candidates[:min(len(candidates), 3)]...)
	case len(field.Fitting(candidates[0])) == 0:
	case field.unit().kind != "" && field.Type != Time && unitOf(candidates[0]).kind == "":
		line.Note = finding.Quote(candidates[0]) + ", if it is in " + field.unit().name + "; else put your unit into the name on the left"
	default:
		line.Key, line.Value = b.spellingFor(field, candidates[0]), finding.Excerpt(candidates[0])
		line.Note = assumption(field, line.Key)
	}
	return line
}

// Suggested is MissingBut for a field that the file may well lack.
func (b *Binding) Suggested(field *Field, candidates ...string) finding.Finding {
	f := b.MissingBut(field, candidates...)
	f.Code = finding.FieldSuggested
	return f
}

// spellingFor picks the spelling that has their name's unit and, for a time, most likely its clock.
func (b *Binding) spellingFor(field *Field, theirs string) string {
	fitting := field.Fitting(theirs)
	if field.Type != Time {
		return fitting[0]
	}
	aligned := !slices.ContainsFunc(splitWords(theirs), func(word string) bool { return slices.Contains([]string{"unix", "wall", "raw", "local"}, word) })
	for _, sibling := range []*Field{Start, End} {
		if c := b.Column(sibling); c.Found() {
			aligned = c.Aligned()
		}
	}
	aligned = aligned || Says(theirs, "aligned")
	return fitting[max(slices.IndexFunc(fitting, func(s string) bool { return Column{As: s}.Aligned() == aligned }), 0)]
}

// assumption says what a mapping takes for granted, which the user must confirm.
func assumption(field *Field, spelling string) string {
	var notes []string
	if u := unitOf(spelling); u.kind != "" {
		notes = append(notes, "in "+u.name)
	}
	if (Column{As: spelling}).Aligned() {
		notes = append(notes, "with the clock offset taken out already")
	} else if field.Type == Time {
		notes = append(notes, "on the host's own clock")
	}
	return strings.Join(notes, ", ")
}

// WordMapping returns the `values:` line for a word that was not understood.
func WordMapping(field *Field, word string) finding.Mapping {
	note := strings.Join(Vocabularies[field].Meanings(), " or ")
	if field.Type == HostName {
		field, note = Host, "the host's id, such as 40"
	}
	return finding.Mapping{Block: "values", Group: field.Name, Key: finding.Excerpt(word), Value: Placeholder, Note: note}
}

// InBytes returns a finding for the names that would be a bandwidth if they did not say gigabytes.
func (b *Binding) InBytes() []finding.Finding {
	var findings []finding.Finding
	for _, i := range b.Unknown {
		name := b.Names[i]
		if b.paths[i].unit.name != gigabyteRate {
			continue
		}
		if field := b.File.Field(strings.ReplaceAll(name, "B/s", "bps")); field != nil && !b.Column(field).Found() {
			findings = append(findings, finding.BytesUnit.In(b.File.Name).With("field", field.Name).Found("found %s", finding.Quote(name)))
		}
	}
	return findings
}

// NumberCode returns the finding for a text that gave no exact number.
func NumberCode(status number.Status) finding.Code {
	return cmp.Or(inexactCodes[status], finding.ValueUnreadable)
}

// ExplainNumber says what is wrong with such a text.
func ExplainNumber(text string, status number.Status) string {
	return "found " + finding.Quote(text) + numberFaults[status]
}

var (
	inexactCodes = map[number.Status]finding.Code{number.Approximate: finding.ValueApproximate, number.Rounded: finding.ValueRounded}
	numberFaults = map[number.Status]string{
		number.Ambiguous: ", whose separator may mark decimals or thousands",
		number.Fraction:  ", which is not a whole number",
		number.Invalid:   ", which is not a possible value",
	}
)
