package trace

import (
	"bytes"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/number"
)

// dictionary works out the meaning of each different cell of a column once.
type dictionary[T any] struct {
	sheet   *Sheet
	field   *vocab.Field
	define  func(cell string) T
	entries map[string]T
	// lastCell and last are the latest lookup. Most cells repeat the one above.
	lastCell []byte
	last     T
}

func (d *dictionary[T]) lookup(cell []byte) T {
	if d.entries != nil && bytes.Equal(cell, d.lastCell) {
		return d.last
	}
	meaning, known := d.entries[string(cell)]
	if !known {
		meaning = d.define(strings.TrimSpace(string(cell)))
		if d.entries == nil {
			d.entries = map[string]T{}
		}
		d.entries[string(cell)] = meaning
		if len(d.entries) > maxDistinct {
			d.sheet.refuseDistinct(d.field)
		}
	}
	d.lastCell, d.last = append(d.lastCell[:0], cell...), meaning
	return meaning
}

// words reads a column whose cells are words.
type words struct {
	*column
	meanings dictionary[string]
}

func (s *Sheet) words(c *column) *words {
	return &words{c, dictionary[string]{sheet: s, field: c.field, define: func(word string) string {
		if number.IsMissing([]byte(word)) {
			word = ""
		}
		return s.opts.Hosts.Values.Meaning(c.field, word)
	}}}
}

// meaning returns "" for a word that is not understood.
func (s *Sheet) meaning(w *words) string { return w.meanings.lookup(s.cell(w.column)) }

// phases reads the phase column. A row without a phase counts as part of the benchmark,
// unless the file may have the column under another name.
func (s *Sheet) phases() *words {
	if len(s.binding.Candidates(vocab.Phase)) > 0 && !s.column(vocab.Phase).Found() {
		return s.words(s.require(vocab.Phase))
	}
	w := s.words(s.column(vocab.Phase))
	for _, i := range s.binding.Unknown {
		if name := s.binding.Names[i]; !w.Found() && vocab.Is(name, vocab.Warmup) { // a flag, such as is_warmup
			s.ifAnyRows = append(s.ifAnyRows, s.binding.MissingBut(vocab.Phase, name))
			return w
		}
	}
	define := w.meanings.define
	w.meanings.define = func(word string) string {
		if meaning := define(word); meaning != "" || !number.IsMissing([]byte(word)) {
			return meaning
		}
		return vocab.Benchmark
	}
	return w
}

// status returns vocab.OK, vocab.Failed or "". Mooncake's codes are 0 or the row's bytes for success, and negative for failure.
// returnsBytes says that the call is known to return the bytes that it read, so that any positive code is success.
func (s *Sheet) status(w *words, rowBytes null.Int, returnsBytes func() bool) string {
	cell := s.cell(w.column)
	if len(cell) > 0 && cell[0] > '9' && cell[0] != '[' {
		return s.meaning(w)
	}
	isFlag := w.As != vocab.Status.Name
	code, read := number.Int(cell, s.style)
	if read != number.OK {
		if outcome := batchOutcome(cell); outcome != "" && !isFlag {
			return outcome
		}
		return s.meaning(w)
	}
	if !isFlag && len(s.opts.Hosts.Values[vocab.Status.Name]) > 0 {
		if meaning := s.opts.Hosts.Values.Meaning(vocab.Status, string(cell)); meaning != "" {
			return meaning
		}
	}
	switch {
	case isFlag && code == 0, code < 0:
		return vocab.Failed
	case isFlag && code == 1, !isFlag && (code == 0 || rowBytes.Is(code) || returnsBytes()):
		return vocab.OK
	}
	return ""
}

// batchOutcome reads a list with a code for each key, such as "[4096, -704]". One negative code fails the batch.
func batchOutcome(cell []byte) string {
	if !bytes.ContainsAny(cell, "[(;|") {
		return ""
	}
	outcome := ""
	for text := range bytes.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("[]();|, ", r) }) {
		code, read := number.Int(text, number.DecimalPoint)
		switch {
		case read != number.OK:
			return ""
		case code < 0:
			outcome = vocab.Failed
		case outcome == "":
			outcome = vocab.OK
		}
	}
	return outcome
}

// count reads a whole number that cannot be negative.
func (s *Sheet) count(c *column) null.Int {
	cell := s.cell(c)
	if len(cell) == 0 {
		return null.Int{}
	}
	v, status := number.Int(cell, s.style)
	if v < 0 {
		status = number.Invalid
	}
	s.noteNumber(c, status)
	return null.Int{V: v, Valid: status.Usable()}
}

// amount reads a rate or a duration.
func (s *Sheet) amount(c *column) null.Float {
	const largest = 1e12 // beyond any rate or duration, yet safe to turn into nanoseconds or to sum
	cell := s.cell(c)
	if len(cell) == 0 {
		return null.Float{}
	}
	v, status := number.Float(cell, s.style)
	v = c.ToFieldUnit(v)
	if v < 0 || v > largest {
		status = number.Invalid
	}
	s.noteNumber(c, status)
	return null.Float{V: v, Valid: status == number.OK}
}

// label returns a worker's or a port's name, the same for "3" and "3.0", and safe to publish.
func (s *Sheet) label(field *vocab.Field, cell string) string {
	if number.IsMissing([]byte(cell)) {
		return ""
	}
	if _, status := number.Int([]byte(cell), number.DecimalComma); status == number.OK {
		cell, _, _ = strings.Cut(strings.ReplaceAll(cell, ",", "."), ".")
	}
	return s.opts.Labels.Of(s.binding.File.Name, field.Name, finding.Excerpt(cell))
}
