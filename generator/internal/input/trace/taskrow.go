package trace

import (
	"bytes"
	"hash/maphash"
	"strings"
	"time"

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
	start, end, instant, elapsed                 *column
	hostColumn, worker, bytes, taskID, requestID *column
	operations, phaseWords, statuses             *words
	workers                                      dictionary[string]

	// seen holds the hash of each row that has a task id, and hashed is the latest such row.
	seen    map[uint64]struct{}
	hashed  []byte
	repeats int
	// lastCells holds the latest cells of the last column, for each operation. Each stands after a line break.
	lastCells [sample.Ops][]byte
}

// taskRow is a task, with the meanings of its words. Each is "" if the word is not understood.
type taskRow struct {
	sample.Task
	operation, phase, status string
	statusColumn             *column
}

// newTaskReader takes from columnOf the columns that kv_tasks.csv needs, and that other task files may lack.
func newTaskReader(s *Sheet, columnOf func(*vocab.Field) *column) *taskReader {
	t := &taskReader{
		Sheet: s, operations: s.words(columnOf(vocab.Operation)), statuses: s.words(columnOf(vocab.Status)), bytes: columnOf(vocab.Bytes),
		instant: s.column(vocab.Instant), worker: s.optional(vocab.Worker), elapsed: s.column(vocab.ElapsedMS),
		taskID: s.column(vocab.TaskID), requestID: s.column(vocab.RequestID), phaseWords: s.phases(), seen: make(map[uint64]struct{}, s.opts.Rows),
		workers: dictionary[string]{sheet: s, field: vocab.Worker, define: func(cell string) string { return s.label(vocab.Worker, cell) }},
	}
	t.start, t.end = s.startAndEnd()
	// Any two of start, end and duration will do, but a third under another name is still worth mapping.
	s.requireIf(!t.start.Found() && (!t.end.Found() || !t.elapsed.Found()), vocab.Start)
	s.requireIf(!t.end.Found() && !t.elapsed.Found(), vocab.End)
	t.hostColumn = s.requireIf(t.start.Found() && !t.start.aligned || t.end.Found() && !t.end.aligned, vocab.Host)
	return t
}

var operations = map[string]sample.Op{vocab.Lookup: sample.Lookup, vocab.Put: sample.Put, vocab.Get: sample.Get, vocab.Send: sample.Send}

// all yields the file's tasks. It passes over a row that repeats an earlier one, and a last row that was cut short.
func (t *taskReader) all(yield func(taskRow) bool) {
	for t.next() {
		r := taskRow{operation: vocab.Send} // whatever the rows of store_handlers.csv call themselves
		if t.binding.File != vocab.Handlers {
			r.operation = t.meaning(t.operations)
		}
		r.Op, r.ID = operations[r.operation], t.text(t.taskID)
		if t.isCutShort(r.Op) {
			t.note(finding.TraceCut, nil)
			continue
		}
		if r.ID != "" && t.isRepeat() {
			t.repeats++
			continue
		}
		h := t.host(t.hostColumn)
		r.Host, r.Worker, r.RequestID = h.id, t.workers.lookup(t.cell(t.worker)), t.text(t.requestID)
		r.ElapsedNS, r.Bytes = t.duration(t.elapsed, 1e6), t.count(t.bytes)
		r.phase = t.phase(t.phaseWords)
		r.status, r.statusColumn = t.status(t.statuses, r.Bytes, bytes.Contains(t.cell(t.operations.column), []byte("get_into")))
		r.Failed, r.Warmup = r.status == vocab.Failed, isWarmup(r.phase)
		t.readTimes(&r.Task, h)
		if r.Start == sample.NoTime {
			r.Clock = sample.NoClock
		}
		if !yield(r) {
			return
		}
	}
}

// text returns "" for a cell that is missing.
func (t *taskReader) text(c *column) string {
	if number.IsMissing(t.cell(c)) {
		return ""
	}
	return string(bytes.TrimSpace(t.cell(c)))
}

// hashSeed differs in each process. Rows and keys are compared by 64-bit hashes, to keep millions of them small.
// Even at the limit on rows, two share a hash with a chance of a few in a million.
var hashSeed = maphash.MakeSeed()

