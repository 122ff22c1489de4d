package sample

import (
	"mkcatalog/generator/internal/null"
)

// TakeLookupsForWarmup marks a host's lookups as the warm-up's, if they state matches and so do another host's.
// It is for a trace that names no phases, and reports whether it marked any.
func (l *Tasks) TakeLookupsForWarmup(host string) bool {
	var here, elsewhere bool
	for t := range l.benchmark(Lookup) {
		here = here || t.matched >= 0 && l.workers[t.worker].Host == host
		elsewhere = elsewhere || t.matched >= 0 && l.workers[t.worker].Host != host
	}
	for t := range l.benchmark(Lookup) {
		t.flags |= warmupFlag.when(here && elsewhere && l.workers[t.worker].Host == host)
	}
	return here && elsewhere
}

// SetProbesAside makes [Other] of the lookups with which a request's write-back asks what is left to store.
// Such a probe states no match, and no GET of its request follows it. It comes after the request's last GET began,
// or in a request without GETs, after a lookup that stated a match was over. The tasks must be sorted.
func (l *Tasks) SetProbesAside() {
	type moment struct {
		after  *storedTask
		at     int64
		hasGet bool
	}
	served := make([]moment, len(l.requestIDs))
	for t := range l.benchmark(Get) {
		served[t.request] = moment{t, t.Start, true}
	}
	for t := range l.benchmark(Lookup) {
		switch s := &served[t.request]; {
		case t.request == 0:
		case t.matched >= 0 && !s.hasGet:
			*s = moment{after: t, at: t.End}
		case t.matched < 0 && s.after != nil && l.onOneClock(s.after, t) && t.Start > s.at:
			t.op = Other
		}
	}
}

// MatchFirstLookups gives each request the tokens that its first lookup matched, and returns their range.
// Later lookups may match what the request itself has written back. The range is null if some request's
// lookups differ, and the clocks cannot tell which came first. The tasks must be sorted.
func (l *Tasks) MatchFirstLookups(uncertainty map[string]null.Nanos) (low, high null.Int) {
	first := make([]*storedTask, len(l.requestIDs))
	l.matched = make([]null.Int, len(l.requestIDs))
	for t := range l.benchmark(Lookup) {
		earliest, match := first[t.request], &l.matched[t.request]
		switch {
		case t.matched < 0:
		case earliest == nil:
			first[t.request], *match = t, null.Of(int64(t.matched))
		case t.matched == earliest.matched:
		case t.request == 0 || !l.inOrder(earliest, t, uncertainty):
			*match = null.Int{}
		case t.Start == earliest.Start: // the workers of one engine, which uses the least of their matches
			match.V = min(match.V, int64(t.matched))
		}
	}

	for request, match := range l.matched {
		if match.Valid {
			low, high = null.Of(min(low.Or(match).V, match.V)), null.Of(max(high.V, match.V))
		} else if first[request] != nil {
			return null.Int{}, null.Int{}
		}
	}
	return low, high
}

func (l *Tasks) onOneClock(a, b *storedTask) bool {
	clock := Clock(a.flags & clockBits)
	return clock != NoClock && clock == Clock(b.flags&clockBits) && l.workers[a.worker].Host == l.workers[b.worker].Host
}

// inOrder reports whether the clocks show that b began no earlier than a.
// Events on two hosts have no order within the sum of their uncertainties, or if either is unknown.
func (l *Tasks) inOrder(a, b *storedTask, uncertainty map[string]null.Nanos) bool {
	aligned := Clock(a.flags&clockBits) == AlignedClock && Clock(b.flags&clockBits) == AlignedClock
	x, y := uncertainty[l.workers[a.worker].Host], uncertainty[l.workers[b.worker].Host]
	return l.onOneClock(a, b) || aligned && x.Valid && y.Valid && b.Start-a.Start > int64(x.V+y.V)
}
