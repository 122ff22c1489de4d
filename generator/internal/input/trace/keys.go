package trace

import (
	"bytes"
	"fmt"
	"hash/maphash"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// hashSeed differs in each process. Keys are compared by 64-bit hashes, to keep a million of them small:
// a key without a PUT is taken for one that has a PUT with a chance below 1 in 10¹².
var hashSeed = maphash.MakeSeed()

// keyLog holds what happened to each key, by its hash.
type keyLog struct {
	keys map[uint64]keyEvents
	// maybeRead is set by a GET that may or may not count.
	maybeRead bool
}

type keyEvents uint8

const (
	read keyEvents = 1 << iota
	written
	// maybeWritten is for a row that could be a PUT on the warm-up host, if it were understood.
	maybeWritten
)

// ReadKeys reads key_timestamps.csv, and checks that every key a GET read has a PUT on the warm-up host.
func ReadKeys(s *Sheet) catalog.Result {
	if !s.opts.Planned.Warmup.Valid {
		return catalog.Result{}
	}
	key, hostColumn := s.require(vocab.Key), s.require(vocab.Host)
	operation, phase, status := s.words(s.require(vocab.Operation)), s.phases(), s.words(s.optional(vocab.Status))
	if !key.Found() {
		s.next() // whether the column is missed depends on whether there are rows
		return notUnderstood
	}
	log := keyLog{keys: map[uint64]keyEvents{}}
	for s.next() {
		hash := maphash.Bytes(hashSeed, bytes.TrimSpace(s.cell(key)))
		outcome := vocab.OK
		if status.Found() {
			outcome = s.status(status, null.Int{})
		}
		switch op := s.meaning(operation); {
		case outcome == vocab.Failed:
		case op == vocab.Get:
			log.addGet(s, hash, outcome, phase, status)
		case op == vocab.Put:
			log.addPut(s, hash, outcome, s.host(hostColumn), status)
		case op == "":
			s.noteWord(operation.column)
			log.keys[hash] |= maybeWritten
		}
	}
	result := log.verdict(s)
	if result.Verdict != "" {
		s.forget(finding.WordUnknown, vocab.Operation)
	}
	return result
}

func (l *keyLog) addGet(s *Sheet, hash uint64, outcome string, phase, status *words) {
	switch when := s.meaning(phase); {
	case when == vocab.Warmup: // the probe that finds the keys absent beforehand
	case when == "":
		s.noteWord(phase.column)
		l.maybeRead = true
	case outcome == "":
		s.noteWord(status.column)
		l.maybeRead = true
	default:
		l.keys[hash] |= read
	}
}

func (l *keyLog) addPut(s *Sheet, hash uint64, outcome string, h *host, status *words) {
	switch onWarmupHost := h.id == s.opts.Planned.Warmup.V; {
	case onWarmupHost && outcome == vocab.OK:
		l.keys[hash] |= written
	case onWarmupHost:
		s.noteWord(status.column)
		fallthrough
	case !h.understood:
		l.keys[hash] |= maybeWritten
	}
}

func (l *keyLog) verdict(s *Sheet) catalog.Result {
	var anyRead, uncertain bool
	var orphans int
	for _, events := range l.keys {
		anyRead = anyRead || events&read != 0
		if events == read {
			orphans++
		}
		uncertain = uncertain || events == read|maybeWritten
	}
	switch {
	case !s.complete():
		return notUnderstood
	case orphans > 0:
		return s.failForWarmupHost(fmt.Sprintf("keys in key_timestamps.csv that were read, and have no successful PUT on the warm-up host: %d", orphans))
	case uncertain, l.maybeRead, !anyRead && s.tallies.has(finding.WordUnknown, vocab.Operation):
		return notUnderstood
	case !anyRead:
		return catalog.Result{}
	}
	return catalog.PassIf(true)
}
