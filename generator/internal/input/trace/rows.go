package trace

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

// Row is a row of a task file with its words as they are written, and its times as [ReadTasks] takes them.
type Row struct {
	sample.Interval
	Axis                                                      sample.Axis
	Operation, Host, Worker, RequestID, TaskID, Phase, Status string
	Bytes                                                     null.Int
}

// EachRow visits the rows of kv_tasks.csv or store_handlers.csv that have a start and an end, and counts the others.
// A row that repeats whole, task id included, is visited once.
func EachRow(text io.Reader, file *vocab.Schema, opts Options, visit func(Row)) (untimed int, err error) {
	s, err := Open(text, file, opts)
	if err != nil {
		return 0, err
	}
	t := newTaskReader(s, s.column(vocab.Status), s.column(vocab.Bytes))
	operation := s.column(vocab.Operation)
	written := func(c *column) string { return string(bytes.TrimSpace(s.cell(c))) }
	seen := map[uint64]bool{}
	for s.next() {
		if t.id(t.taskID) != nil {
			hash := t.hasher.hash(s.row.Cells)
			if seen[hash] {
				continue
			}
			seen[hash] = true
		}
		h := s.host(t.hostColumn)
		task := sample.Task{ElapsedNS: s.duration(t.elapsed, 1e6)}
		t.readTimes(&task, h)
		if task.Start == sample.NoTime || task.Clock == sample.NoClock {
			untimed++
			continue
		}
		visit(Row{
			Interval: task.Interval, Axis: task.Clock.Axis(h.id), Host: h.id, Worker: t.workers.lookup(s.cell(t.worker)),
			Operation: written(operation), RequestID: written(t.requestID), TaskID: written(t.taskID),
			Phase: written(t.phaseWords.column), Status: written(t.statusWords.column), Bytes: s.count(t.bytes),
		})
	}
	if s.refusal != nil {
		return 0, errors.New(s.refusal.Text(lang.English))
	}
	return untimed, cmp.Or(s.err, s.table.Err())
}
