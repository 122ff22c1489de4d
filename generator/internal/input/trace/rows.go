package trace

import (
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

// EachRow visits the tasks of kv_tasks.csv or store_handlers.csv that have a start and an end, and counts the others.
func EachRow(text io.Reader, file *vocab.Schema, opts Options, visit func(Row)) (untimed int, err error) {
	out, err := Read(text, file, opts, func(s *Sheet) {
		t := newTaskReader(s, s.column)
		for r := range t.all {
			if r.Clock == sample.NoClock {
				untimed++
				continue
			}
			visit(Row{
				Interval: r.Interval, Axis: r.Clock.Axis(r.Host), Host: r.Host, Worker: r.Worker, RequestID: r.RequestID, TaskID: r.ID,
				Operation: t.text(t.operations.column), Phase: t.text(t.phaseWords.column), Status: t.text(t.statuses.column), Bytes: r.Bytes,
			})
		}
	})
	if err == nil && !out.Usable {
		err = errors.New(out.Findings[0].Text(lang.English))
	}
	return untimed, err
}
