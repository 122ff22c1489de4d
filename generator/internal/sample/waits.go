package sample

import (
	"math"
	"slices"
	"sort"
	"unicode"

	"mkcatalog/generator/internal/null"
)

// Wait is a stretch of a request's time, during BusyNS of which other requests' GETs ran on its host.
// It starts and ends with such a GET.
type Wait struct {
	Interval
	BusyNS int64
}

// AddTTFTs gives each request the TTFT that the client recorded for it, and then works out how long
// it waited for other requests' GETs. A connector that loads one request after another shows in no other figure.
func (b *Breakdown) AddTTFTs(byClientID map[string]float64) {
	b.ttfts = b.joinClientIDs(byClientID)
	b.busy = b.busyByHost()
	b.otherGets = make([]int64, len(b.requests))

	// While none of a request's own tasks runs, every GET on its host is another's. So sum the busy time in the
	// pauses between its tasks. covered holds how far each request has got.
	covered := make([]int64, len(b.requests))
	for _, number := range b.order {
		covered[number] = b.untilFirstToken(number).Start
	}
	addPause := func(number int32, end int64) {
		pause := Interval{covered[number], end}.Clip(b.untilFirstToken(number))
		b.otherGets[number] += b.busyOf(number).within(pause).BusyNS
	}
	for i := range b.tasks.rows {
		t := &b.tasks.rows[i]
		if t.request == 0 || t.flags&warmupFlag != 0 || b.busyOf(t.request) == nil {
			continue
		}
		own := b.requests[t.request].own()
		if t.op == Lookup || t.op == Get || Clock(t.flags&clockBits) == own.clock && b.host(t.worker) == b.hostOf(t.request) {
			addPause(t.request, t.Start)
			covered[t.request] = max(covered[t.request], t.End)
		}
	}
	for _, number := range b.order {
		if b.busyOf(number) != nil {
			addPause(number, math.MaxInt64)
		}
	}
}

// HasAllTTFTs reports whether [Breakdown.AddTTFTs] found one for every request.
func (b *Breakdown) HasAllTTFTs() bool {
	return !slices.ContainsFunc(b.order, func(number int32) bool { return b.ttfts[number] == 0 })
}

// joinClientIDs returns the TTFTs by the number of the traced request, with 0 for none. An engine may add a suffix
// to the client's id, so that id also joins the only traced id that it begins, up to a separator.
func (b *Breakdown) joinClientIDs(byClientID map[string]float64) []float64 {
	ttfts := make([]float64, len(b.requests))
	const several = -1
	extended := map[string]int32{}
	for _, number := range b.order {
		id := b.tasks.requestIDs[number]
		if ttft, exact := byClientID[id]; exact {
			ttfts[number], extended[id] = ttft, several
		}
		for i, r := range id {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				continue
			}
			if _, isClients := byClientID[id[:i]]; !isClients {
				continue
			}
			if extended[id[:i]] == 0 {
				extended[id[:i]] = number
			} else {
				extended[id[:i]] = several
			}
		}
	}
	claims := map[int32]int{}
	for _, number := range extended {
		claims[number]++
	}
	for id, number := range extended {
		if number != several && claims[number] == 1 && ttfts[number] == 0 {
			ttfts[number] = byClientID[id]
		}
	}
	return ttfts
}

// own returns the tasks that say where a request ran: its GETs, or without any its lookups.
func (r *requestTotals) own() *taskUnion {
	if r.gets.started {
		return &r.gets
	}
	return &r.lookups
}

// hostOf returns the host of a request's last GET, or else of its first lookup.
func (b *Breakdown) hostOf(number int32) string {
	if r := &b.requests[number]; r.gets.started {
		return b.host(r.last)
	}
	return b.host(b.requests[number].lookups.firstWorker)
}

