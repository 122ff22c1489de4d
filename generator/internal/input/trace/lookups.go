package trace

import (
	"math"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// lookups finds each request's first lookup. Later ones may match what the request itself has written back.
type lookups struct {
	*taskReader
	matched *column

	// byRequest holds the first lookups by the number of their request.
	byRequest []lookup
	// onWarmupHost holds them apart for that host, in a file without phases: see [lookups.leaveOutWarmup].
	onWarmupHost []lookup
	// unreadable is set by a lookup that cannot be read, and hidden by an unknown operation that looks like one.
	unreadable, hidden bool
}

type lookup struct {
	start, matched int64
	host           *host
	clock          sample.Clock
	seen           bool
	// unordered is set if the request's lookups cannot be put in order, which matters only if they differ.
	unordered, differ bool
}

func (l *lookups) add(r *taskRow) {
	matched := l.count(l.matched)
	if !matched.Valid {
		l.unreadable = l.unreadable || !number.IsMissing(l.cell(l.matched))
		return
	}
	if r.phase == "" {
		l.unreadable = true
		l.noteWord(l.phaseWords.column)
	}
	list := &l.byRequest
	if !l.phaseWords.Found() && l.opts.Hosts.Parts.Warmup.Is(r.Host) {
		list = &l.onWarmupHost
	}
	for len(*list) <= r.request {
		*list = append(*list, lookup{})
	}
	first := &(*list)[r.request]
	if !first.seen {
		*first = lookup{start: r.Start, matched: matched.V, host: r.host, clock: r.Clock, seen: true, unordered: r.request == 0}
		return
	}
	ordered := r.Clock == first.clock && (r.Clock == sample.AlignedClock || r.Clock != sample.NoClock && r.Host == first.host.id)
	first.unordered = first.unordered || !ordered
	first.differ = first.differ || matched.V != first.matched
	if r.Start < first.start || r.Start == first.start && matched.V < first.matched {
		first.start, first.matched = r.Start, matched.V
	}
}

// leaveOutWarmup takes the warm-up host's lookups for the probes that find the keys absent beforehand,
// unless no other host has any. Call it once all rows are added.
func (l *lookups) leaveOutWarmup() {
	if len(l.byRequest) == 0 {
		l.byRequest = l.onWarmupHost
	} else if len(l.onWarmupHost) > 0 {
		host := l.opts.Hosts.Parts.Warmup.V
		l.tasks.Rows.MarkWarmup(sample.Lookup, host)
		l.decide("taking host " + host + "'s lookups in " + l.binding.File.Name + " for the warm-up's, since the file names no phase")
	}
}

func (l *lookups) addUnknown() { l.hidden = l.hidden || !number.IsMissing(l.cell(l.matched)) }

// maybeHidden reports whether the lookups may go by a word that was not understood.
func (l *lookups) maybeHidden() bool { return l.hidden && len(l.byRequest) == 0 }

// measure gives each request its matched tokens, and the case their range.
func (l *lookups) measure(m catalog.Metrics) {
	if l.unreadable || len(l.byRequest) == 0 {
		return
	}
	low, high, certain := int64(math.MaxInt64), int64(0), true
	for request, first := range l.byRequest {
		if first.unordered && first.differ {
			certain = false
		} else if first.seen {
			l.tasks.Rows.SetMatched(request, first.matched)
			low, high = min(low, first.matched), max(high, first.matched)
		}
	}
	if certain {
		m[catalog.MatchedTokensMin], m[catalog.MatchedTokensMax] = float64(low), float64(high)
	}
}
