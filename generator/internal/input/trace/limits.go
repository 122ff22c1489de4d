package trace

import (
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
)

const (
	// maxDistinct bounds the hosts, workers, ports and words of one file.
	maxDistinct = sample.MaxParts
	// maxKeys bounds the different keys of one file. So many take 1.3 GiB.
	maxKeys = 70_000_000
)

// refuse ends the reading at the current row, because the file has passed a limit.
func (s *Sheet) refuse(code finding.Code, limit int) {
	s.refusal = new(code.In(s.binding.File.Name).At(s.row.Line).With("limit", limit))
}

func (s *Sheet) refuseDistinct(field *vocab.Field) {
	s.refuse(finding.LimitExceeded, maxDistinct)
	*s.refusal = s.refusal.With("field", field.Name)
}

// keep counts one more task or sample that stays in memory.
func (s *Sheet) keep() {
	s.kept++
	if s.opts.RowsKept+s.kept > sample.MaxRows {
		s.refuse(finding.TooManyRows, sample.MaxRows)
	}
}
