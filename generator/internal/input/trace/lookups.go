package trace

import (
	"bytes"
	"math"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/text/number"
)

// lookups finds each request's first lookup. Later ones may match what the request itself has written back.
type lookups struct {
	sheet            *Sheet
	request, matched *column

	byRequest map[string]*lookup
	// unreadable is set by a lookup that cannot be read, and hidden by an unknown operation that looks like one.
	unreadable, hidden bool
}

type lookup struct {
	start, matched int64
	clock          clock
	host           *host
	// unordered is set if the request's lookups cannot be put in order, which matters only if they differ.
	unordered, differ bool
}

func (l *lookups) add(r *taskRow, phase *words) {
	s := l.sheet
	matched := s.count(l.matched)
	if !matched.Valid {
		l.unreadable = l.unreadable || !number.IsMissing(s.cell(l.matched))
		return
	}
	if r.phase == "" {
		l.unreadable = true
		s.noteWord(phase.column)
	}
	id := bytes.TrimSpace(s.cell(l.request))
	first := l.byRequest[string(id)]
	if first == nil {
		if l.byRequest == nil {
			l.byRequest = map[string]*lookup{}
		}
		l.byRequest[string(id)] = &lookup{start: r.Start, matched: matched.V, clock: r.clock, host: r.host, unordered: number.IsMissing(id)}
		return
	}
	ordered := r.clock == first.clock && (r.clock == sharedClock || r.clock != noClock && r.Host == first.host.id)
	first.unordered = first.unordered || !ordered
	first.differ = first.differ || matched.V != first.matched
	if r.Start < first.start || r.Start == first.start && matched.V < first.matched {
		first.start, first.matched = r.Start, matched.V
	}
}

func (l *lookups) addUnknown() {
	l.hidden = l.hidden || !number.IsMissing(l.sheet.cell(l.matched))
}

// maybeHidden reports whether the lookups may go by a word that was not understood.
func (l *lookups) maybeHidden() bool { return l.hidden && len(l.byRequest) == 0 }

func (l *lookups) measure(m catalog.Metrics) {
	if l.unreadable || len(l.byRequest) == 0 {
		return
	}
	low, high := int64(math.MaxInt64), int64(0)
	for _, first := range l.byRequest {
		if first.unordered && first.differ {
			return
		}
		low, high = min(low, first.matched), max(high, first.matched)
	}
	m[catalog.MatchedTokensMin], m[catalog.MatchedTokensMax] = float64(low), float64(high)
}
