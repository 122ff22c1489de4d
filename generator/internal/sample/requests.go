package sample

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"mkcatalog/generator/internal/null"
)

// Breakdown is what the benchmark's lookups and GETs say about each request and each worker. Warm-up tasks do not count.
type Breakdown struct {
	// Workers lists those that ran a GET, by host and name. Rows that name no worker count under the name "".
	Workers []WorkerTotals

	tasks    *Tasks
	requests []requestTotals
	// order holds the numbers of the requests that have an id and a lookup or a GET, in order of start.
	order []int32
	// The rest is set by [Breakdown.AddTTFTs]. The slices go by the request's number.
	ttfts     []float64
	otherGets []int64
	busy      map[string]*busyTime
}

// Request is one request id with a lookup or a GET.
type Request struct {
	// ID is empty if the ids may not be published.
	ID string
	// Lookups and Gets span those tasks on the timeline's axis. Each is [Empty] if there are none, or their times are unknown.
	Lookups, Gets Interval
	// LookupNS and TransferNS are the unions of the lookups and of the GETs, failed ones too.
	// Each is null if a task has no times, if the tasks are on different clocks, or if the clock stepped during one.
	LookupNS, TransferNS null.Int
	// GetCount and Bytes are of the successful GETs.
	GetCount, FailedGets int
	Bytes, MatchedTokens null.Int
	// LastWorker ran the GET that ended last. It is null where the clocks cannot tell which did.
	LastWorker null.Value[Worker]

	// TTFT is the client's, in seconds. FirstToken is so long after the first task, on the timeline's axis.
	TTFT       null.Float
	FirstToken null.Int
	// OtherGetsNS is the time before the first token in which none of its own tasks ran, and another request's GET
	// ran on its host. Without a TTFT it counts up to its own last GET, and is a lower bound.
	OtherGetsNS null.Int
	// Waits says where that time lies on the axis, before its own GETs and after them.
	Waits [2]Wait
}

// requestTotals is a [Request] while it is summed up, kept small because there may be a million.
type requestTotals struct {
	lookups, gets     taskUnion
	bytes             int64
	succeeded, failed int32
	// last is the worker of the GET that ends last.
	last                      uint16
	lastUnknown, bytesUnknown bool
}

// taskUnion is the union of some tasks, and what is needed to tell whether they share a clock.
type taskUnion struct {
	Union
	firstWorker       uint16
	clock             Clock
	started, unusable bool
}

// Breakdown sums up the trace by request and by worker. It returns nil if the trace is not complete, or has too many requests.
func (r Recording) Breakdown() *Breakdown {
	l := r.Tasks
	if l == nil || !l.Complete || l.TooManyRequests {
		return nil
	}
	b := &Breakdown{tasks: l, requests: make([]requestTotals, len(l.requestIDs))}
	for t := range l.benchmark(Lookup) {
		b.addTime(&b.requests[t.request].lookups, t)
	}
	for t := range l.benchmark(Get) {
		b.addGet(t)
	}
	b.findUncertainOrder(r.Uncertainty)
	b.sortRequests()
	if len(l.workers) <= MaxParts {
		b.sumWorkers()
	}
	return b
}

// benchmark yields the tasks of one operation that are no warm-up, in order of start.
func (l *Tasks) benchmark(op Op) iter.Seq[*storedTask] {
	return func(yield func(*storedTask) bool) {
		for i := range l.Len() {
			if t := &l.rows[i]; t.op == op && t.flags&warmupFlag == 0 && !yield(t) {
				return
			}
		}
	}
}

func (b *Breakdown) host(worker uint16) string { return b.tasks.workers[worker].Host }

// sharesClock reports whether a worker's times on a clock can be compared with those of u.
func (b *Breakdown) sharesClock(u *taskUnion, clock Clock, worker uint16) bool {
	return clock == u.clock && (clock == AlignedClock || b.host(worker) == b.host(u.firstWorker))
}

func (b *Breakdown) addTime(u *taskUnion, t *storedTask) {
	clock := Clock(t.flags & clockBits)
	if !u.started {
		u.started, u.clock, u.firstWorker = true, clock, t.worker
	}
	if clock == NoClock || !b.sharesClock(u, clock, t.worker) || t.flags&steppedFlag != 0 {
		u.unusable = true
	}
	if clock != NoClock {
		u.Add(t.Interval)
	}
}

func (b *Breakdown) addGet(t *storedTask) {
	r := &b.requests[t.request]
	if !r.gets.started || t.End > r.gets.Hull().End {
		r.last = t.worker
	}
	b.addTime(&r.gets, t)
	if t.flags&failedFlag != 0 {
		r.failed++
		return
	}
	r.succeeded++
	r.bytes += t.bytes
	r.bytesUnknown = r.bytesUnknown || t.bytes < 0 || r.bytes < 0
}

// findUncertainOrder marks the requests in which another worker's GET may have ended as late as the last one.
func (b *Breakdown) findUncertainOrder(uncertainty map[string]null.Nanos) {
	for t := range b.tasks.benchmark(Get) {
		r := &b.requests[t.request]
		var margin int64
		if host, lastHost := b.host(t.worker), b.host(r.last); host != lastHost {
			margin = int64(uncertainty[host].V + uncertainty[lastHost].V)
		}
		if r.gets.unusable || t.worker != r.last && r.gets.Hull().End-t.End <= margin {
			r.lastUnknown = true
		}
	}
}

func (b *Breakdown) sortRequests() {
	ids := b.tasks.requestIDs
	b.order = make([]int32, 0, len(ids))
	for number, r := range b.requests {
		if number > 0 && (r.lookups.started || r.gets.started) {
			b.order = append(b.order, int32(number))
		}
	}
	start := func(number int32) int64 {
		r := &b.requests[number]
		return min(r.lookups.Hull().Start, r.gets.Hull().Start)
	}
	slices.SortFunc(b.order, func(x, y int32) int {
		if order := cmp.Compare(start(x), start(y)); order != 0 {
			return order
		}
		return strings.Compare(ids[x], ids[y])
	})
}

// RequestCount returns how many requests [Breakdown.Requests] yields.
func (b *Breakdown) RequestCount() int { return len(b.order) }

// Requests yields the requests in order of start.
func (b *Breakdown) Requests() iter.Seq[Request] {
	return func(yield func(Request) bool) {
		for _, number := range b.order {
			if !yield(b.request(number)) {
				return
			}
		}
	}
}

func (b *Breakdown) request(number int32) Request {
	l, totals := b.tasks, &b.requests[number]
	r := Request{ID: l.requestID(number), GetCount: int(totals.succeeded), FailedGets: int(totals.failed)}
	r.Lookups, r.LookupNS = b.times(totals.lookups)
	r.Gets, r.TransferNS = b.times(totals.gets)
	if !totals.bytesUnknown {
		r.Bytes = null.Of(totals.bytes)
	}
	if int(number) < len(l.matched) {
		r.MatchedTokens = l.matched[number]
	}
	if totals.gets.started && !totals.lastUnknown && len(l.workers) <= MaxParts {
		r.LastWorker = null.Of(l.workers[totals.last])
	}
	if b.ttfts != nil {
		b.addWaits(&r, number)
	}
	return r
}

func (b *Breakdown) times(u taskUnion) (Interval, null.Int) {
	switch {
	case u.unusable:
		return Empty, null.Int{}
	case u.clock.Axis(b.host(u.firstWorker)) != b.tasks.Axis:
		return Empty, null.Of(u.Length)
	}
	return u.Hull(), null.Of(u.Length)
}