// isRepeat reports whether an earlier row had the same cells. A table's index has no name, and differs between the copies of a row.
func (t *taskReader) isRepeat() bool {
	t.hashed = t.hashed[:0]
	for i, name := range t.binding.Names {
		if name != "" && !strings.HasPrefix(name, "Unnamed: ") { // what pandas calls the index
			t.hashed = append(append(t.hashed, t.row.Cells[i]...), 0)
		}
	}
	before := len(t.seen)
	t.seen[maphash.Bytes(hashSeed, t.hashed)] = struct{}{}
	return len(t.seen) == before
}

// isCutShort reports whether the row lacks its line break, and its last cell is only the start of an earlier one.
func (t *taskReader) isCutShort(op sample.Op) bool {
	const remembered = 1 << 20 // a column of times never repeats, but its latest cells are the ones that begin alike
	cell, seen := bytes.TrimSpace(t.row.Cells[len(t.row.Cells)-1]), t.lastCells[op]
	if t.row.Unterminated {
		for earlier := range bytes.SplitSeq(seen, []byte("\n")) {
			if len(earlier) > len(cell) && bytes.HasPrefix(earlier, cell) {
				return true
			}
		}
	}
	if len(seen) > 2*remembered {
		_, seen, _ = bytes.Cut(seen[remembered:], []byte("\n"))
	}
	t.lastCells[op] = append(append(seen, '\n'), cell...)
	return false
}

// readTimes sets a task's interval and its clock. A duration on one host is the monotonic clock's,
// so the task ends when its elapsed time is over, unless the wall clock only says the same more exactly.
func (t *taskReader) readTimes(task *sample.Task, h *host) {
	// A row with a monotonic start and end, and a wall-clock time beside them, starts at the latter.
	if t.instant.Found() && t.instant.Index != t.start.Index {
		start, _ := t.parseTime(t.start, h)
		end, _ := t.parseTime(t.end, h)
		monotonic := start.clock == sample.MonotonicClock || !t.start.Found() && end.clock == sample.MonotonicClock
		if wall, _ := t.parseTime(t.instant, h); monotonic && wall.clock.IsWall() {
			length := null.Int{V: end.ns - start.ns, Valid: end.clock == start.clock && end.ns >= start.ns}.Or(task.ElapsedNS)
			task.Interval, task.Clock = t.span(t.time(t.instant, h), noMoment, length)
			return
		}
	}
	start, end, elapsed := t.time(t.start, h), t.time(t.end, h), task.ElapsedNS.V
	difference := max(end.ns-start.ns-elapsed, elapsed-(end.ns-start.ns))
	if task.ElapsedNS.Valid && start.clock.IsWall() && end.clock == start.clock && difference > int64(time.Microsecond) {
		// A whole unit of the last place is allowed, since writers also truncate.
		// The finer of the two times tells their resolution, since writers also drop zeros at the end.
		unexplained := float64(difference) - float64(t.elapsed.ToFieldUnit(2*number.Rounding(t.cell(t.elapsed)))*1e6)
		resolution := min(number.Resolution(t.cell(t.start), start.ns), number.Resolution(t.cell(t.end), end.ns))
		switch {
		case unexplained > float64(resolution+catalog.StepTolerance(elapsed)):
			t.note(finding.ClockStep, nil).
				explain("the row takes %v by its start and end, and %v by its elapsed time", time.Duration(end.ns-start.ns), time.Duration(elapsed))
			task.Stepped = true
			start.ns, end.ns = min(start.ns, end.ns), max(start.ns, end.ns) // a step back may put the end first
		case unexplained > 0:
			end = noMoment
		}
	}
	task.Interval, task.Clock = t.span(start, end, task.ElapsedNS)
}

// finish sorts the tasks. Their ids are shown only if the published copy has them, and so they have passed the allowlist and the scan.
func (t *taskReader) finish(rows *sample.Tasks) {
	rows.HideTaskIDs, rows.HideRequestIDs = !t.publishes(vocab.TaskID), !t.publishes(vocab.RequestID)
	rows.Sort()
	if t.repeats > 0 {
		t.ifAnyRows = append(t.ifAnyRows, finding.RowsRepeated.In(t.binding.File.Name).With("count", t.repeats))
	}
}
