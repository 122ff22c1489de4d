package trace

import (
	"bytes"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// taskReader turns the rows of a task file into tasks.
type taskReader struct {
	*Sheet
	spanColumns
	instant, hostColumn, worker, elapsed, bytes, taskID, requestID *column
	phaseWords, statusWords                                        *words
	workers                                                        dictionary[string]

	tasks Tasks
	// lastRequest spares a new string for each of a request's rows.
	lastRequest string
	hasher      rowHasher
	lastCells   lastCells
}

// taskRow is a task, with what is needed to judge how far it can be trusted.
type taskRow struct {
	sample.Task
	host          *host
	request       int
	phase, status string
}

func newTaskReader(s *Sheet, status, bytes *column) *taskReader {
	t := &taskReader{
		Sheet: s, spanColumns: spanColumns{s.orInstant(vocab.Start), s.column(vocab.End)},
		instant: s.column(vocab.Instant), worker: s.optional(vocab.Worker), elapsed: s.column(vocab.ElapsedMS), bytes: bytes,
		taskID: s.column(vocab.TaskID), requestID: s.column(vocab.RequestID),
		phaseWords: s.phases(), statusWords: s.words(status),
		workers: dictionary[string]{sheet: s, field: vocab.Worker, define: func(cell string) string { return s.label(vocab.Worker, cell) }},
		tasks:   Tasks{Rows: &sample.Tasks{}, Ends: map[sample.Axis]int64{}, Measured: catalog.Metrics{}},
		hasher:  newRowHasher(s.binding.Names),
	}
	// Any two of start, end and duration will do, but a third under another name is still worth mapping.
	if !t.start.Found() && (!t.end.Found() || !t.elapsed.Found()) {
		s.require(vocab.Start)
	} else {
		s.optional(vocab.Start)
	}
	if !t.end.Found() && !t.elapsed.Found() {
		s.require(vocab.End)
	} else {
		s.optional(vocab.End)
	}
	if t.start.Found() && !t.start.aligned || t.end.Found() && !t.end.aligned {
		t.hostColumn = s.require(vocab.Host)
	} else {
		t.hostColumn = s.optional(vocab.Host)
	}
	return t
}

// readRow adds the current row to the tasks. It returns false for a last row that was cut short.
func (t *taskReader) readRow(op sample.Op) (taskRow, bool) {
	if t.lastCells.cutShort(t.row, op) {
		t.note(finding.TraceCut, nil)
		return taskRow{}, false
	}
	h := t.host(t.hostColumn)
	r := taskRow{host: h, phase: t.meaning(t.phaseWords)}
	r.Op, r.Host, r.Worker = op, h.id, t.workers.lookup(t.cell(t.worker))
	r.ElapsedNS, r.Bytes = t.duration(t.elapsed, 1e6), t.count(t.bytes)
	r.status = t.status(t.statusWords, r.Bytes, t.isGetInto)
	r.Failed, r.Warmup = r.status == vocab.Failed, r.phase == vocab.Warmup
	t.readTimes(&r.Task, h)
	if r.Start == sample.NoTime {
		r.Clock = sample.NoClock
	}
	if r.Clock != sample.NoClock {
		axis := r.Clock.Axis(r.Host)
		t.tasks.Ends[axis] = max(t.tasks.Ends[axis], r.End)
	}
	t.readIDs(&r.Task)
	r.request = t.tasks.Rows.Add(r.Task)
	t.keep(taskBytes)
	return r, true
}

// isGetInto reports whether the row is one of Mooncake's get_into calls, which return the bytes that they read.
func (t *taskReader) isGetInto() bool {
	return bytes.Contains(t.cell(t.column(vocab.Operation)), []byte("get_into"))
}

// readTimes sets a task's interval and its clock.
// A row with a monotonic start and end, and a wall-clock time beside them, starts at the latter.
func (t *taskReader) readTimes(task *sample.Task, h *host) {
	if t.instant.Found() && t.instant.Index != t.start.Index {
		start, startClock, _ := t.parseTime(t.start, h)
		end, endClock, _ := t.parseTime(t.end, h)
		if _, wall, _ := t.parseTime(t.instant, h); startClock == sample.MonotonicClock && wall.IsWall() {
			length := null.Int{V: end - start, Valid: endClock == sample.MonotonicClock && end >= start}.Or(task.ElapsedNS)
			task.Interval, task.Clock = t.span(t.spanColumns, t.time(t.instant, h), moment{clock: sample.NoClock}, length)
			return
		}
	}
	start, end := t.time(t.start, h), t.time(t.end, h)
	if t.clockStepped(start, end, task.ElapsedNS) {
		t.noteStep(end.ns-start.ns, task.ElapsedNS.V)
		task.Stepped = true
		start.ns, end.ns = min(start.ns, end.ns), max(start.ns, end.ns) // a step back may put the end first
	}
	task.Interval, task.Clock = t.span(t.spanColumns, start, end, task.ElapsedNS)
}

func (t *taskReader) readIDs(task *sample.Task) {
	if id := t.id(t.requestID); string(id) != t.lastRequest {
		t.lastRequest = string(id)
	}
	task.RequestID = t.lastRequest
	id := t.id(t.taskID)
	if id == nil {
		return
	}
	task.RowHash = t.hasher.hash(t.row.Cells)
	if t.tasks.Rows.WantsIDs() {
		task.ID = string(id)
	}
}

// id returns nil for an id that is missing.
func (t *taskReader) id(c *column) []byte {
	if number.IsMissing(t.cell(c)) {
		return nil
	}
	return bytes.TrimSpace(t.cell(c))
}

// finish sorts the tasks, and counts each row that is repeated once.
// Ids are shown only if the published copy has them, which means that they have passed the allowlist and the scan.
func (t *taskReader) finish() Tasks {
	rows := t.tasks.Rows
	rows.HideTaskIDs, rows.HideRequestIDs = !t.publishes(vocab.TaskID), !t.publishes(vocab.RequestID)
	if t.refusal != nil {
		t.tasks.Rows = &sample.Tasks{} // sorting them would only delay the refusal
	}
	repeats := t.tasks.Rows.Sort()
	if repeats > 0 {
		t.ifAnyRows = append(t.ifAnyRows, finding.RowsRepeated.In(t.binding.File.Name).With("count", repeats))
	}
	return t.tasks
}
