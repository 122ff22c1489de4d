package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
)

// task is a row of a published task or handler file.
type task struct {
	trace.Row
	file string
}

// worker is a set of tasks that share their threads.
type worker struct {
	process, name string
	axis          sample.Axis
}

// compareWorkers puts worker 2 before worker 10.
func compareWorkers(a, b worker) int {
	return cmp.Or(cmp.Compare(a.process, b.process), cmp.Compare(len(a.name), len(b.name)), cmp.Compare(a.name, b.name))
}

func hostName(id string) string { return "host " + cmp.Or(id, "unknown") }

// unnamed names the events of a file that has no operation column.
var unnamed = map[*vocab.Schema]string{vocab.Tasks: "task", vocab.Handlers: vocab.Send}

// caseTasks holds the tasks of a case that have a time.
type caseTasks struct {
	byWorker map[worker][]task
	// origins holds the time that each clock's tasks are counted from.
	origins  map[sample.Axis]int64
	warnings []string
}

func (s *Subject) readTasks(ctx context.Context, record *catalog.Case, timeline *publishedTimeline) (*caseTasks, error) {
	tasks := &caseTasks{byWorker: map[worker][]task{}, origins: map[sample.Axis]int64{}}
	began, _ := time.Parse(time.RFC3339, timeline.OriginTime.V) // Without it, no time needs a zone.
	options := trace.Options{Offsets: record.ClockOffsets, Zone: began.Location()}
	for _, schema := range []*vocab.Schema{vocab.Tasks, vocab.Handlers} {
		name := s.folder + schema.Name
		if !s.has(name) {
			continue
		}
		data, err := s.read(name)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		untimed, err := trace.EachRow(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))), schema, options, func(row trace.Row) {
			row.Operation = cmp.Or(row.Operation, unnamed[schema])
			tasks.add(task{row, strings.TrimSuffix(schema.Name, ".csv")}, timeline)
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if untimed > 0 {
			tasks.warnings = append(tasks.warnings, fmt.Sprintf("rows of %s without a start and an end are left out: %d", schema.Name, untimed))
		}
	}
	for _, axis := range slices.SortedFunc(maps.Keys(tasks.origins), func(a, b sample.Axis) int { return cmp.Compare(a.Host, b.Host) }) {
		if !timeline.isOn(axis) {
			tasks.warnings = append(tasks.warnings, fmt.Sprintf(
				"tasks of %s are on another clock than the timeline, so they count from the first of them", hostName(axis.Host)))
		}
	}
	return tasks, nil
}

func (c *caseTasks) add(t task, timeline *publishedTimeline) {
	w := worker{process: hostName(t.Host), name: t.Worker, axis: t.Axis}
	if timeline.isOn(t.Axis) {
		c.origins[t.Axis] = int64(timeline.Origin.V)
	} else {
		w.process += " (own clock)"
		if origin, known := c.origins[t.Axis]; !known || t.Start < origin {
			c.origins[t.Axis] = t.Start
		}
	}
	c.byWorker[w] = append(c.byWorker[w], t)
}

// isOn reports whether the timeline is drawn on a clock. A monotonic timeline has the lanes of only one host.
func (t *publishedTimeline) isOn(axis sample.Axis) bool {
	if !axis.Monotonic {
		return t.OriginTime.Valid
	}
	return t.Origin.Valid && !t.OriginTime.Valid && len(t.Tasks.Lanes) > 0 && t.Tasks.Lanes[0].Host == axis.Host
}

// spreadOverThreads sorts tasks by their start, and returns for each the first thread that is free then, counting from 0.
func spreadOverThreads(tasks []task) []int {
	slices.SortStableFunc(tasks, func(a, b task) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End)) })
	byEnd := make([]int, len(tasks))
	for i := range byEnd {
		byEnd[i] = i
	}
	slices.SortStableFunc(byEnd, func(a, b int) int { return cmp.Compare(tasks[a].End, tasks[b].End) })

	slots := make([]int, len(tasks))
	var free []int // sorted
	used := 0
	for i, t := range tasks {
		for byEnd[0] < i && tasks[byEnd[0]].End <= t.Start {
			at, _ := slices.BinarySearch(free, slots[byEnd[0]])
			free, byEnd = slices.Insert(free, at, slots[byEnd[0]]), byEnd[1:]
		}
		if len(free) == 0 {
			free, used = append(free, used), used+1
		}
		slots[i], free = free[0], free[1:]
	}
	return slots
}
