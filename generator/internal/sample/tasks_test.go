package sample

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/null"
)

func get(request, host, worker string, start, end, bytes int64) Task {
	return Task{Interval: Interval{start, end}, Op: Get, RequestID: request, Host: host, Worker: worker, Bytes: null.Of(bytes)}
}

func with(t Task, change func(*Task)) Task {
	change(&t)
	return t
}

func TestTasksComeBackSorted(t *testing.T) {
	var tasks Tasks
	var want []Task
	for i := range int64(1500) {
		want = append(want, with(get(fmt.Sprint("r", i/8), "156", fmt.Sprint(i%8), i, i+5, i), func(t *Task) {
			t.ID, t.MatchedTokens, t.Clock = fmt.Sprint("t", i), null.Of(i), Clock(i%4)
			t.Failed, t.Warmup, t.Stepped = i%2 == 0, i%3 == 0, i%5 == 0
		}))
	}
	for _, task := range slices.Backward(want) {
		tasks.Add(task)
	}
	var joined Tasks
	joined.AddHandlers(&tasks)
	if !slices.Equal(slices.Collect(joined.All()), want) {
		t.Error("the tasks differ from those that were added")
	}
	joined.HideTaskIDs, joined.HideRequestIDs = true, true
	if slices.ContainsFunc(slices.Collect(joined.All()), func(t Task) bool { return t.ID+t.RequestID != "" }) {
		t.Error("a hidden id shows")
	}
}

func TestBreakdown(t *testing.T) {
	tasks := TasksOf(
		Task{Interval: Interval{0, 2}, Op: Lookup, RequestID: "a"},
		get("a", "156", "0", 10, 20, 100), get("a", "156", "1", 15, 30, 200), get("a", "156", "0", 40, 45, 300),
		with(get("a", "156", "1", 0, 99, 999), func(t *Task) { t.Warmup = true }),
		Task{Interval: Interval{5, 6}, Op: Lookup, RequestID: "miss"},
		get("hosts", "156", "0", 50, 60, 1), get("hosts", "157", "0", 50, 63, 1),
		with(get("stepped", "156", "1", 70, 90, 5), func(t *Task) { t.Stepped, t.ElapsedNS = true, null.Of[int64](3) }),
		with(get("failed", "156", "1", 95, 96, 7), func(t *Task) { t.Failed = true }),
		Task{Interval: Interval{1, 2}, Op: Put, RequestID: "only a PUT"},
	)
	two := null.Of[null.NS](2)
	b := Recording{Tasks: tasks, Uncertainty: map[string]null.Nanos{"156": two, "157": two}}.Breakdown()
	var got []string
	for r := range b.Requests() {
		got = append(got, fmt.Sprint(r.ID, r.LookupNS, r.TransferNS, r.GetCount, r.FailedGets, r.Bytes.V, r.LastWorker))
	}
	for _, w := range b.Workers {
		got = append(got, fmt.Sprint(w.Worker, w.GetCount, w.Bytes.V, w.MedianNS.V, w.LastCount))
	}
	want := []string{
		"a{2 true} {25 true} 3 0 600 {{156 0} true}",
		"miss{1 true} {0 true} 0 0 0 {{ } false}",
		"hosts{0 true} {13 true} 2 0 2 {{ } false}", // 3 ns apart, on clocks that are 4 ns uncertain
		"stepped{0 true} {0 false} 1 0 5 {{ } false}",
		"failed{0 true} {1 true} 0 1 0 {{156 1} true}",
		"{156 0} 3 401 10 1", "{156 1} 2 205 9 1", "{157 0} 1 1 13 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	tasks.Complete = false
	if (Recording{Tasks: tasks}).Breakdown() != nil {
		t.Error("an incomplete trace was summed up")
	}
}

func TestRequestIDsPastTheirLimitAreLeftEmpty(t *testing.T) {
	tasks := TasksOf(get("a", "156", "0", 0, 1, 1), get(strings.Repeat("c", MaxIDBytes+1), "156", "0", 0, 1, 1))
	if !tasks.TooManyRequests || (Recording{Tasks: tasks}).Breakdown() != nil {
		t.Error("some of the requests were taken for all")
	}
}
