package timeline

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

func task(op sample.Op, host, worker string, start, length int64) sample.Task {
	return sample.Task{Interval: sample.Interval{Start: epoch + start, End: epoch + start + length}, Op: op, Host: host, Worker: worker}
}

func TestLanesAndPhases(t *testing.T) {
	tasks := []sample.Task{
		task(sample.Get, "156", "10", 5*sec, 2*sec), task(sample.Get, "156", "2", 6*sec, 2*sec), task(sample.Put, "40", "0", 0, sec),
		task(sample.Lookup, "156", "", 4*sec, 0), task(sample.Get, "156", "2", sec, -1), task(sample.Send, "40", "0", 9*day, sec),
	}
	tasks[1].Failed, tasks[1].ElapsedNS, tasks[2].Warmup = true, null.Of(3*sec), true
	tl, found := Build(sample.Recording{
		Tasks: sample.TasksOf(tasks...), GetWindow: null.Of(sample.Interval{Start: epoch + 5*sec, End: epoch + 8*sec}),
		Uncertainty: map[string]null.Nanos{"40": null.Of[null.NS](7), "248": null.Of[null.NS](9)},
	})
	wantFindings(t, found, "impossible_samples×1", "stray_times×1")
	for _, pair := range [][2]any{
		{tl.Tasks.Lanes, "[{40 0 1 [] []} {156  1 [] []} {156 2 1 [] []} {156 10 1 [] []}]"},
		{tl.Tasks.ByOp[sample.Get], OpSummary{Count: 2, Failed: 1, Longest: 3 * sec, Busy: 3 * sec}},
		{tl.Tasks.Bars[3].Interval, sample.Interval{Start: 6 * sec, End: 8 * sec}},
		{tl.GetWindow, null.Of(sample.Interval{Start: 5 * sec, End: 8 * sec})},
		{tl.Benchmark, null.Of(sample.Interval{Start: 4 * sec, End: 8 * sec})},
		{tl.Clocks, "[{40 {7 true}} {156 {0 false}}]"},
		{found[1].File, "store_handlers.csv"},
	} {
		if fmt.Sprint(pair[0]) != fmt.Sprint(pair[1]) {
			t.Errorf("got %v, want %v", pair[0], pair[1])
		}
	}
}

// overlappingGets returns GETs of 15 ms in two lanes. Each pair starts 5 ms apart, and so is busy for 20 ms of 40.
func overlappingGets(n int) []sample.Task {
	tasks := make([]sample.Task, n)
	for i := range tasks {
		tasks[i] = task(sample.Get, "156", strconv.Itoa(i/2%2), int64(i/2*40+i%2*5)*ms, 15*ms)
	}
	return tasks
}

func TestALongTraceKeepsItsUnionAndItsOutliers(t *testing.T) {
	if tl, _ := Build(sample.Recording{Tasks: sample.TasksOf(overlappingGets(MaxExactTasks)...)}); !tl.Tasks.Exact() || tl.Tasks.GetBusy != nil {
		t.Fatalf("%d of 5,000 tasks are drawn", len(tl.Tasks.Bars))
	}
	tasks := overlappingGets(6000)
	tasks[4000].Failed, tasks[4000].ElapsedNS, tasks[5000].ElapsedNS = true, null.Of(ms), null.Of(sec)
	tl, _ := Build(sample.Recording{Tasks: sample.TasksOf(append(tasks, task(sample.Put, "156", "0", 121*sec, sec))...)})
	got := tl.Tasks
	if got.Exact() || got.Count != 6001 || len(got.Bars) != maxNotable {
		t.Fatalf("%d of %d tasks are drawn", len(got.Bars), got.Count)
	}
	wantNear(t, "all GETs", area(tl, got.GetBusy), 60)
	wantNear(t, "lane 0", area(tl, got.Lanes[0].Busy), 31)
	coarse := got.Lanes[0].Coarser(3)
	wantNear(t, "lane 0, coarser", 3*area(tl, coarse.Busy), 31)
	if coarse.Mostly[0] != sample.Get || coarse.Mostly[len(coarse.Mostly)-1] != sample.Put {
		t.Errorf("mostly = %v", coarse.Mostly)
	}
	for _, want := range []sample.Task{tasks[4000], tasks[5000]} {
		if !slices.ContainsFunc(got.Bars, func(b Bar) bool { return b.Start == want.Start-epoch }) {
			t.Errorf("%+v is not drawn", want)
		}
	}
}

func TestFailuresLeaveRoomForTheLongest(t *testing.T) {
	for succeeded, want := range map[int]int{0: 1000, 100: 900, 3000: 500} {
		tasks := overlappingGets(6000)
		for i := range tasks[succeeded:] {
			tasks[i].Failed = true
		}
		tl, _ := Build(sample.Recording{Tasks: sample.TasksOf(tasks...)})
		if failed := slices.DeleteFunc(tl.Tasks.Bars, func(b Bar) bool { return !b.Failed }); len(failed) != want {
			t.Errorf("with %d successes, %d failures are drawn, want %d", succeeded, len(failed), want)
		}
	}
}

func TestTooManyLanes(t *testing.T) {
	var tasks []sample.Task
	for i := range sample.MaxParts + 1 {
		tasks = append(tasks, task(sample.Get, "156", strconv.Itoa(i), 0, sec))
	}
	tl, found := Build(sample.Recording{Tasks: sample.TasksOf(tasks...)})
	wantFindings(t, found, "too_many_lanes")
	if tl.Buckets != 0 {
		t.Errorf("got %+v", tl)
	}
}

func TestJSONFollowsTheTasksButNotTheirOrder(t *testing.T) {
	encode := func(edit func([]sample.Task)) []byte {
		tasks := append(overlappingGets(8), task(sample.Put, "156", "0", 40*ms, ms), task(sample.Lookup, "156", "0", 40*ms, ms))
		edit(tasks)
		tl, _ := Build(sample.Recording{Tasks: sample.TasksOf(tasks...)})
		return tl.JSON()
	}
	plain := encode(func([]sample.Task) {})
	if !bytes.Equal(plain, encode(slices.Reverse)) {
		t.Error("the order of the rows changed timeline.json")
	}
	for name, edit := range map[string]func([]sample.Task){
		"start":  func(tasks []sample.Task) { tasks[3].Start++ },
		"bytes":  func(tasks []sample.Task) { tasks[3].Bytes = null.Of[int64](0) },
		"failed": func(tasks []sample.Task) { tasks[3].Failed = true },
		"lane":   func(tasks []sample.Task) { tasks[3].Worker, tasks[4].Worker = "0", "1" },
	} {
		if bytes.Equal(plain, encode(edit)) {
			t.Errorf("a task's %s left timeline.json as it was", name)
		}
	}
}
