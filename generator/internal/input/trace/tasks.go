package trace

import (
	"regexp"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// Tasks is what kv_tasks.csv or store_handlers.csv says. The zero Tasks is a file that says nothing.
type Tasks struct {
	// Drawn holds the rows that have times.
	Drawn map[Axis][]sample.Task
	// Measured holds the metrics that the rows give with certainty.
	Measured catalog.Metrics
	// Transfers counts the GETs, failed ones too.
	Transfers null.Int
	// Window spans the GETs, on WindowAxis.
	Window     null.Value[sample.Interval]
	WindowAxis Axis
	// Gets says why there is no count of successful GETs. Source is the check of that name.
	Gets, Source catalog.Result
}

var operations = map[string]sample.Op{
	vocab.Lookup: sample.Lookup, vocab.Put: sample.Put, vocab.Get: sample.Get, vocab.Send: sample.Send,
}

// soundsLikeGet marks an unknown operation that must not pass as "other": leaving out its bytes would lower the bandwidth.
var soundsLikeGet = regexp.MustCompile(`(?i)(^|[^a-z]|batch)(get|load|read|fetch|pull|recv)`)

// taskColumns holds the columns of a task file.
type taskColumns struct {
	spanColumns
	instant, host, worker, elapsed, bytes *column
	phase, status                         *words
	workers                               dictionary[string]
}

// taskRow is a row, with what is needed to judge how far it can be trusted.
type taskRow struct {
	sample.Task
	host          *host
	clock         clock
	phase, status string
}

func (s *Sheet) taskColumns(status, bytes *column) *taskColumns {
	c := &taskColumns{
		spanColumns: spanColumns{s.orInstant(vocab.Start), s.column(vocab.End)},
		instant:     s.column(vocab.Instant), worker: s.optional(vocab.Worker), elapsed: s.column(vocab.ElapsedMS), bytes: bytes,
		phase: s.phases(), status: s.words(status),
		workers: dictionary[string]{sheet: s, field: vocab.Worker, define: label},
	}
	// Any two of start, end and duration will do, but a third under another name is still worth mapping.
	if !c.start.Found() && (!c.end.Found() || !c.elapsed.Found()) {
		s.require(vocab.Start)
	} else {
		s.optional(vocab.Start)
	}
	if !c.end.Found() && !c.elapsed.Found() {
		s.require(vocab.End)
	} else {
		s.optional(vocab.End)
	}
	if c.start.Found() && !c.start.aligned || c.end.Found() && !c.end.aligned {
		c.host = s.require(vocab.Host)
	} else {
		c.host = s.optional(vocab.Host)
	}
	return c
}

func (s *Sheet) taskRow(c *taskColumns, op sample.Op) taskRow {
	r := taskRow{host: s.host(c.host), phase: s.meaning(c.phase)}
	r.Op, r.Host, r.Worker = op, r.host.id, c.workers.lookup(s.cell(c.worker))
	r.ElapsedNS, r.Bytes = s.duration(c.elapsed, 1e6), s.count(c.bytes)
	r.status = s.status(c.status, r.Bytes)
	r.Failed, r.Warmup = r.status == vocab.Failed, r.phase == vocab.Warmup
	r.Interval, r.clock = s.taskSpan(c, &r)
	if r.Start == sample.NoTime {
		r.clock = noClock
	}
	return r
}

// taskSpan is span, but a row with a monotonic start and end, and a wall-clock time beside them, starts at the latter.
func (s *Sheet) taskSpan(c *taskColumns, r *taskRow) (sample.Interval, clock) {
	if c.instant.Found() && c.instant.Index != c.start.Index {
		start, startClock, _ := s.parseTime(c.start, r.host)
		end, endClock, _ := s.parseTime(c.end, r.host)
		if _, wall, _ := s.parseTime(c.instant, r.host); startClock == monotonicClock && (wall == sharedClock || wall == localClock) {
			length := null.Int{V: end - start, Valid: endClock == monotonicClock && end >= start}.Or(r.ElapsedNS)
			return s.span(spanColumns{c.instant, absent}, r.host, length)
		}
	}
	return s.span(c.spanColumns, r.host, r.ElapsedNS)
}

func (t *Tasks) draw(r *taskRow) {
	if r.clock != noClock {
		axis := r.clock.axis(r.host)
		t.Drawn[axis] = append(t.Drawn[axis], r.Task)
	}
}

// ReadHandlers reads store_handlers.csv. Whatever its rows call themselves, they are send handlers.
func ReadHandlers(s *Sheet) Tasks {
	c := s.taskColumns(s.column(vocab.Status), s.column(vocab.Bytes))
	tasks := Tasks{Drawn: map[Axis][]sample.Task{}}
	for s.next() {
		r := s.taskRow(c, sample.Send)
		tasks.draw(&r)
	}
	return tasks
}

// ReadTasks reads kv_tasks.csv.
func ReadTasks(s *Sheet) Tasks {
	operation := s.words(s.require(vocab.Operation))
	c := s.taskColumns(s.require(vocab.Status), s.require(vocab.Bytes))
	tasks := Tasks{Drawn: map[Axis][]sample.Task{}, Measured: catalog.Metrics{}}
	gets := transfers{sheet: s, columns: c, sourceHost: s.optional(vocab.SourceHost)}
	first := lookups{sheet: s, request: s.optional(vocab.RequestID), matched: s.optional(vocab.MatchedTokens)}
	var unknownOperations, unknownGets bool
	for s.next() {
		meaning := s.meaning(operation)
		r := s.taskRow(c, operations[meaning])
		tasks.draw(&r)
		switch {
		case r.Warmup:
		case meaning == "":
			unknownOperations = true
			unknownGets = unknownGets || r.Bytes.V > 0 && soundsLikeGet.Match(s.cell(operation.column))
			s.noteWord(operation.column)
			first.addUnknown()
		case r.Op == sample.Get:
			gets.add(&r)
		case r.Op == sample.Lookup:
			first.add(&r, c.phase)
		}
	}
	if gets.count > 0 && !unknownGets && !first.maybeHidden() {
		s.forget(finding.WordUnknown, vocab.Operation) // beside GETs that are understood, the rest is just "other"
	}
	if s.complete() {
		first.measure(tasks.Measured)
	}
	switch {
	case !s.complete(), unknownOperations && gets.count == 0, unknownGets, gets.phaseUnknown:
		tasks.Gets, tasks.Source = notUnderstood, notUnderstood
	case s.rows > 0:
		gets.measure(&tasks)
	}
	return tasks
}

var notUnderstood = catalog.Result{Gap: catalog.NotUnderstood}
