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

// What a row costs in memory until the case is drawn, in bytes. The traffic of one host at a time is summed.
const (
	taskBytes       = 100
	trafficBytes    = 48
	summingBytes    = 32
	maxBytesForRows = sample.MaxRows * taskBytes
)

// RoomFor returns the most rows that a file of tasks or traffic may have, when the case's earlier files keep so many bytes.
func RoomFor(file *vocab.Schema, bytesKept int) int {
	if file == vocab.Traffic {
		return (maxBytesForRows - bytesKept) / trafficBytes
	}
	return (maxBytesForRows - bytesKept) / taskBytes
}

// keep counts the memory of one more task or sample.
func (s *Sheet) keep(bytes int) {
	s.bytesKept += bytes
	if s.opts.BytesKept+s.bytesKept > maxBytesForRows {
		s.refuse(finding.TooManyRows, s.rows-1)
	}
}

// keepSample is keep for a sample of a host's traffic.
func (t *trafficReader) keepSample(h *host) {
	h.samples++
	if h.samples <= t.mostSamples {
		t.keep(trafficBytes)
		return
	}
	t.mostSamples = h.samples
	t.keep(trafficBytes + summingBytes)
}
