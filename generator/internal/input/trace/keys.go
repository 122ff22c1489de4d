package trace

import (
	"bytes"
	"encoding/binary"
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
	keys map[keyHash]keyEvents
	// maybeRead is set by a GET that may or may not count.
	maybeRead bool
}

// keyHash is bytes and not a number, so that an entry of the map takes 9 bytes and not 16.
type keyHash [8]byte

func hashKey(key []byte) (hash keyHash) {
	binary.LittleEndian.PutUint64(hash[:], maphash.Bytes(hashSeed, key))
	return hash
}

type keyEvents uint8

const (
	read keyEvents = 1 << iota
	written
	// maybeWritten is for a row that could be a PUT on the warm-up host, if it were understood.
	maybeWritten
)

// Keys holds the checks that key_timestamps.csv settles.
type Keys struct {
	// Written says whether every key that a GET read has a PUT on the warm-up host, and Source whether its replica is there.
	Written, Source catalog.Result
}

// ReadKeys reads key_timestamps.csv. The name is ambiguous, and some runners keep a list of key moments there.
// Such a file has no keys, or nothing that happened to them, and says nothing.
func ReadKeys(s *Sheet) Keys {
	mayHave := func(field *vocab.Field) bool { return s.column(field).Found() || len(s.binding.Candidates(field)) > 0 }
	switch {
	case !s.opts.Planned.Warmup.Valid, !mayHave(vocab.Key):
		return Keys{}
	case !s.column(vocab.Operation).Found() && len(s.binding.Matches(vocab.KeyGetTime)) > 0:
		return readWideKeys(s)
	case !mayHave(vocab.Operation):
		return Keys{}
	}
	return readKeyEvents(s)
}

// readKeyEvents reads a file with a row for each PUT and each GET of a key.
func readKeyEvents(s *Sheet) Keys {
	key, hostColumn, sources := s.require(vocab.Key), s.require(vocab.Host), s.replicas()
	operation, phase, status := s.words(s.require(vocab.Operation)), s.phases(), s.words(s.optional(vocab.Status))
	if !key.Found() {
		s.next() // whether the column is missed depends on whether there are rows
		return Keys{Written: notUnderstood}
	}
	log := keyLog{keys: map[keyHash]keyEvents{}}
	isGet := func() bool { return s.meaning(operation) == vocab.Get }
	for s.next() {
		hash := hashKey(bytes.TrimSpace(s.cell(key)))
		outcome := vocab.OK
		if status.Found() {
			outcome = s.status(status, null.Int{}, isGet)
		}
		switch op := s.meaning(operation); {
		case outcome == vocab.Failed:
		case op == vocab.Get:
			log.addGet(s, hash, outcome, phase, status)
			sources.add()
		case op == vocab.Put:
			log.addPut(s, hash, outcome, s.host(hostColumn), status)
		case op == "":
			s.noteWord(operation.column)
			log.keys[hash] |= maybeWritten
		}
		if len(log.keys) > maxKeys {
			s.refuse(finding.TooManyKeys, maxKeys)
		}
	}
	result := log.verdict(s)
	if result.Verdict != "" {
		s.forget(finding.WordUnknown, vocab.Operation)
	}
	return Keys{result, sources.verdict()}
}

func (l *keyLog) addGet(s *Sheet, hash keyHash, outcome string, phase, status *words) {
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

func (l *keyLog) addPut(s *Sheet, hash keyHash, outcome string, h *host, status *words) {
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
