package trace

import (
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/number"
)

// tally counts the rows with one problem in one field, so that a million bad cells make one finding.
type tally struct {
	code        finding.Code
	field       *vocab.Field
	line, count int
	detail      string
	words       []string
}

// about tells the tally of one problem in one field from the others.
func about(code finding.Code, field *vocab.Field) func(*tally) bool {
	return func(t *tally) bool { return t.code == code && t.field == field }
}

func (s *Sheet) noted(code finding.Code, field *vocab.Field) bool {
	return slices.ContainsFunc(s.tallies, about(code, field))
}

// note counts a problem in the current row.
func (s *Sheet) note(code finding.Code, field *vocab.Field) *tally {
	i := slices.IndexFunc(s.tallies, about(code, field))
	if i < 0 {
		i, s.tallies = len(s.tallies), append(s.tallies, &tally{code: code, field: field, line: s.row.Line})
	}
	s.tallies[i].count++
	return s.tallies[i]
}

// forget drops a problem that turned out not to matter.
func (s *Sheet) forget(code finding.Code, field *vocab.Field) {
	s.tallies = slices.DeleteFunc(s.tallies, about(code, field))
}

// explain keeps the first explanation.
func (t *tally) explain(format string, args ...any) {
	if t.detail == "" {
		t.detail = fmt.Sprintf(format, args...)
	}
}

// noteWord counts a word that was not understood. Where the column is absent, that is reported instead.
func (s *Sheet) noteWord(c *column) {
	const maxWords = 10
	if !c.Found() {
		return
	}
	t := s.note(finding.WordUnknown, c.field)
	if len(t.words) < maxWords {
		if word := strings.TrimSpace(string(s.cell(c))); !slices.Contains(t.words, word) {
			t.words = append(t.words, word)
		}
	}
}

// noteNumber counts a cell that gave no exact number.
func (s *Sheet) noteNumber(c *column, status number.Status) {
	if status == number.OK || status == number.Missing {
		return
	}
	t := s.note(vocab.NumberCode(status), c.field)
	if t.detail == "" {
		t.detail = vocab.ExplainNumber(string(s.cell(c)), status)
		if c.field.Type == vocab.Time && c.nanoseconds && t.code == finding.ValueUnreadable {
			t.detail += "; " + otherUnitAdvice
		}
	}
}

// noteEmpty counts an empty cell where a value is needed.
func (s *Sheet) noteEmpty(c *column) {
	if c.Found() && number.IsMissing(s.cell(c)) {
		s.note(finding.ValueUnreadable, c.field).explain("the cell is empty")
	}
}

func (s *Sheet) tallied() []finding.Finding {
	var findings []finding.Finding
	for _, t := range s.tallies {
		f := t.code.In(s.binding.File.Name).At(t.line).With("count", t.count)
		if t.field != nil {
			f = f.With("field", t.field.Name)
		}
		if t.code == finding.ClockMonotonic && s.wallTimes > 0 {
			f.Code = finding.TimesStray
		}
		f.Detail = t.detail
		if len(t.words) > 0 {
			f = f.Found("found %s", finding.Quote(t.words...))
		}
		for _, word := range t.words {
			f.Paste = append(f.Paste, vocab.WordMapping(t.field, word))
		}
		findings = append(findings, f)
	}
	return findings
}
