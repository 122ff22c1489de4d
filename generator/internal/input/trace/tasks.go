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
	Rows *sample.Tasks
	// Ends holds the time at which the last task ended, for each axis on which some have times.
	Ends map[sample.Axis]int64
	// Receiver is the host that ran the GETs, if they name one and the same.
	Receiver string
	// Measured holds the metrics that the rows give with certainty.
	Measured catalog.Metrics
	// Transfers counts the GETs, failed ones too.
	Transfers null.Int
	// Window spans the GETs, on WindowAxis.
	Window     null.Value[sample.Interval]
	WindowAxis sample.Axis
	// Gets says why there is no count of successful GETs. Source is the check of that name.
	Gets, Source catalog.Result
}

var operations = map[string]sample.Op{
	vocab.Lookup: sample.Lookup, vocab.Put: sample.Put, vocab.Get: sample.Get, vocab.Send: sample.Send,
}

// soundsLikeGet marks an unknown operation that must not pass as "other": leaving out its bytes would lower the bandwidth.
var soundsLikeGet = regexp.MustCompile(`(?i)get|fetch|pull|recv|retriev|读|(^|[^a-z]|batch|down|pre)(load|read)`)

// ReadHandlers reads store_handlers.csv. Whatever its rows call themselves, they are send handlers.
func ReadHandlers(s *Sheet) Tasks {
	r := newTaskReader(s, s.column(vocab.Status), s.column(vocab.Bytes))
	for s.next() {
		r.readRow(sample.Send)
	}
	return r.finish()
}

// ReadTasks reads kv_tasks.csv.
func ReadTasks(s *Sheet) Tasks {
	operation := s.words(s.require(vocab.Operation))
	reader := newTaskReader(s, s.require(vocab.Status), s.require(vocab.Bytes))
	gets := transfers{taskReader: reader, sources: &sourceCheck{Sheet: s, column: s.optional(vocab.SourceHost), rowName: "GET"}}
	s.optional(vocab.RequestID)
	first := lookups{taskReader: reader, matched: s.optional(vocab.MatchedTokens)}
	var unknownOperations, unknownGets bool
	for s.next() {
		meaning := s.meaning(operation)
		r, ok := reader.readRow(operations[meaning])
		switch {
		case !ok, r.Warmup:
		case meaning == "":
			unknownOperations = true
			unknownGets = unknownGets || r.Bytes.V > 0 && soundsLikeGet.Match(s.cell(operation.column))
			s.noteWord(operation.column)
			first.addUnknown()
		case r.Op == sample.Get:
			gets.add(&r)
		case r.Op == sample.Lookup:
			first.add(&r)
		}
	}
	first.leaveOutWarmup()
	tasks := reader.finish()
	if tasks.Rows.TooManyRequests {
		s.ifAnyRows = append(s.ifAnyRows, finding.TooManyRequests.In(s.binding.File.Name).With("limit", sample.MaxRequests).With("size", sample.MaxIDBytes))
	}
	if gets.seen && !unknownGets && !first.maybeHidden() {
		s.forget(finding.WordUnknown, vocab.Operation) // beside GETs that are understood, the rest is just "other"
	}
	if s.complete() {
		first.measure(tasks.Measured)
	}
	switch {
	case !s.complete(), unknownOperations && !gets.seen, unknownGets, gets.phaseUnknown:
		tasks.Gets, tasks.Source = notUnderstood, notUnderstood
	case s.rows > 0:
		gets.measure(&tasks)
		tasks.Rows.Complete = !gets.statusUnknown && !first.maybeHidden()
	}
	return tasks
}

var notUnderstood = catalog.Result{Gap: catalog.NotUnderstood}
