package trace

import (
	"hash/maphash"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/vocab"
)

// keySeed differs in each process. Keys are compared by 64-bit hashes, to keep a million of them small:
// a key without a PUT passes for one that has with a chance of 1 in 10¹³.
var keySeed = maphash.MakeSeed()

// keyLog holds the hashes of the keys that were read and written.
type keyLog struct {
	read, written []uint64
	// maybeWritten holds keys in rows that could be PUTs on the warm-up host, if they were understood.
	maybeWritten []uint64
	// maybeRead is set by a GET that may or may not count.
	maybeRead bool
}

// ReadKeys reads key_timestamps.csv, and checks that every key a GET read has a PUT on the warm-up host.
func ReadKeys(s *Sheet) catalog.Result {
	if !s.opts.WarmupHost.Valid {
		return catalog.Result{}
	}
	key, hostColumn := s.need(vocab.Key), s.need(vocab.Host)
	operation, phase, status := s.words(s.need(vocab.Operation)), s.phases(), s.words(s.want(vocab.Status))
	if !key.Found() {
		s.next() // whether the column is missed depends on whether there are rows
		return notUnderstood
	}
	var log keyLog
	for s.next() {
		hash := maphash.Bytes(keySeed, trim(s.cell(key)))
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
			log.maybeWritten = append(log.maybeWritten, hash)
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
		l.read = append(l.read, hash)
	}
}

func (l *keyLog) addPut(s *Sheet, hash uint64, outcome string, h *host, status *words) {
	switch onWarmupHost := h.id == s.opts.WarmupHost.V; {
	case onWarmupHost && outcome == vocab.OK:
		l.written = append(l.written, hash)
	case onWarmupHost:
		s.noteWord(status.column)
		fallthrough
	case !h.understood:
		l.maybeWritten = append(l.maybeWritten, hash)
	}
}

func (l *keyLog) verdict(s *Sheet) catalog.Result {
	orphans := without(l.read, l.written)
	switch {
	case !s.complete():
		return notUnderstood
	case len(without(orphans, l.maybeWritten)) > 0:
		return s.failForWarmupHost()
	case len(orphans) > 0, l.maybeRead, len(l.read) == 0 && s.tallies.has(finding.WordUnknown, vocab.Operation):
		return notUnderstood
	case len(l.read) == 0:
		return catalog.Result{}
	}
	return catalog.PassIf(true)
}

// without returns the hashes that are not among others, reusing the space of hashes.
func without(hashes, others []uint64) []uint64 {
	if len(hashes) == 0 {
		return nil
	}
	set := make(map[uint64]struct{}, len(others))
	for _, hash := range others {
		set[hash] = struct{}{}
	}
	return slices.DeleteFunc(hashes, func(hash uint64) bool {
		_, found := set[hash]
		return found
	})
}
