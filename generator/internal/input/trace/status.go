package trace

import (
	"bytes"
	"regexp"
	"slices"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/number"
)

// marks holds the columns that can overrule a row's status or its phase, such as success, error and is_warmup.
type marks struct {
	statuses         []*words
	failure, warmups []vocab.Column
	onlyEnded        dictionary[bool]
}

func (s *Sheet) findMarks() marks {
	m := marks{failure: s.binding.Every(vocab.FailureMark), warmups: s.binding.Every(vocab.WarmupMark)}
	if !s.column(vocab.Status).Found() {
		return m
	}
	m.onlyEnded = dictionary[bool]{sheet: s, field: vocab.Status, define: vocab.MeansEnded}
	for _, c := range s.binding.Every(vocab.Status)[1:] {
		m.statuses = append(m.statuses, s.words(s.newColumn(vocab.Status, c)))
	}
	return m
}

func (s *Sheet) isMarked(columns []vocab.Column) bool {
	return slices.ContainsFunc(columns, func(c vocab.Column) bool { return s.binding.IsMarked(c, s.row.Cells[c.Index]) })
}

// failedElsewhere reports whether another column than the status says that the row failed.
func (s *Sheet) failedElsewhere() bool {
	return s.isMarked(s.marks.failure) || slices.ContainsFunc(s.marks.statuses, func(w *words) bool { return s.outcome(w, null.Int{}, false) == vocab.Failed })
}

// status returns vocab.OK, vocab.Failed, or "" and the column that is not understood. Any sign of failure wins,
// and a status such as "done" leaves the word to any other column of statuses.
// returnsBytes says that the call is known to return the bytes that it read, so that any positive code is success.
func (s *Sheet) status(w *words, rowBytes null.Int, returnsBytes bool) (string, *column) {
	if s.failedElsewhere() {
		return vocab.Failed, nil
	}
	for _, other := range s.marks.statuses {
		if !number.IsMissing(s.cell(other.column)) && s.outcome(other, rowBytes, returnsBytes) == "" && s.marks.onlyEnded.lookup(s.cell(w.column)) {
			return "", other.column
		}
	}
	return s.outcome(w, rowBytes, returnsBytes), w.column
}

// codeList is a code for each key, such as "[4096, -704]". One negative code fails the batch.
var codeList = regexp.MustCompile(`^ *([\[(] *|-?\d+ *[;|] *)(-?\d+[ ,;|]*)+[\])]? *$`)

// outcome reads one column of statuses: a word, a flag, or one of Mooncake's codes,
// which are 0 or the row's bytes for success, and negative for failure.
func (s *Sheet) outcome(w *words, rowBytes null.Int, returnsBytes bool) string {
	cell, isFlag := s.cell(w.column), w.As != vocab.Status.Name
	if len(cell) == 0 || cell[0] > '9' && cell[0] != '[' {
		return s.meaning(w)
	}
	code, read := number.Int(cell, s.style)
	_, mapped := s.opts.Hosts.Values.Mapped(vocab.Status, string(cell))
	switch {
	case read != number.OK && !isFlag && codeList.Match(cell):
		code = -int64(bytes.Count(cell, []byte("-")))
	case read != number.OK, mapped && !isFlag:
		return s.meaning(w)
	}
	switch {
	case isFlag && code == 0, code < 0:
		return vocab.Failed
	case isFlag && code == 1, !isFlag && (code == 0 || rowBytes.Is(code) || returnsBytes):
		return vocab.OK
	}
	return ""
}

// phases reads the phase column. A row without a phase counts as part of the benchmark,
// unless the file may have the column under another name.
func (s *Sheet) phases() *words {
	if s.mayBeMisnamed(vocab.Phase) {
		return s.words(s.require(vocab.Phase))
	}
	w := s.words(s.column(vocab.Phase))
	w.ifEmpty = vocab.Benchmark
	return w
}

// phase returns "" for a phase that is not understood.
func (s *Sheet) phase(w *words) string {
	phase := s.meaning(w)
	if phase != vocab.Precheck && s.isMarked(s.marks.warmups) {
		return vocab.Warmup
	}
	return phase
}

func isWarmup(phase string) bool { return phase == vocab.Warmup || phase == vocab.Precheck }