// untilFirstToken spans from a request's first task to its first token. Without a TTFT it ends with the last GET.
func (b *Breakdown) untilFirstToken(number int32) Interval {
	const longestS = 1e8 // more would overflow
	r := &b.requests[number]
	start := min(r.lookups.Hull().Start, r.gets.Hull().Start)
	if ttft := b.ttfts[number]; ttft > 0 {
		return Interval{start, start + int64(math.Round(min(ttft, longestS)*1e9))}
	}
	return Interval{start, max(start, r.gets.Hull().End)}
}

// onOneClock reports whether a request has times, and those of its lookups and its GETs can be compared.
func (b *Breakdown) onOneClock(r *requestTotals) bool {
	if !r.own().started || r.lookups.unusable || r.gets.unusable {
		return false
	}
	return !r.lookups.started || b.sharesClock(r.own(), r.lookups.clock, r.lookups.firstWorker)
}

// busyOf returns when GETs ran on a request's host. It is nil if the clocks cannot set those beside its own tasks.
func (b *Breakdown) busyOf(number int32) *busyTime {
	r, busy := &b.requests[number], b.busy[b.hostOf(number)]
	if !b.onOneClock(r) || busy.unusable || busy.started && busy.clock != r.own().clock {
		return nil
	}
	return busy
}

// addWaits fills in what [Breakdown.AddTTFTs] found.
func (b *Breakdown) addWaits(r *Request, number int32) {
	r.TTFT = null.Float{V: b.ttfts[number], Valid: b.ttfts[number] > 0}
	totals, busy := &b.requests[number], b.busyOf(number)
	if busy != nil {
		r.OtherGetsNS = null.Of(b.otherGets[number])
	}
	if !b.onOneClock(totals) || r.Lookups.Hull(r.Gets) == Empty {
		return
	}
	whole := b.untilFirstToken(number)
	r.FirstToken = null.Int{V: whole.End, Valid: r.TTFT.Valid}
	switch {
	case r.OtherGetsNS.V == 0:
	case totals.gets.started:
		r.Waits[0] = busy.within(Interval{whole.Start, r.Gets.Start}.Clip(whole))
		r.Waits[1] = busy.within(Interval{r.Gets.End, whole.End})
	default:
		r.Waits[0] = busy.within(whole)
	}
}

// busyTime is when GETs ran on one host.
type busyTime struct {
	taskUnion
	// spans are in order, and do not touch. upTo holds the length of each span and all before it.
	spans []Interval
	upTo  []int64
}

// busyByHost has an entry for every host.
func (b *Breakdown) busyByHost() map[string]*busyTime {
	byHost := map[string]*busyTime{}
	for _, w := range b.tasks.workers {
		byHost[w.Host] = &busyTime{}
	}
	gets := map[string]int{}
	for _, w := range b.Workers {
		gets[w.Host] += w.GetCount
	}
	for host, n := range gets { // there may be millions of spans, and growing would hold them twice
		byHost[host].spans, byHost[host].upTo = make([]Interval, 0, n), make([]int64, 0, n)
	}
	for t := range b.tasks.benchmark(Get) {
		busy := byHost[b.host(t.worker)]
		b.addTime(&busy.taskUnion, t)
		busy.unusable = busy.unusable || t.request == 0 // it may be anybody's own GET
		last := len(busy.spans) - 1
		if last < 0 || t.Start > busy.spans[last].End {
			busy.spans, busy.upTo = append(busy.spans, t.Interval), append(busy.upTo, busy.Length)
		} else {
			busy.spans[last].End, busy.upTo[last] = busy.Hull().End, busy.Length
		}
	}
	return byHost
}

// within returns the busy part of v.
func (busy *busyTime) within(v Interval) Wait {
	first := sort.Search(len(busy.spans), func(i int) bool { return busy.spans[i].End > v.Start })
	last := sort.Search(len(busy.spans), func(i int) bool { return busy.spans[i].Start >= v.End }) - 1
	if v.End <= v.Start || first > last {
		return Wait{}
	}
	w := Wait{Interval: Interval{busy.spans[first].Start, busy.spans[last].End}.Clip(v)}
	w.BusyNS = busy.spans[first].End - w.Start + busy.upTo[last] - busy.upTo[first] - (busy.spans[last].End - w.End)
	return w
}
