package vocab

import "slices"

// Matches returns the names that mean a field by their words, the best first. Names that spell a field exactly are not among them.
// Matches of one rank are rivals: the caller takes them only if they agree.
func (b *Binding) Matches(field *Field) []Column {
	matches := b.fitting(field, vagueFit, clearFit)
	// Beside a block for the store, one for the engine is the other arm of a comparison.
	if slices.ContainsFunc(b.worded, func(i int) bool { return b.path(i).has("store", "cache", "hit") && b.path(i).has("ttft") }) {
		matches = slices.DeleteFunc(matches, func(c Column) bool { return field.Type == Real && b.path(c.Index).has("serving") })
	}
	slices.SortStableFunc(matches, byRank)
	return matches
}

// Beneath returns the names that would mean a field, if a key above them were understood.
func (b *Binding) Beneath(field *Field) []Column { return b.fitting(field, keyFit, keyFit) }

func (b *Binding) fitting(field *Field, least, most fit) []Column {
	var columns []Column
	for _, i := range b.worded {
		if c, quality := b.File.fit(b.path(i), field); quality >= least && quality <= most {
			c.Index = i
			columns = append(columns, c)
		}
	}
	return columns
}

// Unexplained returns the unknown names that do not speak of something else than the case itself.
// Only their values can tell what they mean.
func (b *Binding) Unexplained() []Column {
	var columns []Column
	for _, i := range b.Unknown {
		isOther := b.path(i).has(foreign, "before", "failed", "timeout", "not", "repeatof", "control")
		if !isOther && !slices.ContainsFunc(splitWords(b.Names[i]), MeansUnfinished) {
			columns = append(columns, Column{Index: i, Inferred: true, Vague: true})
		}
	}
	return columns
}

// NoNumber says that the value under a name cannot be a number. Unless the user mapped it, the name then spells no numeric field.
func (b *Binding) NoNumber(i int) {
	for field, columns := range b.columns {
		at := slices.IndexFunc(columns, func(c Column) bool { return c.Index == i && !c.Mapped() })
		if at >= 0 && (field.Type == Integer || field.Type == Real) && field != RemainingKeys {
			b.columns[field], b.Unknown, b.worded = slices.Delete(columns, at, at+1), append(b.Unknown, i), append(b.worded, i)
		}
	}
}

// Dismiss says that a name is not what it seems. Unless the user mapped it, it is then neither read nor suggested.
func (b *Binding) Dismiss(i int) {
	for field, columns := range b.columns {
		b.columns[field] = slices.DeleteFunc(columns, func(c Column) bool { return c.Index == i && !c.Mapped() })
	}
	isIt := func(other int) bool { return other == i }
	b.Unknown, b.worded, b.dismissed = slices.DeleteFunc(b.Unknown, isIt), slices.DeleteFunc(b.worded, isIt), append(b.dismissed, i)
}

// meansANumber reports whether a name means one of the file's numeric fields.
func (b *Binding) meansANumber(i int) bool {
	for field := range b.File.phrases {
		if _, quality := b.File.fit(b.path(i), field); quality >= vagueFit && (field.Type == Integer || field.Type == Real) {
			return true
		}
	}
	return false
}

// Accept notes that a match was read as a field, so that its name is no longer unknown.
func (b *Binding) Accept(field *Field, c Column) {
	b.Unknown = slices.DeleteFunc(b.Unknown, func(i int) bool { return i == c.Index })
	b.accepted[field] = addOnce(b.accepted[field], c)
}

func (b *Binding) path(i int) path {
	if b.paths[i] == nil {
		b.paths[i] = new(parsePath(b.Names[i]))
	}
	return *b.paths[i]
}
