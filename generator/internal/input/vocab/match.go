package vocab

import (
	"cmp"
	"slices"
	"strings"
)

// Matches returns the names that mean a field by their words, the best first. Names that spell a field exactly are not among them.
// Matches of one rank are rivals: the caller takes them only if they agree.
func (b *Binding) Matches(field *Field) []Column {
	var matches []Column
	for _, i := range b.unclaimed() {
		p := b.path(i)
		for _, ph := range b.File.phrases[field] {
			if quality := ph.fit(p, field, b.File.Subject); quality >= vagueFit {
				c := field.columnFor(p)
				c.Index, c.Rank, c.Inferred, c.Vague = i, ph.rank, true, quality == vagueFit
				matches = append(matches, c)
				break
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b Column) int { return cmp.Compare(a.Rank, b.Rank) })
	return matches
}

// Best returns the column that spells a field exactly, or else the matches of the best rank.
func (b *Binding) Best(field *Field) []Column {
	if c := b.Column(field); c.Found() {
		return []Column{c}
	}
	matches := b.Matches(field)
	return slices.DeleteFunc(slices.Clone(matches), func(c Column) bool { return c.Rank > matches[0].Rank })
}

// Unexplained returns the unknown names that do not speak of something else than the case itself.
// Only their values can tell what they mean.
func (b *Binding) Unexplained() []Column {
	var columns []Column
	for _, i := range b.Unknown {
		p := b.path(i)
		isOther := slices.ContainsFunc([]string{foreign, "failed", "timeout", "not", "repeatof", "control"}, p.has)
		if !isOther && !p.isPrivate() && !MeansUnfinished(p[len(p)-1].text) {
			columns = append(columns, Column{Index: i, Inferred: true, Vague: true})
		}
	}
	return columns
}

// NoNumber says that the value under a name cannot be a number. Unless the user mapped it, the name then spells no numeric field.
func (b *Binding) NoNumber(i int) {
	for field, columns := range b.columns {
		at := slices.IndexFunc(columns, func(c Column) bool { return c.Index == i && c.Rank != mappedRank })
		if at >= 0 && (field.Type == Integer || field.Type == Real) && field != RemainingKeys {
			b.columns[field], b.Unknown = slices.Delete(columns, at, at+1), append(b.Unknown, i)
		}
	}
}

// meansANumber reports whether a name means one of the file's numeric fields.
func (b *Binding) meansANumber(i int) bool {
	for field, phrases := range b.File.phrases {
		fits := func(ph phrase) bool { return ph.fit(b.path(i), field, b.File.Subject) >= vagueFit }
		if (field.Type == Integer || field.Type == Real) && slices.ContainsFunc(phrases, fits) {
			return true
		}
	}
	return false
}

// unclaimed returns the positions of the names that spell no field exactly.
func (b *Binding) unclaimed() []int { return slices.Concat(b.Unknown, b.inferred) }

// Accept notes that a match was read as a field, so that its name is no longer unknown.
func (b *Binding) Accept(field *Field, c Column) {
	if at := slices.Index(b.Unknown, c.Index); at >= 0 {
		b.Unknown, b.inferred = slices.Delete(b.Unknown, at, at+1), append(b.inferred, c.Index)
	}
	if !slices.Contains(b.accepted[field], c) {
		b.accepted[field] = append(b.accepted[field], c)
	}
}

// Adopt is Accept for a table, where the column then counts as if its name spelled the field.
func (b *Binding) Adopt(field *Field, c Column) {
	b.Accept(field, c)
	b.columns[field] = []Column{c}
}

// Qualify adds words that stand beside a name and bear on it, such as the "ms" of {"unit": "ms", "mean": 412}.
func (b *Binding) Qualify(i int, words string) {
	p := b.path(i)
	last := &p[len(p)-1]
	for _, concept := range parseKey(words).concepts {
		if _, isUnit := units[concept]; !isUnit || p.unit().kind == "" {
			last.concepts = append(last.concepts, concept)
		}
	}
}

func (b *Binding) path(i int) path {
	if b.paths[i] == nil {
		b.paths[i] = parsePath(b.Names[i])
	}
	return b.paths[i]
}

// columnFor says how the values under a matching name are read: under which spelling, and in which unit.
func (f *Field) columnFor(p path) Column {
	stated, own := p.unit(), f.unit()
	switch {
	case f.Type == Time:
		return Column{As: f.timeSpelling(stated.name == "ns", p.has("aligned"))}
	case f == Status && p.has("ok"):
		return Column{As: "success"} // a flag, in which 1 is success
	case own.kind == "" || stated.kind == "":
		return Column{As: f.Name, ratio: own.kind == shareUnit}
	}
	return Column{As: f.spellingIn(stated), from: stated.size, to: own.size}
}

// timeSpelling returns the first of a time's spellings that says the same of its unit and of its clock.
func (f *Field) timeSpelling(nanoseconds, aligned bool) string {
	spellings := f.Spellings()
	return spellings[slices.IndexFunc(spellings, func(s string) bool {
		return strings.HasSuffix(s, "_ns") == nanoseconds && strings.Contains(s, "aligned") == aligned
	})]
}
