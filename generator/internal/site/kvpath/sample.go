package kvpath

import (
	"net"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Sample is a case that can illustrate the path.
type Sample struct {
	RunID, CaseID string
	Entry         catalog.Entry
	Network       catalog.Network
	Hosts         catalog.Hosts
	// MACBytes is keyed by the name of a host.
	MACBytes  map[string]catalog.MACBytes
	Synthetic bool
}

func (s *Sample) ref() string { return catalog.Ref(s.RunID, s.CaseID) }

// sampleKind is the id that the URL and the style sheet know a sample by.
type sampleKind string

const (
	partialHit sampleKind = "partial"
	zeroHit    sampleKind = "zero"
	fullPrefix sampleKind = "full"
)

var (
	sampleKinds = []sampleKind{partialHit, zeroHit, fullPrefix}
	hitKinds    = []sampleKind{partialHit, fullPrefix}
)

func (k sampleKind) name() string {
	return map[sampleKind]string{partialHit: "partial-hit", zeroHit: "0%", fullPrefix: "full-prefix"}[k]
}

// kind goes by what was measured, never by the nominal share: 20% of 16K is less than a block, and hits nothing.
// It is empty where the measurements do not tell, or disagree.
func (s *Sample) kind() sampleKind {
	metrics := s.Entry.Metrics
	var some, none bool
	for _, id := range []catalog.MetricID{catalog.MatchedTokensMax, catalog.ActualHitPctMax, catalog.GetCount, catalog.PayloadBytes} {
		v := metrics.Get(id)
		some, none = some || v.V > 0, none || v.Is(0)
	}
	matched, share, input := metrics.Get(catalog.MatchedTokensMin), metrics.Get(catalog.ActualHitPctMin), s.Entry.Plan.InputTokens
	var full bool
	switch {
	case some == none:
		return ""
	case none:
		return zeroHit
	case matched.Valid && input.Valid:
		full = matched.V >= float64(input.V-1) // The engine recomputes the last token.
	case share.Valid:
		full = share.V >= 99.9
	default:
		return ""
	}
	if full {
		return fullPrefix
	}
	return partialHit
}

// fits reports whether a case may stand beside the diagram: its recorded hosts, if any, are the ones drawn.
func (t *Topology) fits(s *Sample) bool {
	return t.Hosts.Source.is(s.Hosts.Warmup) && t.Hosts.Target.is(s.Hosts.Benchmark)
}

func (h *host) is(recorded null.String) bool {
	name := recorded.V
	if withoutPort, _, err := net.SplitHostPort(name); err == nil {
		name = withoutPort
	}
	return !recorded.Valid || strings.EqualFold(name, h.Name) || name == h.Address || slices.Contains(h.NPUs, name)
}

func (t *Topology) documentedSamples() []Sample {
	return collect(t.Documented, func(d documented) Sample {
		metrics := catalog.Metrics{}
		for id, value := range d.Metrics {
			metrics.Set(id, optional(value))
		}
		return Sample{
			RunID: d.Run, CaseID: d.Case,
			Hosts: catalog.Hosts{Warmup: null.NonEmpty(d.Hosts.Source), Benchmark: null.NonEmpty(d.Hosts.Target)},
			Entry: catalog.Entry{Metrics: metrics, Plan: catalog.Plan{InputTokens: optional(d.InputTokens), Concurrency: optional(d.Concurrency)}},
			MACBytes: map[string]catalog.MACBytes{
				t.Hosts.Source.Name: {Tx: optional(d.SourceTxBytes)},
				t.Hosts.Target.Name: {Rx: optional(d.TargetRxBytes)},
			},
		}
	})
}

func optional[T comparable](p *T) null.Value[T] {
	if p == nil {
		return null.Value[T]{}
	}
	return null.Of(*p)
}
