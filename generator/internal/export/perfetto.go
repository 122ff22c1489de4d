package export

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// event is an entry of the JSON trace event format. Its times are in microseconds.
type event struct {
	Name     string         `json:"name"`
	Category string         `json:"cat,omitempty"`
	Phase    string         `json:"ph"`
	Time     float64        `json:"ts"`
	Duration *float64       `json:"dur,omitempty"`
	Process  int            `json:"pid"`
	Thread   int            `json:"tid"`
	Scope    string         `json:"s,omitempty"`
	Args     map[string]any `json:"args,omitempty"`
}

func microseconds(ns int64) float64 { return float64(ns) / 1e3 }

// publishedTimeline is what a trace needs of timeline.json.
type publishedTimeline struct {
	Origin null.Nanos `json:"origin_ns"`
	// OriginTime is null on a monotonic clock.
	OriginTime null.String `json:"origin_time"`
	StepS      float64     `json:"step_s"`
	Series     []struct {
		ID   string       `json:"id"`
		Mean []null.Float `json:"mean"`
	} `json:"series"`
	Tasks struct {
		Lanes []struct {
			Host string `json:"host"`
		} `json:"lanes"`
	} `json:"tasks"`
}

// Perfetto writes a case's tasks and port traffic in the JSON trace event format.
// Its warnings name the rows that it could not place on the timeline.
func (s *Subject) Perfetto(ctx context.Context, out io.Writer) (warnings []string, err error) {
	if s.caseID == "" {
		return nil, fmt.Errorf("a trace holds one case; name it as %s/<case_id>", cmp.Or(s.runID, "<run_id>"))
	}
	var record catalog.Case
	var timeline publishedTimeline
	for name, into := range map[string]any{"case.json": &record, "timeline.json": &timeline} {
		data, err := s.read(s.folder + name)
		if err := cmp.Or(err, json.Unmarshal(data, into)); err != nil {
			return nil, fmt.Errorf("reading %s: %w", name, err)
		}
	}
	tasks, err := s.readTasks(ctx, &record, &timeline)
	if err != nil {
		return nil, err
	}
	if len(tasks.byWorker) == 0 {
		return nil, fmt.Errorf("%s has no published task with a time: its kv_tasks.csv and store_handlers.csv are missing, "+
			"empty or not on the allowlist", catalog.Ref(s.runID, s.caseID))
	}

	w := &traceWriter{out: bufio.NewWriter(out), processes: map[string]int{}, separator: `,"traceEvents":[` + "\n"}
	w.write(`{"displayTimeUnit":"ms","otherData":`, map[string]any{
		"run_id": s.runID, "case_id": s.caseID, "revision": record.Revision.Number, "site_version": s.Version(), "origin_ns": timeline.Origin,
	})
	for _, worker := range slices.SortedFunc(maps.Keys(tasks.byWorker), compareWorkers) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		w.addWorker(worker, tasks.byWorker[worker], tasks.origins[worker.axis])
	}
	w.addTraffic(&timeline)
	_, _ = w.out.WriteString("\n]}\n")
	return tasks.warnings, w.out.Flush()
}

// traceWriter writes the events one at a time. out keeps its first error.
type traceWriter struct {
	out *bufio.Writer
	// processes numbers the processes by name. threads counts those that have been written.
	processes map[string]int
	threads   int
	// separator comes before the next event.
	separator string
}

func (w *traceWriter) write(before string, value any) {
	data, _ := json.Marshal(value) // It holds only strings, and numbers that were read from JSON or are whole.
	_, _ = w.out.WriteString(before + string(data))
}

func (w *traceWriter) add(e event) {
	w.write(w.separator, e)
	w.separator = ",\n"
}

// process returns the number of a process, which it starts if it is new.
func (w *traceWriter) process(name string) int {
	if w.processes[name] == 0 {
		w.processes[name] = len(w.processes) + 1
		w.add(event{Name: "process_name", Phase: "M", Process: w.processes[name], Args: map[string]any{"name": name}})
	}
	return w.processes[name]
}

func (w *traceWriter) addWorker(worker worker, tasks []task, origin int64) {
	// No thread may have the number of a process: Perfetto would take it for the main one.
	const firstThread = 100_001
	process, first := w.process(worker.process), w.threads
	for i, slot := range spreadOverThreads(tasks) {
		thread := firstThread + first + slot
		if first+slot == w.threads {
			name := "worker " + cmp.Or(worker.name, "unknown")
			if slot > 0 {
				name += fmt.Sprintf(" (%d)", slot+1)
			}
			w.add(event{Name: "thread_name", Phase: "M", Process: process, Thread: thread, Args: map[string]any{"name": name}})
			w.threads++
		}
		t := tasks[i]
		args := map[string]any{"request_id": null.NonEmpty(t.RequestID), "bytes": t.Bytes, "task_id": t.TaskID, "phase": t.Phase, "status": t.Status}
		maps.DeleteFunc(args, func(_ string, v any) bool { return v == "" })
		w.add(event{
			Name: t.Operation, Category: t.file, Phase: "X", Process: process, Thread: thread,
			Time: microseconds(t.Start - origin), Duration: new(microseconds(t.Length())), Args: args,
		})
	}
}

// addTraffic writes each host's rates as counters. A counter cannot be null, so a mark shows where its samples stop.
func (w *traceWriter) addTraffic(timeline *publishedTimeline) {
	for _, series := range timeline.Series {
		id, isTraffic := strings.CutPrefix(series.ID, "npu/")
		if !isTraffic {
			continue
		}
		process, name := w.process(hostName(path.Dir(id))), path.Base(id)
		observed := false
		for bucket, mean := range append(series.Mean, null.Float{}) {
			at := microseconds(int64(bucket) * int64(math.Round(timeline.StepS*1e9)))
			if mean.Valid {
				w.add(event{Name: name, Phase: "C", Time: at, Process: process, Args: map[string]any{"mean": mean.V}})
			} else if observed {
				w.add(event{Name: name + ": no samples from here", Phase: "i", Scope: "p", Time: at, Process: process})
			}
			observed = mean.Valid
		}
	}
}
