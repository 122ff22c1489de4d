package trace

import (
	"regexp"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// Tasks is what kv_tasks.csv says. The zero Tasks is a file that says nothing.
type Tasks struct {
	Rows *sample.Tasks
	// Receiver is the host that ran the GETs, if they name one and the same.
	Receiver string
	// Window spans the GETs, on WindowAxis.
	Window     null.Value[sample.Interval]
	WindowAxis sample.Axis
	// Measured holds the metrics that the rows give with certainty.
	Measured catalog.Metrics
	// Transfers counts the benchmark's GETs, failed ones too. AllGets and FailedGets also name the first.
	Transfers           null.Int
	AllGets, FailedGets catalog.Culprits
	// Gets says why there is no count of successful GETs. Source is the check of that name.
	Gets, Source catalog.Result
}

var notUnderstood = catalog.Result{Gap: catalog.NotUnderstood}

// soundsLikeGet marks an unknown operation that must not pass as "other": leaving out its bytes would lower the bandwidth.
var soundsLikeGet = regexp.MustCompile(`(?i)get|fetch|pull|recv|retriev|读|(^|[^a-z]|batch|down|pre)(load|read)`)

// ReadHandlers reads store_handlers.csv.
func ReadHandlers(s *Sheet) *sample.Tasks {
	t, rows := newTaskReader(s, s.column), sample.NewTasks(s.opts.Rows)
	for r := range t.all {
		rows.Add(r.Task)
	}
	t.finish(rows)
	return rows
}

// ReadTasks reads kv_tasks.csv. A total is left null if any value that it needs is unknown.
func ReadTasks(s *Sheet) Tasks {
	t := newTaskReader(s, s.require)
	gets := getTotals{taskReader: t, sources: sourceCheck{Sheet: s, source: s.optional(vocab.SourceHost), host: t.hostColumn, needsAll: true}}
	s.optional(vocab.RequestID)
	matched, rows := s.optional(vocab.MatchedTokens), sample.NewTasks(s.opts.Rows)
	var unknownOperations, unknownGets, unknownLookups, unknownMatches, anyMatch bool
	for r := range t.all {
		statesMatch := !number.IsMissing(s.cell(matched))
		if r.Op == sample.Lookup && r.phase == vocab.Writeback {
			r.Op = sample.Other // it asks what is left to store, and the request does not wait for it
		} else if r.Op == sample.Lookup {
			r.MatchedTokens = s.count(matched)
		}
		switch {
		case r.phase == vocab.Precheck && (r.MatchedTokens.V > 0 || r.Op == sample.Get && r.status == vocab.OK && r.Bytes.V > 0):
			s.note(finding.CachedBeforeWarmup, nil)
		case r.Warmup:
		case r.operation == "":
			s.noteWord(t.operations.column)
			unknownOperations, unknownLookups = true, unknownLookups || statesMatch
			unknownGets = unknownGets || r.Bytes.V > 0 && soundsLikeGet.Match(s.cell(t.operations.column))
		case r.Op == sample.Get:
			gets.add(r)
		case r.Op == sample.Lookup && statesMatch:
			if r.phase == "" {
				s.noteWord(t.phaseWords.column)
			}
			anyMatch, unknownMatches = true, unknownMatches || r.phase == "" || !r.MatchedTokens.Valid
		}
		rows.Add(r.Task)
	}
	if s.refusal != nil {
		return Tasks{} // sorting would only delay the refusal
	}
	t.finish(rows)
	t.sortOutLookups(rows)
	if rows.TooManyRequests {
		s.ifAnyRows = append(s.ifAnyRows, finding.TooManyRequests.In(s.binding.File.Name).With("limit", sample.MaxRequests).With("size", sample.MaxIDBytes))
	}
	lookupsHidden := unknownLookups && !anyMatch // they may go by a word that was not understood
	if gets.all.Of > 0 && !unknownGets && !lookupsHidden {
		s.forget(finding.WordUnknown, vocab.Operation) // beside GETs that are understood, the rest is just "other"
	}

	tasks := Tasks{Rows: rows, Measured: catalog.Metrics{}}
	if s.complete() && !unknownMatches {
		low, high := rows.MatchFirstLookups(Uncertainties(s.opts.Offsets))
		tasks.Measured.Set(catalog.MatchedTokensMin, null.AsFloat(low))
		tasks.Measured.Set(catalog.MatchedTokensMax, null.AsFloat(high))
	}
	switch {
	case !s.complete(), unknownOperations && gets.all.Of == 0, unknownGets, gets.phaseUnknown:
		tasks.Gets, tasks.Source = notUnderstood, notUnderstood
	case s.rows > 0:
		gets.measure(&tasks)
		rows.Complete = !gets.statusUnknown && !lookupsHidden
	}
	return tasks
}

// Uncertainties returns the bound on the error of each host's clock offset.
func Uncertainties(clocks map[string]catalog.ClockOffset) map[string]null.Nanos {
	bounds := map[string]null.Nanos{}
	for host, clock := range clocks {
		bounds[host] = clock.UncertaintyNS
	}
	return bounds
}

// sortOutLookups sets apart the lookups of the warm-up and of the write-back that the file does not call so.
// It warns if one of the warm-up's found keys before the warm-up had stored any.
func (t *taskReader) sortOutLookups(rows *sample.Tasks) {
	warmupHost := t.opts.Hosts.Parts.Warmup
	if !t.phaseWords.Found() && t.marks.warmups == nil && warmupHost.Valid && rows.TakeLookupsForWarmup(warmupHost.V) {
		t.decide("taking host " + warmupHost.V + "'s lookups in " + t.binding.File.Name + " for the warm-up's, since the file names no phase")
	}
	rows.SetProbesAside()
	early := 0
	for task := range rows.All() {
		if task.Op == sample.Put {
			if early > 0 && (task.Warmup || warmupHost.Is(task.Host)) && !t.noted(finding.CachedBeforeWarmup, nil) {
				t.ifAnyRows = append(t.ifAnyRows, finding.CachedBeforeWarmup.In(t.binding.File.Name).With("count", early))
			}
			return
		}
		if task.Warmup && task.MatchedTokens.V > 0 && task.Clock != sample.NoClock {
			early++
		}
	}
}

// getTotals sums up the benchmark's GETs as their rows pass.
type getTotals struct {
	*taskReader
	sources     sourceCheck
	all, failed catalog.Culprits
	payload     float64
	// first is the first GET, and lastBytes the size of the latest one that succeeded.
	first     sample.Task
	lastBytes int64

	phaseUnknown, statusUnknown, bytesUnknown, timeUnknown bool
	bytesFell, hostsDiffer, clocksDiffer                   bool
}

func (g *getTotals) add(r taskRow) {
	if g.all.Of == 0 {
		g.first = r.Task
	}
	g.hostsDiffer, g.clocksDiffer = g.hostsDiffer || r.Host != g.first.Host, g.clocksDiffer || r.Clock != g.first.Clock
	g.tell(&g.all, true, r.Task)
	g.tell(&g.failed, r.Failed, r.Task)
	g.sources.add(r.Task)
	if r.phase == "" {
		g.phaseUnknown = true
		g.noteWord(g.phaseWords.column)
	}
	switch {
	case r.status == "":
		g.statusUnknown = true
		g.noteWord(r.statusColumn)
	case r.Failed:
	case !r.Bytes.Valid:
		g.bytesUnknown = true
		g.noteEmpty(g.bytes)
	default:
		g.payload, g.bytesFell, g.lastBytes = g.payload+float64(r.Bytes.V), g.bytesFell || r.Bytes.V < g.lastBytes, r.Bytes.V
	}
	if r.Clock == sample.NoClock {
		g.timeUnknown = true
		g.noteEmpty(g.start)
		g.noteEmpty(g.end)
	}
}

// measure gives the sorted tasks the totals of their GETs.
func (g *getTotals) measure(tasks *Tasks) {
	file := g.binding.File.Name
	tasks.Transfers, tasks.Source = null.Of(int64(g.all.Of)), g.sources.verdict()
	tasks.AllGets, tasks.FailedGets = g.published(g.all), g.published(g.failed)
	if !g.hostsDiffer {
		tasks.Receiver = g.first.Host
	}
	if g.lastBytes >= 2*g.first.Bytes.V && g.first.Bytes.V > 0 && !g.bytesFell && g.binding.MayAccumulate(g.bytes.Column) {
		name := g.binding.Names[g.bytes.Index]
		g.ifAnyRows = append(g.ifAnyRows, g.binding.Missing(vocab.Bytes).Found("%s only rises, as a running total does", finding.Quote(name)))
		g.bytesUnknown, g.statusUnknown = true, true
	}
	if g.statusUnknown {
		tasks.Gets = notUnderstood
	} else {
		tasks.Measured[catalog.GetCount] = float64(g.all.Of - g.failed.Failed)
		tasks.Measured.Set(catalog.PayloadBytes, null.Float{V: g.payload, Valid: !g.bytesUnknown && catalog.Bytes.Holds(g.payload)})
	}
	if g.all.Of == 0 || g.timeUnknown {
		return
	}

	var active sample.Union
	for task := range tasks.Rows.All() {
		if task.Op == sample.Get && !task.Warmup {
			active.Add(task.Interval)
		}
	}
	const fastestGbps = 3200 // eight 400G ports
	window, why := active.Hull(), ""
	oneHost := !g.hostsDiffer && (g.first.Host != "" || g.start.aligned || g.end.aligned)
	switch {
	case g.clocksDiffer || g.first.Clock != sample.AlignedClock && !oneHost:
		why = "they are on several hosts or clocks, and not all are aligned"
	case window.Length() > int64(24*time.Hour):
		why = "they lie more than a day apart"
	case g.first.Clock == sample.MonotonicClock && isCoarserEpoch(window.Start) && g.payload*8 > fastestGbps*float64(window.Length()):
		why = "they look like seconds, milliseconds or microseconds; " + otherUnitAdvice
	}
	if why != "" {
		g.ifAnyRows = append(g.ifAnyRows, finding.TimesUnusable.In(file).Found("%s", why))
		return
	}
	tasks.Window, tasks.WindowAxis = null.Of(window), g.first.Clock.Axis(g.first.Host)
	tasks.Measured[catalog.GetWindowS], tasks.Measured[catalog.GetActiveUnionS] = sample.Seconds(window.Length()), sample.Seconds(active.Length)
}

// StepCrosses reports whether the wall clock stepped during a GET, or on the GETs' host between the first and the last.
// all holds the tasks of every file.
func (t Tasks) StepCrosses(all *sample.Tasks) bool {
	for task := range all.All() {
		amidGets := task.End > t.Window.V.Start && task.Start < t.Window.V.End && (t.Receiver == "" || task.Host == t.Receiver)
		if task.Stepped && (amidGets || task.Op == sample.Get && !task.Warmup) {
			return true
		}
	}
	return false
}
