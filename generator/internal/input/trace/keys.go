package trace

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// Keys holds the checks that key_timestamps.csv settles.
type Keys struct {
	// Written says whether every key that a GET read has a PUT on the warm-up host, and Source whether its replica is there.
	Written, Source catalog.Result
}

// ReadKeys reads key_timestamps.csv. The name is ambiguous, and some runners keep a list of key moments there.
// Such a file has no keys, or nothing that happened to them, and says nothing.
func ReadKeys(s *Sheet) Keys {
	mayHave := func(field *vocab.Field) bool { return s.column(field).Found() || s.mayBeMisnamed(field) }
	if !s.opts.Planned.Warmup.Valid || !mayHave(vocab.Key) {
		return Keys{}
	}
	sources := &sourceCheck{Sheet: s, source: absent, host: absent}
	for _, c := range s.binding.Matches(vocab.KeyReplica) {
		if !sources.source.Found() && s.couldBe(vocab.SourceHost, c) {
			s.binding.Accept(vocab.KeyReplica, c)
			sources.source = s.newColumn(vocab.SourceHost, c)
		}
	}
	if !s.column(vocab.Operation).Found() {
		if gets := s.binding.Every(vocab.KeyGetTime); gets != nil {
			return readWideKeys(s, s.binding.Every(vocab.KeyPutTime), gets, sources)
		}
	}
	if !mayHave(vocab.Operation) {
		return Keys{}
	}
	written := readKeyEvents(s, sources)
	return Keys{written, sources.verdict()}
}

// keyEvents is what happened to one key.
type keyEvents struct {
	// readOn is the line of its first GET, or 0.
	readOn int32
	// maybeWritten is for a row that could be a PUT on the warm-up host, if it were understood.
	written, maybeWritten bool
}

// readKeyEvents reads a file with a row for each PUT and each GET of a key.
func readKeyEvents(s *Sheet, sources *sourceCheck) catalog.Result {
	key, hostColumn := s.require(vocab.Key), s.require(vocab.Host)
	operation, phases, statuses := s.words(s.require(vocab.Operation)), s.phases(), s.words(s.optional(vocab.Status))
	if !key.Found() {
		s.next() // whether the column is missed depends on whether there are rows
		return notUnderstood
	}
	if !statuses.Found() {
		statuses.ifEmpty = vocab.OK
	}
	sources.host = hostColumn
	keys, uncertain := map[uint64]keyEvents{}, false
	for s.next() {
		hash, op, phase := maphash.Bytes(hashSeed, bytes.TrimSpace(s.cell(key))), s.meaning(operation), s.phase(phases)
		events := keys[hash]
		status, statusColumn := s.status(statuses, null.Int{}, op == vocab.Get)
		switch {
		case status == vocab.Failed, op == vocab.Get && isWarmup(phase): // such as the probe that finds the keys absent beforehand
			continue
		case op == "":
			s.noteWord(operation.column)
			events.maybeWritten = true
		case op == vocab.Get && phase == "":
			s.noteWord(phases.column)
			uncertain = true
		case op == vocab.Get && status == "":
			s.noteWord(statusColumn)
			uncertain = true
		case op == vocab.Get:
			sources.add(sample.Task{})
			events.readOn = cmp.Or(events.readOn, int32(s.row.Line))
		case op != vocab.Put:
		case !s.opts.Planned.Warmup.Is(s.host(hostColumn).id):
			events.maybeWritten = events.maybeWritten || !s.hosts.lookup(s.cell(hostColumn)).understood
		case status == "":
			s.noteWord(statusColumn)
			events.maybeWritten = true
		default:
			events.written = true
		}
		keys[hash] = events
	}

	orphans := catalog.Culprits{First: catalog.Offender{File: s.binding.File.Name}}
	for _, events := range keys {
		if events.readOn == 0 {
			continue
		}
		orphans.Of++
		uncertain = uncertain || !events.written && events.maybeWritten
		if !events.written && !events.maybeWritten {
			orphans.Failed, orphans.First.Line = orphans.Failed+1, min(int(events.readOn), cmp.Or(orphans.First.Line, int(events.readOn)))
		}
	}
	switch {
	case !s.complete(), orphans.Failed == 0 && uncertain, orphans.Of == 0 && s.noted(finding.WordUnknown, vocab.Operation):
		return notUnderstood
	case orphans.Of == 0:
		return catalog.Result{}
	}
	s.forget(finding.WordUnknown, vocab.Operation)
	return s.keysVerdict(orphans)
}

// readWideKeys reads a file with one row for each key, and the times of its PUT and of its GET in columns.
// The keys check passes only if the replicas show that the PUTs were the warm-up host's.
func readWideKeys(s *Sheet, puts, gets []vocab.Column, sources *sourceCheck) Keys {
	isFilled := func(c vocab.Column) bool { return !number.IsMissing(s.row.Cells[c.Index]) }
	var orphans catalog.Culprits
	for s.next() {
		if slices.ContainsFunc(gets, isFilled) {
			sources.add(sample.Task{})
			s.tell(&orphans, !slices.ContainsFunc(puts, isFilled), sample.Task{})
		}
	}
	keys := Keys{Source: sources.verdict()}
	switch {
	case len(puts) == 0:
	case !s.complete():
		keys.Written = notUnderstood
	case orphans.Failed > 0, keys.Source.Verdict == catalog.Pass:
		keys.Written = s.keysVerdict(orphans)
	}
	return keys
}

// keysVerdict fails the check only if the plan's own name for the warm-up host is understood.
func (s *Sheet) keysVerdict(orphans catalog.Culprits) catalog.Result {
	warmupHost, understood := s.opts.Hosts.Resolve(s.opts.Planned.Warmup.V)
	switch {
	case orphans.Failed == 0:
		return catalog.PassIf(true)
	case !understood:
		return notUnderstood
	}
	return catalog.Result{Verdict: catalog.Fail, Culprits: orphans, Detail: fmt.Sprintf(
		"keys in key_timestamps.csv that were read, and have no successful PUT on the warm-up host: %d; the warm-up host is %s", orphans.Failed, warmupHost)}
}
