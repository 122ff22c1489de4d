package demo

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// simulatedCase is one simulated case. Its times are seconds since origin.
type simulatedCase struct {
	*plannedCase
	run    *run
	rng    *rand.Rand
	origin time.Time
	end    float64
	sent   []request
	// moved is the payload that has crossed the link.
	moved curve
}

// request holds the times of one prompt, in the order in which they happen.
type request struct {
	id string

	issued     float64
	arrived    float64
	admitted   float64 // the lookup starts, and then the GETs
	flowing    float64
	fetched    float64
	computing  float64
	firstToken float64
	finished   float64
}

// warmupS is when the warm-up host starts to store the prefix, and restS the quiet around the requests.
const (
	warmupS = 0.4
	restS   = 0.6
)

func simulate(r *run, c *plannedCase, origin time.Time) *simulatedCase {
	rng := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(r.id + "/" + c.id))))
	t := &simulatedCase{
		plannedCase: c, run: r, rng: rng,
		origin: origin.Add(time.Duration(rng.Int64N(1e9))),
		sent:   make([]request, 0, c.requests),
	}
	s := &simulation{simulatedCase: t, linkSpeedFactor: t.vary(1-c.linkLoss, 0.012), now: warmupS + t.putS(c.hitBlocks()) + restS}
	for range c.concurrency {
		s.issue()
	}
	for s.step() {
	}
	t.end = s.now + t.putS(c.blocks()-c.hitBlocks()) + restS
	return t
}

// vary returns x, off by at most the given fraction.
func (t *simulatedCase) vary(x, fraction float64) float64 {
	return x * (1 + fraction*(2*t.rng.Float64()-1))
}

// nanos returns a time of the simulatedCase on the reference clock.
func (t *simulatedCase) nanos(seconds float64) int64 {
	return t.origin.Add(duration(seconds)).UnixNano()
}

// bytesOf is the KV of so many blocks on one worker.
func (t *simulatedCase) bytesOf(blocks int) int64 { return int64(blocks) * t.run.model.blockBytes }

func (t *simulatedCase) putS(blocks int) float64 { return float64(t.bytesOf(blocks)) / copyBytesPerS }

// simulation is a closed loop: the client keeps `concurrency` requests open, the engine admits those
// that fit, their GETs share the link or take turns, and then they are computed one at a time.
type simulation struct {
	*simulatedCase
	now             float64
	linkSpeedFactor float64
	timers          []timer
	queue           []*request
	fetches         []fetch
	loaded          []*request // waiting for the rest of their step
	held            int        // tokens in the engine
	// When the tokenizer and the engine are next free, and when the connections are ready.
	tokenizerFree, engineFree, connected float64
}

type timer struct {
	at   float64
	fire func()
}

type fetch struct {
	*request
	bytesLeft float64
}

func (s *simulation) at(when float64, fire func()) { s.timers = append(s.timers, timer{when, fire}) }

// step moves on to the next event, and reports whether there was one.
func (s *simulation) step() bool {
	next, soonest := math.Inf(1), -1
	for i, t := range s.timers {
		if t.at < next {
			next, soonest = t.at, i
		}
	}
	if active := s.fetches; len(active) > 0 {
		if s.run.serialGets {
			active = active[:1]
		}
		// All fetches are of one size and share the link equally, so the oldest ends first.
		each := s.run.link.bytesPerS(len(active)) * s.linkSpeedFactor / float64(len(active))
		done := s.now + max(s.fetches[0].bytesLeft, 0)/each
		s.transfer(active, each, min(done, next))
		if done <= next {
			s.endFetch()
			return true
		}
	}
	if soonest < 0 {
		return false
	}
	fire := s.timers[soonest].fire
	s.timers = append(s.timers[:soonest], s.timers[soonest+1:]...)
	s.now = next
	fire()
	return true
}

func (s *simulation) transfer(active []fetch, bytesPerS, until float64) {
	amount := bytesPerS * (until - s.now)
	for i := range active {
		active[i].bytesLeft -= amount
	}
	s.moved.grow(s.now, until, amount*float64(len(active)))
	s.now = until
}

func (s *simulation) endFetch() {
	q := s.fetches[0].request
	q.fetched = s.now
	s.fetches, s.loaded = s.fetches[1:], append(s.loaded, q)
	if s.run.serialGets && len(s.fetches) > 0 {
		return
	}
	for _, q := range s.loaded {
		s.compute(q)
	}
	s.loaded = nil
}

func (s *simulation) issue() {
	if len(s.sent) == s.requests {
		return
	}
	s.tokenizerFree = max(s.tokenizerFree, s.now) + s.vary(0.003+float64(s.tokens)*tokenizeS, 0.2)
	s.sent = append(s.sent, request{id: fmt.Sprintf("cmpl-%016x-0", s.rng.Uint64()), issued: s.now, arrived: s.tokenizerFree})
	q := &s.sent[len(s.sent)-1] // sent has its full capacity, so it never moves
	s.at(q.arrived, func() {
		s.queue = append(s.queue, q)
		s.admit()
	})
}

func (s *simulation) admit() {
	for len(s.queue) > 0 && s.held+s.tokens <= kvCapacity {
		q := s.queue[0]
		s.queue, s.held = s.queue[1:], s.held+s.tokens
		q.admitted, q.flowing = s.now, s.now+lookupS
		if s.hitBlocks() == 0 {
			q.fetched = q.flowing
			s.at(q.flowing, func() { s.compute(q) })
			continue
		}
		if s.connected == 0 {
			s.connected = q.flowing + s.vary(s.run.link.connectS, s.run.link.connectSpread)
		}
		q.flowing = max(q.flowing, s.connected) + s.run.link.rttS
		s.at(q.flowing, func() {
			s.fetches = append(s.fetches, fetch{q, float64(s.bytesOf(s.hitBlocks()) * workers)})
		})
	}
}

func (s *simulation) compute(q *request) {
	q.computing = max(s.now+roundTripS, s.engineFree)
	q.firstToken = q.computing + s.vary(s.run.model.prefillS(s.matchedTokens(), s.tokens), 0.015)
	q.finished = q.firstToken + float64(s.outputTokens-1)*stepS
	s.engineFree = q.firstToken
	s.at(q.finished, func() {
		s.held -= s.tokens
		s.admit()
		s.issue()
	})
}
